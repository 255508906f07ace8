"""The bots' own picture of a round, held to the engine and to the true hidden tiles."""

from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean, stdev

import pytest

from chickenfoot import create_bot
from chickenfoot.bots.playout import Tally, lead, lead_after, play_out
from chickenfoot.bots.plays import Play, distinct_plays
from chickenfoot.bots.position import HiddenHand, Position
from chickenfoot.bots.tileset import BIT, NUMBERS, TILES, points, singles, tile_set
from chickenfoot.bots.worlds import World, imagine
from chickenfoot.engine import LineState, Tile
from tests.bots.tables import TABLES, choices, turns


def true_world(table):
    hands = table.hands[table.turn :] + table.hands[: table.turn]
    return World([*map(tile_set, hands)], [BIT[tile] for tile in reversed(table.boneyard)])


def fits_slots(hand, slots):
    """Hall's condition, which for nested slots needs only their prefixes."""
    enough = all((hand & slot).bit_count() > index for index, slot in enumerate(slots))
    return enough and hand.bit_count() == len(slots) and not hand & ~slots[-1]


def quick_move(table):
    """The policy that `play_out` describes, written against the engine."""
    observation = table.observe(table.turn)
    plays = distinct_plays(observation)
    if not plays:
        return observation.legal_moves[0]
    played = observation.played()
    ends = Counter(line.end for line in table.lines if line.state is LineState.OPEN)

    def is_last_toe(tile):
        toes = [other for other in observation.hand if not other.is_double and other != tile]
        return not tile.is_double and any(
            (half, half) not in played and not any(half in toe for toe in toes) for half in tile
        )

    def rank(play):
        return not is_last_toe(play.tile), BIT[play.tile], ends[play.end], -play.end

    return plays[max(plays, key=rank)]


@pytest.mark.parametrize("name", TABLES)
def test_a_position_agrees_with_the_table(name):
    for table in turns(name, range(3)):
        if not table.lines:
            continue
        observation = table.observe(table.turn)
        position = Position.of(observation)
        ends = Counter(line.end for line in table.lines if line.state is LineState.OPEN)
        assert position.ends.counts == [ends[number] for number in NUMBERS]
        assert position.ends.need == sum(line.state is LineState.NEED for line in table.lines)
        assert position.unseen == tile_set(observation.unseen())
        playable = {move.tile for move in observation.legal_moves if move.tile}
        assert position.hand & position.ends.fits == tile_set(playable)
        for hand, hidden in zip(true_world(table).hands[1:], position.opponents, strict=True):
            assert fits_slots(hand, hidden.slots)


def test_a_pass_rules_out_every_tile_that_would_have_fit():
    passes = 0
    for table in turns("standard-2", [0]):
        if table.history and table.history[-1].move.kind == "pass":
            passes += 1
            position = Position.of(table.observe(table.turn))
            assert position.opponents[0].odds(position.ends.fits) == (0, 1)
    assert passes > 5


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
        position, world, seat = (
            Position.of(table.observe(table.turn)),
            true_world(table),
            table.turn,
        )
        hands = play_out(world, position.ends, 0, table.rules)
        real = table.rewound(len(table.history))
        while not real.is_over:
            real.play(quick_move(real))
        assert hands == [*map(tile_set, real.hands[seat:] + real.hands[:seat])]
        own, *others = real.scores()[seat:] + real.scores()[:seat]
        assert lead(hands, table.rules) == pytest.approx(fmean(others) - own)


def test_going_out_leads_by_all_that_the_others_hold():
    table = next(t for t in choices("short-hands", range(99)) if len(t.hands[t.turn]) == 1)
    observation = table.observe(table.turn)
    play = next(iter(distinct_plays(observation)))
    held = table.scores()[1 - table.turn]
    assert lead_after(play, Position.of(observation), true_world(table)) == held


@pytest.mark.parametrize("double_blank", [50, 25, 0])
def test_a_set_counts_its_points(double_blank):
    assert points(tile_set(TILES), double_blank) == 1092 + double_blank
    assert points(tile_set([Tile(11, 12), Tile(0, 7)]), double_blank) == 30


def test_equal_ends_are_one_play():
    merged = 0
    for table in choices("standard-4", [0]):
        ends = {line.label: line.end for line in table.lines}
        plays = distinct_plays(table.observe(table.turn))
        assert set(plays) == {Play(move.tile, ends[move.line]) for move in table.legal_moves()}
        merged += len(table.legal_moves()) - len(plays)
    assert merged


def test_a_tally_gives_the_mean_and_its_standard_error():
    values, tally = [3, -8, 12.5, 0, 7], Tally()
    for value in values:
        tally.add(value)
    assert (tally.mean, tally.error) == pytest.approx((fmean(values), stdev(values) / 5**0.5))


def test_looking_ahead_sometimes_overrules_the_first_thought(monkeypatch):
    observations = [table.observe(table.turn) for table in choices("double-9", range(2))]
    searched = [create_bot("expert").choose(observation) for observation in observations]
    monkeypatch.setattr("chickenfoot.bots.expert._BATCHES", 0)
    glanced = [create_bot("expert").choose(observation) for observation in observations]
    overruled = sum(one != other for one, other in zip(searched, glanced, strict=True))
    assert 0 < overruled < len(observations) / 3
