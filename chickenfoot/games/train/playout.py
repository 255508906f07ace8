"""Playing an imagined round to its end, quickly."""

from typing import NamedTuple

from chickenfoot.bots.tileset import HIGHEST_OF, WITH, TileSet
from chickenfoot.bots.worlds import World


class Trains(NamedTuple):
    """The lists go by place: the thinking seat, the others in turn, then the public train."""

    ends: list[int]
    is_open: list[bool]  # To everyone.
    may_chain: list[bool]
    open_double: int | None
    is_chaining: bool


def play_out(
    world: World, trains: Trains, turn: int, first: tuple[TileSet, int] | None = None
) -> list[TileSet]:
    """The hands left when the round ends. `first` is a tile and a train to begin with.

    Everyone plays on the first train that they can, of their own, the public one and those with
    markers: a double if they have one, and otherwise their heaviest tile. Nobody stops a chain.
    A test holds this to the engine.
    """
    hands, boneyard, seats = world.hands.copy(), world.boneyard.copy(), len(world.hands)
    ends, is_open, may_chain = trains.ends.copy(), trains.is_open.copy(), trains.may_chain.copy()
    double, is_chaining = trains.open_double, trains.is_chaining
    off_board, has_drawn = sum(hands) + sum(boneyard), False
    while True:
        hand = hands[turn]
        if first:
            (playable, train), first = first, None
        elif double is not None:
            playable, train = hand & WITH[ends[double]], double
        else:
            for train in (turn, seats, *range(seats)):
                playable = hand & WITH[ends[train]]
                if is_chaining or (playable and (train == turn or is_open[train])):
                    break
            else:
                playable = 0

        if playable:
            tile, low, high = HIGHEST_OF[playable.bit_length()]
            hands[turn] = hand ^ tile
            if hand == tile:
                return hands
            off_board ^= tile
            ends[train] = low + high - ends[train]
            double = train if low == high and off_board & WITH[low] else None
            if train == turn:
                is_chaining |= may_chain[turn]
                is_open[turn] = may_chain[turn] = False
            has_drawn = False
            if double is not None or (is_chaining and hands[turn] & WITH[ends[turn]]):
                continue
        elif boneyard and not has_drawn:
            hands[turn] |= boneyard.pop()
            has_drawn = True
            continue
        elif not boneyard and not any(off_board & WITH[end] for end in ends):
            return hands
        else:
            is_open[turn] = True
        turn, is_chaining, has_drawn = (turn + 1) % seats, False, False
