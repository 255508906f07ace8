"""Where each tile lies in classic dominoes: a snake, or a cross of them round a spinner.

A place depends only on the plays before it, so a tile that is down never moves. Each line winds to
and fro in a region of its own, which goes on outward without end, so none is ever boxed in.
Places are complex numbers, worked out for a wide table and mirrored for a tall one.
"""

from cmath import phase
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import degrees, inf, sqrt

from chickenfoot.engine import CENTER, Line, Observation, Tile, full_set
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.layout import Box, Layout, Spot, order_of_play

_Place = tuple[complex, complex]  # A tile's middle, and the way from its near half to its far one.

_GAP = 0.04
_STEP = 2 + _GAP
_CORNER = 1.5 + _GAP  # What a turn needs beyond the last tile, if a double follows it.
_NARROWEST = 4.05  # The least reach, to either side, in which a line can always turn back.
_MARGIN = 0.2
_BADGE = 0.95  # Its radius, with its glow.
_AREA_A_TILE, _AREA_BESIDES = 3.6, 50  # A usual round stays on a table of this size.
_FOR_FOUR_ARMS = 1.5
_BEYOND_THE_BAND = 8  # The band widens once the table's half is longer than this.
_STEADY_TILE = 30  # In pixels.


def of_board(seen: Observation, aspect: float, box: Box) -> Layout:
    """The camera takes in the table from the start, or as much as leaves the tiles large."""
    assert isinstance(seen.rules, ClassicRules)
    has_spinner = seen.rules.is_fives
    size = table_size(len(full_set(seen.rules.top)), aspect, has_spinner=has_spinner)
    layout = Layout({}, {CENTER: Spot(0, 0, 0)}, (-1, -1, 1, 1))
    if seen.root:
        layout = lay_out(seen.lines, order_of_play(seen), size, has_spinner=has_spinner)
    across, down = (max(3, length / 2 / _STEADY_TILE) for length in box)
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
    is_tall, (root, *_) = size.imag > size.real, order
    length, depth = max(size.real, size.imag), min(size.real, size.imag)
    if has_spinner:
        routes = _cross(lines, order, length, depth)
    else:
        start = 0.5 if root.is_double else 1
        routes = [
            _turned(_wind(line.tiles, start, 1, length - _MARGIN), 0, way, way * 1j)
            for line, way in zip(lines, (-1, 1), strict=True)
        ]

    def spot(middle: complex, way: complex) -> Spot:
        if is_tall:
            middle, way = complex(middle.imag, middle.real), complex(way.imag, way.real)
        return Spot(middle.real, middle.imag, degrees(phase(way + 0j)))

    tiles, ends, badges = {root: spot(0, 1j if root.is_double else 1)}, {}, {}
    for line, route in zip(lines, routes, strict=True):
        *laid, ends[line.label] = (spot(*place) for place in route)
        tiles |= zip(line.tiles, laid, strict=True)
        if line.tiles and not line.tiles[-1].is_double:
            (_, last), (middle, way) = route[-2:]
            if way != last:  # At a turn the badge stands off, so as not to cover the last tile.
                badges[line.label] = spot(middle + last * (_BADGE - 0.55), way)
    return Layout(tiles, ends, _around([*tiles.values()], [*(ends | badges).values()]), badges)


def steadied(layout: Layout, size: complex) -> Layout:
    """With bounds that are the whole table, and that move only when the snake has outgrown it."""

    def stretch(low: float, high: float, half: float) -> tuple[float, float]:
        middle = min(max(0, high - half), low + half)
        return (low, high) if high - low > 2 * half else (middle - half, middle + half)

    left, top, right, bottom = layout.bounds
    (left, right), (top, bottom) = stretch(left, right, size.real), stretch(top, bottom, size.imag)
    return layout._replace(bounds=(left, top, right, bottom))


def _cross(
    lines: Sequence[Line], order: Sequence[Tile], length: float, depth: float
) -> list[list[_Place]]:
    """The spinner's arms wind in a band across the table, and the first two lines outside it.

    Until there is a spinner the line runs straight, since the next tile may need that band.
    """
    spinner = next((tile for tile in order if tile.is_double), None)
    early = order[: order.index(spinner) + 1] if spinner else order
    start, hub = 0.5j if order[0].is_double else 1j, 0.0
    band = _NARROWEST + _STEP * max(0, int((length - _BEYOND_THE_BAND) / 2))
    for line, way in zip(lines, (-1, 1), strict=False):
        if spinner in line.tiles:
            hub = way * (start.imag + _STEP * line.tiles.index(spinner) + _GAP + 0.5)
    routes = []
    for line, way in zip(lines, (-1, 1), strict=False):
        first_lane = way * hub + band + 1 + _GAP if spinner else inf
        straight = sum(tile in early for tile in line.tiles)
        route = _wind(line.tiles, start, 1j, max(depth, _NARROWEST), first_lane, straight)
        routes.append(_turned(route, 0, 1j, way))
    for line, way in zip(lines[2:], (-1, 1), strict=False):
        routes.append(_turned(_wind(line.tiles, 1j, 1j, band, first_lane=3), hub, 1, way * 1j))
    return routes


def _wind(
    tiles: Sequence[Tile],
    tip: complex,
    way: complex,
    reach: float,
    first_lane: float = 0,
    straight: int = 0,
) -> Iterator[_Place]:
    """Each tile's place, and then the next tile's, starting from `tip` along `way`.

    Lanes run along the real axis, within `reach` of 0, and each is further up the imaginary one.
    The line makes no turn before `first_lane`, nor in its first `straight` tiles. A double always
    lies crosswise, so a turn that is due waits for the tile after, which leaves from its end.
    """
    side, follows_a_double = 1, False
    for count, tile in enumerate((*tiles, None)):
        if tile and tile.is_double:
            yield tip + way * (_GAP + 0.5), way * 1j
            tip, follows_a_double = tip + way * (_GAP + 1), True
            continue
        pivot = tip - way / 2 if follows_a_double else tip + way * (_GAP + 0.5)
        aside = _STEP if follows_a_double else 0.5  # From there to the middle of a tile that turns.
        turn: complex = 0
        if way != 1j and side * tip.real + _STEP + _CORNER > reach:
            turn, side = 1j, -side
        elif way == 1j and count >= straight and pivot.imag >= first_lane:
            turn = side if side * tip.real + aside + 1 + _CORNER <= reach else 0
        middle, way = (pivot + turn * aside, turn) if turn else (tip + way * (_GAP + 1), way)
        yield middle, way
        tip, follows_a_double = middle + way, False


def _turned(route: Iterator[_Place], origin: float, real: complex, imag: complex) -> list[_Place]:
    """With its axes laid along `real` and `imag`."""
    return [
        (origin + middle.real * real + middle.imag * imag, way.real * real + way.imag * imag)
        for middle, way in route
    ]


def _around(tiles: list[Spot], ends: list[Spot]) -> tuple[float, float, float, float]:
    xs: list[float] = []
    ys: list[float] = []
    for spots, width in ((tiles, 0.5 + _MARGIN), (ends, _BADGE)):
        for x, y, angle in spots:
            across, down = (width, 1 + _MARGIN) if angle % 180 else (1 + _MARGIN, width)
            xs += x - across, x + across
            ys += y - down, y + down
    return min(xs), min(ys), max(xs), max(ys)
