"""What one seat may know."""

from typing import NamedTuple

from chickenfoot.engine.board import Line
from chickenfoot.engine.moves import Move, Step
from chickenfoot.engine.rules import Rules
from chickenfoot.engine.tiles import Tile, full_set


class Observation(NamedTuple):
    """Plain values only: no deal code, no hidden tile and no path back to the round."""

    seat: int
    rules: Rules
    center: int
    hand: tuple[Tile, ...]
    legal_moves: tuple[Move, ...]  # Empty when it is not this seat's turn.
    lines: tuple[Line, ...]  # Empty until the center double is laid.
    hand_sizes: tuple[int, ...]
    boneyard_size: int
    totals: tuple[int, ...]  # Of the rounds before this one.
    history: tuple[Step, ...]

    def played(self) -> list[Tile]:
        """Every tile on the board, the center double among them."""
        if not self.lines:
            return []
        return [Tile(self.center, self.center), *(t for line in self.lines for t in line.tiles)]

    def unseen(self) -> list[Tile]:
        """The tiles in the other hands and the boneyard, in set order."""
        seen = {*self.hand, *self.played()}
        return [tile for tile in full_set(self.rules.top) if tile not in seen]
