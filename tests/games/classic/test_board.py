from functools import partial

import pytest

from chickenfoot import ClassicRules, IllegalMoveError
from chickenfoot.engine import deeds_of
from tests.games import tables
from tests.games.tables import legal, play, told

deal = partial(tables.deal, kind=ClassicRules)


def test_lines_grow_from_the_low_half_and_the_high_half():
    table = play(deal("2-5 0-0 1-1", "2-3 5-6 4-4"), "2-5@0")
    assert legal(table) == "2-3@1 5-6@2"


def test_the_second_line_of_a_double_waits_for_the_first():
    table = play(deal("5-5 0-0 1-1", "2-5 5-6 4-4"), "5-5@0")
    with pytest.raises(IllegalMoveError, match="line 2 opens once line 1 has a tile"):
        table.play("2-5@2")


def test_several_draws_and_the_play_are_one_turn():
    table = play(deal("2-5 0-0 1-1", "3-3 3-4 4-4", draws="0-1 0-3 2-6"), "2-5@0 draw draw draw")
    *_, deed = deeds_of(play(table, "2-6@1").observe(1).events)
    assert (deed.turn, [*map(str, deed.drew)], str(deed.tile)) == (1, ["0-1", "0-3", "2-6"], "2-6")
    assert deeds_of(table.observe(0).events)[-1].drew == (None,) * 3


def test_nobody_draws_in_block():
    table = play(deal("2-5 0-2 1-1", "3-3 3-4 4-4", style="block"), "2-5@0")
    assert legal(table) == "pass"
    with pytest.raises(IllegalMoveError, match="nobody draws"):
        table.play("draw")


def test_all_fives_counts_the_ends_and_opens_the_spinner():
    table = deal("5-5 3-5 0-0", "0-5 2-5 6-6", style="fives")
    assert play(table, "5-5@0 0-5@1").scores() == (10, 10)
    assert told(play(table, "3-5@2"), 2) == ["opened 0 0 5", "turn 1"]
    assert legal(table) == "2-5@3"
    assert told(play(table, "2-5@3"), 2) == ["scored 1 5", "turn 0"]


@pytest.mark.parametrize(("style", "choices"), [("draw", 1), ("fives", 2)])
def test_equal_ends_are_the_same_play_except_in_all_fives(style, choices):
    table = play(deal("2-5 3-5 0-0", "2-3 1-3 6-6", style=style), "2-5@0 2-3@1 3-5@2")
    assert (legal(table), len(table.observe(1).choices)) == ("1-3@1 1-3@2", choices)
