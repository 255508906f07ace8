"""The player's preferences, and where they left off."""

from chickenfoot.app.match import SLOTS
from chickenfoot.app.table import QUICK_ROUNDS, Seat, Table
from chickenfoot.bots import LEVELS
from chickenfoot.engine import PRESETS, Rules

REMEMBERED_DEALS = 50
NOTICES = ("persist", "erasure")  # Shown once, and not again when the tips are.
# The first value of each is its default.
OPTIONS: dict[str, tuple[str, ...]] = {
    "opponents": ("3", "2", "1"),
    "length": ("full", "quick"),
    "level": ("normal", *(level for level in LEVELS if level != "normal")),
    "preset": (*PRESETS, "custom"),
    "pace": ("normal", "slow", "fast", "instant"),
    "view": ("list", "table"),
    "faces": ("dots", "numbers"),
    "size": ("normal", "large", "largest"),
    "sort": ("number", "points"),
    "auto_line": ("off", "on"),
    "confirm": ("off", "on"),
    "auto_draw": ("off", "on"),
    "counter": ("off", "on"),
    "sound": ("on", "off"),
    "tips": ("on", "off"),
    "keys": ("on", "off"),
    "place": ("start", *SLOTS),
}


class Settings:
    def __init__(self) -> None:
        self.options = {name: values[0] for name, values in OPTIONS.items()}
        self.custom_rules = Rules()
        self.seats = Table.solo(Rules(), 3, "normal").seats
        self.seen: list[str] = []  # Tips and notices that are shown only once.
        self.played: list[str] = []  # The codes of the last deals that left their slots.
        self.link = ""  # The last link whose pace and view were taken, so a reload leaves them.

    def __getitem__(self, name: str) -> str:
        return self.options[name]

    def is_on(self, name: str) -> bool:
        return self.options[name] == "on"

    @property
    def has_labels(self) -> bool:
        """Whether the board shows each line's label, so that words may name lines by it."""
        return self["view"] == "list"

    def choose(self, name: str, value: str) -> None:
        if value in OPTIONS.get(name, ()):
            self.options[name] = value

    def toggle(self, name: str) -> None:
        first, second = OPTIONS[name]
        self.options[name] = second if self.options[name] == first else first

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

    def standard_table(self) -> Table:
        rules = Rules(rounds=QUICK_ROUNDS if self["length"] == "quick" else None)
        return Table.solo(rules, int(self["opponents"]), self["level"])

    def house_table(self) -> Table:
        """The table on the House rules screen, which may not be playable as it stands."""
        return Table(PRESETS.get(self["preset"], self.custom_rules), self.seated)
