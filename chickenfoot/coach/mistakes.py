"""Counting mistakes, so that a better tile kept turn after turn is charged once."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from chickenfoot.bots.contrasts import KEEPING
from chickenfoot.coach.review import Choice, RoundReview
from chickenfoot.phrases import rounded


class Mistake(NamedTuple):
    """One slip, with each choice at which it was made, in order."""

    choices: tuple[Choice, ...]

    @property
    def worst(self) -> Choice:
        """The choice that is charged. The others price the risk of the same tile again."""
        return max(self.choices, key=lambda choice: choice.cost)

    @property
    def points(self) -> int:
        """Whole, so that every total is the sum of the figures that the player sees."""
        return rounded(self.worst.cost)


def slip_of(choice: Choice) -> Hashable:
    """Equal for two choices of a round whose fault is the keeping of one tile, for one reason.

    A tile can be played only once, so that is one mistake, whatever comes between. Any other fault
    belongs to its own move, even where the same tile would have been better.
    """
    if choice.habit in KEEPING:
        return choice.best.tile, choice.habit
    return choice.step


def mistakes_in(review: RoundReview) -> list[Mistake]:
    slips: dict[Hashable, list[Choice]] = {}
    for choice in review.choices:
        if choice.is_mistake:
            slips.setdefault(slip_of(choice), []).append(choice)
    return [Mistake(tuple(choices)) for choices in slips.values()]


def points_lost(reviews: Sequence[RoundReview]) -> int:
    return sum(mistake.points for review in reviews for mistake in mistakes_in(review))


def costliest(reviews: Sequence[RoundReview], most: int = 3) -> list[tuple[int, Mistake]]:
    """The worst mistakes, worst first, each with the index of its review."""
    found = [
        (index, mistake) for index, review in enumerate(reviews) for mistake in mistakes_in(review)
    ]
    return sorted(found, key=lambda entry: -entry[1].worst.cost)[:most]
