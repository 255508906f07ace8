"""Where each tile lies in the table view.

A tile is 2 long and 1 wide, the center double is at 0,0, y grows downward, and angles are degrees
clockwise.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chickenfoot.app.layout.arranging import Pose, arrange
from chickenfoot.app.layout.pieces import Piece, Place
from chickenfoot.engine import Line, Tile

__all__ = ["Layout", "Spot", "lay_out"]

_DIGITS = 3


class Spot(NamedTuple):
    """The middle of a tile-sized place. At angle 0 a tile's near half is on the left.

    The angle is not reduced to one turn, so that a nudged tile glides the short way round.
    """

    x: float
    y: float
    angle: float


class Layout(NamedTuple):
    """Every tile, the free spot at each line that is not closed, and the box around them all.

    `bounds` is left, top, right, bottom. `board` and `poses` are only for `lay_out`.
    """

    tiles: Mapping[Tile, Spot]
    ends: Mapping[str, Spot]
    bounds: tuple[float, float, float, float]
    board: tuple[int, tuple[Line, ...]]
    poses: Mapping[Place, Pose]


def lay_out(center: int, lines: Sequence[Line], previous: Layout | None = None) -> Layout:
    """Lay out `lines`, in the engine's order, moving as little of `previous` as possible.

    `previous` may be the layout of any board at all.
    """
    board = (center, tuple(lines))
    if previous and previous.board == board:
        return previous
    pieces, poses = arrange(center, lines, previous.poses if previous else {})
    tiles = {piece.tile: _spot(piece) for piece in pieces if piece.tile}
    ends = {piece.place[0]: _spot(piece) for piece in pieces if not piece.tile}
    return Layout(tiles, ends, _bounds(pieces), board, poses)


def _spot(piece: Piece) -> Spot:
    angle = piece.heading + 90 * piece.is_double
    return Spot(round(piece.middle.real, _DIGITS), round(piece.middle.imag, _DIGITS), angle)


def _bounds(pieces: list[Piece]) -> tuple[float, float, float, float]:
    xs: list[float] = []
    ys: list[float] = []
    for piece in pieces:
        across, down = abs(piece.spine.real), abs(piece.spine.imag)
        half_width, half_height = across + down / 2, down + across / 2
        xs += piece.middle.real - half_width, piece.middle.real + half_width
        ys += piece.middle.imag - half_height, piece.middle.imag + half_height
    left, top, right, bottom = (round(x, _DIGITS) for x in (min(xs), min(ys), max(xs), max(ys)))
    return left, top, right, bottom
