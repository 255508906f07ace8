"""What a game must know for the bot to play it, and for the coach to teach it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from math import inf
from typing import Generic, NamedTuple, TypeVar, cast

from chickenfoot.bots.contrasts import Contrast
from chickenfoot.bots.facts import Fact
from chickenfoot.bots.levels import Ladder
from chickenfoot.bots.position import Position
from chickenfoot.bots.worlds import World
from chickenfoot.engine import GameRules, Move, Observation, Tile

R = TypeVar("R", bound=GameRules)


class Merits(NamedTuple):
    """True things to say for a play, the weightiest first."""

    pressing: list[Fact]  # These outweigh shedding points while an opponent is nearly out.
    lesser: list[Fact]


class Strategy(ABC, Generic[R]):
    """One seat's thinking about one position. Every move given to it is legal there."""

    ladder: Ladder
    horizon: float = inf  # Search starts once any hand is down to this many tiles.
    close_call: float = inf  # A play that is rated this far below the best is not searched.
    candidates = 3  # How many of the best-rated plays are searched.
    most_worlds = 300
    most_effort: float = inf  # For a game whose worlds vary widely in what they cost.
    is_solved = False  # Whether `lead_after` is exact, and needs no order for the boneyard.

    def __init__(self, seen: Observation) -> None:
        self.seen = seen
        self.rules = cast(R, seen.rules)
        self.position = Position.of(seen)
        self.effort = 0  # Spent by `lead_after` so far, in the game's own measure.

    @abstractmethod
    def rule_of_thumb(self, move: Move) -> float:
        """Higher is better. Only differences between the moves of one position have a meaning."""

    def rate(self, move: Move) -> float:
        """The same, by the best judgment that takes no search."""
        return self.rule_of_thumb(move)

    @abstractmethod
    def play_out(self, move: Move, world: World) -> list[int]:
        """Each side's points from the rest of the round, this seat's first and in turn order.

        One whole playout is the unit, since a call for each move would cost more than the move.
        """

    @abstractmethod
    def play_deal(self, world: World, leader: int | None) -> list[int]:
        """The same for a round from its start. `leader` counts from this seat."""

    def lead_after(self, move: Move, world: World) -> float:
        """The `lead` that the round ends in, by the best judgment that the game has."""
        return self.lead(self.play_out(move, world))

    def blend(self, rating: float, lead: float) -> float:
        """A move's worth in points, from its `rate` and its `lead` in playouts. It is linear."""
        return lead

    @abstractmethod
    def merits(self, move: Move, names: Sequence[str]) -> Merits:
        """Besides the points that it sheds. `names` goes by seat."""

    @abstractmethod
    def contrasts(self, worse: Move, better: Move, names: Sequence[str]) -> Iterator[Contrast]:
        """Each fact that speaks for `better` over `worse`, the most telling first."""

    def others(self, names: Sequence[str]) -> list[str]:
        """The names of the other seats, in turn order."""
        seat = self.seen.seat
        return [*names[seat + 1 : len(self.seen.hand_sizes)], *names[:seat]]

    def longest_run(self) -> list[Tile]:
        """The longest chain for a line of the seat's own, as it is laid. It need not be to move."""
        return []

    def lead(self, points: list[int]) -> float:
        """How far this seat's side is ahead of the average of the others."""
        own, *others = points
        behind = sum(others) / len(others) - own
        return behind if self.rules.lowest_wins else -behind
