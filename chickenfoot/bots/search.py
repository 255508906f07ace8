"""Settling a close call by playing each candidate out in the same imagined worlds."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt
from random import Random
from typing import Any

from chickenfoot.bots.strategy import Strategy
from chickenfoot.bots.worlds import every_world, imagine, shuffled
from chickenfoot.engine import Move

_BATCH = 60
_MOST_LISTED = 300


class Mean:
    """A running mean and its standard error."""

    def __init__(self) -> None:
        self._count = 0
        self._total = self._squares = 0.0

    def add(self, value: float) -> None:
        self._count += 1
        self._total += value
        self._squares += value * value

    @property
    def mean(self) -> float:
        return self._total / self._count

    @property
    def error(self) -> float:
        spread = max(0.0, self._squares - self._total * self.mean) / (self._count - 1)
        return sqrt(spread / self._count)


def search(
    strategy: Strategy[Any], ratings: dict[Move, float], share: float, source: Random
) -> Iterator[Move]:
    """The best move after each world.

    Where the game can solve the ending and few worlds remain possible, every move is tried in each
    of them. Otherwise they are sampled, and moves that fall clearly behind are dropped.
    """
    if min(strategy.seen.hand_sizes) > strategy.horizon:
        return
    ranked = sorted(ratings, key=ratings.__getitem__, reverse=True)[: strategy.candidates]
    best = ranked[0]
    moves = [move for move in ranked if ratings[move] > ratings[best] - strategy.close_call]
    every = every_world(strategy.position, _MOST_LISTED) if strategy.is_solved else None
    worlds = iter(shuffled(every, source)) if every else imagine(strategy.position, source)
    batch = len(every) if every else _BATCH
    gaps = {(move, rival): Mean() for move in moves for rival in moves}
    for _ in range(int(share * strategy.most_worlds) // _BATCH):
        if len(moves) == 1:
            return
        for world in islice(worlds, batch):
            worth = {}
            for move in moves:
                worth[move] = strategy.blend(ratings[move], strategy.lead_after(move, world))
                if strategy.is_solved:  # One of these can take as long as a slice.
                    yield best
            for move in moves:
                for rival in moves:
                    gaps[move, rival].add(worth[move] - worth[rival])
            yield best
            if strategy.effort > share * strategy.most_effort:
                break
        ahead = {move: gaps[move, best].mean for move in moves}
        best = max(moves, key=ahead.__getitem__)
        yield best
        if every or strategy.effort > share * strategy.most_effort:
            return
        rivals = [move for move in moves if gaps[best, move].mean < 2 * gaps[best, move].error]
        moves = [best, *rivals]
