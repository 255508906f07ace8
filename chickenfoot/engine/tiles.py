"""Tiles and sets of tiles."""

from functools import cache
from typing import NamedTuple

from chickenfoot.language import tr

HIGHEST = 15  # That a game is played with.
HIGHEST_SCORED = 18  # That a score sheet is kept for.


class Tile(NamedTuple):
    """A domino. `7 in tile` asks whether either half is a 7."""

    low: int
    high: int

    @staticmethod
    def parse(text: object, highest: int = HIGHEST) -> "Tile":
        """Read `7-12` or `12-7`."""
        tile = _BY_TEXT.get(text.strip()) if isinstance(text, str) else None
        if tile is None or tile.high > highest:
            raise ValueError(
                tr(
                    "{text} is not a tile: write two numbers from 0 to {highest}, as in 7-12",
                    text=f"{text!r:.40}",
                    highest=highest,
                )
            )
        return tile

    @property
    def is_double(self) -> bool:
        return self.low == self.high

    def other(self, number: int) -> int:
        """The half left open when the tile is laid against `number`."""
        return self.low + self.high - number

    def __str__(self) -> str:
        return f"{self.low}-{self.high}"


@cache
def full_set(top: int) -> tuple[Tile, ...]:
    """Every tile of a double-`top` set. Deal codes depend on this order."""
    return tuple(Tile(low, high) for low in range(top + 1) for high in range(low, top + 1))


_BY_TEXT = {f"{a}-{b}": tile for tile in full_set(HIGHEST_SCORED) for a, b in (tile, tile[::-1])}
