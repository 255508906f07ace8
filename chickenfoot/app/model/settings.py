"""The player's preferences, and where they left off."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from chickenfoot import games
from chickenfoot.app.kit.codec import last
from chickenfoot.app.model.fields import MOST_SEATS, GameName, Level, Rules, TypedName
from chickenfoot.app.model.slots import Slot
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.bots.levels import FIRST_LEVEL, LEVELS
from chickenfoot.engine import GameRules, require

REMEMBERED_DEALS = 50
NOTICES = ("persist", "erasure")  # Shown once, and not again when the tips are.
_SCALES = {"normal": 1.0, "large": 1.22, "largest": 1.5}
_MOST_SEEN = 500  # Far more than there are tips.
# The first value of each is its default.
OPTIONS: dict[str, tuple[str, ...]] = {
    "opponents": ("3", "2", "1"),
    "duel_opponents": ("1", "2", "3"),  # In a game that is usually for two.
    "length": ("quick", "full"),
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
    "preview": ("on", "off"),
}


def opponents_option(rules: GameRules) -> str:
    return "duel_opponents" if rules.is_for_two else "opponents"


def _options(stored: dict[str, str], _: str) -> dict[str, str]:
    """One that is missing takes its default, and one from a later release is kept for it."""
    options = {name: values[0] for name, values in OPTIONS.items()} | stored
    for name, allowed in OPTIONS.items():
        require(name, options[name], allowed)
    return options


class HouseRules(NamedTuple):
    """What is chosen for one game. The custom rules are remembered while a preset is."""

    preset: str
    custom: Rules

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


@dataclass(eq=False, repr=False)
class Settings:
    options: Annotated[dict[str, str], _options] = field(default_factory=lambda: _options({}, ""))
    levels: dict[GameName, Level] = field(default_factory=dict)
    place: Slot | None = None  # The game that a new tab opens on.
    houses: dict[GameName, HouseRules] = field(default_factory=dict)
    pad_houses: dict[GameName, HouseRules] = field(default_factory=dict)
    seats: tuple[Seat, ...] = (Seat(), *[Seat(FIRST_LEVEL)] * 3)  # Under House rules.
    has_chosen_seats: bool = False
    seen: Annotated[tuple[str, ...], last(_MOST_SEEN)] = ()  # Tips and notices, shown only once.
    played: Annotated[tuple[str, ...], last(REMEMBERED_DEALS)] = ()  # Deals that left their slots.
    link: str = ""  # The last link whose pace and view were taken, so a reload leaves them.
    name: TypedName = ""  # What the player's challenges are signed with.
    _view_before = "auto"

    def __getitem__(self, name: str) -> str:
        return self.options[name]

    def snapshot(self) -> list[object]:
        """Equal for as long as nothing is changed."""
        return [one.copy() if isinstance(one, dict) else one for one in vars(self).values()]

    def check(self) -> None:
        require("the number of seats", len(self.seats), range(2, MOST_SEATS + 1))
        for game, house in (*self.houses.items(), *self.pad_houses.items()):
            require("preset", house.preset, [*house.presets])
            if house.custom.game != game:
                raise ValueError(f"the house rules of {game} are another game’s")

    def level(self, game: str) -> str:
        return self.levels.get(game, FIRST_LEVEL)

    def choose_level(self, game: str, level: str) -> None:
        if level in LEVELS:
            self.levels[game] = level

    def is_on(self, name: str) -> bool:
        return self.options[name] == "on"

    @property
    def scale(self) -> float:
        return _SCALES[self["size"]]

    def choose(self, name: str, value: str) -> None:
        if value in OPTIONS.get(name, ()):
            self.options[name] = value

    def toggle(self, name: str) -> str:
        first, second = OPTIONS[name]
        self.options[name] = second if self[name] == first else first
        return self[name]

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
        self.seen += (name,)
        return True

    def remember_deal(self, game: str, code: str) -> None:
        self.played = (*self.played, f"{game}:{code}")[-REMEMBERED_DEALS:]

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
        styles, preset = games.rules_type(game).styles, self.house(game).preset
        return preset if preset in styles else next(iter(styles), "")

    def choose_preset(self, game: str, preset: str) -> None:
        self.houses[game] = self.house(game).with_preset(preset)

    def house(self, game: str) -> HouseRules:
        return self.houses.get(game) or HouseRules("standard", games.standard(game))
