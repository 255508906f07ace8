"""How a round or a game came out."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from chickenfoot.engine.deal import Hands
from chickenfoot.engine.lines import Line
from chickenfoot.engine.moves import Move

Sheet = Sequence[Sequence[int | None]]  # Each round's points. None is for a round that was missed.


class Sides(tuple[tuple[int, ...], ...]):
    """The seats of each side."""

    @property
    def has_partners(self) -> bool:
        return any(len(side) > 1 for side in self)

    def of(self, seat: int) -> tuple[int, ...]:
        return next(side for side in self if seat in side)

    def pick(self, by_seat: Sequence[int]) -> list[int]:
        """Each side's score, from scores by seat."""
        return [by_seat[side[0]] for side in self]


class Reason(StrEnum):
    UNFINISHED = "unfinished"
    OUT = "out"
    BLOCKED = "blocked"
    TARGET = "target"
    TOTAL = "total"  # The rounds ran out, and one total was best.
    TIE = "tie"  # They ran out with the best totals level, and the tie-break was applied.


class Ending(NamedTuple):
    """What a round is judged by. `move` is its last, which `mover` made."""

    why: Reason
    hands: Hands
    scored: Sequence[int]  # Each seat's points from the play.
    mover: int
    move: Move | None
    lines: Sequence[Line]
    round_index: int


class Bonus(NamedTuple):
    """A part of a side's points. `name` is the game's own word for what earned it."""

    name: str
    side: int
    points: int


class Past(NamedTuple):
    """What the lead can depend on, of the round before. None is for nobody, or for unknown."""

    winner: int | None = None
    leader: int | None = None
    is_wiped: bool = False  # It sent the totals back to 0.


class Standing(NamedTuple):
    totals: tuple[int, ...]
    is_wiped: bool  # The round has sent them back to 0.


class Outcome(NamedTuple):
    """`points` and `places` go by side. The first place is 1, and level sides share a place.

    `seat` is the one that won a round, if any did.
    """

    sides: Sides
    points: tuple[int, ...]
    places: tuple[int, ...]
    reason: Reason
    seat: int | None = None
    bonuses: tuple[Bonus, ...] = ()

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats in first place."""
        return tuple(
            seat for seat, place in enumerate(by_seat(self.sides, self.places)) if place == 1
        )


def by_seat(sides: Sides, values: Sequence[int]) -> tuple[int, ...]:
    """Each seat gets its side's value."""
    pairs = ((seat, value) for side, value in zip(sides, values, strict=True) for seat in side)
    return tuple(value for _, value in sorted(pairs))


def places(ranks: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """The lowest rank comes first."""
    return tuple(1 + sum(other < rank for other in ranks) for rank in ranks)
