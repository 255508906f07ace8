"""Playing an imagined round to its end, quickly."""

from math import sqrt

from chickenfoot.bots.plays import Play
from chickenfoot.bots.position import Ends, Position
from chickenfoot.bots.tileset import BIT, DOUBLE, TILES, TOES_FOR, WITH, TileSet, points
from chickenfoot.bots.worlds import World
from chickenfoot.engine import TOES, Rules

# By a set's bit_length: its highest tile, and that tile's numbers.
_HIGHEST = [(0, 0, 0)] + [(BIT[tile], *tile) for tile in TILES]


def play_out(world: World, ends: Ends, turn: int, rules: Rules) -> list[TileSet]:
    """The hands left when the round ends.

    Everyone plays a double if they can, and otherwise their heaviest tile that is not their last
    toe for a double still to come. Nearly all of Expert's time is spent in this loop, so it
    repeats `Ends.after` rather than call it. A test holds it to the engine.
    """
    hands, boneyard, counts = world.hands.copy(), world.boneyard.copy(), ends.counts.copy()
    _, need, needed, off_board = ends
    seats, closing, fits = len(hands), rules.dead_foot == "close", ends.fits
    open_tiles, open_numbers = ends.open, [n for n, lines in enumerate(counts) if lines]
    turn -= 1
    while True:
        turn = (turn + 1) % seats
        hand = hands[turn]
        playable = hand & fits
        if not playable:
            if boneyard:
                hands[turn] = hand = hand | boneyard.pop()
                playable = hand & fits
            elif not off_board & fits:
                return hands
            if not playable:
                continue

        tile, end, other = _HIGHEST[playable.bit_length()]
        if end != other and playable != tile:
            rest = playable
            while rest:
                spare, low, high = _HIGHEST[rest.bit_length()]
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


def lead(hands: list[TileSet], rules: Rules) -> float:
    """How many points fewer the first hand counts than the average of the others."""
    own, *others = [points(hand, rules.double_blank) for hand in hands]
    return sum(others) / len(others) - own


def lead_after(play: Play, position: Position, world: World) -> float:
    """The lead that `play` ends in, if the unseen tiles lie as in `world`."""
    rules = position.rules
    hands = [position.hand ^ BIT[play.tile], *world.hands[1:]]
    if hands[0]:
        hands = play_out(World(hands, world.boneyard), position.ends.after(play, rules), 1, rules)
    return lead(hands, rules)


class Tally:
    """A running mean and its standard error."""

    def __init__(self) -> None:
        self._count = 0
        self._total = self._squares = 0.0

    def add(self, value: float) -> None:
        self._count += 1
        self._total += value
        self._squares += value * value

    @property
    def mean(self) -> float:
        return self._total / self._count

    @property
    def error(self) -> float:
        spread = max(0.0, self._squares - self._total * self.mean) / (self._count - 1)
        return sqrt(spread / self._count)
