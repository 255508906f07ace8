"""Players' names, which can be in any script."""

from collections.abc import Sequence
from unicodedata import bidirectional, category, normalize

from chickenfoot.app.kit.errors import RefusedError

LONGEST_NAME = 20
# What the box for a name takes: well past the limit, so that no name is cut short unsaid.
LONGEST_TYPED_NAME = 200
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


def isolated(name: str) -> str:
    """Fence in a right-to-left name, which would otherwise pull the numbers after it around."""
    if any(bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return f"\u2068{name}\u2069"
    return name


def too_long(name: str) -> str:
    """Why a name is refused for its length, if it is."""
    why = f"A name can have up to {LONGEST_NAME} characters, and “{name:.30}” has {len(name)}."
    return why * (len(name) > LONGEST_NAME)


def check_names(names: Sequence[str]) -> None:
    keys = [*map(name_key, names)]
    for name, key in zip(names, keys, strict=True):
        if why := too_long(name):
            raise RefusedError(why)
        if keys.count(key) > 1:
            raise RefusedError(f"Two players are called “{name}”. Give each their own name.")
