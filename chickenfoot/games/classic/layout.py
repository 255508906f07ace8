"""Where each tile lies in classic dominoes: a snake, or a cross of them round a spinner.

Each line winds in a region of its own, which goes on outward without end, so none is ever boxed
in. A snake runs across the table. A cross is worked out for a wide table and mirrored for a tall
one.
"""

from cmath import phase
from collections.abc import Sequence
from functools import lru_cache
from math import degrees, sqrt
from typing import NamedTuple

from chickenfoot.engine import CENTER, Line, Observation, Tile, full_set
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.layout import Box, Layout, Spot, order_of_play
from chickenfoot.games.winding import CLEAR, Place, Winding

_NARROWEST = 4.1  # The least reach, to either side, in which a line can always turn back.
_OVERREACH = 0.6  # A line turns short of its reach, which may thus be past the table's edge.
_FIRST_ARM_LANE = 2 + CLEAR
_MARGIN = 0.2
_BADGE = 0.75  # Its radius, with its glow.
_AREA_A_TILE, _AREA_BESIDES = 3.6, 50  # A usual round stays on a table of this size.
_FOR_FOUR_ARMS = 1.5
_BAND_SHARE = 0.6  # Of what a table's length has over its depth, that goes to the spinner's arms.
_STEADY_TILE = 42  # In pixels, or in a large box so many to the side of a square of its size:
_STEADY_TILES = 13


class _Arm(NamedTuple):
    """A winding, and where its origin and its axes lie on the table."""

    winding: Winding
    origin: complex
    real: complex
    imag: complex

    def on_table(self, place: Place) -> Place:
        middle, way = (z.real * self.real + z.imag * self.imag for z in place)
        return Place(self.origin + middle, way)


def of_board(seen: Observation, aspect: float, box: Box) -> Layout:
    """The camera takes in the table from the start, or as much as leaves the tiles large."""
    assert isinstance(seen.rules, ClassicRules)
    has_spinner = seen.rules.is_fives
    size = table_size(len(full_set(seen.rules.top)), aspect, has_spinner=has_spinner)
    layout = Layout({}, {CENTER: Spot(0, 0, 0)}, (-1, -1, 1, 1))
    if seen.root:
        layout = lay_out(seen.lines, order_of_play(seen), size, has_spinner=has_spinner)
    tile = max(_STEADY_TILE, sqrt(max(0, box[0] * box[1])) / _STEADY_TILES)
    across, down = (max(2, length / 2 / tile) for length in box)
    return steadied(layout, complex(min(size.real, across), min(size.imag, down)))


def table_size(tiles: int, aspect: float, *, has_spinner: bool) -> complex:
    """Half the width and half the height of the table for a set of so many tiles."""
    area = (_AREA_A_TILE * tiles + _AREA_BESIDES) * (_FOR_FOUR_ARMS if has_spinner else 1)
    return complex(sqrt(area * aspect), sqrt(area / aspect)) / 2


@lru_cache(maxsize=4)
def lay_out(
    lines: tuple[Line, ...], order: tuple[Tile, ...], size: complex, *, has_spinner: bool
) -> Layout:
    """`lines` are the first tile's two, then the spinner's. `order` has the tiles as played."""
    is_mirrored = has_spinner and size.imag > size.real

    def spot(place: Place) -> Spot:
        middle, way = (complex(z.imag, z.real) for z in place) if is_mirrored else place
        return Spot(middle.real, middle.imag, degrees(phase(way + 0j)))

    arm_of = {tile: index for index, line in enumerate(lines) for tile in line.tiles}
    places, arms = (_cross if has_spinner else _snake)(order, arm_of, size)
    tiles, ends, badges = {tile: spot(place) for tile, place in places.items()}, {}, {}
    for line, arm in zip(lines, arms, strict=False):
        ends[line.label] = spot(arm.on_table(arm.winding.next_place()))
        badges[line.label] = spot(arm.on_table(arm.winding.badge_place()))
    bounds = _around([*tiles.values(), *ends.values()], [*badges.values()])
    return Layout(tiles, ends, bounds, badges)


def steadied(layout: Layout, size: complex) -> Layout:
    """With bounds that are the whole table, and that move only when the snake has outgrown it."""

    def stretch(low: float, high: float, half: float) -> tuple[float, float]:
        middle = min(max(0, high - half), low + half)
        return (low, high) if high - low > 2 * half else (middle - half, middle + half)

    left, top, right, bottom = layout.bounds
    (left, right), (top, bottom) = stretch(left, right, size.real), stretch(top, bottom, size.imag)
    return layout._replace(bounds=(left, top, right, bottom))


def _snake(
    order: Sequence[Tile], arm_of: dict[Tile, int], size: complex
) -> tuple[dict[Tile, Place], list[_Arm]]:
    """One line winds up the table and the other down. They share the first lane."""
    root, reach = order[0], max(size.real + _OVERREACH, _NARROWEST)
    start, places = 0.5 if root.is_double else 1, {root: Place(0, 1j if root.is_double else 1)}
    arms = [_Arm(Winding(start, 1, -reach, reach), 0, way, way * 1j) for way in (-1, 1)]
    for arm in arms:
        arm.winding.doubles += [0] * root.is_double
    for tile in order[1:]:
        arm, other = arms[arm_of[tile]], arms[1 - arm_of[tile]]
        place = arm.winding.lay(is_double=tile.is_double)
        places[tile] = arm.on_table(place)
        if tile.is_double and place.way.imag:
            other.winding.doubles.append(-place.middle)
    return places, arms


def _cross(
    order: Sequence[Tile], arm_of: dict[Tile, int], size: complex
) -> tuple[dict[Tile, Place], list[_Arm]]:
    """The spinner's arms wind in a band across the table, and the first two lines outside it.

    Until there is a spinner the line runs straight, since the next tile may need that band.
    """
    reach = max(min(size.real, size.imag) + _OVERREACH, _NARROWEST)
    band = _NARROWEST + _BAND_SHARE * abs(size.real - size.imag)
    root, places = order[0], {}
    start = 0.5j if root.is_double else 1j
    arms = [_Arm(Winding(start, 1j, -reach, reach), 0, 1j, way) for way in (-1, 1)]
    for tile in order:
        if tile == root:
            places[tile] = Place(0, 1j if root.is_double else 1)
        else:
            arm = arms[arm_of[tile]]
            places[tile] = arm.on_table(arm.winding.lay(is_double=tile.is_double))
        if tile.is_double and len(arms) == 2:
            hub = places[tile].middle
            for index, way in enumerate((-1, 1)):
                arms[index].winding.next_lane = way * hub.real + band + 1 + CLEAR
                arms.append(_Arm(Winding(1j, 1j, -band, band), hub, 1, way * 1j))
                arms[-1].winding.next_lane = _FIRST_ARM_LANE
    return places, arms


def _around(places: list[Spot], badges: list[Spot]) -> tuple[float, float, float, float]:
    xs: list[float] = []
    ys: list[float] = []
    for spots, width in ((places, 0.5 + _MARGIN), (badges, _BADGE)):
        for x, y, angle in spots:
            across, down = (width, 1 + _MARGIN) if angle % 180 else (1 + _MARGIN, width)
            xs += x - across, x + across
            ys += y - down, y + down
    return min(xs), min(ys), max(xs), max(ys)
