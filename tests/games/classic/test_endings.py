"""Endings, solved over the hands that remain possible, and held to the engine."""

from dataclasses import replace
from itertools import combinations, islice
from statistics import fmean

import pytest

from chickenfoot import ClassicRules, create_bot
from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import tile_set
from chickenfoot.bots.worlds import every_world
from chickenfoot.coach.counter import numbers_lacked
from chickenfoot.engine import PASS
from chickenfoot.games import strategy_for
from chickenfoot.lab.players import Greedy
from tests.bots.tables import choices, turns
from tests.bots.test_lookahead import fits_slots, side_scores, true_world
from tests.games.tables import deal, play

BY_BONUS = ("jamaican", "dominican", "puerto-rican", "bonuses")


def best_lead(table, seat, strategy):
    """By plain minimax on the engine. Everyone who is not on `seat`'s side plays against it."""
    if table.is_over:
        return strategy.lead(side_scores(table, seat))
    is_ours = any({seat, table.turn} <= {*side} for side in table.rules.sides(len(table.hands)))
    leads = (best_lead(after(table, move), seat, strategy) for move in table.legal_moves())
    return max(leads) if is_ours else min(leads)


def after(table, move):
    return play(table.rewound(len(table.history)), str(move))


def endings(name, seeds, most_tiles):
    return (table for table in choices(name, seeds) if sum(map(len, table.hands)) <= most_tiles)


@pytest.mark.parametrize(
    "name", ["block-2", "block-partners", "block-4", "fives-for-four", *BY_BONUS]
)
def test_a_solved_ending_has_the_value_that_trying_everything_gives(name):
    tried = 0
    for table in islice(endings(name, range(40), 8), 12):
        seat, strategy = table.turn, strategy_for(table.observe(table.turn))
        already = strategy.lead(
            [*table.scored[seat:], *table.scored[:seat]][: len(side_scores(table, seat))]
        )
        for move in table.legal_moves():
            solved = strategy.lead_after(move, true_world(table, seat))
            assert solved + already == pytest.approx(best_lead(after(table, move), seat, strategy))
        tried += 1
    assert tried == 12


@pytest.mark.parametrize("name", ["block-2", "block-partners", "fives-for-four"])
def test_the_worlds_listed_are_all_that_agree_with_the_passes_and_no_others(name):
    narrowed = 0
    for table in islice(endings(name, range(40), 9 if name != "block-2" else 5), 10):
        position, seen = Position.of(table.observe(table.turn)), table.observe(table.turn)
        deals = [[position.hand]]
        for hidden in position.opponents:
            hands = [*map(tile_set, combinations(seen.unseen(), hidden.size))]
            deals = [[*held, hand] for held in deals for hand in hands if not hand & sum(held)]
        possible = [
            held
            for held in deals
            if all(map(fits_slots, held[1:], (hidden.slots for hidden in position.opponents)))
        ]
        listed = [world.hands for world in every_world(position, len(possible))]
        assert sorted(listed) == sorted(possible)
        assert true_world(table, table.turn).hands in listed
        assert every_world(position, len(possible) - 1) is None
        narrowed += len(possible) < len(deals)
    assert narrowed


def test_expert_takes_the_move_that_is_best_over_every_possible_world():
    unlike_normal = 0
    for table in endings("block-partners", range(30), 10):
        seen = table.observe(table.turn)
        strategy = strategy_for(seen)
        if worlds := every_world(strategy.position, 300):
            leads = {m: fmean(strategy.lead_after(m, w) for w in worlds) for m in seen.legal_moves}
            best = pytest.approx(max(leads.values()))
            assert leads[create_bot("expert").choose(seen)] == best
            unlike_normal += leads[create_bot("normal").choose(seen)] != best
    assert unlike_normal >= 3


def test_search_stops_at_a_count_of_work(monkeypatch):
    made = []
    bot, seen = create_bot("expert"), next(choices("block-2", [1])).observe(1)
    monkeypatch.setattr(bot, "_strategy_for", lambda one: made.append(strategy_for(one)) or made[0])
    monkeypatch.setattr("chickenfoot.games.classic.strategy.ClassicStrategy.most_effort", 5000)
    bot.choose(seen)
    assert 5000 < made[0].effort < 10_000


@pytest.mark.parametrize("name", ["draw", "block-partners", "fives-3"])
def test_a_number_shown_as_lacked_is_never_in_that_hand(name):
    shown = 0
    for table in turns(name, range(10)):
        for hand, numbers in zip(table.hands, numbers_lacked(table.watch()), strict=True):
            assert not any(number in tile for tile in hand for number in numbers)
            shown += len(numbers)
    assert shown > 50


@pytest.mark.parametrize("name", ["fives-3", "fives-for-four", "draw"])
def test_a_play_scores_what_was_foretold(name):
    for table in turns(name, range(3)):
        seen = table.observe(table.turn)
        for move in seen.legal_moves:
            scored = after(table, move).scored[seen.seat] - seen.scored[seen.seat]
            assert seen.rules.gain(seen.root, seen.lines, move) == scored


@pytest.mark.parametrize(("style", "move"), [("fives", "0-5@1"), ("draw", "5-6@1")])
def test_greedy_scores_if_it_can_and_otherwise_sheds_most(style, move):
    table = deal("5-5 0-0 1-1", "0-5 2-5 5-6", kind=ClassicRules, style=style)
    assert str(Greedy().choose(play(table, "5-5@0").observe(1))) == move


def test_normal_partners_make_the_next_player_pass_more_often_than_when_playing_alone():
    passes = {True: 0, False: 0}
    for table in choices("block-partners", range(60)):
        seen = table.observe(table.turn)
        for partners in passes:
            told = seen._replace(rules=replace(seen.rules, partners=partners, hand_size=7))
            later = after(table, create_bot("normal").choose(told))
            passes[partners] += later.legal_moves() == (PASS,)
    assert passes[True] > 1.2 * passes[False] > 0


@pytest.mark.parametrize(
    ("name", "plainer"),
    [
        ("dominican", {"all_pass": 0}),
        ("puerto-rican", {"capicua": 0}),
        ("jamaican", {"scoring": "pips"}),
    ],
)
def test_expert_plays_for_what_the_rules_pay_and_gains_by_it(name, plainer):
    gains, expert = [], create_bot("expert")
    for table in endings(name, range(120), 9):
        strategy = strategy_for(seen := table.observe(table.turn))
        if worlds := every_world(strategy.position, 60):
            moves = (
                expert.choose(seen),
                expert.choose(seen._replace(rules=replace(seen.rules, **plainer))),
            )
            aware, unaware = (fmean(strategy.lead_after(m, w) for w in worlds) for m in moves)
            gains.append(round(aware - unaware, 6))
    assert min(gains) == 0 < max(gains)
