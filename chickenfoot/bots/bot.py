"""What every level has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from random import Random

from chickenfoot.engine import IllegalMoveError, Move, Observation


class Bot(ABC):
    """A player that keeps nothing between moves, so a reload or an undo cannot change it."""

    def __init__(self, seed: int = 0) -> None:
        if not isinstance(seed, int):
            raise ValueError(f"seed must be a whole number, not {seed!r:.40}")
        self.seed = seed

    def choose(self, observation: Observation) -> Move:
        *_, move = self.think(observation)
        return move

    def think(self, observation: Observation) -> Iterator[Move]:
        """The best move so far, after each short slice of work. The last is the choice."""
        moves = observation.legal_moves
        if not moves:
            raise IllegalMoveError(f"seat {observation.seat} has no move: it is not their turn")
        return iter(moves) if len(moves) == 1 else self._weigh(observation)

    @abstractmethod
    def _weigh(self, observation: Observation) -> Iterator[Move]:
        """Think about two or more legal plays."""


def chance(purpose: object, observation: Observation) -> Random:
    """Random numbers that depend only on `purpose` and on what the seat can see."""
    hand = " ".join(map(str, observation.hand))
    source = Random(0)
    source.seed(f"{purpose}/{observation.center}/{len(observation.history)}/{hand}", version=2)
    return source
