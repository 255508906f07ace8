"""The size of the screen, as the page measures it."""

from typing import NamedTuple


class Room(NamedTuple):
    """In CSS pixels. `rem` is the size of the player's text."""

    width: float = 390
    height: float = 844
    rem: float = 16

    @property
    def is_broad(self) -> bool:
        """Whether the picture and the list fit side by side."""
        return self.width >= max(960, self.height) and self.height > 480

    @property
    def is_sideways(self) -> bool:
        return self.width >= 1.25 * self.height
