import pytest

from chickenfoot import ClassicRules, Rules
from chickenfoot.coach.summary import summarize
from tests.coach.reviews import graded, review_of


@pytest.mark.parametrize(
    ("reviews", "summary"),
    [
        ([], ""),
        (
            [review_of()],
            "Every move was forced, so there was nothing to grade. Your deal was about average.",
        ),
        (
            [review_of(1, luck=20.5)],
            "You had 1 real choice, and made no clear mistake. "
            "Your deal was lucky, about 21 points better than average.",
        ),
        (
            [review_of(6.5)],
            "You had 1 real choice. "
            "You made 1 mistake. Better play might have been worth about 7 points, "
            "taken off your score or added to your opponents’. "
            "Your deal was about average.",
        ),
        (
            [review_of(0, 4, luck=-40.5), review_of(8, luck=10)],
            "You had 3 real choices, and 1 of them held up well. "
            "You made 2 mistakes. Better play might have been worth about 12 points, "
            "taken off your score or added to your opponents’. "
            "Your deals were unlucky, about 31 points worse than average.",
        ),
        (
            [graded(("1-2@1", "0-0@2", 5), ("2-3@1", "2-3@1", 0), ("3-4@1", "0-0@2", 9))],
            "You had 3 real choices, and 1 of them held up well. "
            "You made 1 mistake (a repeated slip counts once). "
            "Better play might have been worth about 9 points, "
            "taken off your score or added to your opponents’. "
            "Your deal was about average.",
        ),
    ],
)
def test_the_summary(reviews, summary):
    assert " ".join(summarize(reviews, Rules())) == summary


def test_where_the_highest_total_wins_better_play_adds_to_the_score():
    assert "added to your score" in summarize([review_of(6.5)], ClassicRules())[1]
    assert "a round won instead" in summarize([review_of(6.5)], ClassicRules(scoring="six"))[1]
