"""Playouts that end by counting the hands, and may begin by finding the center double."""

from abc import abstractmethod
from typing import TypeVar

from chickenfoot.bots.strategy import Strategy
from chickenfoot.bots.tileset import DOUBLE, TileSet, points
from chickenfoot.bots.worlds import World, find_opener
from chickenfoot.games.countdown.rules import CountdownRules

R = TypeVar("R", bound=CountdownRules)


class CountdownStrategy(Strategy[R]):
    # With more tiles than this in every hand, playouts add nothing to the ratings.
    horizon = 5

    def play_deal(self, world: World, leader: int | None) -> list[int]:
        turn = leader or 0
        if not self.seen.root and self.seen.center is not None:
            turn = find_opener(world, DOUBLE[self.seen.center], turn)
        return self._count(self._play_from_center(world, turn))

    @abstractmethod
    def _play_from_center(self, world: World, turn: int) -> list[TileSet]:
        """The hands left by a round that has only its center double down."""

    def _count(self, hands: list[TileSet]) -> list[int]:
        return [points(hand, self.rules.double_blank) for hand in hands]
