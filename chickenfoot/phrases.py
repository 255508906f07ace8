"""Small parts of sentences."""

from collections.abc import Sequence
from gettext import NullTranslations

plural = NullTranslations().ngettext  # The form for one, the form for more, and how many.

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PLACES = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
)


def counted(count: int, thing: str) -> str:
    return f"{count} {plural(thing, f'{thing}s', count)}"


def spelled(count: int) -> str:
    return _WORDS[count] if count < len(_WORDS) else str(count)


def ordinal(place: int) -> str:
    return _PLACES[place - 1]


def numbered(place: int) -> str:
    """As in "2nd"."""
    return f"{place}{ordinal(place)[-2:]}"


def standing(place: int, count: int) -> str:
    return f"{ordinal(place)} of {spelled(count)}"


def number(pips: int, count: int = 1) -> str:
    """A half of a tile as it is spoken of: "9", "9s", "blank"."""
    return plural(name := str(pips or "blank"), f"{name}s", count)


def a_number(pips: int) -> str:
    return f"{'an' if pips in (8, 11, 18) else 'a'} {number(pips)}"


def listed(things: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(things[:-1])} {word} {things[-1]}" if len(things) > 1 else "".join(things)


def rounded(value: float) -> int:
    """Halves go away from zero, as people expect. Python's `round` sends them to even."""
    whole = int(value)
    return whole + int(2 * (value - whole))
