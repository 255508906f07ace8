"""The player's preferences, and where they left off."""

from dataclasses import dataclass, field
from typing import Annotated

from chickenfoot import games
from chickenfoot.app.kit.codec import last
from chickenfoot.app.model.fields import MOST_SEATS, GameName, TypedName
from chickenfoot.app.model.setup import Setup, at_level
from chickenfoot.app.model.slots import Slot
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.bots.levels import LEVELS
from chickenfoot.engine import require
from chickenfoot.language import tr

REMEMBERED_DEALS = 50
NOTICES = ("persist", "erasure")  # Shown once, and not again when the tips are.
_SCALES = {"normal": 1.0, "large": 1.22, "largest": 1.5}
_MOST_SEEN = 500  # Far more than there are tips.
# The first value of each is its default.
OPTIONS: dict[str, tuple[str, ...]] = {
    "pace": ("normal", "slow", "fast", "instant"),
    "view": ("auto", "list", "table", "both"),
    "faces": ("dots", "numbers"),
    "ink": ("color", "black"),  # Of the dots.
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
    "devices": ("one", "own"),  # For playing together.
}


def _options(stored: dict[str, str], _: str) -> dict[str, str]:
    """One that is missing takes its default, and one from a later release is kept for it."""
    options = {name: values[0] for name, values in OPTIONS.items()} | stored
    for name, allowed in OPTIONS.items():
        require(name, options[name], allowed)
    return options


@dataclass(eq=False, repr=False)
class Settings:
    options: Annotated[dict[str, str], _options] = field(default_factory=lambda: _options({}, ""))
    game: GameName = games.DEFAULT  # The start screen's tab.
    place: Slot | None = None  # The game that a new tab opens on.
    setups: dict[GameName, Setup] = field(default_factory=dict)
    pad_setups: dict[GameName, Setup] = field(default_factory=dict)
    company: tuple[Seat, ...] = ()  # Seats from an upgrade, until the family has taken them in.
    seen: Annotated[tuple[str, ...], last(_MOST_SEEN)] = ()  # Tips and notices, shown only once.
    played: Annotated[tuple[str, ...], last(REMEMBERED_DEALS)] = ()  # Deals that left their slots.
    link: str = ""  # The last link whose pace and view were taken, so a reload leaves them.
    name: TypedName = ""  # What the player's challenges are signed with.
    relays: tuple[str, ...] = ()  # For the player's new tables, in place of the build's.
    _view_before = "auto"

    def __getitem__(self, name: str) -> str:
        return self.options[name]

    def snapshot(self) -> list[object]:
        """Equal for as long as nothing is changed."""
        return [one.copy() if isinstance(one, dict) else one for one in vars(self).values()]

    def check(self) -> None:
        require(tr("the number of seats"), len(self.company), range(MOST_SEATS + 1))
        for game, setup in (*self.setups.items(), *self.pad_setups.items()):
            setup.check(game)

    def setup(self, game: str) -> Setup:
        return self.setups.get(game) or Setup.usual(game)

    def level(self, game: str) -> str:
        return self.setup(game).level

    def choose_level(self, game: str, level: str) -> None:
        if level in LEVELS:
            setup = self.setup(game)
            self.setups[game] = setup._replace(seats=at_level(setup.seats, level))

    def is_on(self, name: str) -> bool:
        return self.options[name] == "on"

    @property
    def language(self) -> str:
        """Empty follows the browser. The build says which there are, so it is not in OPTIONS."""
        return self.options.get("language", "")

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

    def standard_table(self, game: str = games.DEFAULT) -> Table:
        """The player's rules at a table for one, which can be dealt whatever they have set up."""
        setup = self.setup(game)
        table = setup.table()
        count = len(table.seats) if len(table.seats) in table.rules.table_sizes else 4
        return Table.solo(table.rules.fitted(count), count - 1, setup.level)
