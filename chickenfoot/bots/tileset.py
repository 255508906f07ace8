"""Sets of tiles as the bits of an int, which is what makes looking ahead affordable."""

from collections.abc import Iterable

from chickenfoot.engine import Tile, full_set
from chickenfoot.engine.tiles import HIGHEST

TileSet = int

NUMBERS = range(HIGHEST + 1)

# Ordered so that a set's highest bit is the tile to shed first: a double, else the heaviest.
TILES = sorted(full_set(HIGHEST), key=lambda tile: (tile.is_double, sum(tile) or 2 * len(NUMBERS)))
BIT = {tile: 1 << index for index, tile in enumerate(TILES)}


def tile_set(tiles: Iterable[Tile]) -> TileSet:
    return sum(BIT[tile] for tile in tiles)


WITH = [tile_set(tile for tile in TILES if number in tile) for number in NUMBERS]
DOUBLE = [BIT[Tile(number, number)] for number in NUMBERS]
# By a set's bit_length: its highest tile, and that tile's numbers.
HIGHEST_OF = [(0, 0, 0)] + [(BIT[tile], *tile) for tile in TILES]

# For each binary digit of a pip count, the tiles that have it.
_ONES, _TWOS, _FOURS, _EIGHTS, _SIXTEENS = (
    tile_set(tile for tile in TILES if sum(tile) >> digit & 1) for digit in range(5)
)


def points(tiles: TileSet, double_blank: int = 0) -> int:
    return (
        (tiles & _ONES).bit_count()
        + 2 * (tiles & _TWOS).bit_count()
        + 4 * (tiles & _FOURS).bit_count()
        + 8 * (tiles & _EIGHTS).bit_count()
        + 16 * (tiles & _SIXTEENS).bit_count()
        + (double_blank if tiles & DOUBLE[0] else 0)
    )


def singles(tiles: TileSet) -> list[TileSet]:
    """Each tile as a set of its own."""
    return [bit for bit in BIT.values() if bit & tiles]
