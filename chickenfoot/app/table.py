"""Who sits down to play, and under which rules."""

from typing import NamedTuple
from unicodedata import bidirectional, category, normalize

from chickenfoot.app.errors import RefusedError
from chickenfoot.engine import Rules

LONGEST_NAME = 20
# What the box for a name takes: well past the limit, so that no name is cut short unsaid.
LONGEST_TYPED_NAME = 200
QUICK_ROUNDS = 4
# One letter for each kind of seat, in stats keys and in links.
SEAT_LETTERS = {None: "p", "easy": "e", "normal": "n", "expert": "x"}
SEAT_KINDS = {letter: level for level, letter in SEAT_LETTERS.items()}
_HENS = ("Hazel", "Rusty", "Pearl", "Ginger", "Clover", "Pepper", "Maple", "Olive")
# The marks that would reverse the text around a name.
_TURNING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def clean_name(name: str) -> str:
    """With single spaces, and without controls, lone surrogates or marks that turn text."""
    kept = (
        letter
        for letter in " ".join(name.split())
        if category(letter) not in ("Cc", "Cs") and bidirectional(letter) not in _TURNING
    )
    return " ".join("".join(kept).split())


def name_key(name: str) -> str:
    """Equal for two spellings of one name, whatever their case or how their accents are encoded."""
    return normalize("NFKC", name).casefold()


class Seat(NamedTuple):
    level: str | None = None  # None is a person.
    name: str = ""  # An empty name is filled in by the table.


class Table(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]

    @staticmethod
    def solo(rules: Rules, opponents: int, level: str) -> "Table":
        return Table(rules, (Seat(), *[Seat(level)] * opponents))

    @staticmethod
    def from_key(key: str) -> "Table":
        """The reverse of `key`, without the names. Raises ValueError for any other text."""
        top, legs, hand_size, blank, opening, dead_foot, rounds, seats = key.split(".")
        if not set(seats) <= SEAT_KINDS.keys():
            raise ValueError(f"{seats!r:.20} is not a list of seats")
        rules = Rules(
            top=int(top),
            legs=int(legs),
            hand_size=int(hand_size),
            double_blank=int(blank),
            opening={"s": "set-aside", "h": "holder"}.get(opening, opening),
            dead_foot={"b": "block", "c": "close"}.get(dead_foot, dead_foot),
            rounds=int(rounds),
        )
        return Table(rules, tuple(Seat(SEAT_KINDS[letter]) for letter in seats))

    @property
    def letters(self) -> str:
        return "".join(SEAT_LETTERS[seat.level] for seat in self.seats)

    @property
    def key(self) -> str:
        """Equal for two tables exactly when their results can be compared."""
        r = self.rules
        parts = (r.top, r.legs, r.hand_size, r.double_blank, r.opening[0], r.dead_foot[0])
        return ".".join(map(str, (*parts, r.round_count, self.letters)))

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.level is None]

    @property
    def is_company(self) -> bool:
        return len(self.people) > 1

    @property
    def you(self) -> int | None:
        """The seat that is spoken to as "you": the only person, if there is only one."""
        return None if self.is_company else self.people[0]

    def names(self) -> list[str]:
        taken = {name_key(seat.name) for seat in self.seats}
        hens = (hen for hen in _HENS if name_key(hen) not in taken)
        return [
            seat.name or (next(hens) if seat.level else f"Player {number + 1}")
            for number, seat in enumerate(self.seats)
        ]

    def check(self) -> None:
        """Refuse a table that cannot be played at."""
        try:
            self.rules.check_table(len(self.seats))
        except ValueError as error:
            raise RefusedError(f"This table cannot be dealt: {error}.") from None
        if not self.people:
            raise RefusedError("At least one seat must be a person.")
        names = [name_key(name) for name in self.names()]
        for name in self.names():
            if len(name) > LONGEST_NAME:
                raise RefusedError(
                    f"A name can have up to {LONGEST_NAME} characters, "
                    f"and “{name:.30}” has {len(name)}."
                )
            if names.count(name_key(name)) > 1:
                raise RefusedError(f"Two players are called “{name}”. Give each their own name.")
