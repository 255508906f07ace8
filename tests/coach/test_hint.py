import pytest

from chickenfoot import IllegalMoveError, create_bot
from chickenfoot.coach.hint import hint
from chickenfoot.coach.reasons import best_fact
from chickenfoot.games import strategy_for
from tests.bots.tables import NAMES, new_round, turns


@pytest.mark.parametrize("name", ["children", "holder", "train-small", "fives-3"])
def test_the_hint_is_experts_move_with_its_own_reason(name):
    for table in turns(name, [0]):
        seen = table.observe(table.turn)
        *_, final = hint(seen, strategy_for, NAMES)
        assert final.move == create_bot("expert").choose(seen)
        assert final.reason == str(best_fact(strategy_for(seen), final.move, NAMES))


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(IllegalMoveError, match="not their turn"):
        next(hint(new_round("standard-2", 0).observe(1), strategy_for, NAMES))
