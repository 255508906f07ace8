"""When the moves that nobody taps for are made."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from chickenfoot.app.kit.slices import Job
from chickenfoot.engine import Event, Kind, Move


class Beat(IntEnum):
    """How long there is to take in what has just happened, in milliseconds at the normal pace."""

    DRAW = 130  # One of several, face down.
    PASS = 180
    OWN = 280  # A person knows their own tile, so it only has to land: see `flightMs` in motion.js.
    EXPECTED = 320  # It lands where everybody is already looking.
    TILE = 450
    NEWS = 600  # A deal, new lines, or a score.


# After a computer player's tile. The other beats are in proportion.
PAUSE_MS = {"slow": 1500, "normal": int(Beat.TILE), "fast": 280, "instant": 0}
# The mean wait for one computer player's turn at the normal pace, from `bench pace`.
COMPUTER_TURN_MS = 380
HURRIED_MS = 60
# In company, to notice whose turn is drawing for itself.
NOTICING_MS = {"slow": 2560, "normal": 1360, "fast": 560, "instant": 0}
# Moments that people need however fast the computer players are, and twice over at the slow pace:
# to read a hand before it is put away, and to take a slip back before the next move, or while the
# device changes hands.
READING_MS, SLIP_MS, HANDING_MS = 2125, 2500, 4000
_HURRIED_MOMENT_MS = 900
# A tab that is only following another's game waits this much longer, so that the two do not race.
FOLLOWING_MS = 3000
_NEWS = {Kind.OPENED, Kind.SCORED, Kind.DROPPED}


class Wishes(NamedTuple):
    """How the people at a table want it run."""

    pace: str = "normal"
    draws: bool = False  # Their draws and passes are made for them.
    confirms: bool = False  # Even an only play waits for its owner.


def beat_after(events: Iterable[Event], *, is_own: bool, is_expected: bool) -> Beat:
    """From the events of one move. What comes next has no part in it, since that is hidden."""
    kinds = {event.kind for event in events}
    if kinds & _NEWS:
        return Beat.NEWS
    if is_own and kinds & {Kind.LAID, Kind.DREW}:
        return Beat.OWN
    if Kind.LAID not in kinds:
        return Beat.PASS if kinds - {Kind.DREW} else Beat.DRAW
    return Beat.EXPECTED if is_expected else Beat.TILE


class Pacing:
    """An automatic move waits for two things that run side by side: a pause and a thought."""

    def __init__(self) -> None:
        self.is_hurried = False
        self.is_catching_up = False  # With other devices, which have made these moves long ago.
        self.beat = Beat.NEWS
        self.skipping: set[int] = set()  # The people who draw and pass until a tile fits.
        self.is_following = False
        self.has_paused = False
        self.thought: Job[Move] | None = None

    def pause(self, pace: str, computers: int) -> int:
        """Milliseconds still to wait."""
        # A large table is kept near the length of one of five, as far as its tiles can be followed.
        length = max(self.beat * 4 // max(4, computers), min(self.beat, Beat.EXPECTED))
        return self._left_of(length * PAUSE_MS[pace] // Beat.TILE)

    def notice(self, pace: str) -> int:
        return self._left_of(NOTICING_MS[pace])

    def moment(self, pace: str, length: int) -> int:
        """Milliseconds still to wait, of a pause that is for a person's sake."""
        if self.has_paused:
            return 0
        length = _HURRIED_MOMENT_MS if self.is_hurried else length * (2 if pace == "slow" else 1)
        return length + FOLLOWING_MS * self.is_following

    def start_beat(self) -> None:
        self.has_paused = self.is_following = False
        self.beat, self.thought = Beat.NEWS, None

    def slow_down(self) -> None:
        self.is_hurried = False
        self.skipping.clear()

    def _left_of(self, pause: int) -> int:
        if self.has_paused or self.is_catching_up:
            return 0
        if self.is_hurried:
            pause = min(pause, HURRIED_MS)
        return pause + FOLLOWING_MS * self.is_following
