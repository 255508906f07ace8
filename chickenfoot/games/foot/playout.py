"""Playing an imagined round to its end, quickly."""

from chickenfoot.bots.tileset import DOUBLE, HIGHEST_OF, WITH, TileSet
from chickenfoot.bots.worlds import World
from chickenfoot.games.foot.board import TOES
from chickenfoot.games.foot.ends import TOES_FOR, Ends
from chickenfoot.games.foot.rules import Rules


def play_out(world: World, ends: Ends, turn: int, rules: Rules) -> list[TileSet]:
    """The hands left when the round ends.

    Everyone plays a double if they can, and otherwise their heaviest tile that is not their last
    toe for a double still to come. Nearly all of Expert's time is spent in this loop, so it
    repeats `Ends.after` rather than call it. A test holds it to the engine.
    """
    hands, boneyard, counts = world.hands.copy(), world.boneyard.copy(), ends.counts.copy()
    _, need, needed, off_board = ends
    seats, closing, fits = len(hands), rules.closes_dead_feet, ends.fits
    open_tiles, open_numbers = ends.open, [n for n, lines in enumerate(counts) if lines]
    turn, draws_on = turn - 1, rules.draws_on
    while True:
        turn = (turn + 1) % seats
        hand = hands[turn]
        playable = hand & fits
        if not playable:
            if boneyard:
                hand |= boneyard.pop()
                while draws_on and boneyard and not hand & fits:
                    hand |= boneyard.pop()
                hands[turn], playable = hand, hand & fits
            elif not off_board & fits:
                return hands
            if not playable:
                continue

        tile, end, other = HIGHEST_OF[playable.bit_length()]
        if end != other and playable != tile:
            rest = playable
            while rest:
                spare, low, high = HIGHEST_OF[rest.bit_length()]
                if not (
                    (hand & TOES_FOR[low] == spare and off_board & DOUBLE[low])
                    or (hand & TOES_FOR[high] == spare and off_board & DOUBLE[high])
                ):
                    tile, end, other = spare, low, high
                    break
                rest ^= spare
        hands[turn] = hand ^ tile
        if hand == tile:
            return hands
        off_board ^= tile

        if need:
            need -= 1
            end, other = needed, end + other - needed
        else:
            if counts[other] > counts[end]:
                end, other = other, end
            counts[end] -= 1
            if not counts[end]:
                open_numbers.remove(end)
                open_tiles = 0
                for number in open_numbers:
                    open_tiles |= WITH[number]
        if end == other:
            need, needed = len(TOES), end
        else:
            if not counts[other]:
                open_numbers.append(other)
                open_tiles |= WITH[other]
            counts[other] += 1
        if closing and not off_board & WITH[needed]:
            need = 0
        fits = WITH[needed] if need else open_tiles
