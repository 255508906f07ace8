"""The one computer player."""

from collections.abc import Callable, Iterator
from math import floor
from random import Random
from typing import Any

from chickenfoot.bots.levels import LEVELS, Insight, Knack
from chickenfoot.bots.search import search
from chickenfoot.bots.strategy import Strategy
from chickenfoot.engine import IllegalMoveError, Move, Observation, require

_ALARMING_HAND = 2  # With a hand this short on the table, even a beginner sheds weight.


class Bot:
    """It keeps nothing between moves, so a reload or an undo cannot change it."""

    def __init__(
        self, level: str, seed: int, strategy_for: Callable[[Observation], Strategy[Any]]
    ) -> None:
        require("level", level, list(LEVELS))
        if not isinstance(seed, int):
            raise ValueError(f"seed must be a whole number, not {seed!r:.40}")
        self.seed = seed
        self._level = level
        self._strategy_for = strategy_for

    def choose(self, observation: Observation) -> Move:
        *_, move = self.think(observation)
        return move

    def think(self, observation: Observation) -> Iterator[Move]:
        """The best move so far, after each short slice of work. The last is the choice."""
        moves = [same[0] for same in observation.choices]
        if not moves:
            raise IllegalMoveError(f"seat {observation.seat} has no move: it is not their turn")
        return iter(moves) if len(moves) == 1 else self._weigh(observation, moves)

    def _weigh(self, seen: Observation, moves: list[Move]) -> Iterator[Move]:
        rules, source = seen.rules, chance(self.seed, seen)
        weights = {
            move: (rules.gain(seen.root, seen.lines, move), rules.points(move.tile))
            for move in moves
            if move.tile
        }
        heaviest = max(weights, key=weights.__getitem__)
        yield heaviest
        total = seen.totals[seen.seat] + seen.scored[seen.seat]
        if rules.reaches_goal(total + weights[heaviest][0]):
            return  # It wins the game, which nobody overlooks.
        strategy = self._strategy_for(seen)
        knack: Knack = getattr(strategy.ladder, self._level)
        insight = floor(knack.depth) + (source.random() < knack.depth % 1)
        if insight <= Insight.GLANCE:
            yield _at_a_glance(seen, [*weights], source, hoards=insight == Insight.HOARDING)
        if insight <= Insight.WEIGHT:
            return
        yield heaviest
        rate = strategy.rate if insight == Insight.BEST else strategy.rule_of_thumb
        ratings = {}
        for move in moves:
            ratings[move] = rate(move)
            yield heaviest
        yield max(ratings, key=ratings.__getitem__)
        if insight == Insight.BEST and knack.search:
            yield from search(strategy, ratings, knack.search, chance(self.seed, seen))


def _at_a_glance(seen: Observation, plays: list[Move], source: Random, *, hoards: bool) -> Move:
    """It never adds up what a play would score."""
    tiles = {move: move.tile for move in plays if move.tile}
    if min(seen.hand_sizes) <= _ALARMING_HAND:
        return max(plays, key=lambda move: seen.rules.points(tiles[move]))
    if hoards:
        plays = [move for move in plays if not tiles[move].is_double] or plays
    return plays[int(source.random() * len(plays))]


def chance(purpose: object, observation: Observation) -> Random:
    """Random numbers that depend only on `purpose` and on what the seat can see."""
    hand = " ".join(map(str, observation.hand))
    source = Random(0)
    source.seed(f"{purpose}/{observation.center}/{len(observation.history)}/{hand}", version=2)
    return source
