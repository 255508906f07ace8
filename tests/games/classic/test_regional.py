"""The options that the Caribbean games are made of."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from chickenfoot import ClassicRules, Game, Round
from chickenfoot.engine import Reason
from tests.games.tables import deal, play

PRESETS = ClassicRules.presets()
PARTNERS = {"kind": ClassicRules, "style": "block", "partners": True}
BONUSES = {"capicua": 25, "chuchazo": 100, "all_pass": 30, "early_bonus": True}


def at_random(rules, seed, players=4):
    game, random = Game.new(players, str(seed), rules=rules), Random(seed)
    while not game.is_over:
        table = game.next_round() if game.round.is_over else game.round
        table.play(random.choice(table.legal_moves()))
    return game


def test_each_preset_is_made_of_ordinary_options():
    shared = {"style": "block", "partners": True, "direction": "anticlockwise"}
    own = {
        "jamaican": {"scoring": "six-love", "block": "hand"},
        "dominican": {"target": 200, "count": "all", "capicua": 25, "all_pass": 25},
        "puerto-rican": {"target": 500, "count": "all", "early_bonus": True}
        | {"capicua": 100, "chuchazo": 100},
        "cuban": {"top": 9, "target": 150, "lead": "rotate"},
    }
    assert all(PRESETS[name] == ClassicRules(**shared, **own[name]) for name in own)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *(
            ({"scoring": scoring}, {name: value})
            for scoring in ("six", "six-love")
            for name, value in (BONUSES | {"target": 100, "count": "all"}).items()
        ),
        *(({"style": "fives"}, dict([one])) for one in (BONUSES | {"scoring": "six"}).items()),
    ],
)
def test_rules_that_cannot_go_together_are_both_named_and_never_offered(first, second):
    ((name, value),), ((other, other_value),) = first.items(), second.items()
    with pytest.raises(ValueError, match=f"^{name}={value} cannot go with {other}={other_value}$"):
        ClassicRules(**first, **second)
    assert other not in ClassicRules(**first).applicable()
    assert ClassicRules(**second).changed(name, value) == ClassicRules(**first)


def test_all_pass_is_for_four():
    with pytest.raises(ValueError, match="all_pass needs four players, not 3"):
        Game.new(3, rules=ClassicRules(all_pass=25))


@pytest.mark.parametrize(
    ("last", "bonuses"),
    [("1-4", {"capicua": 25}), ("1-5", {}), ("1-1", {})],
    ids=["both ends", "one end", "a double"],
)
def test_a_capicua_is_no_double_and_fits_both_ends(last, bonuses):
    table = deal(
        f"2-6 1-3 {last}", "3-6 0-5 5-5", "2-4 0-0 5-6", "0-2 2-2 2-5", capicua=25, **PARTNERS
    )
    play(table, "2-6@0 3-6@2 2-4@1 pass 1-3@2 pass pass pass")
    play(table, f"{last}@2")
    assert {one.name: one.points for one in table.outcome.bonuses} == bonuses
    assert table.scores()[0] == 28 + sum(bonuses.values())


def test_all_pass_is_scored_with_the_next_tile_and_can_end_the_game_there():
    first = deal(
        "0-0 0-1 0-2", "3-3 3-4 3-5", "4-4 4-5 4-6", "5-5 5-6 1-6", all_pass=25, **PARTNERS
    )
    for totals, why in (((70, 0, 70, 0), None), ((75, 0, 75, 0), Reason.TARGET)):
        table = play(Round(first.deal, first.rules, totals), "0-0@0 pass pass pass")
        assert table.scored == (0, 0, 0, 0)
        assert play(table, "0-1@1").scored == (25, 0, 25, 0)
        assert (table.outcome and table.outcome.reason) is why


@pytest.mark.parametrize(
    ("block", "count", "scores", "seat"),
    [
        ("side", "opponents", (0, 38, 0, 38), 1),
        ("hand", "opponents", (30, 0, 30, 0), 0),
        ("hand", "difference", (0, 0, 0, 0), 0),
    ],
)
def test_a_block_goes_to_the_lighter_side_or_the_lightest_hand(block, count, scores, seat):
    hands = "0-0 1-1 1-2", "1-3 2-2 1-4", "6-6 5-6 5-5", "2-3 3-3 2-4"
    table = play(deal(*hands, block=block, count=count, **PARTNERS), "0-0@0")
    assert (table.outcome.reason, table.outcome.seat) == (Reason.BLOCKED, seat)
    assert table.scores() == scores


def test_the_early_bonus_goes_by_the_round_whether_or_not_anybody_won_the_one_before():
    rules, after_a_tie = replace(PRESETS["puerto-rican"], capicua=0, chuchazo=0), 0
    for game in (at_random(rules, seed) for seed in range(25)):
        for index, table in enumerate(game.rounds):
            due = [100, 75, 50, 25][index : index + 1] * (table.outcome.seat is not None)
            assert [one.points for one in table.outcome.bonuses] == due
            after_a_tie += bool(due and index and game.rounds[index - 1].outcome.seat is None)
    assert after_a_tie


def test_the_lead_rotates_from_whoever_opened_even_after_a_tie():
    ties = 0
    for game in (at_random(replace(PRESETS["cuban"], top=6), seed) for seed in range(25)):
        for before, table in pairwise(game.rounds):
            assert table.deal.first == (before.history[0].seat + 1) % 4
            ties += before.outcome.seat is None
    assert ties


@pytest.mark.parametrize(("players", "lead"), [(4, "winner"), (4, "rotate"), (3, "winner")])
def test_six_love_goes_back_to_0_whenever_every_side_has_a_point(players, lead):
    rules = ClassicRules(style="block", partners=players == 4, scoring="six-love", lead=lead)
    game, totals, wipes = at_random(rules, 3, players), [0] * players, 0
    for table, later in pairwise([*game.rounds, None]):
        assert table.watch().totals == tuple(totals)
        assert max(table.scores()) == (table.outcome.seat is not None)
        totals = [total + won for total, won in zip(totals, table.scores(), strict=True)]
        if all(totals):
            totals, wipes = [0] * players, wipes + 1
            assert later.deal.first is None
    assert (game.totals(), max(totals), min(totals), wipes > 0) == (tuple(totals), 6, 0, True)
    assert game.winners() == tuple(seat for seat in range(players) if totals[seat] == 6)


def test_first_to_six_keeps_every_point():
    game = at_random(PRESETS["jamaican"].quick(), 0)
    assert game.totals() == tuple(map(sum, zip(*game.score_sheet(), strict=True)))
    assert max(game.totals()) == 6 > min(game.totals()) > 0


def test_the_direction_changes_no_turn():
    games = (
        at_random(replace(PRESETS["cuban"], direction=way), 0)
        for way in ("clockwise", "anticlockwise")
    )
    assert len({game.round.history for game in games}) == 1
