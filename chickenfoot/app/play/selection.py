"""What the player is in the middle of. It is never saved, and any move clears it."""

from typing import TYPE_CHECKING

from chickenfoot.app.kit.slices import Job
from chickenfoot.app.model.plan import Plan
from chickenfoot.engine import Move, Tile

if TYPE_CHECKING:
    from chickenfoot.coach.hint import Hint


class Selection:
    def __init__(self) -> None:
        self.cursor: Tile | None = None
        self.lifted: Tile | None = None
        self.line: str | None = None  # The cursor among the glowing lines.
        self.is_planning = False  # Taps arrange the hand, and the game waits.
        self.own_plan: Plan | None = None  # What Longest has just replaced, for Undo.
        self.note = ""
        self.meant: str | None = None  # The line that the note is about.
        self.untried: list[Move] = []  # The plays that the picture has yet to get ready for.
        self.hint: Job[Hint] | None = None

    @property
    def is_hinting(self) -> bool:
        return self.hint is not None and not self.hint.is_done

    @property
    def hinted(self) -> Move | None:
        return self.hint.answer.move if self.hint and self.hint.is_done else None
