"""Numbers and lists, as they are written in the language in use."""

from collections.abc import Sequence

from chickenfoot.language import Phrase, Plural, tr, tr_in, tr_n

TILES = Plural("{count} tile", "{count} tiles")
DOTS = Plural("{count} dot", "{count} dots")
POINTS = Plural("{count} point", "{count} points")
# For translators: points, where there is room for three letters.
PTS = Plural("{count} pt", "{count} pts")
ROUNDS = Plural("{count} round", "{count} rounds")
PLAYERS = Plural("{count} player", "{count} players")

_SPELLED = (
    # For translators: these stand before a noun. A sentence for a count of one spells its own.
    Phrase("no", context="number"),
    Phrase("one", context="number"),
    Phrase("two", context="number"),
    Phrase("three", context="number"),
    Phrase("four", context="number"),
    Phrase("five", context="number"),
    Phrase("six", context="number"),
    Phrase("seven", context="number"),
    Phrase("eight", context="number"),
    Phrase("nine", context="number"),
    Phrase("ten", context="number"),
)
_ORDINALS = (
    # For translators: these go into other messages as {ordinal}, before a noun such as "place".
    Phrase("first", context="ordinal"),
    Phrase("second", context="ordinal"),
    Phrase("third", context="ordinal"),
    Phrase("fourth", context="ordinal"),
    Phrase("fifth", context="ordinal"),
    Phrase("sixth", context="ordinal"),
    Phrase("seventh", context="ordinal"),
    Phrase("eighth", context="ordinal"),
    Phrase("ninth", context="ordinal"),
    Phrase("tenth", context="ordinal"),
    Phrase("eleventh", context="ordinal"),
)
_NUMBERED = (
    Phrase("1st"),
    Phrase("2nd"),
    Phrase("3rd"),
    Phrase("4th"),
    Phrase("5th"),
    Phrase("6th"),
    Phrase("7th"),
    Phrase("8th"),
    Phrase("9th"),
    Phrase("10th"),
    Phrase("11th"),
)
_HALVES = (
    # For translators: halves of tiles, as in "a 9" and "three 9s". Give them all one gender.
    Plural("blank", "blanks"),
    Plural("1", "1s"),
    Plural("2", "2s"),
    Plural("3", "3s"),
    Plural("4", "4s"),
    Plural("5", "5s"),
    Plural("6", "6s"),
    Plural("7", "7s"),
    Plural("8", "8s"),
    Plural("9", "9s"),
    Plural("10", "10s"),
    Plural("11", "11s"),
    Plural("12", "12s"),
    Plural("13", "13s"),
    Plural("14", "14s"),
    Plural("15", "15s"),
    Plural("16", "16s"),
    Plural("17", "17s"),
    Plural("18", "18s"),
)


def tiles_word(count: int) -> str:
    # For translators: it follows a count that is in bolder type.
    return f" {tr_n('tile', 'tiles', count)}"


def spelled(count: int) -> str:
    return _SPELLED[count]() if count < len(_SPELLED) else str(count)


def ordinal(place: int) -> str:
    return _ORDINALS[place - 1]()


def numbered(place: int) -> str:
    """As in "2nd"."""
    return _NUMBERED[place - 1]()


def standing(place: int, count: int) -> str:
    # For translators: a place in a result, as in "second of four". It must suit any person.
    return tr("{ordinal} of {spelled}", ordinal=ordinal(place), spelled=spelled(count))


def number(pips: int, count: int = 1) -> str:
    """A half of a tile as it is spoken of: "9", "9s", "blank"."""
    return _HALVES[pips](count)


def a_number(pips: int) -> str:
    if pips in (8, 11, 18):
        # For translators: a half of a tile with 8, 11 or 18.
        return tr("an {number}", number=number(pips))
    # For translators: a half of a tile, as in "a 9" or "a blank".
    return tr("a {number}", number=number(pips))


def listed(things: Sequence[str], word: str = "and") -> str:
    """`word` is "and" or "or". Some languages change it by the sound that follows."""
    if len(things) < 2:
        return "".join(things)
    first, last = ", ".join(things[:-1]), things[-1]
    sound = last.lower().removeprefix("h")
    if word == "or":
        if sound.startswith(("o", "ó", "8")) or sound.replace("-", " ").split()[:1] == ["11"]:
            return tr_in("before the sound of o", "{first} or {last}", first=first, last=last)
        return tr("{first} or {last}", first=first, last=last)
    if sound.startswith(("i", "í")) and not last.lower().startswith(("hia", "hie")):
        return tr_in("before the sound of i", "{first} and {last}", first=first, last=last)
    return tr("{first} and {last}", first=first, last=last)


def figure(value: int) -> str:
    """As in "1,234"."""
    return f"{value:,}".replace(",", tr_in("thousands mark", ","))


def percent(hundredths: int) -> str:
    return tr("{number}%", number=hundredths)


def capitalized(text: str) -> str:
    """Its first letter, which may follow a sign such as ¿. `str.capitalize` would lower a name."""
    start = len(text) - len(text.lstrip("¿¡“«"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


def rounded(value: float) -> int:
    """Halves go away from zero, as people expect. Python's `round` sends them to even."""
    whole = int(value)
    return whole + int(2 * (value - whole))
