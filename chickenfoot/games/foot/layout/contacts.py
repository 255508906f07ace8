"""Finding pieces that lie close together.

A piece is treated as a spine down its length, which is far cheaper than a rectangle. No part of a
tile is over 0.59 from its spine, nor of a badge over 0.65, so spines that are SPACING apart leave a
clear gap between tiles, and no badge overlaps anything.
"""

from bisect import bisect
from collections.abc import Sequence

from chickenfoot.games.foot.layout.pieces import Piece

SPACING = 1.34

_TINY = 1e-6

# Two pieces, how far apart their spines are, the point of the first that is nearest to the second,
# and the way in which that point must move to part them.
Contact = tuple[Piece, Piece, float, complex, complex]


def contacts_of(piece: Piece, others: Sequence[Piece], within: float) -> list[Contact]:
    core, reach = piece.core, piece.half + within
    return _contacts(
        [(piece, other) for other in others if abs(other.core - core) < reach + other.half], within
    )


def all_contacts(pieces: Sequence[Piece], within: float) -> list[Contact]:
    in_order = sorted(pieces, key=lambda piece: piece.core.real - piece.half)
    lefts = [piece.core.real - piece.half for piece in in_order]
    pairs = []
    for after, piece in enumerate(in_order, 1):
        core, reach = piece.core, piece.half + within
        for other in in_order[after : bisect(lefts, core.real + reach)]:
            if abs(other.core - core) < reach + other.half:
                pairs.append((piece, other))
    return _contacts(pairs, within)


def _contacts(pairs: list[tuple[Piece, Piece]], within: float) -> list[Contact]:
    """Bar those between near relations, which the joints keep clear of each other."""
    return [
        contact
        for piece, other in pairs
        if other.index != piece.parent != other.parent != piece.index != other.grandparent
        and other.index != piece.grandparent
        and (contact := _contact(piece, other, within))
    ]


def _contact(piece: Piece, other: Piece, within: float) -> Contact | None:
    # Seen from `other`, whose spine is then a stretch of the real axis.
    core, spine = (piece.core - other.core) / other.spine, piece.spine / other.spine
    half, other_half, slope = piece.half, other.half, spine.imag
    if abs(core.imag) - half * abs(slope) >= within:
        return None
    # From where the two lines cross, one projection each way finds the nearest points.
    along = -core.imag / slope if abs(slope) > _TINY else 0.0
    along = half if along > half else -half if along < -half else along
    near = core.real + along * spine.real
    near = other_half if near > other_half else -other_half if near < -other_half else near
    along = ((near - core) / spine).real
    along = half if along > half else -half if along < -half else along
    gap = core + along * spine - near
    distance = abs(gap)
    if distance >= within:
        return None
    if distance < _TINY:
        return piece, other, 0.0, piece.core, 0j
    return piece, other, distance, piece.core + along * piece.spine, gap / distance * other.spine
