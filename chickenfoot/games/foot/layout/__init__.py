"""Where each tile of a Chicken Foot board lies: a tree that makes room for itself as it grows.

The first line starts out pointing up, or left if the aspect is wide.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import degrees, inf

from chickenfoot.engine import Line, LineState, Observation, Tile
from chickenfoot.games.countdown.layout import unless_awaited
from chickenfoot.games.foot.layout.frame import RIM
from chickenfoot.games.foot.layout.joints import HAIRLINE
from chickenfoot.games.foot.layout.pieces import Piece
from chickenfoot.games.foot.layout.remembering import recall as recall
from chickenfoot.games.foot.layout.replay import replayed
from chickenfoot.games.layout import Box, Layout, Spot, order_of_play


def of_board(seen: Observation, aspect: float, _: Box) -> Layout:
    return unless_awaited(seen, lay_out(seen.center or 0, seen.lines, order_of_play(seen), aspect))


def lay_out(center: int, lines: Sequence[Line], order: Sequence[Tile], aspect: float) -> Layout:
    """Lay out `lines`, in the engine's order, whose tiles were played in `order`.

    `aspect` is the width over the height of the space to fill. Equal calls give equal layouts.
    """
    if not 0 < aspect < inf:
        raise ValueError(f"aspect must be a positive number, not {aspect}")
    return _layout(center, tuple(lines), tuple(order), aspect)


@lru_cache(maxsize=4)
def _layout(center: int, lines: tuple[Line, ...], order: tuple[Tile, ...], aspect: float) -> Layout:
    # A tall table is a wide one, turned.
    turn, angle = (1 + 0j, 0) if aspect > 1 else (1j, 90)
    root, pieces, tips, memo = replayed(lines, order, max(aspect, 1 / aspect))
    xs: list[float] = []
    ys: list[float] = []

    def spot(piece: Piece, ahead: float = 0) -> Spot:
        middle = (piece.middle + ahead * piece.direction) * turn
        heading = degrees(piece.heading) + angle + 90 * piece.joint.is_double
        return Spot(_tidy(middle.real), _tidy(middle.imag), _tidy(heading))

    def hold(middle: complex, across: float, down: float) -> None:
        xs.extend((middle.real - across, middle.real + across))
        ys.extend((middle.imag - down, middle.imag + down))

    pieces[Tile(center, center)] = root
    solid, ends = list(pieces.values()), {}
    for line in lines:
        if line.state is LineState.CLOSED:
            continue
        tip = tips[line.label]
        if line.tiles:
            ends[line.label] = spot(tip, 2 + HAIRLINE)
            hold(tip.head * turn, RIM, RIM)
        else:
            ends[line.label] = spot(tip)
            solid.append(tip)
    for piece in solid:
        spine = piece.spine * turn
        across, down = abs(spine.real), abs(spine.imag)
        hold(piece.middle * turn, across + down / 2, down + across / 2)
    bounds = _tidy(min(xs)), _tidy(min(ys)), _tidy(max(xs)), _tidy(max(ys))
    return Layout({tile: spot(piece) for tile, piece in pieces.items()}, ends, bounds, memo=memo)


def _tidy(number: float) -> float:
    """To three decimals, several times faster than `round(number, 3)`."""
    return (number * 1000 + 0.5) // 1 / 1000
