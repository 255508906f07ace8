from collections import Counter

import pytest

from chickenfoot import TrainRules, create_bot
from chickenfoot.coach.reasons import best_fact
from chickenfoot.engine import Move
from chickenfoot.games import strategy_for
from tests.bots.tables import NAMES, choices
from tests.games.tables import deal, play

RUN = "1-12 1-2 2-3 3-4 4-5 5-6 6-7"


def advice(table, level):
    seen = table.observe(0)
    move = create_bot(level).choose(seen)
    return f"{move} {best_fact(strategy_for(seen), move, NAMES)}"


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_spare_goes_elsewhere_and_the_run_stays_whole(level):
    table = deal(f"{RUN} 10-11", "11-12 0-8 0-9 8-9 0-1 0-2 0-3 0-4", first=1, kind=TrainRules)
    assert advice(play(table, "11-12@m"), level) == "10-11@m it keeps your run of seven"


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_marker_comes_off_to_save_a_long_run(level):
    others = "1-12 8-9 8-10 9-10 0-8 0-9 0-1", "11-12 0-2 0-3 0-4 0-5 0-6 0-7"
    table = deal("1-2 2-3 3-4 4-5 5-6 6-7 0-11", *others, draws="0-10", kind=TrainRules)
    assert (
        advice(play(table, "draw pass 1-12@1 11-12@m"), level) == "1-2@1 it takes your marker off"
    )


def test_expert_lays_doubles_that_it_cannot_cover_more_readily_than_normal():
    laid = Counter()
    for table in choices("train", range(8)):
        strategy = strategy_for(seen := table.observe(table.turn))
        for level, judge in (("normal", strategy.rule_of_thumb), ("expert", strategy.rate)):
            tile = max(seen.legal_moves, key=judge).tile
            laid[level] += tile.is_double and sum(tile.low in held for held in seen.hand) == 1
    assert laid["expert"] > 2 * laid["normal"]


def test_the_reason_for_a_bare_double_names_who_passed_on_it():
    hands = "5-12 5-5 3-12 1-3", "0-1 0-2 0-4 8-9"
    table = play(deal(*hands, draws="8-10", kind=TrainRules), "5-12@m draw pass")
    reason = str(best_fact(strategy_for(table.observe(0)), Move.parse("5-5@m"), NAMES))
    assert reason == "it leaves a double that Rusty passed on"
