"""The rows of tiles that a board is made of."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from chickenfoot.engine.tiles import Tile

CENTER = "0"  # The label that a round's first tile is laid on.


class LineState(StrEnum):
    """The values are public, in Python and as page hooks."""

    OPEN = "open"
    NEED = "need"  # Play is held up until it gets a tile.
    CLOSED = "foot"


class Line(NamedTuple):
    """It grows from the number `start`; `end` is the number at its tip.

    A label is only a name. `parent` is the label of the line that it branches from, or CENTER,
    and `role` is the game's own word for it.
    """

    label: str
    tiles: tuple[Tile, ...]
    end: int
    state: LineState
    start: int
    parent: str = CENTER
    role: str = ""
    owner: int | None = None
    is_marked: bool = False
    due: int = 0  # Its place from 1, while several lines must each get a tile in their order.

    def grown(self, tile: Tile, state: LineState = LineState.OPEN) -> "Line":
        label, tiles, end, _, start, parent, role, owner, is_marked, _ = self
        return Line(
            label, (*tiles, tile), tile.other(end), state, start, parent, role, owner, is_marked
        )

    def halves(self) -> list[tuple[int, int]]:
        """Each tile as it lies: the half toward the center, then the half toward the tip."""
        laid, near = [], self.start
        for tile in self.tiles:
            laid.append((near, tile.other(near)))
            near = tile.other(near)
        return laid


class TurnState(NamedTuple):
    """What decides who may use a line, besides the line itself."""

    lines: Sequence[Line]
    awaited: Sequence[str]  # The labels of those that hold up play.
    may_stop: bool
    is_over: bool


class Access(NamedTuple):
    """Whether a seat may use a line now. `reason` is the game's own name for why."""

    is_open: bool = True
    reason: str = ""
    is_private: bool = False  # It is closed for being somebody else's.
    is_demanded: bool = False  # Of the seat to move.


class EndSum(NamedTuple):
    """What the ends add up to, where that scores."""

    parts: Sequence[int] = ()
    idle: Sequence[str] = ()  # The lines that count nothing yet.
