"""The trains as the bot sees them, and what a play does to them."""

from collections.abc import Iterator
from typing import NamedTuple

from chickenfoot.bots.tileset import HIGHEST_OF, WITH, TileSet
from chickenfoot.games.train.runs import RunFinder

OWN = 0
SHARED = -1  # The public train, counted from the back.


class Play(NamedTuple):
    """With no tile, it stops a chain."""

    tile: TileSet
    train: int


class Trains(NamedTuple):
    """The lists go by place: the thinking seat, the others in turn, then the public train."""

    ends: list[int]
    is_open: list[bool]  # To everyone.
    may_chain: list[bool]
    doubles: tuple[int, ...]  # The trains that end in an open one, the oldest first.
    has_doubled: bool  # The last tile of this turn was an open double.
    is_chaining: bool
    goes_anywhere: bool

    def after(self, play: Play, off_board: TileSet) -> "Trains":
        """The thinking seat makes `play`."""
        tile, train = play
        if not tile:
            return self._replace(is_chaining=False)
        _, low, high = HIGHEST_OF[tile.bit_length()]
        ends, is_open, may_chain, doubles, _, is_chaining, goes_anywhere = self
        ends, off_board = ends.copy(), off_board & ~tile
        ends[train] = low + high - ends[train]
        if train == OWN:
            is_chaining |= may_chain[OWN]
            is_open, may_chain = [False, *is_open[1:]], [False, *may_chain[1:]]
        has_doubled = low == high and bool(off_board & WITH[low])
        doubles = tuple(one for one in doubles if one != train and off_board & WITH[ends[one]])
        doubles += (train,) * has_doubled
        return Trains(ends, is_open, may_chain, doubles, has_doubled, is_chaining, goes_anywhere)

    def fits(self, place: int) -> TileSet:
        """The tiles that the seat at `place` could begin its turn with."""
        if self.doubles:
            return WITH[self.ends[self.doubles[0]]]
        fits = WITH[self.ends[place]]
        for end, is_open in zip(self.ends, self.is_open, strict=True):
            fits |= WITH[end] * is_open
        return fits

    def follow_ups(self, hand: TileSet) -> Iterator[Play]:
        """What the thinking seat may lay after the double that it has just laid."""
        trains = self.doubles[-1:]
        if self.goes_anywhere and not self.is_chaining:
            trains = tuple(n for n, is_open in enumerate(self.is_open) if is_open or n == OWN)
        for train in trains:
            tiles = hand & WITH[self.ends[train]]
            while tiles:
                tile = HIGHEST_OF[tiles.bit_length()][0]
                tiles ^= tile
                yield Play(tile, train)

    @property
    def is_exposed(self) -> bool:
        """Whether the thinking seat's turn leaves a double on its train for others to cover."""
        return OWN in self.doubles and not self.has_doubled

    def safe_run(self, hand: TileSet, run_of: RunFinder) -> TileSet:
        return 0 if self.is_exposed else run_of(hand, self.ends[OWN])
