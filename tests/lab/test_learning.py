import runpy
from importlib import import_module

import numpy as np
import pytest

from chickenfoot.bots import network
from chickenfoot.lab import kernel, train
from chickenfoot.lab.learning import Learner, Network


def test_the_gradient_is_the_slope_of_the_output():
    source = np.random.default_rng(0)
    net = Network((5, 4, 3, 1), source)
    net.parameters += source.normal(0, 0.3, len(net.parameters))
    rows, slopes = source.normal(size=(7, 5)), source.normal(size=7)
    level = net.forward(rows) @ slopes
    for index, slope in enumerate(net.gradient(slopes)):
        net.parameters[index] += 1e-4
        assert (net.forward(rows) @ slopes - level) / 1e-4 == pytest.approx(slope, abs=0.01)
        net.parameters[index] -= 1e-4


@pytest.mark.parametrize("game", kernel.FEATURES)
def test_written_weights_rate_as_the_trained_network_does(tmp_path, game):
    source = np.random.default_rng(0)
    net = Learner(source, game).actor
    net.parameters += source.normal(0, 0.1, len(net.parameters))
    (tmp_path / "weights.py").write_text(train.as_module(net, "a command"))
    written = runpy.run_path(tmp_path / "weights.py")
    assert written["LAYERS"] == import_module(f"chickenfoot.games.{game}.weights").LAYERS
    rows = source.random((20, kernel.FEATURES[game]), np.float32)
    ratings = [network.rating(written["LAYERS"], written["THOUSANDTHS"], [*row]) for row in rows]
    assert ratings == pytest.approx(net.forward(rows), abs=0.02)


def test_a_dreadful_round_counts_for_more_than_a_splendid_one():
    scores = np.array([[0, 200, 0, 0, 0, 0, 0, 0]], np.int32)
    winner, loser = train.rewards(scores, np.array([2], np.int32))[0, :2]
    assert loser < -2 < 0 < winner < 2
