"""Summing up the reviews of one round or several."""

from collections.abc import Sequence
from math import sqrt

from chickenfoot.coach.mistakes import Mistake, mistakes_in, points_lost
from chickenfoot.coach.review import Choice, RoundReview
from chickenfoot.engine import GameRules
from chickenfoot.language import tr, tr_n
from chickenfoot.phrases import rounded

_EVEN_LUCK = 8  # Points a round: about twice the sampling error of the luck at two players.


def summarize(reviews: Sequence[RoundReview], rules: GameRules) -> list[str]:
    """The choices, what any mistakes cost, and the luck."""
    return [*_about_the_play(reviews, rules), _about_the_luck(reviews)] if reviews else []


def total_luck(reviews: Sequence[RoundReview]) -> int:
    """Each round is rounded first, so that a column of them adds up."""
    return sum(rounded(review.luck) for review in reviews)


def _about_the_play(reviews: Sequence[RoundReview], rules: GameRules) -> list[str]:
    choices = [choice for review in reviews for choice in review.choices]
    if not choices:
        return [tr("Every move was forced, so there was nothing to grade.")]
    mistakes = [mistake for review in reviews for mistake in mistakes_in(review)]
    if not mistakes:
        return [
            tr_n(
                "You had {count} real choice, and made no clear mistake.",
                "You had {count} real choices, and made no clear mistake.",
                len(choices),
            )
        ]
    return [_held_up(choices), f"{_made(mistakes)} {_worth(points_lost(reviews), rules)}"]


def _held_up(choices: Sequence[Choice]) -> str:
    if not (sound := sum(not choice.is_mistake for choice in choices)):
        return tr_n("You had {count} real choice.", "You had {count} real choices.", len(choices))
    # For translators: {total} is 2 or more.
    return tr_n(
        "You had {total} real choices, and {count} of them held up well.",
        "You had {total} real choices, and {count} of them held up well.",
        sound,
        total=len(choices),
    )


def _made(mistakes: Sequence[Mistake]) -> str:
    if all(len(mistake.choices) == 1 for mistake in mistakes):
        return tr_n("You made {count} mistake.", "You made {count} mistakes.", len(mistakes))
    return tr_n(
        "You made {count} mistake (a repeated slip counts once).",
        "You made {count} mistakes (a repeated slip counts once).",
        len(mistakes),
    )


def _worth(lost: int, rules: GameRules) -> str:
    if rules.lowest_wins:
        return tr_n(
            "Better play might have been worth about {count} point, taken off your score or added "
            "to your opponents’.",
            "Better play might have been worth about {count} points, taken off your score or added "
            "to your opponents’.",
            lost,
        )
    if rules.counts_wins:
        return tr_n(
            "Better play might have been worth about {count} point, where 100 is a round won "
            "instead of lost.",
            "Better play might have been worth about {count} points, where 100 is a round won "
            "instead of lost.",
            lost,
        )
    return tr_n(
        "Better play might have been worth about {count} point, added to your score or taken off "
        "your opponents’.",
        "Better play might have been worth about {count} points, added to your score or taken off "
        "your opponents’.",
        lost,
    )


def _about_the_luck(reviews: Sequence[RoundReview]) -> str:
    luck, deals = total_luck(reviews), len(reviews)
    if abs(luck) < _EVEN_LUCK * sqrt(deals):
        return tr_n("Your deal was about average.", "Your deals were about average.", deals)
    # For translators: this goes into the next two messages as {points}.
    points = tr_n("about {count} point", "about {count} points", abs(luck))
    if luck > 0:
        return tr_n(
            "Your deal was lucky, {points} better than average.",
            "Your deals were lucky, {points} better than average.",
            deals,
            points=points,
        )
    return tr_n(
        "Your deal was unlucky, {points} worse than average.",
        "Your deals were unlucky, {points} worse than average.",
        deals,
        points=points,
    )
