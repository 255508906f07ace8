import pytest

from chickenfoot import TrainRules, create_bot
from chickenfoot.bots.position import HiddenHand
from chickenfoot.coach.reasons import explain
from chickenfoot.engine import Move
from chickenfoot.games import strategy_for
from tests.bots.tables import NAMES
from tests.games.tables import deal, play

RUN = "1-12 1-2 2-3 3-4 4-5 5-6 6-7"


def advice(table, level):
    seen = table.observe(0)
    move = create_bot(level).choose(seen)
    return f"{move} {explain(strategy_for(seen), move, NAMES)}"


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_spare_goes_elsewhere_and_the_run_stays_whole(level):
    table = deal(f"{RUN} 10-11", "11-12 0-8 0-9 8-9 0-1 0-2 0-3 0-4", first=1, kind=TrainRules)
    assert advice(play(table, "11-12@m"), level) == "10-11@m keeps your run of seven"


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_marker_comes_off_to_save_a_long_run(level):
    hands = "1-2 2-3 3-4 4-5 5-6 6-7 1-8", "1-12 11-12 8-9 8-10 9-10 0-8 0-9"
    table = deal(*hands, draws="0-10", kind=TrainRules)
    assert advice(play(table, "draw pass 1-12@1"), level) == "1-2@1 takes your marker off"


def test_a_double_is_worth_more_to_expert_for_a_pass_on_its_number():
    hands = "5-12 5-5 3-12 1-3 1-7 2-7", "0-1 0-2 0-4 8-9 9-10 8-11"
    table = play(deal(*hands, draws="8-10", kind=TrainRules), "5-12@m draw pass")
    strategy, double = strategy_for(table.observe(0)), Move.parse("5-5@m")
    assert explain(strategy, double, NAMES) == "leaves a double that Rusty passed on"

    def edge():
        return strategy.rate(double) - strategy.rate(Move.parse("3-12@1"))

    knowing, position = edge(), strategy.position
    strategy.position = position._replace(opponents=[HiddenHand([position.unseen] * 7)])
    assert knowing > edge()
