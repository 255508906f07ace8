"""How boards are shown, given the settings, the screen and the game."""

from typing import NamedTuple

from chickenfoot.app.model.room import Room
from chickenfoot.app.model.settings import Settings
from chickenfoot.app.model.table import Table
from chickenfoot.engine import Shape, full_set

_LOWEST_ROW = 40
# What a readable picture needs of the screen, in square rems: for the hand and the buttons, for
# each seat, and for each tile of the set.
_AREAS = 200, 40, 6.3


def usual_view(table: Table, room: Room, scale: float) -> str:
    """The picture, unless a whole round's tiles would be too small for the player's text and tiles.

    A snake has so few ends that its picture is clear on any screen.
    """
    if table.rules.shape is Shape.SNAKE:
        return "table"
    if room.is_broad:
        return "both"
    fixed, seat, tile = _AREAS
    if table.rules.shape is Shape.ROWS:  # Each further row leaves all the others less room.
        seat *= max(1, len(table.seats) - 3)
    needed = fixed + seat * len(table.seats) + tile * len(full_set(table.rules.top))
    return "table" if room.width * room.height >= needed * (scale * room.rem) ** 2 else "list"


class Display(NamedTuple):
    room: Room
    view: str  # "list", "table" or "both".
    scale: float
    shape: Shape
    has_keys: bool
    has_dots: bool
    has_counter: bool
    has_plan: bool  # The hand lies flat, as a run and spares, and the list has the players' faces.
    has_race: bool  # There is a target, and room to show the race to it.
    has_preview: bool
    has_passes: bool  # The counter also shows what each player has passed on.

    @staticmethod
    def of(table: Table, settings: Settings, room: Room) -> "Display":
        rules, view = table.rules, settings["view"]
        return Display(
            room,
            usual_view(table, room, settings.scale) if view == "auto" else view,
            settings.scale,
            rules.shape,
            has_keys=settings.is_on("keys"),
            has_dots=settings["faces"] == "dots",
            has_counter=settings.is_on("counter"),
            has_plan=rules.has_own_lines,
            has_race=bool(rules.goal) and (room.is_sideways or room.height >= 38 * room.rem),
            has_preview=settings.is_on("preview"),
            has_passes=rules.passes_tell,
        )

    @property
    def is_table(self) -> bool:
        return self.view == "table"

    @property
    def may_show_picture(self) -> bool:
        """A list that was chosen on a broad screen is left to itself, if it can fill one."""
        return self.shape is Shape.SNAKE or not (self.view == "list" and self.room.is_broad)

    @property
    def has_labels(self) -> bool:
        """Whether the board shows each line's label, so that words may name lines by it."""
        return not self.is_table

    @property
    def half(self) -> int:
        """The width of a tile in the list, in pixels."""
        share = 0.042 if self.view == "both" else 0.052
        wanted = share * min(self.room.width, self.room.height)
        return round(self.scale * max(28, min(wanted, 44)))

    @property
    def text(self) -> float:
        """The size of a row's label."""
        return max(0.8 * self.room.rem, 0.42 * self.half)

    @property
    def row(self) -> int:
        """The height of a row."""
        lines = 2.35 if self.has_plan else 1.7
        return round(max(_LOWEST_ROW, 1.34 * self.half, lines * self.text))
