"""Who sits down to play, and under which rules."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, TypeVar

from chickenfoot import games
from chickenfoot.app.kit.codec import among
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.names import (
    check_lengths,
    check_names,
    default_name,
    name_key,
    shown_names,
)
from chickenfoot.app.model.fields import Level, Rules, TypedName
from chickenfoot.app.model.flocks import BIRDS, FLOCKS, LEVEL_NAMES
from chickenfoot.bots.levels import LEVELS
from chickenfoot.engine import GameRules
from chickenfoot.engine.outcome import Sides
from chickenfoot.games.words import Words
from chickenfoot.language import tr, tr_n, worded_cache
from chickenfoot.phrases import listed

T = TypeVar("T")

# One letter for each kind of seat, in stats keys and in links.
SEAT_LETTERS: dict[str | None, str] = {None: "p"} | LEVELS
SEAT_KINDS = {letter: level for level, letter in SEAT_LETTERS.items()}


def replaced(things: tuple[T, ...], place: int, thing: T) -> tuple[T, ...]:
    return (*things[:place], thing, *things[place + 1 :])


def free_birds(taken: Iterable[str]) -> list[str]:
    used = set(taken)
    return [bird for bird in BIRDS if bird not in used]


class Seat(NamedTuple):
    level: Level | None = None  # None is a person.
    name: TypedName = ""  # An empty name is filled in by the table, and so is an empty bird.
    bird: Annotated[str, among(["", *BIRDS])] = ""


def with_birds(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Each person has the bird that a table would show for them."""
    free = iter(free_birds(seat.bird for seat in seats))
    return tuple(one if one.level or one.bird else one._replace(bird=next(free)) for one in seats)


@lru_cache(maxsize=256)
def _seats(letters: str) -> tuple[Seat, ...]:
    if not set(letters) <= SEAT_KINDS.keys():
        raise ValueError(tr("{text} is not a list of seats", text=f"{letters!r:.20}"))
    return tuple(Seat(SEAT_KINDS[letter]) for letter in letters)


def seats_of(key: str) -> tuple[Seat, ...]:
    """Without reading its rules, since a record can have thousands of tables."""
    return _seats(key.rpartition(".")[2])


def game_of(key: str) -> str | None:
    """None for a text that is no table's key."""
    try:
        return Table.from_key(key).rules.game
    except ValueError:
        return None


def level_of(seats: tuple[Seat, ...]) -> str | None:
    """Of all the computer players, where one person plays a table of one level."""
    levels = [seat.level for seat in seats if seat.level]
    return levels[0] if len({*levels}) == 1 and len(levels) == len(seats) - 1 else None


def name_computers(count: int, level: str, *, has_partners: bool) -> str:
    if has_partners:
        # For translators: computer players, one of whom may be a partner. {level} is as "Easy".
        return tr_n(
            "{count} {level} player", "{count} {level} players", count, level=LEVEL_NAMES[level]()
        )
    return tr_n(
        "{count} {level} opponent", "{count} {level} opponents", count, level=LEVEL_NAMES[level]()
    )


def name_people(count: int) -> str:
    return tr_n("{count} person", "{count} people", count)


class Table(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    has_open_hands: bool = False  # In company, each hand shows on its turn without being asked for.

    @staticmethod
    def solo(rules: GameRules, opponents: int, level: str) -> "Table":
        return Table(rules, (Seat(), *[Seat(level)] * opponents))

    @staticmethod
    def from_key(key: str) -> "Table":
        """The reverse of `key`, without the names. Raises ValueError for any other text."""
        game = first if (first := key.partition(".")[0]) in games.TITLES else games.DEFAULT
        kind = games.rules_type(game)
        *values, _ = key.split(".")[game != games.DEFAULT :]
        options = zip(kind.always_stated(), (one for one in values if "=" not in one), strict=True)
        rules = kind(**{name: kind.options()[name].expand(text) for name, text in options})
        if added := dict(one.split("=") for one in values if "=" in one):
            rules = games.read_rules(rules, added)
        table = Table(rules, seats_of(key))
        table.check_seats()
        if table.key != key:
            raise ValueError(
                tr("{text} is not written as {proper}", text=f"{key!r:.40}", proper=table.key)
            )
        return table

    @property
    def letters(self) -> str:
        return "".join(SEAT_LETTERS[seat.level] for seat in self.seats)

    @property
    def key(self) -> str:
        """Equal for two tables exactly when their results can be compared."""
        game, values = self.rules.game, self.rules.in_force(len(self.seats))
        parts = [
            f"{name}={option.write(values[name])}"
            if option.is_added
            else option.abbreviate(values[name])
            for name in self.rules.stated()
            for option in [self.rules.options()[name]]
        ]
        return ".".join([*[game] * (game != games.DEFAULT), *parts, self.letters])

    @property
    def words(self) -> Words[Any]:
        return words_for(self, (*self.people,))

    @property
    def sides(self) -> Sides:
        return self.rules.sides(len(self.seats))

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.level is None]

    @property
    def is_company(self) -> bool:
        return len(self.people) > 1

    @property
    def level(self) -> str | None:
        return level_of(self.seats)

    def names(self) -> list[str]:
        """The same in every language, so these are the ones to store, send and compare."""
        taken = {name_key(seat.name) for seat in self.seats}
        free = {
            level: iter([name for name in FLOCKS[level].names if name_key(name) not in taken])
            for level in {seat.level for seat in self.seats}
            if level
        }
        return [
            seat.name or (next(free[seat.level]) if seat.level else default_name(number))
            for number, seat in enumerate(self.seats)
        ]

    def shown_names(self) -> list[str]:
        return shown_names(self.names())

    def birds(self) -> tuple[str, ...]:
        """Each seat's portrait, as `site/birds.py` names them."""
        return _birds(self)

    def describe(self) -> str:
        game, about = self.rules.game, self.particulars()
        return about if game == games.DEFAULT else f"{games.TITLES[game]()}: {about}"

    def particulars(self) -> str:
        """The rules and the seats, without the game's name."""
        levels = [seat.level for seat in self.seats if seat.level]
        if self.letters == "p" * len(self.people) + self.letters[-1] * len(levels):
            seats = [name_people(len(self.people))] * self.is_company
            if levels:
                seats.append(
                    name_computers(len(levels), levels[0], has_partners=self.sides.has_partners)
                )
        else:
            # For translators: in a list of seats, as in "person, Easy and Expert".
            seats = [
                LEVEL_NAMES[seat.level]() if seat.level else tr("person") for seat in self.seats
            ]
        return f"{self.words.describe_rules()} · {listed(seats)}"

    def describe_sides(self) -> str:
        """Of a table with partners. Yours comes first."""
        words = self.words
        first, second = map(
            words.name_all, sorted(self.sides, key=lambda side: words.you not in side)
        )
        # For translators: two pairs of partners, as in "You and Hazel against Bo and Rusty."
        return tr("{first} against {second}.", first=first, second=second)

    def check(self) -> None:
        """Refuse a table that no new game can begin at."""
        self.check_seats()
        check_names(self.names())

    def check_seats(self) -> None:
        """Refuse a table that cannot be played at."""
        try:
            self.rules.check_table(len(self.seats))
        except ValueError as error:
            raise RefusedError(tr("This table cannot be dealt: {cause}.", cause=error)) from None
        if not self.people:
            raise RefusedError(tr("At least one seat must be a person."))
        check_lengths([seat.name for seat in self.seats])


@worded_cache(16)
def words_for(table: Table, held: tuple[int, ...]) -> Words[Any]:
    """A device that holds one seat speaks to it as "you"."""
    you = held[0] if len(held) == 1 else None
    names = [tr("You") if n == you else name for n, name in enumerate(table.shown_names())]
    return games.words_type(table.rules.game)(table.rules, names, you)


@lru_cache(maxsize=16)
def _birds(table: Table) -> tuple[str, ...]:
    free = iter(free_birds(seat.bird for seat in table.seats))
    return tuple(
        FLOCKS[seat.level].portrait(name)
        if seat.level and not seat.bird and name in FLOCKS[seat.level].names
        else BIRDS[seat.bird or next(free)]
        for seat, name in zip(table.seats, table.names(), strict=True)
    )
