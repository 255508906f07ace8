"""One JSON file that holds every stored part, by name."""

from typing import NamedTuple

from chickenfoot.app.kit import codec
from chickenfoot.app.kit.codec import Data
from chickenfoot.app.kit.errors import RefusedError, as_clause
from chickenfoot.app.model.stats import PastGame
from chickenfoot.app.storage import document, saves
from chickenfoot.app.storage.holdings import STATS_PARTS, Holdings
from chickenfoot.app.storage.parts import PARTS, SETTINGS, stats_part
from chickenfoot.games import DEFAULT

LARGEST = 5_000_000
# Each is far beyond a lifetime's play, and keeps an import and Stats quick.
MOST_TABLES, MOST_NAMES, MOST_VALUES = 10_000, 1_000, 500_000
_KIND = "chickenfoot-backup"
_IN_EVERY_BACKUP = (stats_part(DEFAULT), SETTINGS)


class Backup(NamedTuple):
    holdings: Holdings
    damaged_past: int  # Their results count, as in storage, but they cannot be reviewed.


def write(holdings: Holdings) -> str:
    parts = {
        name: part.write(holdings.parts[name])
        for name, part in PARTS.items()
        if name in _IN_EVERY_BACKUP or not holdings.is_empty(name)
    }
    return document.dump({"kind": _KIND, "version": document.VERSION, "parts": parts}) + "\n"


def read(content: bytes, size: int) -> Backup:
    """Check a backup as storage is checked. One over the limit is judged by `size`, unread."""
    try:
        if size > LARGEST:
            raise ValueError(f"it is over {LARGEST // 1_000_000} MB, which no backup is")
        data = document.parse(content, document.DEEPEST + 4)
        if data.get("kind") != _KIND:
            raise ValueError("it is not a Chicken Foot backup")
        if document.version_of(data) == 1:
            from chickenfoot.app.storage import upgrades

            data["parts"] = upgrades.backup(data)
        parts = codec.read(dict[str, Data], data.get("parts"), "parts")
        _check_size(parts, content.count(b","))
        holdings = Holdings()
        for name in dict.fromkeys([*parts, *_IN_EVERY_BACKUP]):
            holdings.parts[name] = _read_part(name, parts)
        if len(holdings.family_record) > MOST_NAMES:
            raise ValueError(f"its record names more than the limit of {MOST_NAMES:,} people")
    except ValueError as error:
        cause = as_clause(error)
        raise RefusedError(f"This file cannot be imported: {cause}. Nothing was changed.") from None
    return Backup(holdings, sum(map(_is_damaged, holdings.past)))


def _check_size(parts: Data, values: int) -> None:
    """Before any part is read, which takes far longer than parsing it."""
    tables = 0
    for name in STATS_PARTS:
        match parts.get(name):
            case {"data": {"tables": dict(own)}}:
                tables += len(own)
    if tables > MOST_TABLES:
        raise ValueError(
            f"its record has {tables:,} different tables, and the limit is {MOST_TABLES:,}"
        )
    if values > MOST_VALUES:
        raise ValueError(f"it holds more than the limit of {MOST_VALUES:,} values")


def _read_part(name: str, parts: Data) -> object:
    if name not in PARTS:
        raise ValueError(f"its part {name!r:.40} is damaged, or from a newer version of the game")
    if name not in parts:
        raise ValueError(f"{name} is missing")
    return PARTS[name].read(parts[name], is_strict=True)


def _is_damaged(past: PastGame) -> bool:
    try:
        saves.open_past(past)
    except ValueError:
        return True
    return False
