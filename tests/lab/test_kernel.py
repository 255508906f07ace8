"""The C kernel that trains Expert must play, and see, the same game as the real thing."""

import os
from importlib import import_module
from itertools import islice

import numpy as np
import pytest

from chickenfoot import Round, Rules, TrainRules
from chickenfoot.engine import DONE, full_set
from chickenfoot.games import strategy_for
from chickenfoot.lab import kernel, train
from chickenfoot.lab.kernel import Style
from chickenfoot.lab.learning import Learner
from chickenfoot.lab.players import Heaviest, Yardstick

pytestmark = pytest.mark.skipif(
    kernel.compiler() is None and not os.environ.get("CI"),
    reason="only training needs a C compiler",
)

TILES = full_set(12)
TABLES = [
    (Rules.presets()["standard"], 2),
    (Rules.presets()["standard"], 4),
    (Rules.presets()["double-9"], 3),
    (Rules.presets()["children"], 2),
    (Rules(hand_size=11, double_blank=25, dead_foot="close"), 8),
    (Rules(top=6, hand_size=9), 3),
    (TrainRules(), 2),
    (TrainRules(first_turn="chain"), 4),
    (TrainRules(top=9, hand_size=21, double_blank=50), 2),
    (TrainRules(top=6, first_turn="chain", double_blank=25), 8),
]


def kernel_rounds(rules, players, count):
    source = np.random.default_rng(players)
    tables = np.array([train.seat_at(rules, players)] * count)
    train.deal(tables, source)
    parameters = Learner(source, rules.game).actor.parameters
    return tables, kernel.play_rounds(parameters, tables, 1, rules.game)


def distinct_plays(seen):
    """The moves by the kernel's numbers for their tile and place, in its order."""

    def numbered(move):
        if move == DONE:
            return -1, seen.seat
        line = seen.line(move.line)
        train = len(seen.hand_sizes) if line.owner is None else line.owner
        return TILES.index(move.tile), train if seen.rules.has_own_lines else line.end

    plays = {numbered(move): move for move, *_ in seen.choices}
    return plays if seen.rules.has_own_lines else dict(sorted(plays.items()))


def replay(table, outcome, rules):
    """Each play of a kernel round as the engine sees it, checking that it ends the same."""
    center, players, size = int(table["center"]), int(table["players"]), int(table["hand_size"])
    tiles = [TILES[index] for index in table["tiles"]]
    tiles = [tile for tile in tiles if tile.high <= rules.top and tile != (center, center)]
    hands = [tiles[seat * size : (seat + 1) * size] for seat in range(players)]
    real = Round.from_deal(center, hands, tiles[players * size :], int(table["first"]), rules=rules)
    plays = [*map(tuple, outcome["plays"][: outcome["play_count"]])]
    while not real.is_over:
        move = real.legal_moves()[0]
        if move.tile:
            observation = real.observe(real.turn)
            move = distinct_plays(observation)[plays.pop(0)]
            yield Style(table["styles"][real.turn]), observation, move
        real.play(move)
    assert not plays
    assert real.scores() == tuple(outcome["scores"][:players])


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_the_kernel_plays_legal_rounds_and_sees_experts_features(rules, players):
    tables, experience = kernel_rounds(rules, players, 12)
    rows, chosen = [], []
    for table, outcome in zip(tables, experience.outcomes, strict=True):
        for style, observation, move in replay(table, outcome, rules):
            plays = distinct_plays(observation)
            if style is Style.NETWORK and len(plays) > 1:
                strategy = strategy_for(observation)
                for play in plays:
                    if plays[play] == move:
                        chosen.append(len(rows))
                    rows.append(strategy.features(plays[play]))
    assert chosen == list(experience.decisions["chosen_row"])
    np.testing.assert_allclose(experience.rows, rows, atol=1e-4)


@pytest.mark.parametrize(
    ("style", "player"), [(Style.YARDSTICK, Yardstick()), (Style.HEAVIEST, Heaviest())]
)
@pytest.mark.parametrize("rules", [Rules(), TrainRules()])
def test_the_sparring_partners_pick_the_tiles_that_the_baselines_pick(style, player, rules):
    tables, experience = kernel_rounds(rules, 4, 30)
    agreed = [
        player.choose(observation).tile == move.tile
        for table, outcome in zip(tables, experience.outcomes, strict=True)
        for seated, observation, move in replay(table, outcome, rules)
        if seated is style
    ]
    assert len(agreed) > 100
    assert all(agreed)


@pytest.mark.parametrize("rules", [Rules(), TrainRules()])
def test_training_repeats_from_its_seed_and_learns(rules):
    def lead(network):
        tables = np.array([train.seat_at(rules, 2)] * 300)
        train.deal(tables, np.random.default_rng(0))
        tables["styles"][:, 1] = Style.RANDOM
        scores = kernel.play_rounds(network.parameters, tables, 0, rules.game).outcomes["scores"]
        return np.mean(scores[:, 1] - scores[:, 0])

    novice = train.train(2, 3, rules.game)
    assert np.array_equal(novice.parameters, train.train(2, 3, rules.game).parameters)
    assert lead(train.train(40, 3, rules.game)) > lead(novice) + 10


@pytest.mark.parametrize("rules", [Rules(), TrainRules()])
def test_the_weights_that_ship_outplay_the_yardstick(rules):
    weights = import_module(f"chickenfoot.games.{rules.game}.weights")
    values = iter(weights.THOUSANDTHS.split())
    network = Learner(np.random.default_rng(0), rules.game).actor
    for layer in network.layers:
        layer.T.flat = [int(value) / 1000 for value in islice(values, layer.size)]
    tables = np.array([train.seat_at(rules, 2)] * 1000)
    train.deal(tables, np.random.default_rng(0))
    tables["styles"][:, 1] = Style.YARDSTICK
    scores = kernel.play_rounds(network.parameters, tables, 0, rules.game).outcomes["scores"]
    assert np.mean(scores[:, 1] - scores[:, 0]) > 5
