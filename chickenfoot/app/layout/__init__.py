"""Where each tile lies in the table view, for a board that is shaped as a tree.

A tile is 2 long and 1 wide, the center double is at 0,0, y grows downward, and angles are degrees
clockwise. The first line points up, or left if the aspect is wide.
"""

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from chickenfoot.app.layout.arranging import Pose, arrange
from chickenfoot.app.layout.pieces import Piece, Place
from chickenfoot.engine import Line, Tile

__all__ = ["Layout", "Spot", "lay_out"]

_CORNER = 1.12  # From the middle of a tile to its corner.


class Spot(NamedTuple):
    """The middle of a tile-sized place. At angle 0 a tile's near half is on the left.

    The angle is not reduced to one turn, so that a nudged tile glides the short way round.
    """

    x: float
    y: float
    angle: float


class Layout(NamedTuple):
    """Every tile, the free spot at each line that is not closed, and the box around them all.

    `bounds` is left, top, right, bottom. What follows it is only for `lay_out`.
    """

    tiles: Mapping[Tile, Spot]
    ends: Mapping[str, Spot]
    bounds: tuple[float, float, float, float]
    board: tuple[int, tuple[Line, ...]]
    aspect: float
    poses: Mapping[Place, Pose]


def lay_out(
    center: int, lines: Sequence[Line], previous: Layout | None = None, aspect: float = 1.0
) -> Layout:
    """Lay out `lines`, in the engine's order, moving as little of `previous` as possible.

    `aspect` is the width over the height of the space to fill. `previous` may be the layout of any
    board at all, but is of no use if it was made for another aspect.
    """
    if not 0 < aspect < inf:
        raise ValueError(f"aspect must be a positive number, not {aspect}")
    if previous and previous.aspect != aspect:
        previous = None
    board = (center, tuple(lines))
    if previous and previous.board == board:
        return previous
    pieces, poses = arrange(center, lines, previous.poses if previous else {}, aspect)
    tiles = {piece.tile: _spot(piece) for piece in pieces if piece.tile}
    ends = {piece.place[0]: _spot(piece) for piece in pieces if not piece.tile}
    return Layout(tiles, ends, _bounds(pieces), board, aspect, poses)


def _spot(piece: Piece) -> Spot:
    angle = piece.heading + 90 * piece.is_double
    return Spot(_tidy(piece.middle.real), _tidy(piece.middle.imag), angle)


def _bounds(pieces: list[Piece]) -> tuple[float, float, float, float]:
    left = top = right = bottom = 0.0
    for piece in reversed(pieces):  # Outermost first, so that most are soon well inside.
        x, y = piece.middle.real, piece.middle.imag
        if left + _CORNER < x < right - _CORNER and top + _CORNER < y < bottom - _CORNER:
            continue
        across, down = abs(piece.spine.real), abs(piece.spine.imag)
        half_width, half_height = across + down / 2, down + across / 2
        left, right = min(left, x - half_width), max(right, x + half_width)
        top, bottom = min(top, y - half_height), max(bottom, y + half_height)
    return _tidy(left), _tidy(top), _tidy(right), _tidy(bottom)


def _tidy(length: float) -> float:
    """To three decimals, several times faster than `round(length, 3)`."""
    return (length * 1000 + 0.5) // 1 / 1000
