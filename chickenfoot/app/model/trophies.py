"""The trophies that a player has earned. What earns them is loaded only when a game ends."""

from collections.abc import Mapping
from typing import NamedTuple

from chickenfoot.app.model.fields import Date


class Earned(NamedTuple):
    day: Date
    match: str  # The id of the game that first earned it.


class Shelf(NamedTuple):
    earned: Mapping[str, Earned] = {}  # By name. One that this release does not know is kept.

    def after(self, names: list[str], earned: Earned) -> "Shelf":
        return Shelf(dict.fromkeys(names, earned) | {**self.earned})
