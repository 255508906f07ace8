"""A tile, or the spot that waits for one, lying against the piece before it."""

from cmath import rect
from collections.abc import Sequence
from math import pi

from chickenfoot.games.foot.layout.joints import Joint

HALF_SPINE = 0.7
BADGE = 1.7  # From the middle of a line's last tile to the middle of its badge.


class Piece:
    """It never changes, so one table after another can share it.

    `index` is its place in the table's list, and `parent` that of an earlier piece. Its line runs
    along `direction`. It takes up the room around a spine that reaches `half` each way from `core`.
    The spine lies across the line for a double, and runs on to the badge for the tip of a line.
    `head` is its furthest point along the line, less its thickness. `size` is less than 1 only
    while a new piece is being eased in.
    """

    __slots__ = (
        "bend", "core", "direction", "grandparent", "half", "head", "heading", "index", "is_tip",
        "joint", "middle", "parent", "pivot", "size", "spine",
    )  # fmt: skip

    def __init__(
        self,
        index: int,
        parent: "Piece | None",
        joint: Joint,
        bend: float,
        is_tip: bool,
        size: float = 1.0,
    ) -> None:
        self.index, self.joint, self.bend = index, joint, bend
        self.is_tip, self.size = is_tip, size
        turn = rect(1, bend)
        if parent is None:
            self.parent = self.grandparent = -1
            self.heading = bend - pi
            direction, middle, pivot = -turn, 0j, 0j
        else:
            self.parent, self.grandparent = parent.index, parent.parent
            self.heading = parent.heading + bend
            direction = parent.direction * turn
            pivot = parent.middle + joint.anchor * parent.size * parent.direction
            if joint.rolls:
                middle = pivot + (joint.reach + (turn.real + abs(turn.imag)) / 2) * size * direction
                if bend:  # As it rolls, it turns about the point that touches.
                    aside = (turn.real if bend > 0 else -turn.real) - turn.imag
                    pivot += aside * 0.5j * direction
            else:
                middle = pivot + joint.reach * size * direction
        self.direction: complex = direction
        self.middle: complex = middle
        self.pivot: complex = pivot
        self.spine = spine = direction * 1j if joint.is_double else direction
        if is_tip:
            self.head = middle + BADGE * size * spine
            self.core = middle + (BADGE - HALF_SPINE) / 2 * size * spine
            self.half = (BADGE + HALF_SPINE) / 2 * size
        else:
            self.head, self.core = middle + HALF_SPINE * size * direction, middle
            self.half = HALF_SPINE * size


def bent(pieces: Sequence[Piece], turns: Sequence[float], growth: float) -> list[Piece]:
    """The same pieces, each turned at its joint. Whatever lies beyond a joint swings with it."""
    laid: list[Piece] = []
    for index, old in enumerate(pieces):
        parent = laid[old.parent] if index else None
        size = 1.0 if old.size + growth > 1 else old.size + growth
        laid.append(Piece(index, parent, old.joint, old.bend + turns[index], old.is_tip, size))
    return laid
