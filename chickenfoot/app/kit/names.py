"""Players' names, which can be in any script."""

import re
from collections.abc import Sequence
from unicodedata import bidirectional, category, normalize

from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.language import tr, tr_n

LONGEST_NAME = 20
# What the box for a name takes: well past the limit, so that no name is cut short unsaid.
LONGEST_TYPED_NAME = 200
_DEFAULT = "Player "
# The marks that would reverse the text around a name.
_TURNING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
# Besides format characters: fillers, variation selectors and the empty braille cell.
_BLANK = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)


def clean_name(name: str) -> str:
    """With single spaces, and without controls, lone surrogates or marks that turn text."""
    kept = (
        letter
        for letter in " ".join(name.split())
        if category(letter) not in ("Cc", "Cs") and bidirectional(letter) not in _TURNING
    )
    return " ".join("".join(kept).split())


def name_key(name: str) -> str:
    """Equal for two spellings of one name, whatever their case, the encoding of their accents, or
    what they hold that cannot be seen. A name keeps those: some scripts and emoji need them."""
    name = name if name.isascii() else re.sub(_BLANK, "", name)  # Most starts never compile it.
    seen = (letter for letter in name if category(letter) != "Cf")
    return " ".join(normalize("NFKC", "".join(seen)).casefold().split())


def isolated(name: str) -> str:
    """Fence in a right-to-left name, which would otherwise pull the numbers after it around."""
    if any(bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return f"\u2068{name}\u2069"
    return name


def default_name(seat: int) -> str:
    """As it is stored, sent and compared, in any language. `shown_name` words it."""
    return f"{_DEFAULT}{seat + 1}"


def worded_name(name: str, others: Sequence[str]) -> str:
    """A default name stays as it is if one of `others` has its wording."""
    if name.startswith(_DEFAULT) and (number := name.removeprefix(_DEFAULT)).isdecimal():
        # For translators: the name of a person who has given none. It must suit anybody.
        worded = tr("Player {number}", number=number)
        if name_key(worded) not in map(name_key, others):
            return worded
    return name


def shown_name(name: str, others: Sequence[str] = ()) -> str:
    """For the screen alone."""
    return isolated(worded_name(name, others))


def shown_names(names: Sequence[str]) -> list[str]:
    return [shown_name(name, names) for name in names]


def too_long(name: str) -> str:
    """Why a name is refused for its length, if it is."""
    if len(name) <= LONGEST_NAME:
        return ""
    return tr_n(
        "A name can have up to {count} character, and “{name}” has {length}.",
        "A name can have up to {count} characters, and “{name}” has {length}.",
        LONGEST_NAME,
        name=name[:30],
        length=len(name),
    )


def check_lengths(names: Sequence[str]) -> None:
    for why in filter(None, map(too_long, names)):
        raise RefusedError(why)


def check_name(name: str, others: Sequence[str]) -> None:
    """For a name that is being given. One that is stored must open as it is."""
    check_lengths([name])
    if not name_key(name):
        raise RefusedError(tr("A name needs a letter or a sign that can be seen."))
    if name_key(name) in map(name_key, others):
        raise RefusedError(
            tr("Two players are called “{name}”. Give each their own name.", name=name)
        )


def check_names(names: Sequence[str]) -> None:
    for place, name in enumerate(names):
        check_name(name, names[place + 1 :])
