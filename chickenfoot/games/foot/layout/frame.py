"""The box around the pieces, and how large a table of the wanted shape it needs."""

from collections.abc import Sequence
from typing import NamedTuple

from chickenfoot.games.foot.layout.pieces import Piece

RIM = 0.65  # How far a piece reaches beyond its spine, at most.


class Frame(NamedTuple):
    """Around the pieces' heads. The table is `length` times as wide as it is high."""

    left: float
    top: float
    right: float
    bottom: float
    length: float

    @staticmethod
    def around(pieces: Sequence[Piece], length: float) -> "Frame":
        points = [piece.head for piece in pieces]
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return Frame(min(xs), min(ys), max(xs), max(ys), length)

    @property
    def middle(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    @property
    def height(self) -> float:
        """Of the smallest table that holds it."""
        left, top, right, bottom, length = self
        return max((right - left + 2 * RIM) / length, bottom - top + 2 * RIM)
