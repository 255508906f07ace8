"""What Expert's network is told about a play: the position it leaves, in numbers near 1.

Training uses a twin of this file, lab/kernel/train/features.h. A test keeps them equal.
"""

from collections.abc import Iterator
from functools import partial
from math import prod

from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import DOUBLE, HIGHEST_OF, NUMBERS, WITH, TileSet, points
from chickenfoot.games.train.runs import DOUBLES, RunFinder, in_order
from chickenfoot.games.train.trains import OWN, SHARED, Play, Trains


class Aftermath:
    """The position that `play` leaves, once the seat has followed its own double if it can."""

    def __init__(
        self, position: Position, trains: Trains, play: Play, run_of: RunFinder, double_blank: int
    ) -> None:
        self._position, self._before, self._play, self._run_of = position, trains, play, run_of
        self._points = partial(points, double_blank=double_blank)
        self._unseen = position.unseen
        self._hand = position.hand ^ play.tile
        self._trains = trains.after(play, self._hand | self._unseen)
        self._cover = 0
        while self._trains.has_doubled and self._follow_the_double():
            pass
        self._run = self._trains.safe_run(self._hand, run_of)
        self._spares = self._hand ^ self._run
        sizes = [hand.size for hand in position.opponents]
        self._shortest = 1 + sizes.index(min(sizes))

    def _follow_the_double(self) -> bool:
        """With the tile that leaves the longest run, and after that sheds most, if one fits."""
        hand, trains, cover, best = self._hand, self._trains, self._cover, (-1, 0)
        for play in trains.follow_ups(hand):
            tile, after = play.tile, trains.after(play, self._unseen | hand)
            run = after.safe_run(hand ^ tile, self._run_of)
            if (worth := (run.bit_count(), self._points(run | tile))) > best:
                best, self._cover, self._hand, self._trains = (
                    worth,
                    cover | tile,
                    hand ^ tile,
                    after,
                )
        return self._hand != hand

    def features(self) -> list[float]:
        return [
            *self._table(),
            *self._the_play(),
            *self._number(self._before.ends[self._play.train]),
            *self._number(self._trains.ends[self._play.train]),
            *self._the_run(),
            *self._the_spares(),
            *self._suits(),
            *self._opponent(1),
            *self._opponent(self._shortest),
        ]

    def _table(self) -> Iterator[float]:
        position, trains = self._position, self._trains
        others, unseen = len(position.opponents), self._unseen.bit_count()
        yield 1 / others
        yield position.boneyard_size / 30
        yield 1 / (position.boneyard_size + 1)
        yield self._points(self._unseen) / unseen / 12
        yield sum(hand.size for hand in position.opponents) / others / 10
        yield sum(trains.is_open[1:SHARED]) / others
        yield (self._unseen & _showing(trains.ends)).bit_count() / 20
        yield from (trains.is_open[OWN], trains.may_chain[OWN], trains.is_chaining)

    def _the_play(self) -> Iterator[float]:
        tile, train = self._play
        opponents = self._position.opponents
        is_theirs = 0 < train <= len(opponents)
        yield from (not tile, train == OWN, is_theirs, train == 1, train == self._shortest)
        yield is_theirs and opponents[train - 1].odds(WITH[self._trains.ends[train]])[1]
        yield self._points(tile) / 12
        yield self._points(self._cover) / 12
        yield from (bool(tile & DOUBLES), self._trains.has_doubled)

    def _number(self, number: int) -> Iterator[float]:
        tiles = WITH[number]
        lacks = [hand.odds(tiles)[1] for hand in self._position.opponents]
        yield (self._unseen & tiles).bit_count() / 6
        yield from (lacks[0], lacks[self._shortest - 1], prod(lacks))
        yield (self._spares & tiles).bit_count() / 2
        yield (self._run & tiles).bit_count() / 2
        yield from (bool(self._unseen & DOUBLE[number]), bool(self._spares & DOUBLE[number]))

    def _the_run(self) -> Iterator[float]:
        hand, run, tip = self._hand, self._run, self._trains.ends[OWN]
        size, shortest = hand.bit_count(), self._position.shortest
        yield from (size / 10, 1 / (size + 1), not hand, self._points(hand) / 100)
        yield from (run.bit_count() / 10, not run, (run & DOUBLES).bit_count() / 2)
        yield (hand & WITH[tip]).bit_count() / 2
        yield (self._unseen & WITH[tip]).bit_count() / 6
        turns, in_time, soon, is_double = 0, 0, 0, False
        for tile in in_order(run, tip):
            turns += not is_double
            in_time += sum(tile) * (turns < shortest)
            soon += sum(tile) * (turns <= 2)
            tip, is_double = tile.other(tip), tile.is_double
        yield from ((self._points(hand) - in_time) / 50, soon / 25, is_double)
        yield (self._unseen & WITH[tip]).bit_count() / 6
        yield max(-1, min(1, (shortest - turns - self._spares.bit_count()) / 4))

    def _the_spares(self) -> Iterator[float]:
        spares, trains = self._spares, self._trains
        count, shared = spares.bit_count(), trains.ends[SHARED]
        yield from (count / 4, count == 0, count == 1, self._points(spares) / 40)
        yield (spares & DOUBLES).bit_count()
        yield (spares & trains.fits(SHARED)).bit_count() / 2
        yield (spares & _showing(trains.ends[1:])).bit_count() / 2
        yield self._run_of(spares, shared).bit_count() / 3

    def _suits(self) -> Iterator[float]:
        """How likely the spares are to get a chance, and what others' doubles would do."""
        unseen, spares, run = self._unseen, self._spares, self._run
        in_spares = [number for number in NUMBERS if spares & WITH[number]]
        in_run = [number for number in NUMBERS if run & WITH[number]]
        to_spares, to_run = _showing(in_spares), _showing(in_run)
        yield len(in_spares) / 6
        yield (unseen & to_spares).bit_count() / unseen.bit_count()
        yield (unseen & to_spares & to_run).bit_count() / unseen.bit_count()
        yield (unseen & DOUBLES & ~to_spares & ~to_run).bit_count() / 3
        yield (unseen & DOUBLES & ~to_spares & to_run).bit_count() / 3
        yield (unseen & DOUBLES & to_spares).bit_count() / 3
        yield sum(spares & WITH[number] == DOUBLE[number] for number in in_spares)
        stuck = weight = 0.0
        while spares:
            tile, low, high = HIGHEST_OF[spares.bit_length()]
            spares ^= tile
            risk = 3 / (3 + (unseen & (WITH[low] | WITH[high])).bit_count())
            stuck, weight = stuck + risk, weight + risk * self._points(tile) / 12
        yield from (stuck, weight)

    def _opponent(self, place: int) -> Iterator[float]:
        hand, trains = self._position.opponents[place - 1], self._trains
        yield from (hand.size / 10, 1 / hand.size, trains.is_open[place], trains.may_chain[place])
        yield sum(slot != self._unseen for slot in hand.slots) / hand.size
        yield hand.odds(WITH[trains.ends[place]])[1]
        yield hand.odds(WITH[trains.ends[SHARED]])[1]
        yield hand.odds(trains.fits(place))[1]


def _showing(numbers: list[int]) -> TileSet:
    tiles = 0
    for number in numbers:
        tiles |= WITH[number]
    return tiles
