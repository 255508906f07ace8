"""Guesses at where the unseen tiles lie."""

from collections.abc import Iterator
from itertools import combinations, islice
from random import Random
from typing import NamedTuple, TypeVar

from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import TileSet, singles

T = TypeVar("T")


class World(NamedTuple):
    """The guesser's hand, then the others in turn order. The boneyard is drawn from the back."""

    hands: list[TileSet]
    boneyard: list[TileSet]


def shuffled(things: list[T], source: Random) -> list[T]:
    random = source.random
    return sorted(things, key=lambda _: random())


def find_opener(world: World, opener: TileSet, turn: int, *, draws_on: bool) -> int:
    """Draw in turn until `opener` is held, take it from its holder, and say who is next."""
    hands, boneyard = world
    while opener in boneyard:
        hands[turn] |= boneyard.pop()
        turn = (turn + (not draws_on)) % len(hands)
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


def every_world(position: Position, most: int) -> list[World] | None:
    """Each way that the hands can lie, once, or None if there are over `most`.

    The boneyard is left in set order.
    """
    hidden = position.opponents
    tightest = sorted(range(len(hidden)), key=lambda place: hidden[place].slots[-1].bit_count())

    def deals(places: list[int], free: TileSet) -> Iterator[dict[int, TileSet]]:
        if not places:
            yield {}
            return
        slots = hidden[places[0]].slots
        for hand in map(sum, combinations(singles(free & slots[-1]), len(slots))):
            # Each slot lies within the next, so this is Hall's condition.
            if all((hand & slot).bit_count() > count for count, slot in enumerate(slots)):
                yield from ({places[0]: hand} | rest for rest in deals(places[1:], free ^ hand))

    found = [*islice(deals(tightest, position.unseen), most + 1)]
    if len(found) > most:
        return None
    return [
        World(
            [position.hand, *(hands[place] for place in range(len(hidden)))],
            singles(position.unseen ^ sum(hands.values())),
        )
        for hands in found
    ]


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
