"""When the moves that nobody taps for are made."""

from typing import NamedTuple

from chickenfoot.app.kit.slices import Job
from chickenfoot.engine import Move

PAUSE_MS = {"slow": 1600, "normal": 850, "fast": 350, "instant": 0}
HURRIED_MS = 60
# After a pass, a person's forced move, or one tile of a chain or of several draws, there is little
# to take in.
BRISK_PERCENT = 50
# In company, to notice whose turn is drawing for itself.
NOTICING_PERCENT = 160
# Moments that people need however fast the computer players are, and twice over at the slow pace:
# to read a hand before it is put away, and to take a slip back before the next move, or while the
# device changes hands.
READING_MS, SLIP_MS, HANDING_MS = 2125, 2500, 4000
_HURRIED_MOMENT_MS = 900
# A tab that is only following another's game waits this much longer, so that the two do not race.
FOLLOWING_MS = 3000


class Wishes(NamedTuple):
    """How the people at a table want it run."""

    pace: str = "normal"
    draws: bool = False  # Their draws and passes are made for them.
    confirms: bool = False  # Even an only play waits for its owner.


class Pacing:
    """An automatic move waits for two things that run side by side: a pause and a thought."""

    def __init__(self) -> None:
        self.is_hurried = False
        self.is_brisk = False
        self.skipping: set[int] = set()  # The people who draw and pass until a tile fits.
        self.is_following = False
        self.has_paused = False
        self.thought: Job[Move] | None = None

    def pause(self, pace: str, computers: int, percent: int | None = None) -> int:
        """Milliseconds still to wait."""
        if self.has_paused:
            return 0
        # A large table is not allowed to take much longer than one of five.
        pause = PAUSE_MS[pace] * 4 // max(4, computers)
        pause = pause * (percent or (BRISK_PERCENT if self.is_brisk else 100)) // 100
        if self.is_hurried:
            pause = min(pause, HURRIED_MS)
        return pause + FOLLOWING_MS * self.is_following

    def moment(self, pace: str, length: int) -> int:
        """Milliseconds still to wait, of a pause that is for a person's sake."""
        if self.has_paused:
            return 0
        length = _HURRIED_MOMENT_MS if self.is_hurried else length * (2 if pace == "slow" else 1)
        return length + FOLLOWING_MS * self.is_following

    def start_beat(self) -> None:
        self.has_paused = self.is_following = self.is_brisk = False
        self.thought = None

    def slow_down(self) -> None:
        self.is_hurried = False
        self.skipping.clear()
