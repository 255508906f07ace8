from chickenfoot.coach.habits import chances_in, costliest_habits, improved_habits
from tests.coach.reviews import graded


def test_a_repeated_slip_is_one_chance_and_a_sound_choice_is_one_taken():
    review = graded(("1-2@1", "0-0@2", 9), ("1-3@1", "0-0@2", 30), ("5-5@1", "5-5@1", 0))
    first, second, third = review.choices
    choices = (
        first._replace(habit="blank"),
        second._replace(habit="blank"),
        third._replace(avoided=frozenset({"double", "blank"})),
    )
    assert chances_in(review._replace(choices=choices)) == {"blank": [30, 0], "double": [0]}


def test_the_two_costliest_are_named_and_one_slip_is_no_habit():
    game = {"toe": [3, 0, 3], "blank": [0, 20, 25], "weight": [2, 2], "double": [90, 0]}
    named = costliest_habits([game])
    assert [(trend.habit, trend.misses, len(trend.recent)) for trend in named] == [
        ("blank", 2, 3),
        ("toe", 2, 3),
    ]


def test_a_rare_habit_is_judged_on_its_last_eight_chances():
    games = [{"blank": [cost]} for cost in (9, 9, 0, 9, 0, 9, 9, 0, 9, 9)]
    (trend,) = costliest_habits(games)
    assert (trend.misses, len(trend.recent), trend.earlier) == (5, 8, (9, 9))


def test_an_improvement_is_named_only_when_luck_is_unlikely_to_explain_it():
    careless, fair, careful = {"toe": [4, 0, 4, 4]}, {"toe": [4, 0, 0, 4]}, {"toe": [0] * 4}
    (trend,) = improved_habits([careless] * 3 + [careful] * 3)
    assert (trend.misses, trend.earlier_misses, len(trend.earlier)) == (0, 9, 12)
    assert costliest_habits([careless] * 3 + [careful] * 3) == []
    for games in ([careless] * 3 + [fair] * 3, [careful] * 3 + [careless] * 3, [careful] * 6, []):
        assert improved_habits(games) == []
