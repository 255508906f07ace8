"""A small network in NumPy, and the actor-critic step that improves it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from chickenfoot.lab.kernel import FEATURES, HIDDEN_LAYERS, SECRETS, Experience

Floats = NDArray[np.float32]

# How far a choice is judged by the end of the round, rather than by the critic's next estimate.
_TRACE = 0.8


class Network:
    """Dense layers with ReLU between them and one output, trained by Adam."""

    def __init__(self, sizes: Sequence[int], source: np.random.Generator) -> None:
        self._shapes = [(inputs + 1, outputs) for inputs, outputs in pairwise(sizes)]
        self.parameters = np.zeros(sum(a * b for a, b in self._shapes), np.float32)
        self.layers = self._split(self.parameters)
        for layer in self.layers:
            layer[:-1] = source.normal(0, len(layer) ** -0.5, layer[:-1].shape)
        self._momentum = np.zeros_like(self.parameters)
        self._variance = np.zeros_like(self.parameters)
        self._steps = 0
        self._inputs: list[Floats] = []

    def _split(self, flat: Floats) -> list[Floats]:
        """A view of each layer: a row for each input, then the biases."""
        parts = np.split(flat, np.cumsum([a * b for a, b in self._shapes])[:-1])
        return [part.reshape(shape) for part, shape in zip(parts, self._shapes, strict=True)]

    def forward(self, rows: Floats) -> Floats:
        self._inputs = []
        for layer in self.layers:
            if self._inputs:
                np.maximum(rows, 0, out=rows)
            self._inputs.append(rows)
            rows = rows @ layer[:-1]
            rows += layer[-1]
        return rows[:, 0]

    def gradient(self, slopes: Floats) -> Floats:
        """The gradient of the last `forward`'s outputs, weighted by `slopes` and summed."""
        gradient = np.empty_like(self.parameters)
        parts = self._split(gradient)
        slopes = slopes[:, None]
        for depth in reversed(range(len(self.layers))):
            inputs = self._inputs[depth]
            parts[depth][:-1] = inputs.T @ slopes
            parts[depth][-1] = np.ones(len(slopes), np.float32) @ slopes
            if depth:
                slopes = slopes @ self.layers[depth][:-1].T
                slopes *= inputs > 0
        return gradient

    def climb(self, slopes: Floats, rate: float) -> None:
        gradient = self.gradient(slopes)
        self._steps += 1
        self._momentum += 0.1 * (gradient - self._momentum)
        self._variance += 0.001 * (gradient**2 - self._variance)
        spread = np.sqrt(self._variance / (1 - 0.999**self._steps)) + 1e-8
        self.parameters += rate * self._momentum / (1 - 0.9**self._steps) / spread


class Learner:
    """The actor rates plays. The critic, who also sees the hidden hands, predicts the reward."""

    def __init__(self, source: np.random.Generator, game: str = "foot") -> None:
        self.actor = Network((FEATURES[game], *HIDDEN_LAYERS, 1), source)
        self.critic = Network((FEATURES[game] + SECRETS, 96, 32, 1), source)

    def learn(self, experience: Experience, rewards: Floats, rate: float, daring: float) -> None:
        """One policy-gradient step. `daring` is the reward for each nat of entropy."""
        _, decisions, rows = experience
        starts, chosen = decisions["first_row"], decisions["chosen_row"]
        options = np.diff(starts, append=len(rows))

        def summed(values: Floats) -> Floats:
            return np.repeat(np.add.reduceat(values, starts), options)

        ratings = self.actor.forward(rows)
        ratings -= np.repeat(np.maximum.reduceat(ratings, starts), options)
        log_odds = ratings - np.log(summed(np.exp(ratings)))
        odds = np.exp(log_odds)

        # Shown the chosen play instead of the favorite, the critic would cancel out its worth.
        favorites = np.maximum.reduceat(np.arange(len(rows)) * (ratings == 0), starts)
        values = self.critic.forward(np.hstack([rows[favorites], decisions["secrets"]]))
        advantages = _returns(experience, rewards, values) - values
        self.critic.climb(advantages, rate)

        slopes = -odds * np.repeat(advantages, options)
        slopes[chosen] += advantages
        slopes -= daring * odds * (log_odds - summed(odds * log_odds))
        # Denormal numbers slow the matrix products several times over.
        slopes[np.abs(slopes) < 1e-12] = 0
        self.actor.climb(slopes, rate)


def _returns(experience: Experience, rewards: Floats, values: Floats) -> Floats:
    """The lambda-return of each decision, worked back from each seat's last."""
    returns = np.empty_like(values)
    steps, ahead = experience.outcomes["last_decisions"].ravel(), rewards.ravel()
    while (found := steps >= 0).any():
        steps, ahead = steps[found], ahead[found]
        returns[steps] = ahead
        ahead = _TRACE * ahead + (1 - _TRACE) * values[steps]
        steps = experience.decisions["earlier"][steps]
    return returns
