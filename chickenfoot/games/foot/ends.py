"""Chicken Foot's board as the bots see it."""

from typing import NamedTuple

from chickenfoot.bots.tileset import BIT, DOUBLE, WITH, TileSet, tile_set
from chickenfoot.engine import LineState, Observation, Tile
from chickenfoot.games.foot.board import TOES
from chickenfoot.games.foot.rules import Rules

TOES_FOR = [tiles ^ double for tiles, double in zip(WITH, DOUBLE, strict=True)]


class Play(NamedTuple):
    """A tile laid against the number `end`. Which line shows that number makes no difference."""

    tile: Tile
    end: int

    @property
    def leaves(self) -> int:
        return self.tile.other(self.end)


class Ends(NamedTuple):
    """A board without its lines, since equal ends are interchangeable."""

    counts: list[int]  # How many lines end in each number.
    need: int  # How many legs or toes are empty.
    needed: int  # The number that they wait for.
    off_board: TileSet

    @staticmethod
    def of(seen: Observation, legs: int) -> "Ends":
        """Before a held center double is laid, as it will be just after."""
        counts, off_board = [0] * len(WITH), tile_set((*seen.hand, *seen.unseen()))
        if not seen.root and seen.center is not None:
            return Ends(counts, legs, seen.center, off_board ^ DOUBLE[seen.center])
        for line in seen.lines:
            counts[line.end] += line.state is LineState.OPEN
        empty = seen.waiting()
        return Ends(counts, len(empty), empty[0].end if empty else 0, off_board)

    @property
    def open(self) -> TileSet:
        """The tiles that fit once no leg or toe is empty."""
        tiles = 0
        for number, lines in enumerate(self.counts):
            if lines:
                tiles |= WITH[number]
        return tiles

    @property
    def matching(self) -> TileSet:
        """The tiles off the board that match an end, or an empty leg or toe."""
        return (self.open | self.fits) & self.off_board

    @property
    def fits(self) -> TileSet:
        return WITH[self.needed] if self.need else self.open

    def after(self, play: Play, rules: Rules) -> "Ends":
        (tile, end), counts, need, needed = play, self.counts.copy(), self.need, self.needed
        off_board = self.off_board ^ BIT[tile]
        if need:
            need -= 1
        else:
            counts[end] -= 1
        if tile.low == tile.high:
            need, needed = len(TOES), end
        else:
            counts[tile.other(end)] += 1
        if rules.closes_dead_feet and not off_board & WITH[needed]:
            need = 0
        return Ends(counts, need, needed, off_board)
