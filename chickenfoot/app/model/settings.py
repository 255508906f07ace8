"""The player's preferences, and where they left off."""

from typing import NamedTuple

from chickenfoot import games
from chickenfoot.app.model.slots import KINDS, Slot
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.bots.levels import LEVELS
from chickenfoot.engine import GameRules

REMEMBERED_DEALS = 50
NOTICES = ("persist", "erasure")  # Shown once, and not again when the tips are.
_SCALES = {"normal": 1.0, "large": 1.22, "largest": 1.5}
# The first value of each is its default.
OPTIONS: dict[str, tuple[str, ...]] = {
    "opponents": ("3", "2", "1"),
    "length": ("quick", "full"),
    "level": ("normal", *(level for level in LEVELS if level != "normal")),
    "pace": ("normal", "slow", "fast", "instant"),
    "view": ("auto", "list", "table", "both"),
    "faces": ("dots", "numbers"),
    "size": tuple(_SCALES),
    "sort": ("number", "points"),
    "auto_line": ("off", "on"),
    "confirm": ("off", "on"),
    "auto_draw": ("off", "on"),
    "counter": ("off", "on"),
    "sound": ("on", "off"),
    "tips": ("on", "off"),
    "keys": ("on", "off"),
    "place": ("start", *KINDS),
}


class HouseRules(NamedTuple):
    """What is chosen for one game. The custom rules are remembered while a preset is."""

    preset: str
    custom: GameRules

    @property
    def presets(self) -> dict[str, str]:
        titles = {name: title for name, (title, _) in self.custom.preset_changes.items()}
        return titles | {"custom": "Custom"}

    @property
    def rules(self) -> GameRules:
        return self.custom.presets().get(self.preset, self.custom)


class Settings:
    def __init__(self) -> None:
        self.options = {name: values[0] for name, values in OPTIONS.items()}
        self.game = games.DEFAULT  # Whose slot the option `place` means.
        self.houses: dict[str, HouseRules] = {}  # By game, once anything has been chosen.
        self.seats = Table.solo(games.standard(), 3, "normal").seats
        self.seen: list[str] = []  # Tips and notices that are shown only once.
        self.played: list[str] = []  # The codes of the last deals that left their slots.
        self.link = ""  # The last link whose pace and view were taken, so a reload leaves them.
        self._view_before = "auto"

    def __getitem__(self, name: str) -> str:
        return self.options[name]

    def is_on(self, name: str) -> bool:
        return self.options[name] == "on"

    @property
    def scale(self) -> float:
        return _SCALES[self["size"]]

    @property
    def place(self) -> Slot | None:
        """The game that a new tab opens on."""
        return None if self["place"] == "start" else Slot(self.game, self["place"])

    @place.setter
    def place(self, slot: Slot | None) -> None:
        self.game, self.options["place"] = slot or (games.DEFAULT, "start")

    def choose(self, name: str, value: str) -> None:
        if value in OPTIONS.get(name, ()):
            self.options[name] = value

    def toggle(self, name: str) -> None:
        """The view goes to the table, and from there back to what it was."""
        if name != "view":
            first, second = OPTIONS[name]
            self.options[name] = second if self[name] == first else first
        elif self[name] == "table":
            self.options[name] = self._view_before
        else:
            self._view_before, self.options[name] = self[name], "table"

    def first_time(self, name: str) -> bool:
        """True once for each name."""
        if name in self.seen:
            return False
        self.seen.append(name)
        return True

    def remember_deal(self, code: str) -> None:
        self.played = [*self.played, code][-REMEMBERED_DEALS:]

    def change_seat(self, number: int, seat: Seat) -> None:
        self.seats = (*self.seats[:number], seat, *self.seats[number + 1 :])

    @property
    def seated(self) -> tuple[Seat, ...]:
        """The seats as played. A computer's keeps its name only for when it is a person again."""
        return tuple(Seat(seat.level) if seat.level else seat for seat in self.seats)

    def standard_table(self, game: str = games.DEFAULT) -> Table:
        full = games.standard(game)
        rules = full.quick() if self["length"] == "quick" else full
        return Table.solo(rules, int(self["opponents"]), self["level"])

    def house(self, game: str) -> HouseRules:
        return self.houses.get(game) or HouseRules("standard", games.standard(game))
