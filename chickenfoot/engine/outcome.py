"""How a round or a game came out."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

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


class Outcome(NamedTuple):
    """`points` and `places` go by side. The first place is 1, and level sides share a place.

    `seat` is the one that won a round, if any did.
    """

    sides: Sides
    points: tuple[int, ...]
    places: tuple[int, ...]
    reason: Reason
    seat: int | None = None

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


def totals_of(sheet: Sheet) -> tuple[int, ...]:
    return tuple(sum(filter(None, column)) for column in zip(*sheet, strict=True))


def places(ranks: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """The lowest rank comes first."""
    return tuple(1 + sum(other < rank for other in ranks) for rank in ranks)
