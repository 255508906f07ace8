"""Summing up the reviews of one round or several."""

from collections.abc import Sequence
from math import sqrt

from chickenfoot.coach.mistakes import mistakes_in, points_lost
from chickenfoot.coach.review import RoundReview
from chickenfoot.engine import GameRules
from chickenfoot.phrases import counted, plural, rounded

_EVEN_LUCK = 8  # Points a round: about twice the sampling error of the luck at two players.


def summarize(reviews: Sequence[RoundReview], rules: GameRules) -> list[str]:
    """At most three sentences."""
    return [*_about_the_play(reviews, rules), _about_the_luck(reviews)] if reviews else []


def total_luck(reviews: Sequence[RoundReview]) -> int:
    """Each round is rounded first, so that a column of them adds up."""
    return sum(rounded(review.luck) for review in reviews)


def _about_the_play(reviews: Sequence[RoundReview], rules: GameRules) -> list[str]:
    choices = [choice for review in reviews for choice in review.choices]
    if not choices:
        return ["Every move was forced, so there was nothing to grade."]
    had = counted(len(choices), "real choice")
    mistakes = [mistake for review in reviews for mistake in mistakes_in(review)]
    if not mistakes:
        return [f"You had {had}, and made no clear mistake."]
    sound = sum(not choice.is_mistake for choice in choices)
    made, lost = counted(len(mistakes), "mistake"), counted(points_lost(reviews), "point")
    if any(len(mistake.choices) > 1 for mistake in mistakes):
        made = f"{made} (a repeated slip counts once)"
    where = "added to your score or taken off your opponents’"
    if rules.lowest_wins:
        where = "taken off your score or added to your opponents’"
    elif rules.counts_wins:
        where = "where 100 is a round won instead of lost"
    return [
        f"You had {had}, and {sound} of them held up well." if sound else f"You had {had}.",
        f"You made {made}, and better play might have been worth about {lost}, {where}.",
    ]


def _about_the_luck(reviews: Sequence[RoundReview]) -> str:
    luck = total_luck(reviews)
    deals = plural("Your deal was", "Your deals were", len(reviews))
    if abs(luck) < _EVEN_LUCK * sqrt(len(reviews)):
        return f"{deals} about average."
    if luck > 0:
        return f"{deals} lucky, about {luck} points better than average."
    return f"{deals} unlucky, about {-luck} points worse than average."
