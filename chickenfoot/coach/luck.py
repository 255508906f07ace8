"""How good a dealt hand is, whoever plays it."""

from collections.abc import Generator
from random import Random

from chickenfoot.bots.playout import Tally, lead, play_out
from chickenfoot.bots.position import opening_ends
from chickenfoot.bots.tileset import DOUBLE, TileSet, singles, tile_set
from chickenfoot.bots.worlds import World, shuffled
from chickenfoot.engine import Observation

_DEALS = 1200


def measure_luck(dealt: Observation, leader: int, source: Random) -> Generator[float, None, float]:
    """The lead that the hand is expected to end in, less that of a random hand in that seat.

    `dealt` is the seat's view before the first move, and `leader` is the deal's `first`.
    """
    rules, center, players = dealt.rules, dealt.center, len(dealt.hand_sizes)
    ends, first = opening_ends(rules, center), (leader - dealt.seat) % players
    tiles = ends.off_board | (DOUBLE[center] if rules.opening == "holder" else 0)
    hand = tile_set(dealt.hand)
    every_tile, other_tiles = singles(tiles), singles(tiles & ~hand)

    def lead_from(hands: list[TileSet], pile: list[TileSet]) -> float:
        pile = shuffled(pile, source)
        while len(hands) < players:
            hands.append(sum(pile[-rules.hand_size :]))
            del pile[-rules.hand_size :]
        world = World(hands, pile)
        turn = _lay_center(world, DOUBLE[center], first) if rules.opening == "holder" else first
        return lead(play_out(world, ends, turn, rules), rules)

    luck = Tally()
    for done in range(_DEALS):
        luck.add(lead_from([hand], other_tiles) - lead_from([], every_tile))
        yield done / _DEALS
    return luck.mean


def _lay_center(world: World, double: TileSet, turn: int) -> int:
    """Draw until the center double turns up, take it from its holder, and say who is next."""
    hands, boneyard = world
    while double in boneyard:
        hands[turn] |= boneyard.pop()
        turn = (turn + 1) % len(hands)
    holder = next(place for place, hand in enumerate(hands) if hand & double)
    hands[holder] ^= double
    return (holder + 1) % len(hands)
