"""What Expert's network is told about a play: the position it leaves, in numbers near 1.

Training uses a twin of this file, lab/kernel/foot/features.h. A test keeps them equal.
"""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import BIT, DOUBLE, NUMBERS, WITH, TileSet, points
from chickenfoot.games.foot.board import TOES
from chickenfoot.games.foot.ends import TOES_FOR, Ends, Play
from chickenfoot.games.foot.rules import Rules


class Suit(NamedTuple):
    """Where the unseen tiles of one number are likely to be. Only one field counts its double."""

    unseen: int
    double_held: float  # The chance that an opponent holds it.
    next_lacks: float  # The chance that the next player has none.
    all_hold: float  # How many the opponents are expected to have between them.
    all_lack: float

    @staticmethod
    def of(number: int, position: Position) -> "Suit":
        holds, lacks = zip(
            *(hand.odds(TOES_FOR[number]) for hand in position.opponents), strict=True
        )
        double_held = sum(hand.odds(DOUBLE[number])[0] for hand in position.opponents)
        unseen = (position.unseen & TOES_FOR[number]).bit_count()
        return Suit(unseen, double_held, lacks[0], sum(holds), prod(lacks))


class Aftermath:
    """The position that `play` leaves, made on `ends`. `suits` has a Suit for each number."""

    def __init__(
        self, rules: Rules, position: Position, ends: Ends, suits: list[Suit], play: Play
    ) -> None:
        self._rules = rules
        self._before = position
        self._need_before = ends.need
        self._suits = suits
        self._play = play
        self._hand = position.hand ^ BIT[play.tile]
        self._unseen = position.unseen
        self._ends = ends.after(play, rules)
        self._open = self._ends.open
        self._fits = self._ends.fits
        self._toes = [(self._hand & tiles).bit_count() for tiles in TOES_FOR]
        self._next = position.opponents[0]
        self._shortest = min(position.opponents, key=lambda hand: hand.size)

    def features(self) -> list[float]:
        return [
            *self._table(),
            *self._number(self._play.end),
            *self._number(self._play.leaves),
            *self._foot(),
            *self._own_hand(),
            *self._opponents(),
            *map(sum, zip([0] * 11, *self._unseen_doubles(), strict=True)),
            *map(sum, zip([0] * 10, *self._own_doubles(), strict=True)),
            *map(sum, zip([0] * 4, *self._open_ends(), strict=True)),
        ]

    def _points(self, tiles: TileSet) -> int:
        return points(tiles, self._rules.double_blank)

    def _table(self) -> Iterator[float]:
        """The rules, how near the round is to its end, and what is shed."""
        rules, (_, hand, _, opponents, boneyard) = self._rules, self._before
        size, shortest = hand.bit_count(), self._shortest.size
        shed, is_double = rules.points(self._play.tile) / 12, self._play.tile.is_double
        yield from (len(opponents) == 1, 1 / len(opponents))
        yield from (rules.closes_dead_feet, rules.top / 12)
        yield from (boneyard / 30, not boneyard, self._need_before / 3)
        yield from (size / 15, 1 / size, shortest / 15, 1 / shortest, 1 / self._next.size)
        yield sum(hand.size for hand in opponents) / len(opponents) / 15
        yield from (shed, is_double, shed / shortest, is_double / shortest)

    def _number(self, number: int) -> Iterator[float]:
        """One half of the tile: who else has that number, and how many lines show it."""
        suit, toes, lines = self._suits[number], self._toes[number], self._ends.counts[number]
        yield from (number / 12, min(toes, 4) / 3, not toes, suit.unseen / 6, not lines, lines > 1)
        yield from (bool(self._hand & DOUBLE[number]), bool(self._unseen & DOUBLE[number]))
        yield from (suit.double_held, suit.next_lacks, suit.all_hold / 3, suit.all_lack)

    def _foot(self) -> Iterator[float]:
        """Who can fill the empty toes, and who is about to be stuck."""
        need, needed = self._ends.need, self._ends.needed
        suit, toes = self._suits[needed], self._toes[needed]
        yield from (need / 3, need > toes + suit.unseen, min(toes, need) / 3)
        yield max(0, need - toes - suit.all_hold) / 3
        yield from (self._next.odds(self._fits)[1], self._shortest.odds(self._fits)[1])

    def _own_hand(self) -> Iterator[float]:
        """The tiles that fit, those that wait, and those that only an opponent can free."""
        playable, waiting = self._hand & self._open, self._hand & ~self._open
        reached, before = self._open | self._fits, 0
        while reached != before:
            before = reached
            for tiles in WITH:
                if self._hand & reached & tiles:
                    reached |= tiles
        stranded = self._hand & ~reached
        yield from (self._points(self._hand) / 150, playable.bit_count() / 8, not playable)
        yield from (waiting.bit_count() / 8, self._points(waiting) / 100)
        yield from (stranded.bit_count() / 4, self._points(stranded) / 50)
        yield from (sum(map(bool, self._toes)) / 8, sum(map(bool, self._ends.counts)) / 8)

    def _opponents(self) -> Iterator[float]:
        """How many plays the open ends leave to the others."""
        opponents = self._before.opponents
        odds = [hand.odds(self._open) for hand in opponents]
        for holds, lacks in (odds[0], odds[opponents.index(self._shortest)]):
            yield from (holds / 5, lacks)
        yield sum(holds for holds, _ in odds) / len(odds) / 5
        yield sum(lacks for _, lacks in odds) / len(odds)
        yield (self._unseen & self._open).bit_count() / self._unseen.bit_count()

    def _unseen_doubles(self) -> Iterator[tuple[float, ...]]:
        """How ready the hand is for each foot that an opponent may start."""
        for number in NUMBERS:
            if self._unseen & DOUBLE[number]:
                suit, toes = self._suits[number], self._toes[number]
                bare, is_open, held = not toes, self._ends.counts[number] > 0, suit.double_held
                dead = toes + suit.unseen < len(TOES)
                yield (
                    *(bare, bare * held, bare * is_open, bare * is_open * held),
                    *((toes == 1) / 2, (toes == 1) * held, _support(toes) * suit.all_lack),
                    *(bare / (1 + suit.all_hold), dead, dead * is_open, is_open * held),
                )

    def _own_doubles(self) -> Iterator[tuple[float, ...]]:
        """What each double in the hand risks, and how good a foot it would make."""
        for number in NUMBERS:
            if self._hand & DOUBLE[number]:
                suit, toes = self._suits[number], self._toes[number]
                bare, is_open = not toes, self._ends.counts[number] > 0
                cost, dead = self._points(DOUBLE[number]) / 25, toes + suit.unseen < len(TOES)
                yield (
                    *(0.5, cost, is_open, cost * (1 - is_open), _support(toes), bare),
                    *((1 - bare) * suit.next_lacks, bare * (1 - is_open)),
                    *(dead, is_open * _support(toes)),
                )

    def _open_ends(self) -> Iterator[tuple[float, ...]]:
        """The lines that are this seat's alone, and those that serve only the others."""
        for suit, toes, lines in zip(self._suits, self._toes, self._ends.counts, strict=True):
            if lines:
                usable, private = min(lines, toes), toes > 0 and not suit.unseen
                yield (
                    usable / 4,
                    usable * suit.all_lack / 2,
                    private,
                    (not toes) * suit.all_hold / 5,
                )


def _support(toes: int) -> float:
    return min(toes, len(TOES)) / len(TOES)
