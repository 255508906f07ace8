import pytest

from chickenfoot.coach.mistakes import costliest, mistakes_in, points_lost
from tests.coach.reviews import graded, review_of


def steps(review):
    return [[choice.step for choice in mistake.choices] for mistake in mistakes_in(review)]


@pytest.mark.parametrize("kept", ["0-0", "6-6", "11-12"])
def test_a_tile_kept_turn_after_turn_is_charged_once_at_its_costliest_turn(kept):
    best = f"{kept}@2"
    review = graded(("1-2@1", best, 20), ("2-3@1", best, 37), ("3-4@1", best, 26))
    assert steps(review) == [[0, 1, 2]]
    assert [mistake.worst.step for _, mistake in costliest([review])] == [1]
    assert points_lost([review]) == 37


@pytest.mark.parametrize(
    "between", [("2-3@1", "2-3@1", 0), ("2-3@1", "0-0@2", 1.5), ("2-3@1", "2-7@1", 1.5)]
)
def test_a_sound_turn_in_between_neither_ends_the_slip_nor_joins_it(between):
    review = graded(("1-2@1", "0-0@2", 5), between, ("3-4@1", "0-0@2", 9))
    assert (steps(review), points_lost([review])) == ([[0, 2]], 9)


def test_the_kept_tile_may_belong_on_another_line_each_time():
    review = graded(("1-2@1", "8-9@2", 5), ("2-3@1", "8-9@4a", 4))
    assert (steps(review), points_lost([review])) == ([[0, 1]], 5)


def test_two_tiles_kept_by_turns_are_two_mistakes():
    review = graded(
        ("1-2@1", "0-0@2", 5), ("2-3@1", "6-6@3", 4), ("3-4@1", "0-0@2", 9), ("4-5@1", "6-6@3", 3)
    )
    assert (steps(review), points_lost([review])) == ([[0, 2], [1, 3]], 13)


def test_laying_a_kept_tile_against_the_wrong_number_is_a_new_mistake():
    review = graded(("1-2@1", "8-9@2", 5), ("8-9@3", "8-9@2", 4, "outlets"))
    assert (steps(review), points_lost([review])) == ([[0], [1]], 9)


def test_keeping_the_same_tile_in_another_round_is_a_new_mistake():
    review = graded(("1-2@1", "0-0@2", 5))
    assert points_lost([review, review]) == 10


def test_the_total_is_the_sum_of_the_whole_points_shown():
    reviews = [review_of(2.5, 4.5), review_of(6.5)]
    assert [mistake.points for _, mistake in costliest(reviews)] == [7, 5, 3]
    assert points_lost(reviews) == 15


def test_the_costliest_are_mistakes_worst_first():
    reviews = [review_of(3, 1.9, 9), review_of(), review_of(5, 4)]
    found = [(index, mistake.points) for index, mistake in costliest(reviews)]
    assert found == [(0, 9), (2, 5), (2, 4)]
    assert len(costliest(reviews, most=10)) == 4


@pytest.mark.parametrize(
    "habits",
    [("double", "bare"), ("double", None), (None, None), ("toe", "toe"), ("score", "score")],
)
def test_other_faults_are_not_one_slip_just_because_the_same_tile_was_better(habits):
    review = graded(("1-2@1", "5-5@2", 5, habits[0]), ("3-4@1", "5-5@2", 9, habits[1]))
    assert (steps(review), points_lost([review])) == ([[0], [1]], 14)
