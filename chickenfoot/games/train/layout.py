"""Where each tile lies in Mexican Train: a station, with tracks out of each side.

A long train winds to and fro, and moves those after it over by a lane. Places are complex numbers,
worked out for a wide table and for the right-hand side, and then mirrored.
"""

from cmath import phase
from collections.abc import Sequence
from functools import lru_cache
from math import ceil, degrees, sqrt
from typing import NamedTuple

from chickenfoot.engine import Line, Observation, Tile
from chickenfoot.games.countdown.layout import unless_awaited
from chickenfoot.games.layout import Box, Layout, Scenery, Spot

_HALF_PLATFORM = 2.2
_BAY = 1.4  # From the middle of the platform to an owner's face.
_GAP = 0.04
_LANE = 2 + 2 * _GAP  # Room for a double to lie crosswise.
_BETWEEN_TRAINS = 0.3
_HEADROOM = 0.7  # For a marker on the highest badge.
_TRACK_AHEAD = 4  # How much of an empty track is in the picture.
# Sets the length of the tracks, so that few rounds outgrow them.
_USUAL_AREA, _AREA_A_TRAIN = 145, 6
_DEEPEST = 1.35  # Against the depth that would just fill the space.
_WIDENING = 1.3


class Station(NamedTuple):
    layout: Layout
    platform: tuple[float, float, float, float]  # Left, top, right, bottom.
    bays: dict[str, Spot]
    tracks: list[tuple[Spot, float]]  # Each straight stretch, and its length.


class _Route(NamedTuple):
    """One train, from 0 at the platform's edge."""

    places: list[tuple[complex, complex]]  # The middle and direction of each tile, and of the next.
    stretches: list[tuple[complex, complex]]  # From and to.
    depth: float  # How far its last lane is from its first.


def of_board(seen: Observation, aspect: float, _: Box) -> Layout:
    laid = lay_out(seen.center or 0, seen.lines, aspect)
    left, top, right, bottom = laid.platform
    middle = Spot((left + right) / 2, (top + bottom) / 2, 0)
    bays = ((line.label, laid.bays[line.label]._replace(angle=0)) for line in seen.lines)
    scenery = [
        *(Scenery("rails", spot, length, 1.3) for spot, length in laid.tracks),
        Scenery("platform", middle, right - left, bottom - top),
        *(Scenery("bay", spot, 1.5, 1.5, label) for label, spot in bays),
    ]
    return unless_awaited(seen, laid.layout._replace(scenery=scenery))


@lru_cache(maxsize=4)
def lay_out(center: int, lines: tuple[Line, ...], aspect: float) -> Station:
    """`aspect` is the width over the height of the space to fill."""
    wide, count = max(aspect, 1 / aspect), ceil(len(lines) / 2)
    sides = lines[:count], lines[count:]
    reach = int(sqrt(wide * (_USUAL_AREA + _AREA_A_TRAIN * count)) - _HALF_PLATFORM)
    while True:
        routes = {line.label: _route(line.tiles, reach) for line in lines}
        depth = max(sum(routes[line.label].depth + _LANE for line in side) for side in sides)
        # Longer tracks move every tile, so they wait until the picture is far too deep.
        if depth * wide <= _DEEPEST * 2 * (reach + _HALF_PLATFORM) or depth <= count * _LANE:
            return _assemble(center, sides, routes, is_tall=aspect < 1)
        reach = ceil(reach * _WIDENING)


@lru_cache(maxsize=32)
def _route(tiles: tuple[Tile, ...], reach: int) -> _Route:
    places: list[tuple[complex, complex]] = []
    stretches: list[tuple[complex, complex]] = []
    start = tip = 0j
    way, has_turned = 1, False
    for tile in (*tiles, None):
        is_across = tile is not None and tile.is_double and not has_turned
        # The turn comes where any tile would need it, so that the empty place is the next tile's.
        if has_turned := not 0 <= tip.real + way * (3 + 2 * _GAP) <= reach:
            corner = tip + way * (0.5 + _GAP)
            places.append((corner + (0.5 + _GAP) * 1j, 1j))
            if tile:
                stretches += [(start, corner), (corner, start := corner + _LANE * 1j)]
                tip, way = start + way * (0.5 + _GAP), -way
        else:
            half = 0.5 if is_across else 1
            places.append((tip + way * (half + _GAP), way * 1j if is_across else way))
            tip += way * (2 * half + _GAP)
    stretches.append((start, complex(reach if way > 0 else 0.5, start.imag)))
    return _Route(places, stretches, start.imag)


def _assemble(
    center: int, sides: Sequence[Sequence[Line]], routes: dict[str, _Route], *, is_tall: bool
) -> Station:
    def spot(middle: complex, way: complex, side: int = 1) -> Spot:
        middle, way = (complex(side * z.real, z.imag) for z in (middle, way))
        if is_tall:
            middle, way = (complex(z.imag, z.real) for z in (middle, way))
        return Spot(middle.real, middle.imag, degrees(phase(way)))

    def box(corners: list[Spot], margin: float) -> tuple[float, float, float, float]:
        xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
        return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin

    first = -max(0, len(sides[0]) - 1) * (_LANE + _BETWEEN_TRAINS) / 2
    tiles = {Tile(center, center): spot(0, 1j)}
    ends, bays, tracks, held, last = {}, {}, [], [], 0.0
    for side, lines in zip((1, -1), sides, strict=True):
        edge = complex(_HALF_PLATFORM, first)
        for line in lines:
            route = routes[line.label]
            *laid, ends[line.label] = (spot(edge + at, way, side) for at, way in route.places)
            tiles |= zip(line.tiles, laid, strict=True)
            bays[line.label] = spot(complex(_BAY, edge.imag), 1, side)
            tracks += [
                (spot(edge + (a + b) / 2, b - a, side), abs(b - a) + 1) for a, b in route.stretches
            ]
            held.append(spot(edge + _TRACK_AHEAD, 1, side))
            last = max(last, edge.imag)
            edge += (route.depth + _LANE + _BETWEEN_TRAINS) * 1j
    corners = [spot(complex(_HALF_PLATFORM - 1.1, y), 1, s) for y, s in ((first, 1), (last, -1))]
    left, top, right, bottom = box([*tiles.values(), *ends.values(), *held], 1.15)
    bounds = left, top - _HEADROOM, right, bottom
    return Station(Layout(tiles, ends, bounds), box(corners, 1.1), bays, tracks)
