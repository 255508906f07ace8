"""What the player is in the middle of. It is never saved, and any move clears it."""

from typing import NamedTuple

from chickenfoot.app.model.plan import Plan
from chickenfoot.engine import Move, Tile


class Selection(NamedTuple):
    cursor: Tile | None = None  # Where the player has moved it, if anywhere.
    lifted: Tile | None = None
    line: str | None = None  # The cursor among the glowing lines.
    hinted: Move | None = None
    is_planning: bool = False  # Taps arrange the hand, and the game waits.
    own_plan: Plan | None = None  # What Longest has just replaced, for Undo.
    note: str = ""
    meant: str | None = None  # The line that the note is about.
    tip: str = ""
    shows_result: bool = True
