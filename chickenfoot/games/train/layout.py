"""Where each tile lies in Mexican Train: a platform, and a strip of ground for each train.

A strip starts with its owner's plate. A long train winds to and fro in it, and moves those after it
down by a lane. A wide table has strips on both sides of the platform. Places are complex numbers,
worked out for the right-hand side and mirrored for the left.
"""

from cmath import phase
from collections.abc import Sequence
from functools import lru_cache
from math import degrees
from typing import NamedTuple

from chickenfoot.engine import Line, Observation, Tile
from chickenfoot.games.countdown.layout import unless_awaited
from chickenfoot.games.layout import Box, Layout, Scenery, Spot
from chickenfoot.games.winding import Place, Winding, room_for

_HALF_PLATFORM = 0.68
_PLATE = 2.6  # Its length.
_START = _HALF_PLATFORM + _PLATE
_VERGE = 0.15  # Between a double and the edge of its strip, and between two strips.
_LANE = 2 + 3 * _VERGE  # From one strip to the next, until a train turns.
_FEWEST = 4  # Tiles in a first lane.
_TWO_SIDED = 30  # A table that would start out wider than this has strips on both sides.
_DEEPEST = 1.25  # Against the depth that would just fill the space.


class _Route(NamedTuple):
    """One train, whose first lane is the real axis."""

    places: list[Place]  # Of each tile, and of the next.
    badge: Place
    rails: tuple[complex, float] | None  # The middle and length of the empty track ahead.
    depth: float  # How far its last lane is from its first.


def of_board(seen: Observation, aspect: float, _: Box) -> Layout:
    return unless_awaited(seen, lay_out(seen.center or 0, seen.lines, aspect))


@lru_cache(maxsize=4)
def lay_out(center: int, lines: tuple[Line, ...], aspect: float) -> Layout:
    """`aspect` is the width over the height of the space to fill."""
    # As in the list: the first seat's train, the Mexican Train, and then the others.
    trains = sorted(lines, key=lambda line: 0.5 if line.owner is None else line.owner)
    half = max(2, 2 * len(trains) // 5)  # The Mexican Train is long, so its side has fewer.
    sides = (
        [trains[:half], trains[half:]] if len(trains) * _LANE * aspect > _TWO_SIDED else [trains]
    )
    across = max(_FEWEST, round((len(sides[-1]) * _LANE * aspect / len(sides) - _START) / 2 - 1))
    while True:
        reach = _START + room_for(across)
        routes = {line.label: _route(line.tiles, reach) for line in lines}
        depth = max(sum(routes[line.label].depth + _LANE for line in side) for side in sides)
        # Longer strips lay the trains that wind anew, so they wait until the picture is too deep.
        if depth * aspect <= _DEEPEST * len(sides) * (reach + _HALF_PLATFORM):
            return _assemble(center, sides, routes, reach)
        across += across // 3


@lru_cache(maxsize=128)
def _route(tiles: tuple[Tile, ...], reach: float) -> _Route:
    left = _HALF_PLATFORM + _VERGE
    winding = Winding(_START, 1, left, reach)
    places = [winding.lay(is_double=tile.is_double) for tile in tiles]
    ahead, badge = winding.next_place(), winding.badge_place()
    # A train gets its next lane when it turns, and not while it only has a turn ahead.
    depth = max([min(ahead.middle.imag, badge.middle.imag), *(at.imag for at, _ in places)])
    rails = None
    if ahead.way.real:
        start, end = ahead.middle - ahead.way, reach - _VERGE if ahead.way.real > 0 else left
        rails = complex((start.real + end) / 2, start.imag), abs(end - start.real)
    return _Route([*places, ahead], badge, rails, depth)


def _assemble(
    center: int, sides: Sequence[Sequence[Line]], routes: dict[str, _Route], reach: float
) -> Layout:
    first = -max(0, len(sides[-1]) - 1) * _LANE / 2
    tiles = {Tile(center, center): Spot(0, 0, 90)}
    ends, badges, scenery, last = {}, {}, [], 0.0
    for side, lines in zip((1, -1), sides, strict=False):
        lane = first
        for line in lines:
            route, label = routes[line.label], line.label
            *laid, ends[label] = (_spot(*place, side, lane) for place in route.places)
            tiles |= zip(line.tiles, laid, strict=True)
            badges[label] = _spot(*route.badge, side, lane)
            strip = Spot(side * reach / 2, lane + route.depth / 2, 0)
            plate = Spot(side * (_START - _PLATE / 2), lane, 0)
            scenery += [
                Scenery("strip", strip, reach, route.depth + _LANE - _VERGE, label),
                Scenery("plate", plate, _PLATE, 2, label),
            ]
            if route.rails:
                middle, length = route.rails
                scenery.append(Scenery("rails", _spot(middle, side, side, lane), length, 1, label))
            last = max(last, lane + route.depth)
            lane += route.depth + _LANE
    top, bottom = first - _LANE / 2, last + _LANE / 2
    scenery.append(
        Scenery("platform", Spot(0, (top + bottom) / 2, 0), 2 * _HALF_PLATFORM, bottom - top)
    )
    left = -reach if len(sides) > 1 else -_HALF_PLATFORM
    return Layout(tiles, ends, (left, top, reach, bottom + 2 * _VERGE), badges, scenery)


def _spot(middle: complex, way: complex, side: int, lane: float) -> Spot:
    return Spot(
        side * middle.real, lane + middle.imag, degrees(phase(complex(side * way.real, way.imag)))
    )
