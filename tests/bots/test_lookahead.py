"""The bots' own picture of a round, held to the engine and to the true hidden tiles."""

from itertools import islice
from random import Random
from statistics import fmean, stdev

import pytest

from chickenfoot import create_bot
from chickenfoot.bots.position import HiddenHand, Position
from chickenfoot.bots.search import Mean
from chickenfoot.bots.tileset import BIT, TILES, WITH, points, singles, tile_set
from chickenfoot.bots.worlds import World, imagine
from chickenfoot.engine import Tile
from chickenfoot.games import strategy_for
from tests.bots.policies import play_on
from tests.bots.tables import TABLES, choices, new_round, turns


def true_world(table, seat):
    hands = table.hands[seat:] + table.hands[:seat]
    return World([*map(tile_set, hands)], [BIT[tile] for tile in reversed(table.boneyard)])


def fits_slots(hand, slots):
    """Hall's condition, which for nested slots needs only their prefixes."""
    enough = all((hand & slot).bit_count() > index for index, slot in enumerate(slots))
    return enough and hand.bit_count() == len(slots) and not hand & ~slots[-1]


def side_scores(table, seat):
    scores = table.scores()
    return [*scores[seat:], *scores[:seat]][: len(table.rules.sides(len(scores)))]


@pytest.mark.parametrize("name", TABLES)
def test_what_is_inferred_never_rules_out_the_true_hands(name):
    for table in turns(name, range(3)):
        position = Position.of(table.observe(table.turn))
        assert position.board.lines == table.lines
        hands = true_world(table, table.turn).hands
        assert position.unseen == sum(hands[1:]) + tile_set(table.boneyard)
        for hand, hidden in zip(hands[1:], position.opponents, strict=True):
            assert fits_slots(hand, hidden.slots)


@pytest.mark.parametrize("name", ["standard-2", "train-chain", "block-partners"])
def test_a_pass_rules_out_every_tile_that_would_have_fit(name):
    passes = 0
    for table in turns(name, range(3)):
        if table.history and table.history[-1].move.kind == "pass":
            passes += 1
            position = Position.of(table.observe(table.turn))
            for line in position.board.open_lines(table.history[-1].seat):
                assert position.opponents[-1].odds(WITH[line.end]) == (0, 1)
    assert passes > 5


@pytest.mark.parametrize("name", ["until", "train-ten"])
def test_every_tile_of_a_long_draw_is_known_not_to_fit(name):
    long_draws = 0
    for table in turns(name, range(6)):
        moves = [step.move.kind for step in table.history[-3:]]
        if moves == ["draw"] * 3 and table.lines:
            long_draws += 1
            position = Position.of(table.observe((table.turn + 1) % len(table.hands)))
            for line in position.board.open_lines(table.turn):
                assert not any(slot & WITH[line.end] for slot in position.opponents[-1].slots[:-1])
    assert long_draws > 5


def test_the_odds_of_a_hidden_hand_are_those_of_a_fair_draw():
    narrow, wide = tile_set(TILES[:4]), tile_set(TILES[:10])
    hand = HiddenHand([narrow, narrow, wide])
    assert hand.odds(BIT[TILES[0]])[0] == pytest.approx(1 / 2 + 1 / 2 * 1 / 8)
    assert hand.odds(BIT[TILES[9]]) == pytest.approx((1 / 8, 7 / 8))
    assert hand.odds(wide)[0] == pytest.approx(3)


@pytest.mark.parametrize("name", TABLES)
def test_an_imagined_world_deals_each_unseen_tile_once_and_agrees_with_the_passes(name):
    for table in choices(name, range(3)):
        position = Position.of(table.observe(table.turn))
        for hands, boneyard in islice(imagine(position, Random(0)), 5):
            assert hands[0] == position.hand
            assert len(boneyard) == len(table.boneyard)
            dealt = [tile for hand in hands[1:] for tile in singles(hand)] + boneyard
            assert sorted(dealt) == singles(position.unseen)
            for hand, hidden in zip(hands[1:], position.opponents, strict=True):
                assert fits_slots(hand, hidden.slots)


def test_imagined_worlds_hold_each_tile_as_often_as_the_odds_say():
    positions = (Position.of(table.observe(table.turn)) for table in choices("standard-2", [0, 1]))
    position = next(found for found in positions if len(set(found.opponents[0].slots)) > 2)
    opponent = position.opponents[0]
    hands = [world.hands[1] for world in islice(imagine(position, Random(0)), 3000)]
    for tile in singles(position.unseen):
        held = fmean(bool(hand & tile) for hand in hands)
        assert held == pytest.approx(opponent.odds(tile)[0], abs=0.035)


@pytest.mark.parametrize("name", TABLES)
def test_a_playout_ends_as_the_engine_does(name):
    for table in islice(choices(name, range(8)), 0, None, 5):
        seat, seen = table.turn, table.observe(table.turn)
        strategy, before = strategy_for(seen), seen.scored[seat:] + seen.scored[:seat]
        for move, *_ in (seen.choices[0], seen.choices[-1]):
            real = table.rewound(len(table.history))
            real.play(move)
            scores = zip(side_scores(play_on(real, seat), seat), before, strict=False)
            assert strategy.play_out(move, true_world(table, seat)) == [a - b for a, b in scores]


@pytest.mark.parametrize("name", TABLES)
def test_a_playout_of_a_whole_deal_ends_as_the_engine_does(name):
    for seed in range(8):
        table, seat = new_round(name, seed), 1
        first, world = table.deal.first, true_world(table, seat)
        leader = None if first is None else (first - seat) % len(world.hands)
        scores = strategy_for(table.observe(seat)).play_deal(world, leader)
        assert scores == side_scores(play_on(table, seat), seat)


@pytest.mark.parametrize(("name", "lead"), [("standard-4", 20), ("fives-3", -20)])
def test_a_lead_is_over_the_average_of_the_other_sides(name, lead):
    assert strategy_for(new_round(name, 0).observe(0)).lead([10, 20, 40]) == lead


@pytest.mark.parametrize("double_blank", [50, 25, 0])
def test_a_set_counts_its_points(double_blank):
    assert points(tile_set(TILES), double_blank) == 2040 + double_blank
    assert points(tile_set([Tile(15, 15), Tile(0, 7)]), double_blank) == 37


def test_equal_ends_are_one_play():
    merged = 0
    for table in choices("standard-4", [0]):
        seen = table.observe(table.turn)
        plays = [{(move.tile, seen.end_of(move.line)) for move in same} for same in seen.choices]
        assert sum(map(len, plays)) == len(plays) == len(set().union(*plays))
        assert sorted(sum(seen.choices, ())) == sorted(seen.legal_moves)
        merged += len(seen.legal_moves) - len(plays)
    assert merged


def test_a_tally_gives_the_mean_and_its_standard_error():
    values, tally = [3, -8, 12.5, 0, 7], Mean()
    for value in values:
        tally.add(value)
    assert (tally.mean, tally.error) == pytest.approx((fmean(values), stdev(values) / 5**0.5))


def test_looking_ahead_sometimes_overrules_the_first_thought(monkeypatch):
    observations = [table.observe(table.turn) for table in choices("double-9", range(2))]
    searched = [create_bot("expert").choose(observation) for observation in observations]
    monkeypatch.setattr("chickenfoot.games.foot.strategy.FootStrategy.most_worlds", 0)
    glanced = [create_bot("expert").choose(observation) for observation in observations]
    overruled = sum(one != other for one, other in zip(searched, glanced, strict=True))
    assert 0 < overruled < len(observations) / 3
