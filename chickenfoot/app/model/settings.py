"""The player's preferences, and where they left off."""

from typing import NamedTuple

from chickenfoot import games
from chickenfoot.app.model.slots import KINDS, Slot, named
from chickenfoot.app.model.table import Seat, Table, replaced
from chickenfoot.bots.levels import FIRST_LEVEL, LEVELS
from chickenfoot.engine import GameRules

REMEMBERED_DEALS = 50
NOTICES = ("persist", "erasure")  # Shown once, and not again when the tips are.
_SCALES = {"normal": 1.0, "large": 1.22, "largest": 1.5}
_LEVELS = (FIRST_LEVEL, *(level for level in LEVELS if level != FIRST_LEVEL))
# The first value of each is its default.
OPTIONS: dict[str, tuple[str, ...]] = {
    "opponents": ("3", "2", "1"),
    "length": ("quick", "full"),
    "level": _LEVELS,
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
    "rivals": ("1", "2", "3"),  # The opponents in a race to a target, which is usually for two.
    "preview": ("on", "off"),
    **{named(game, "level"): _LEVELS for game in games.TITLES},
}

# The custom table before anyone has changed it: a newcomer's, and the first release's.
FIRST_SEATS = tuple((Seat(), *[Seat(level)] * 3) for level in (FIRST_LEVEL, "normal"))


def opponents_option(rules: GameRules) -> str:
    return "rivals" if rules.goal else "opponents"


class HouseRules(NamedTuple):
    """What is chosen for one game. The custom rules are remembered while a preset is."""

    preset: str
    custom: GameRules

    @staticmethod
    def of(rules: GameRules) -> "HouseRules":
        same = (name for name, preset in rules.presets().items() if preset == rules)
        return HouseRules(next(same, "custom"), rules)

    def with_preset(self, preset: str) -> "HouseRules":
        return self._replace(preset=preset) if preset in self.presets else self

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
        self.pad_houses: dict[str, HouseRules] = {}  # The same, for the score pad.
        self.seats = FIRST_SEATS[0]
        self.seen: list[str] = []  # Tips and notices that are shown only once.
        self.played: list[str] = []  # The codes of the last deals that left their slots.
        self.link = ""  # The last link whose pace and view were taken, so a reload leaves them.
        self.name = ""  # What the player's challenges are signed with.
        self._view_before = "auto"

    def __getitem__(self, name: str) -> str:
        return self.options[name]

    def level(self, game: str) -> str:
        return self[named(game, "level")]

    def choose_level(self, game: str, level: str) -> None:
        self.choose(named(game, "level"), level)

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
        first, second = OPTIONS[name]
        self.options[name] = second if self[name] == first else first

    def switch_view(self, *, is_auto_a_table: bool) -> bool:
        """To or from the table, and next time back to what it was. Returns whether it is to."""
        tables = ("table", "auto") if is_auto_a_table else ("table",)
        now, then = self["view"], self._view_before
        if (now in tables) == (then in tables):
            then = "list" if now in tables else "table"
        self._view_before, self.options["view"] = now, then
        return then in tables

    def first_time(self, name: str) -> bool:
        """True once for each name."""
        if name in self.seen:
            return False
        self.seen.append(name)
        return True

    def remember_deal(self, code: str) -> None:
        self.played = [*self.played, code][-REMEMBERED_DEALS:]

    def change_seat(self, number: int, seat: Seat) -> None:
        self.seats = replaced(self.seats, number, seat)

    @property
    def seated(self) -> tuple[Seat, ...]:
        """The seats as played. A computer's keeps its name only for when it is a person again."""
        return tuple(Seat(seat.level) if seat.level else seat for seat in self.seats)

    def standard_table(self, game: str = games.DEFAULT) -> Table:
        """What Play deals. A game that comes in styles has a choice of those, and not of length."""
        rules = games.standard(game)
        if style := self.style(game):
            rules = rules.presets()[style]
        elif self["length"] == "quick":
            rules = rules.quick()
        return self.solo_table(rules)

    def solo_table(self, rules: GameRules) -> Table:
        opponents = max(int(self[opponents_option(rules)]), rules.table_sizes[0] - 1)
        return Table.solo(rules, opponents, self.level(rules.game))

    def style(self, game: str) -> str:
        """The preset that is chosen in the game's lobby, if it offers any."""
        styles, preset = games.words_type(game).styles, self.house(game).preset
        return preset if preset in styles else next(iter(styles), "")

    def choose_preset(self, game: str, preset: str) -> None:
        self.houses[game] = self.house(game).with_preset(preset)

    def house(self, game: str) -> HouseRules:
        return self.houses.get(game) or HouseRules("standard", games.standard(game))
