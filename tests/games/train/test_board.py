from functools import partial

import pytest

from chickenfoot import Game, IllegalMoveError, TrainRules
from tests.games import tables
from tests.games.tables import finish, legal, play, told

deal = partial(tables.deal, kind=TrainRules)


def markers(table):
    return [line.owner for line in table.lines if line.is_marked]


def test_each_seat_has_a_train_and_one_is_public():
    table = deal("1-12 2-3 4-5", "2-12 3-4 5-6")
    assert [(line.label, line.owner) for line in table.lines] == [("1", 0), ("2", 1), ("m", None)]
    assert legal(table) == "1-12@1 1-12@m"
    assert len(table.observe(0).choices) == 2


def test_a_pass_opens_a_train_until_its_owner_plays_there():
    table = play(deal("1-2 2-3 4-5", "2-12 3-4 5-6", draws="7-7"), "draw pass")
    assert told(table, 4) == ["drew 0", "passed 0", "marked 0 1", "turn 1"]
    assert markers(play(table, "2-12@1")) == [0]
    assert markers(play(table, "1-2@1")) == []
    assert told(table, 3) == ["laid 0 1 2 1-2", "unmarked 0 1", "turn 1"]


def test_a_double_gives_a_fresh_draw_and_then_binds_the_table():
    table = deal("1-12 5-6 7-8", "2-12 1-9 2-3", draws="1-1 8-8")
    play(table, "1-12@1 2-12@2 draw 1-1@1")
    assert (table.turn, legal(table), table.lines[0].state) == (0, "draw", "need")
    assert legal(play(table, "draw pass")) == "1-9@1"
    assert told(play(table, "1-9@1"), 2) == ["satisfied 1 1 1", "turn 0"]


def test_the_holder_lays_the_center_and_the_next_seat_follows():
    table = deal("1-12 2-3 4-5", "12-12 2-12 3-4", "5-12 6-7 7-8", opening="holder")
    assert (table.turn, legal(table), table.lines) == (1, "12-12@0", ())
    assert (play(table, "12-12@0").turn, legal(table)) == (2, "5-12@3 5-12@m")


def test_passing_while_nobody_holds_the_center_marks_no_train():
    table = deal("1-12 2-3 4-5", "2-12 3-4 5-6", draws="3-12 12-12", first=1, opening="holder")
    play(table, "draw pass draw 12-12@0")
    assert (table.turn, markers(table), legal(table)) == (1, [], "2-12@2 2-12@m 3-12@2 3-12@m")


def test_a_held_center_starts_no_chain():
    table = deal("12-12 1-12 1-2", "2-12 3-4 5-6", opening="holder", first_turn="chain")
    assert legal(play(table, "12-12@0 2-12@m 1-12@1")) == "1-2@1 done"


def test_a_chain_can_be_stopped_and_comes_once_a_round():
    table = deal("1-12 1-2 2-3 9-9", "4-12 5-12 6-7 7-8", first_turn="chain")
    assert told(play(table, "1-12@1 done"), 2) == ["stopped 0", "turn 1"]
    assert play(table, "4-12@m 1-2@1").turn == 1


@pytest.mark.parametrize(
    ("moves", "move", "why"),
    [
        ("", "1-12@2", "train 2 has no marker"),
        ("", "done", "not in a run"),
        ("1-12@1", "3-12@m", "a chain stays on train 1"),
        ("1-12@1 1-1@1", "3-12@m", "the double on train 1 must be covered"),
        ("1-12@1 1-1@1", "done", "not in a run"),
    ],
)
def test_an_illegal_move_says_why(moves, move, why):
    table = play(deal("1-12 1-1 1-2 3-12", "4-12 5-12 6-7 7-8", first_turn="chain"), moves)
    with pytest.raises(IllegalMoveError, match=why):
        table.play(move)


@pytest.mark.parametrize(
    ("top", "sizes"),
    [(12, "15 15 15 12 12 11 11"), (9, "10 10 10 8 8 6 6"), (6, "5 5 5 4 4 3 3")],
)
def test_the_usual_hand_suits_the_set_and_the_table(top, sizes):
    games = (Game.new(players, rules=TrainRules(top=top)) for players in range(2, 9))
    assert " ".join(str(len(game.round.hands[0])) for game in games) == sizes


def test_the_centers_count_down_and_the_lead_moves_on():
    game = finish(Game.new(3, "a", rules=TrainRules(rounds=4)))
    starts = [(table.deal.center, table.history[0].seat) for table in game.rounds]
    assert starts == [(12, 0), (11, 1), (10, 2), (9, 0)]
