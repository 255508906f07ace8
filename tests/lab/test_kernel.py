"""The C kernel that trains Expert must play, and see, the same game as the real thing."""

import os

import numpy as np
import pytest

from chickenfoot import Round, Rules
from chickenfoot.engine import full_set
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
]


def kernel_rounds(rules, players, count):
    source = np.random.default_rng(players)
    tables = np.array([train.seat_at(rules, players)] * count)
    train.deal(tables, source)
    return tables, kernel.play_rounds(Learner(source).actor.parameters, tables, seed=1)


def distinct_plays(seen):
    return {(move.tile, seen.end_of(move.line)): move for move, *_ in seen.choices}


def replay(table, outcome, rules):
    """Each play of a kernel round as the engine sees it, checking that it ends the same."""
    center, players, size = int(table["center"]), int(table["players"]), rules.hand_size
    tiles = [TILES[index] for index in table["tiles"]]
    tiles = [tile for tile in tiles if tile.high <= rules.top and tile != (center, center)]
    hands = [tiles[seat * size : (seat + 1) * size] for seat in range(players)]
    real = Round.from_deal(center, hands, tiles[players * size :], int(table["first"]), rules=rules)
    plays = [(TILES[tile], end) for tile, end in outcome["plays"][: outcome["play_count"]]]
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
                for play in sorted(plays):
                    if plays[play] == move:
                        chosen.append(len(rows))
                    rows.append(strategy.features(plays[play]))
    assert chosen == list(experience.decisions["chosen_row"])
    np.testing.assert_allclose(experience.rows, rows, atol=1e-4)


@pytest.mark.parametrize(
    ("style", "player"), [(Style.YARDSTICK, Yardstick()), (Style.HEAVIEST, Heaviest())]
)
def test_the_sparring_partners_pick_the_tiles_that_the_baselines_pick(style, player):
    rules = Rules.presets()["standard"]
    tables, experience = kernel_rounds(rules, 4, 30)
    agreed = [
        player.choose(observation).tile == move.tile
        for table, outcome in zip(tables, experience.outcomes, strict=True)
        for seated, observation, move in replay(table, outcome, rules)
        if seated is style
    ]
    assert len(agreed) > 100
    assert all(agreed)


def test_training_repeats_from_its_seed_and_learns():
    def lead(network):
        tables = np.array([train.seat_at(Rules.presets()["standard"], 2)] * 300)
        train.deal(tables, np.random.default_rng(0))
        tables["styles"][:, 1] = Style.RANDOM
        scores = kernel.play_rounds(network.parameters, tables, seed=0).outcomes["scores"]
        return np.mean(scores[:, 1] - scores[:, 0])

    novice = train.train(steps=2, seed=3)
    assert np.array_equal(novice.parameters, train.train(steps=2, seed=3).parameters)
    assert lead(train.train(steps=40, seed=3)) > lead(novice) + 10
