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
    points_a_rating: float

    def blend(self, rating: float, lead: float) -> float:
        """Playouts are crude, so they count for less the further the round has to go.

        The numbers are a fit to what plays turn out to be worth when the network plays on.
        """
        trust = 2 / (min(self.seen.hand_sizes) + 1)
        return trust * lead + (1 - trust) * self.points_a_rating * rating

    def play_deal(self, world: World, leader: int | None) -> list[int]:
        turn = leader or 0
        if not self.seen.root and self.seen.center is not None:
            turn = find_opener(world, DOUBLE[self.seen.center], turn, draws_on=self.rules.draws_on)
        return self._count(self._play_from_center(world, turn))

    @abstractmethod
    def _play_from_center(self, world: World, turn: int) -> list[TileSet]:
        """The hands left by a round that has only its center double down."""

    def _count(self, hands: list[TileSet]) -> list[int]:
        return [points(hand, self.rules.double_blank) for hand in hands]
