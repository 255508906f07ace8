from functools import partial

import pytest

from chickenfoot import ClassicRules, Game, Round
from chickenfoot.engine import Reason, Tile
from chickenfoot.games.classic.scoring import winnings
from tests.games import tables
from tests.games.tables import finish, legal, play

deal = partial(tables.deal, kind=ClassicRules)


def game_of(*rounds):
    """A game whose shuffles are those of the given rounds."""
    first = rounds[0]
    return Game(first.rules, len(first.hands), "set", [table.deal.tiles for table in rounds])


@pytest.mark.parametrize(
    ("hands", "seat", "move"),
    [
        (("5-6 0-1 1-2", "0-0 2-3 1-1"), 1, "1-1@0"),
        (("4-5 0-1 1-2", "3-5 2-3 0-2"), 0, "4-5@0"),
        (("4-5 0-1 1-2", "3-6 2-3 0-2"), 1, "3-6@0"),
    ],
)
def test_the_highest_double_opens_or_else_the_heaviest_tile(hands, seat, move):
    table = deal(*hands, first=None)
    assert (table.turn, legal(table)) == (seat, move)


def test_the_seat_that_went_out_leads_the_next_round_with_any_tile():
    game = game_of(deal("5-6 3-4 0-0", "6-6 4-5 2-3"), deal("6-6 0-1 0-2", "1-2 1-3 1-4"))
    play(game.round, "6-6@0 5-6@1 4-5@1 3-4@1 2-3@1")
    assert (game.round.outcome.reason, game.round.outcome.seat) == (Reason.OUT, 1)
    assert legal(game.next_round()) == "1-2@0 1-3@0 1-4@0"


@pytest.mark.parametrize(
    ("hands", "leader", "scores"),
    [
        (("6-6 4-5 3-5", "0-1 0-2 0-3"), 1, (0, 17)),
        (("6-6 1-2 1-3", "0-1 0-2 0-4"), None, (0, 0)),
        (("6-6 4-5 3-5", "0-1 0-2 1-3", "2-5 3-4 4-4", "0-0 0-3 1-2"), 3, (0, 39, 0, 39)),
        (("6-6 4-5 3-5", "0-1 0-2 1-2", "2-5 3-4 4-4", "0-0 0-4 1-1"), 1, (0, 39, 0, 39)),
    ],
    ids=["fewest pips", "a tie", "the lighter partner", "the lower of equal partners"],
)
def test_who_leads_after_a_block(hands, leader, scores):
    table = deal(*hands, style="block", partners=len(hands) == 4)
    game = game_of(table, table)
    assert play(game.round, "6-6@0").scores() == scores
    assert game.next_round().deal.first == leader
    assert len(game.round.legal_moves()) == (1 if leader is None else 3)


@pytest.mark.parametrize(
    ("style", "count", "after_a_block", "after_going_out"),
    [
        ("draw", "opponents", 23, 23),
        ("draw", "all", 29, 29),
        ("draw", "difference", 17, 23),
        ("fives", "opponents", 25, 25),
        ("fives", "difference", 15, 25),
    ],
)
def test_what_a_rounds_winner_scores(style, count, after_a_block, after_going_out):
    rules = ClassicRules(style=style, count=count)
    assert winnings(rules, 6, 23, is_out=False) == after_a_block
    assert winnings(rules, 6, 23, is_out=True) == after_going_out


def test_a_target_reached_in_mid_round_ends_it_with_no_hand_counted():
    options = {"style": "fives", "target": 50}
    first = deal("6-6 5-5 1-2", "5-6 0-6 3-4", **options)
    table = Round(deal("5-5 0-0 6-6", "4-6 3-6 2-6", **options).deal, first.rules, (40, 45))
    outcome = play(table, "5-5@0").outcome
    assert (outcome.reason, outcome.seat, table.scores()) == (Reason.TARGET, 0, (10, 0))


def test_points_count_as_they_are_scored_and_both_partners_win():
    rules = ClassicRules(style="fives", partners=True, target=50)
    games = (finish(Game.new(4, str(seed), rules=rules)) for seed in range(50))
    game = next(g for g in games if g.round.outcome.reason is Reason.TARGET and len(g.rounds) > 1)
    totals, winner = game.totals(), game.round.turn
    assert game.winners() == (winner % 2, winner % 2 + 2)
    assert totals[:2] == totals[2:]
    game.rewind(len(game.round.history) - 1)
    assert (game.is_over, game.winners()) == (False, ())
    assert game.totals()[winner] < 50 <= totals[winner]
    assert game.totals()[1 - winner % 2] == totals[1 - winner % 2]


def test_deals_are_made_as_they_are_needed_whatever_the_play():
    short, long = (finish(Game.new(2, "a", rules=ClassicRules(target=n))) for n in (50, 500))
    assert len(short.shuffles) == len(short.rounds) < len(long.rounds)
    assert long.shuffles[: len(short.shuffles)] == short.shuffles


@pytest.mark.parametrize(
    ("players", "options", "size", "goal"),
    [
        (2, {}, 7, 100),
        (3, {"style": "fives"}, 5, 150),
        (4, {"partners": True}, 7, 100),
        (4, {"style": "block"}, 5, 100),
        (4, {"top": 9, "target": 60}, 10, 60),
    ],
)
def test_the_usual_hand_and_target(players, options, size, goal):
    game = Game.new(players, rules=ClassicRules(**options))
    assert (len(game.round.hands[0]), game.rules.goal) == (size, goal)


@pytest.mark.parametrize(
    ("option", "why"),
    [
        ({"style": "cuban"}, "style must be draw, block or fives"),
        ({"partners": 1}, "partners must be False or True"),
        ({"top": 12}, "top must be 6 or 9"),
        ({"target": 49}, "target must be a whole number from 50 to 500"),
    ],
)
def test_a_bad_rule_is_named(option, why):
    with pytest.raises(ValueError, match=why):
        ClassicRules(**option)


def test_a_center_double_is_refused():
    with pytest.raises(ValueError, match="no center double, so center is None, not 6"):
        deal("0-1 0-2 0-3", "1-2 1-3 1-4", center=6)
    assert Tile(6, 6) in deal("0-1 0-2 0-3", "1-2 1-3 1-4").boneyard
