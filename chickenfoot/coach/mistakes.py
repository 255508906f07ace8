"""Counting mistakes, so that a better tile kept turn after turn is charged once."""

from collections.abc import Sequence
from typing import NamedTuple

from chickenfoot.coach.review import Choice, RoundReview
from chickenfoot.engine import Tile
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


def mistakes_in(review: RoundReview) -> list[Mistake]:
    """A tile can be played only once, so keeping it is one mistake, whatever comes between."""
    slips: dict[tuple[Tile | None, bool], list[Choice]] = {}
    for choice in review.choices:
        if choice.is_mistake:
            # Laying the right tile against the wrong number is another slip than keeping it.
            is_kept = choice.played.tile != choice.best.tile
            slips.setdefault((choice.best.tile, is_kept), []).append(choice)
    return [Mistake(tuple(choices)) for choices in slips.values()]


def points_lost(reviews: Sequence[RoundReview]) -> int:
    return sum(mistake.points for review in reviews for mistake in mistakes_in(review))


def costliest(reviews: Sequence[RoundReview], most: int = 3) -> list[tuple[int, Mistake]]:
    """The worst mistakes, worst first, each with the index of its review."""
    found = [
        (index, mistake) for index, review in enumerate(reviews) for mistake in mistakes_in(review)
    ]
    return sorted(found, key=lambda entry: -entry[1].worst.cost)[:most]
