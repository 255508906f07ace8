"""How good a dealt hand is, whoever plays it."""

from collections.abc import Generator
from random import Random
from typing import Any

from chickenfoot.bots.search import Mean
from chickenfoot.bots.strategy import Strategy
from chickenfoot.bots.tileset import TileSet, singles
from chickenfoot.bots.worlds import World, shuffled

_DEALS = 1200


def measure_luck(
    dealt: Strategy[Any], leader: int | None, source: Random
) -> Generator[float, None, float]:
    """The lead that the hand is expected to end in, less that of a random hand in that seat.

    `dealt` is for the seat's view before the first move, and `leader` is the deal's `first`.
    """
    players, size = len(dealt.seen.hand_sizes), len(dealt.seen.hand)
    first = None if leader is None else (leader - dealt.seen.seat) % players
    hand, unseen = dealt.position.hand, dealt.position.unseen
    every_tile, other_tiles = singles(hand | unseen), singles(unseen)

    def lead_from(hands: list[TileSet], pile: list[TileSet]) -> float:
        pile = shuffled(pile, source)
        while len(hands) < players:
            hands.append(sum(pile[-size:]))
            del pile[-size:]
        return dealt.lead(dealt.play_deal(World(hands, pile), first))

    luck = Mean()
    for done in range(_DEALS):
        luck.add(lead_from([hand], other_tiles) - lead_from([], every_tile))
        yield done / _DEALS
    return luck.mean
