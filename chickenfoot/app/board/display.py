"""How boards are shown, given the settings, the screen and the game."""

from typing import NamedTuple

from chickenfoot.app.model.settings import Settings
from chickenfoot.engine import GameRules, Shape

_PICTURED = (Shape.TREE,)  # The shapes that `app.layout` can lay on a table.


class Display(NamedTuple):
    has_picture: bool
    is_table: bool
    has_keys: bool
    has_counter: bool
    board_width: float
    is_compact: bool
    screen_shape: float

    @staticmethod
    def of(rules: GameRules, settings: Settings, measures: tuple[float, bool, float]) -> "Display":
        has_picture = rules.shape in _PICTURED
        is_table = has_picture and settings["view"] == "table"
        has_keys, has_counter = settings.is_on("keys"), settings.is_on("counter")
        return Display(has_picture, is_table, has_keys, has_counter, *measures)

    @property
    def has_labels(self) -> bool:
        """Whether the board shows each line's label, so that words may name lines by it."""
        return not self.is_table
