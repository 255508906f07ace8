"""The trains as the bot sees them, and what a play does to them."""

from typing import NamedTuple

from chickenfoot.bots.tileset import HIGHEST_OF, WITH, TileSet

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
    open_double: int | None
    is_chaining: bool

    def after(self, play: Play, off_board: TileSet) -> "Trains":
        """The thinking seat makes `play`."""
        tile, train = play
        if not tile:
            return self._replace(is_chaining=False)
        _, low, high = HIGHEST_OF[tile.bit_length()]
        ends, is_open, may_chain, _, is_chaining = self
        ends = ends.copy()
        ends[train] = low + high - ends[train]
        if train == OWN:
            is_chaining |= may_chain[OWN]
            is_open, may_chain = [False, *is_open[1:]], [False, *may_chain[1:]]
        double = train if low == high and off_board & WITH[low] & ~tile else None
        return Trains(ends, is_open, may_chain, double, is_chaining)

    def fits(self, place: int) -> TileSet:
        """The tiles that the seat at `place` could begin its turn with."""
        if self.open_double is not None:
            return WITH[self.ends[self.open_double]]
        fits = WITH[self.ends[place]]
        for end, is_open in zip(self.ends, self.is_open, strict=True):
            fits |= WITH[end] * is_open
        return fits
