"""Playing an imagined round to its end, quickly."""

from chickenfoot.bots.tileset import HIGHEST_OF, WITH, TileSet
from chickenfoot.bots.worlds import World
from chickenfoot.games.train.rules import TrainRules
from chickenfoot.games.train.trains import OWN, Trains


def play_out(
    world: World, trains: Trains, turn: int, run: list[TileSet], rules: TrainRules
) -> list[TileSet]:
    """The hands left when the round ends. `run` is what the thinking seat means to lay, in order.

    Everyone plays on the first train that they can, of their own, the public one and those with
    markers: a double if they have one, and otherwise their heaviest tile. Nobody stops a chain.
    The thinking seat sheds a spare elsewhere if it can and has no marker or open double, and else
    follows its run. A test holds this to the engine.
    """
    hands, boneyard, seats = world.hands.copy(), world.boneyard.copy(), len(world.hands)
    ends, is_open, may_chain = trains.ends.copy(), trains.is_open.copy(), trains.may_chain.copy()
    doubles, has_doubled, is_chaining = [*trains.doubles], trains.has_doubled, trains.is_chaining
    goes_anywhere, draws_once = rules.goes_anywhere, not rules.draws_on
    off_board, has_drawn, saved = sum(hands) + sum(boneyard), False, sum(run)
    orders = [(seat, seats, *range(seats)) for seat in range(seats)]
    while True:
        hand, playable, double = hands[turn], 0, None
        if doubles and not is_chaining and not (has_doubled and goes_anywhere):
            double = doubles[0]
        order = (double,) if double is not None else (turn,) if is_chaining else orders[turn]
        if turn == OWN and hand & saved and not is_open[OWN] and OWN not in doubles:
            for train in order:
                is_elsewhere = train != OWN and (is_open[train] or train == double)
                if is_elsewhere and (playable := hand & ~saved & WITH[ends[train]]):
                    break
        if not playable:
            for train in order:
                is_usable = train in (turn, double) or is_open[train]
                if is_usable and (playable := hand & WITH[ends[train]]):
                    break
            if train == turn == OWN and playable & saved:
                playable = next(tile for tile in run if tile & playable)

        if playable:
            tile, low, high = HIGHEST_OF[playable.bit_length()]
            hands[turn] = hand ^ tile
            if hand == tile:
                return hands
            off_board ^= tile
            ends[train] = low + high - ends[train]
            if doubles:
                doubles = [n for n in doubles if n != train and off_board & WITH[ends[n]]]
            if has_doubled := low == high and bool(off_board & WITH[low]):
                doubles.append(train)
            if train == turn:
                is_chaining |= may_chain[turn]
                is_open[turn] = may_chain[turn] = False
            has_drawn = False
            if has_doubled or (is_chaining and hands[turn] & WITH[ends[turn]]):
                continue
        elif boneyard and not has_drawn:
            hands[turn] |= boneyard.pop()
            has_drawn = draws_once
            continue
        elif not boneyard and not any(off_board & WITH[end] for end in ends):
            return hands
        else:
            is_open[turn] = True
        turn, is_chaining, has_drawn, has_doubled = (turn + 1) % seats, False, False, False
