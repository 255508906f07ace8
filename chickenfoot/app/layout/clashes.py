"""Finding pieces that lie too close together.

A piece is treated as a spine down its length, which is far cheaper than a rectangle. No part of a
tile is over 0.59 from its spine, so spines that are SPACING apart leave over 0.2 between the tiles.
"""

from collections.abc import Sequence
from typing import NamedTuple

from chickenfoot.app.layout.pieces import Piece

HALF_SPINE = 0.7
SPACING = 1.4
REACH = SPACING + 2 * HALF_SPINE  # Pieces whose middles are further apart cannot clash.

_TINY = 1e-6


class Clash(NamedTuple):
    """To be clear of `other`, `piece` must move its `point` by `depth` in the direction `away`."""

    piece: Piece
    other: Piece
    point: complex
    depth: float
    away: complex


def clashes(piece: Piece, others: Sequence[Piece]) -> list[Clash]:
    """Where `piece` is too close to any of `others`, bar the relations that joints keep clear."""
    middle, parent = piece.middle, piece.parent
    return [
        clash
        for other in others
        if abs(other.middle - middle) < REACH
        and other not in (parent, parent.parent)
        and other.parent not in (parent, piece)
        and other.parent.parent is not piece
        and (clash := _clash(piece, other))
    ]


def _clash(piece: Piece, other: Piece) -> Clash | None:
    # Seen from `other`, whose spine is then a stretch of the real axis.
    middle = (piece.middle - other.middle) / other.spine
    spine = piece.spine / other.spine
    # From where the two lines cross, one projection each way finds the nearest points.
    along = _on_spine(-middle.imag / spine.imag) if abs(spine.imag) > _TINY else 0.0
    nearest = _on_spine(middle.real + along * spine.real)
    along = _on_spine(((nearest - middle) / spine).real)
    gap = middle + along * spine - nearest
    distance = abs(gap)
    if distance >= SPACING:
        return None
    point = piece.middle + along * piece.spine
    if distance > _TINY:
        return Clash(piece, other, point, SPACING - distance, gap / distance * other.spine)
    # The spines cross, so the piece backs out on the side that its line came from.
    side = 1j if ((piece.parent.middle - other.middle) / other.spine).imag > 0 else -1j
    beyond = HALF_SPINE * abs(spine.imag) - (middle / side).real
    return Clash(piece, other, point, SPACING + beyond, side * other.spine)


def _on_spine(along: float) -> float:
    return HALF_SPINE if along > HALF_SPINE else -HALF_SPINE if along < -HALF_SPINE else along
