"""The rule by which two logs become one. It does not look at whether a move is legal."""

from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as some

from chickenfoot.app.model.table import Seat, Table
from chickenfoot.app.model.ticket import AWAY, GONE, HERE, GameLog, Lobby, Log, Person
from chickenfoot.app.together import messages
from chickenfoot.app.together.log import MOST_PEOPLE, merged, overruled
from chickenfoot.games import rules_type

SEATS = Seat(None, "Ann"), Seat(None, "Bo"), Seat("normal")
TABLE = Table(rules_type("train")(), SEATS)
# The last has the first one's key, since its hand size is the usual one spelled out.
TABLES = TABLE, TABLE._replace(seats=SEATS[::-1]), Table(rules_type("train")(hand_size=15), SEATS)
LOBBY = Lobby(0, TABLE, "table", "code")
PEOPLE = {"a": Person(0, HERE, "phone", "Ann", 1), "b": Person(0, HERE, "tablet", "Bo", 2)}


def game(*moves, number=1, **fields):
    return GameLog(number, TABLE, ("a", "b", ""), "code", "next", moves)._replace(**fields)


def log_of(*games, **people):
    return Log(LOBBY, PEOPLE | people, games)


def one_of(*values):
    return some.sampled_from(values)


ROUND = some.lists(one_of("0:1-2@1", "1-2@1", "1:3-4@2", "draw"), max_size=3).map(" ".join)
GAME = some.builds(
    GameLog,
    one_of(1, 1, 2, 3),
    one_of(*TABLES),
    one_of(("a", "b", ""), ("b", "a", "")),
    one_of("code", "other"),
    one_of("next", "later"),
    some.lists(ROUND, max_size=2).map(tuple),
    some.booleans(),
)
PERSON = some.builds(
    Person, one_of(0, 1), one_of(HERE, AWAY, GONE), one_of("x", "y"), one_of("A", "B"), one_of(1, 2)
)
LOG = some.builds(
    Log,
    some.builds(Lobby, one_of(0, 1), one_of(*TABLES), some.just("table"), some.just("code")),
    some.dictionaries(one_of(*"abc"), PERSON),
    some.lists(GAME, max_size=3).map(tuple),
    some.lists(one_of("r1", "r2", "r3"), max_size=2).map(tuple),
).map(lambda log: merged(log, log))


@given(LOG, LOG, LOG)
def test_neither_order_nor_grouping_nor_repeats_change_a_byte(one, two, three):
    assert merged(one, one) == one
    wholes = (
        merged(merged(one, two), three),
        merged(one, merged(two, three)),
        merged(three, merged(two, one)),
        reduce(merged, [two, one, two, three, one]),
    )
    assert len({*map(messages.write, wholes)}) == 1


STANDS_AND_FALLS = {
    "more moves": (game("0:1-2@1 draw"), game("0:1-2@1")),
    "a later round": (game("0:1-2@1", "draw"), game("0:1-2@1")),
    "a person's move, over a computer's for them": (game("0:1-2@1"), game("9-9@1 draw pass")),
    "the person's, where they part": (game("0:1-2@1 9-9@1"), game("9-9@1 1:3-4@2")),
    "an evening, over one old move": (game("1-2@1 1:3-4@2 1:4-5@2"), game("0:9-9@1")),
    "a finished game": (game("1-2@1", is_over=True), game("0:9-9@1 1:3-4@2")),
    "a start with a move": (game("0:1-2@1"), game(table=TABLES[1], next_code="z")),
}


@pytest.mark.parametrize(("stands", "falls"), STANDS_AND_FALLS.values(), ids=STANDS_AND_FALLS)
def test_which_of_two_games_stands(stands, falls):
    one, other = log_of(stands), log_of(falls)
    assert merged(one, other) == merged(other, one) == one


@pytest.mark.parametrize(
    "other", [game("0:1-3@1"), game("0:1-2@1", next_code="z"), game("0:1-2@1", table=TABLES[2])]
)
def test_a_tie_falls_the_same_way_on_both_sides(other):
    one, other = log_of(game("0:1-2@1")), log_of(other)
    assert merged(one, other) == merged(other, one) in (one, other)


def test_so_does_one_between_lobbies():
    one, other = log_of(), log_of()._replace(lobby=LOBBY._replace(table=TABLES[2]))
    assert merged(one, other) == merged(other, one)


def test_the_last_two_games_are_kept():
    first, second, third = (game(number=n, is_over=n < 3) for n in (1, 2, 3))
    assert merged(log_of(first, game(number=2)), log_of(second, third)).games == (second, third)


def test_the_later_change_to_a_seat_stands_whichever_game_does():
    moved = PEOPLE["b"]._replace(edition=1, device="laptop", presence=AWAY)
    whole = merged(log_of(game("0:1-2@1")), log_of(game(), b=moved))
    assert whole == log_of(game("0:1-2@1"), b=moved)


def test_somebody_who_comes_back_as_their_seat_is_given_away_keeps_it():
    back, away = (PEOPLE["b"]._replace(edition=1, presence=one) for one in (HERE, AWAY))
    assert merged(log_of(b=away), log_of(b=back)).people["b"] == back


def test_a_crowd_is_cut_down_alike_everywhere_and_takes_nobodys_seat():
    one, other = (log_of(game(), **{f"{n}{k}": PEOPLE["a"] for k in range(30)}) for n in "12")
    whole = merged(one, other)
    assert whole == merged(other, one) == merged(whole, other)
    assert (len(whole.people), whole.people.keys() >= {"a", "b"}) == (MOST_PEOPLE + 2, True)


@pytest.mark.parametrize(
    ("after", "names"),
    [
        pytest.param(game("0:1-2@1 draw 1:3-4@2 pass", "0:5-5@1 draw"), [], id="it has gone on"),
        pytest.param(game("1-2@1 draw 3-4@2 pass", "5-5@1"), [], id="a computer played the same"),
        pytest.param(game("0:1-2@1 draw 1:3-4@2 pass", "0:5-6@1"), ["Ann"], id="the last"),
        pytest.param(game("0:1-2@1 draw 1:3-5@2 pass", "0:5-5@1"), ["Bo", "Ann"], id="all after"),
        pytest.param(game("0:1-2@1 2-2@1 1:3-4@2 pass"), ["Bo", "Ann"], id="after a computer's"),
        pytest.param(game("0:1-2@1 draw 1:3-4@2", table=TABLES[1]), ["Ann", "Bo"], id="its table"),
    ],
)
def test_whose_moves_are_overruled(after, names):
    before = game("0:1-2@1 draw 1:3-4@2 pass", "0:5-5@1")
    assert overruled(log_of(before), log_of(after)) == names
