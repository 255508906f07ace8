"""Guesses at where the unseen tiles lie."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import TileSet, singles


class World(NamedTuple):
    """The guesser's hand, then the others in turn order. The boneyard is drawn from the back."""

    hands: list[TileSet]
    boneyard: list[TileSet]


def shuffled(tiles: list[TileSet], source: Random) -> list[TileSet]:
    random = source.random
    return sorted(tiles, key=lambda _: random())


def find_opener(world: World, opener: TileSet, turn: int) -> int:
    """Draw in turn until `opener` is held, take it from its holder, and say who is next."""
    hands, boneyard = world
    while opener in boneyard:
        hands[turn] |= boneyard.pop()
        turn = (turn + 1) % len(hands)
    holder = next(place for place, hand in enumerate(hands) if hand & opener)
    hands[holder] ^= opener
    return (holder + 1) % len(hands)


def imagine(position: Position, source: Random) -> Iterator[World]:
    """Endless random worlds, each of which agrees with every draw and pass so far."""
    # The slots with the fewest tiles to choose from go first, so that they are rarely left none.
    slots = sorted(
        (
            (possible, place)
            for place, hand in enumerate(position.opponents, start=1)
            for possible in hand.slots
        ),
        key=lambda slot: slot[0].bit_count(),
    )
    unseen = singles(position.unseen)
    listed = {possible: singles(possible) for possible in dict(slots)}
    choices = [listed[possible] for possible, _ in slots]
    random = source.random
    while True:
        holders: dict[TileSet, int] = {}
        free = position.unseen
        for slot, (possible, _) in enumerate(slots):
            if possible & free:
                tiles, tile = choices[slot], 0
                while not tile & free:
                    tile = tiles[int(random() * len(tiles))]
                holders[tile] = slot
            else:
                tile = _make_room(slot, choices, holders, set(), source)
            free ^= tile
        hands = [position.hand] + [0] * len(position.opponents)
        for tile, slot in holders.items():
            hands[slots[slot][1]] |= tile
        yield World(hands, shuffled([tile for tile in unseen if tile & free], source))


def _make_room(
    slot: int,
    choices: list[list[TileSet]],
    holders: dict[TileSet, int],
    tried: set[TileSet],
    source: Random,
) -> TileSet:
    """Give `slot` a tile by moving others along an augmenting path, as in bipartite matching.

    Returns the free tile that the path ends on, or 0. The true deal is a whole matching, so the
    outermost call always finds one.
    """
    for tile in sorted(shuffled(choices[slot], source), key=holders.__contains__):
        if tile not in tried:
            tried.add(tile)
            is_free = tile not in holders
            taken = tile if is_free else _make_room(holders[tile], choices, holders, tried, source)
            if taken:
                holders[tile] = slot
                return taken
    return 0
