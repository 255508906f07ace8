"""Where the tiles lie in the picture of a board. Each game's `layout` has `of_board`.

A tile is 2 long and 1 wide, the first tile is at 0,0, y grows downward, and angles are degrees
clockwise. A layout depends only on the board, the order of play and the space.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chickenfoot.engine import Observation, Tile

Box = tuple[float, float]  # A width and a height, in pixels.


class Spot(NamedTuple):
    """The middle of a tile-sized place. At angle 0 a tile's near half is on the left.

    The angle is not reduced to one turn, so that a shuffled tile glides the short way round.
    """

    x: float
    y: float
    angle: float

    @property
    def style(self) -> str:
        return f"--x:{self.x:.3f};--y:{self.y:.3f};--turn:{self.angle:.1f}deg"


class Scenery(NamedTuple):
    """Something under the tiles. `kind` is its class in the styles."""

    kind: str
    spot: Spot
    length: float
    width: float
    line: str | None = None  # The label of the line that it belongs to.


class Layout(NamedTuple):
    """Every tile, and the place for the next tile of each line that is not closed.

    `bounds` is left, top, right, bottom. It holds the tiles, the places that need a tile, and of an
    open line's place only the badge: a disc of radius 0.65, 0.7 beyond the last tile.
    """

    tiles: Mapping[Tile, Spot]
    ends: Mapping[str, Spot]
    bounds: tuple[float, float, float, float]
    badges: Mapping[str, Spot] = {}  # Where one does not go by its line's next place.
    scenery: Sequence[Scenery] = ()
    memo: str = ""  # From a layout that is slow to work out. Its `recall` then skips the work.


def order_of_play(seen: Observation) -> tuple[Tile, ...]:
    return tuple(move.tile for _, move in seen.history if move.tile)
