"""Keeps the tail of a press, or of a run of them, off a control that it was not meant for."""

from typing import NamedTuple

from chickenfoot.app.play.pacing import STILL_MS

# Presses of one key, or on one spot, are a run until there is a pause this long between two.
RUN_MS = 900
DOUBLE_TAP_MS = 400
# From the last tile until the result has risen, as in ceremony.js.
RESULT_MS = 850

# These were meant for the position that the player saw, and for no later one.
POSITIONAL = (
    *("tile", "drag", "line", "end", "draw", "done", "skip", "reveal", "next-round"),
    *("boneyard", "only", "lay", "hint", "new-game", "daily", "step-to"),
)
# These mean something else in each position, even on a button that looks the same.
_WEIGHTY = (
    *(*POSITIONAL, "undo", "confirm", "review", "replay-round", "replay-game", "home"),
    *("enter", "close-round", "remove-person", "call-back", "leave", "rejoin"),
    *("sit-out", "remove-round"),
)
_DEALING = ("new-game", "daily")
# A move that leaves no choice cannot be a slip, so one run may make one after another.
_FORCED = ("draw", "boneyard", "only")


class Press(NamedTuple):
    action: str
    value: str
    gap: float = RUN_MS  # Milliseconds since the same key or spot was last pressed.
    age: float = RESULT_MS  # Milliseconds since the game changed, if the press was not aimed.
    still: float = STILL_MS  # Milliseconds for which nothing at all happened, before or during it.
    is_double: bool = False  # The second of a double tap.


class Guard:
    def __init__(self) -> None:
        self._first = Press("", "")
        self._position: object = None
        self._place: object = None
        self._later_presses = 0

    def holds_back(
        self, press: Press, place: object, position: object, *, is_at_the_table: bool
    ) -> bool:
        """Call it for every press. `place` stands for the screen, dialog and hand that show, and
        `position` is equal for as long as none of their controls is replaced."""
        is_reveal = press.action == "reveal"
        if is_reveal and press.still < STILL_MS:  # It could be the last person's.
            return True
        is_a_tail = press.is_double or (press.gap < RUN_MS and press.action in _DEALING)
        if is_a_tail and place != self._place and not is_reveal:
            return True
        self._place = place
        if press.gap >= RUN_MS or position == self._position or is_reveal:
            is_early = press.action == "next-round" and press.age < RESULT_MS
            self._first, self._later_presses = press, 0
            self._position = None if is_early else position
            return is_early
        self._later_presses += 1
        is_same_control = press[:2] == self._first[:2]
        is_forced_again = press.action in _FORCED and self._first.action in _FORCED
        if is_forced_again or (is_same_control and press.action == "undo"):
            return self._later_presses == 1 and press.gap < DOUBLE_TAP_MS
        return press.action in _WEIGHTY or (is_at_the_table and not is_same_control)

    @property
    def is_insistent(self) -> bool:
        """Whether the run is so long that the player may be wondering why nothing happens."""
        return self._later_presses >= 4
