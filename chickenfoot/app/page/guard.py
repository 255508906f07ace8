"""Keeps the tail of a press, or of a run of them, off a control that it was not meant for."""

from typing import NamedTuple

from chickenfoot.app.kit.actions import Trait
from chickenfoot.app.play.handover import STILL_MS

# Presses of one key, or on one spot, are a run until there is a pause this long between two.
RUN_MS = 900
DOUBLE_TAP_MS = 400
# From the last tile until the result has risen, as in ceremony.js.
RESULT_MS = 850


class Press(NamedTuple):
    action: str
    value: str
    traits: tuple[Trait, ...] = ()
    is_double: bool = False  # The second of a double tap.
    gap: float = RUN_MS  # Milliseconds since the same key or spot was last pressed.
    age: float = RESULT_MS  # Milliseconds since the game changed, if the press was not aimed.
    still: float = STILL_MS  # Milliseconds for which nothing at all happened, before or during it.


def least_times(traits: tuple[Trait, ...]) -> dict[str, int]:
    """A single press that reaches these is treated as one with no times is."""
    age = {"age": RESULT_MS} if Trait.ENDS_A_RESULT in traits else {}
    still = {"still": STILL_MS} if Trait.SHOWS_A_HAND in traits else {}
    return {"gap": RUN_MS} | age | still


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
        is_reveal = Trait.SHOWS_A_HAND in press.traits
        if is_reveal and press.still < STILL_MS:  # It could be the last person's.
            return True
        is_a_tail = press.is_double or (press.gap < RUN_MS and Trait.DEALS in press.traits)
        if is_a_tail and place != self._place and not is_reveal:
            return True
        self._place = place
        if press.gap >= RUN_MS or position == self._position or is_reveal:
            is_early = Trait.ENDS_A_RESULT in press.traits and press.age < RESULT_MS
            self._first, self._later_presses = press, 0
            self._position = None if is_early else position
            return is_early
        self._later_presses += 1
        is_same_control = press[:2] == self._first[:2]
        is_forced_again = Trait.FORCED in press.traits and Trait.FORCED in self._first.traits
        if is_forced_again or (is_same_control and Trait.REPEATS in press.traits):
            return self._later_presses == 1 and press.gap < DOUBLE_TAP_MS
        is_weighty = Trait.WEIGHTY in press.traits or Trait.POSITIONAL in press.traits
        return is_weighty or (is_at_the_table and not is_same_control)

    @property
    def is_insistent(self) -> bool:
        """Whether the run is so long that the player may be wondering why nothing happens."""
        return self._later_presses >= 4
