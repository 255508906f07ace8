"""The rule by which a double's player goes again anywhere."""

from chickenfoot import TrainRules
from chickenfoot.engine import Kind
from tests.bots.tables import turns
from tests.games.tables import deal, legal, play

HANDS = "1-6 1-1 2-2 3-6 0-4 4-4", "2-6 1-2 2-4 0-0 1-5 5-5", "4-6 0-3 0-2 3-4 3-5 2-5"


def dealt(**options):
    return deal(*HANDS, draws="0-5", kind=TrainRules, top=6, doubles="anywhere", **options)


def two_open():
    return play(dealt(), "1-6@1 2-6@m 4-6@3 2-2@m 1-1@1")


def dues(table):
    return {line.label: line.due for line in table.lines if line.state == "need"}


def test_each_open_double_gives_another_tile_and_a_fresh_draw():
    table = two_open()
    assert (table.turn, dues(table), table.watch().waiting()) == (0, {"m": 1, "1": 2}, [])
    assert legal(table) == "draw"


def test_doubles_left_open_are_covered_one_a_turn_and_the_oldest_first():
    table = play(two_open(), "draw pass")
    assert (legal(table), table.lines[0].is_marked) == ("1-2@m 2-4@m", True)
    assert (play(table, "2-4@m").turn, dues(table), legal(table)) == (2, {"1": 0}, "draw")


def test_a_chain_stays_on_its_train_and_cannot_stop_on_a_double():
    table = play(dealt(first_turn="chain"), "1-6@1")
    assert legal(table) == "1-1@1 done"
    assert legal(play(table, "1-1@1")) == "draw"


def test_a_double_is_open_exactly_while_a_tile_is_left_for_it():
    dropped = 0
    for table in turns("train-anywhere", range(150)):
        played = table.watch().played()
        for line in (line for line in table.lines if line.tiles and line.tiles[-1].is_double):
            assert (line.state == "need") == (sum(line.end in tile for tile in played) < 7)
        dropped += any(event.kind is Kind.DROPPED for event in table.events[-3:])
    assert dropped
