"""The board as a tree of jointed pieces."""

from collections.abc import Sequence

from chickenfoot.app.layout.joints import (
    BRANCH_JOINTS,
    CROSSWISE,
    DIRECTIONS,
    END_TO_END,
    ROOT_JOINTS,
    Joint,
)
from chickenfoot.engine import CENTER, Line, LineState, Tile

UP, LEFT = -90, -180

Place = tuple[str, int]  # A line's label, and how many tiles along that line.


class Piece:
    """A tile, or with no tile the free spot at the tip of a line.

    `heading` is the way its line runs, and `spine` the way its own length runs; they differ for a
    double. The center double is its own parent. `children` holds only those that are laid.
    """

    def __init__(
        self, place: Place, tile: Tile | None, joint: Joint, parent: "Piece | None" = None
    ) -> None:
        self.place = place
        self.tile = tile
        self.is_double = tile is not None and tile.is_double
        self.joint = joint
        self.parent = parent or self
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: list[Piece] = []
        self.was_shown = False
        self.bend = 0
        self.heading = UP
        self.middle = 0j
        self.spine = 1 + 0j

    @property
    def direction(self) -> complex:
        return DIRECTIONS[self.heading % 360]

    @property
    def pivot(self) -> complex:
        return self.parent.middle + self.joint.seats[self.bend].pivot * self.parent.direction

    def turn_to(self, bend: int) -> None:
        """Rest against the parent at `bend`. The children are left where they were."""
        parent = self.parent
        self.bend = bend
        self.heading = parent.heading + bend
        self.middle = parent.middle + self.joint.seats[bend].middle * parent.direction
        self.spine = DIRECTIONS[(self.heading + 90 * self.is_double) % 360]

    def branch(self) -> list["Piece"]:
        """This piece and all that is laid beyond it, parents first."""
        pieces = [self]
        for piece in pieces:
            pieces += piece.children
        return pieces


def pieces_of(center: int, lines: Sequence[Line], aspect: float) -> list[Piece]:
    """Every piece of a board, none yet laid, from the center double outward."""
    root = Piece((CENTER, 0), Tile(center, center), CROSSWISE)
    if aspect > 1:  # The lines on the double's long sides run the length of the table.
        root.heading, root.spine = LEFT, DIRECTIONS[LEFT + 90]
    pieces = [root]
    trunks = sum(line.parent == CENTER for line in lines)
    tips, joints = {CENTER: root}, {CENTER: iter(ROOT_JOINTS[trunks] if lines else ())}
    for line in lines:
        label, parent, joint = line.label, tips[line.parent], next(joints[line.parent])
        tiles = line.tiles if line.state is LineState.CLOSED else (*line.tiles, None)
        for index, tile in enumerate(tiles):
            if index:
                joint = CROSSWISE if tile and tile.is_double else END_TO_END
            parent = Piece((label, index), tile, joint, parent)
            pieces.append(parent)
        tips[label], joints[label] = parent, iter(BRANCH_JOINTS)
    return sorted(pieces, key=lambda piece: piece.depth)
