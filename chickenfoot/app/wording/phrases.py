"""Small parts of sentences."""

from collections.abc import Sequence
from functools import lru_cache
from unicodedata import bidirectional

from chickenfoot.app.table import Table
from chickenfoot.coach.words import counted as counted
from chickenfoot.engine import CENTER, PRESETS, Rules

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
PRESET_NAMES = {"standard": "Standard", "double-9": "Double-9", "children": "Children’s"}
SLOT_NAMES = {"solo": "Your game", "daily": "Your daily game", "company": "Your game in company"}


def spelled(count: int) -> str:
    return _WORDS[count] if count < len(_WORDS) else str(count)


def number(pips: int, count: int = 1) -> str:
    """A half of a tile as it is spoken of: "9", "9s", "blank"."""
    return f"{pips or 'blank'}{'' if count == 1 else 's'}"


def a_number(pips: int) -> str:
    return f"{'an' if pips in (8, 11) else 'a'} {number(pips)}"


def listed(things: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(things[:-1])} {word} {things[-1]}" if len(things) > 1 else "".join(things)


def short_label(label: str) -> str:
    if label == CENTER:
        return "Center"
    return label if len(label) <= 4 else f"{label[0]}…{label[-2:]}"


@lru_cache(maxsize=64)
def isolated(name: str) -> str:
    """Fence in a right-to-left name, which would otherwise pull the numbers after it around."""
    if any(bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return f"\u2068{name}\u2069"
    return name


def names(table: Table) -> list[str]:
    you = table.you
    return ["You" if seat == you else isolated(name) for seat, name in enumerate(table.names())]


def describe_rules(rules: Rules) -> str:
    rounds = counted(rules.round_count, "round")
    for key, preset in PRESETS.items():
        if vars(preset) | {"rounds": None} == vars(rules) | {"rounds": None}:
            return f"{PRESET_NAMES[key]}, {rounds}"
    parts = [f"Double-{rules.top}", f"{rules.legs} legs", f"{rules.hand_size} tiles each"]
    if rules.double_blank != 50:
        parts.append(f"0-0 scores {rules.double_blank}")
    if rules.opening == "holder":
        parts.append("holder opens")
    if rules.dead_foot == "close":
        parts.append("dead feet close")
    return ", ".join([*parts, rounds])


def describe_table(table: Table) -> str:
    levels = [seat.level for seat in table.seats if seat.level]
    if table.letters == "p" * len(table.people) + table.letters[-1] * len(levels):
        seats = [counted(len(levels), f"{levels[0].title()} opponent")] if levels else []
        seats = [f"{len(table.people)} people"] * table.is_company + seats
    else:
        seats = [seat.level.title() if seat.level else "person" for seat in table.seats]
    return f"{describe_rules(table.rules)} · {listed(seats)}"
