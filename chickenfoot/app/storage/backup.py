"""One JSON file that holds every stored part, by name."""

from typing import Any, NamedTuple

from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.model.slots import KINDS
from chickenfoot.app.model.stats import PastGame
from chickenfoot.app.storage import document, records
from chickenfoot.app.storage.document import Data, field
from chickenfoot.app.storage.parts import PARTS, SETTINGS, stats_part
from chickenfoot.app.storage.profile import STATS_PARTS, Holdings
from chickenfoot.games import DEFAULT

LARGEST = 5_000_000
# Each is far beyond a lifetime's play, and keeps an import and Stats quick.
MOST_TABLES, MOST_NAMES, MOST_VALUES = 10_000, 1_000, 500_000
_KIND = "chickenfoot-backup"
_IN_EVERY_BACKUP = (stats_part(DEFAULT), SETTINGS)


class Backup(NamedTuple):
    holdings: Holdings
    damaged_past: int  # Their results count, as in storage, but they cannot be reviewed.


def _into_parts(data: Data) -> Data:
    """Version 1 has three games, the stats and the settings, each in a place of its own."""
    games = field(data, "games", dict)
    if set(games) != set(KINDS):
        raise ValueError(f"games should have exactly {', '.join(KINDS)}")
    parts = games | {name: field(data, name, dict) for name in _IN_EVERY_BACKUP}
    return {"parts": {name: {"version": 1, "data": part} for name, part in parts.items()}}


_UPGRADES = (_into_parts,)
VERSION = len(_UPGRADES) + 1


def write(holdings: Holdings) -> str:
    parts = {
        name: part.wrap(holdings.parts[name])
        for name, part in PARTS.items()
        if name in _IN_EVERY_BACKUP or not holdings.is_empty(name)
    }
    return document.dump({"kind": _KIND, "version": VERSION, "parts": parts}) + "\n"


def read(content: bytes, size: int) -> Backup:
    """Check a backup as storage is checked. One over the limit is judged by `size`, unread."""
    try:
        if size > LARGEST:
            raise ValueError(f"it is over {LARGEST // 1_000_000} MB, which no backup is")
        data = document.parse(content)
        if data.get("kind") != _KIND:
            raise ValueError("it is not a Chicken Foot backup")
        parts = field(
            document.upgraded(data, document.upgrades_for(data, _UPGRADES)), "parts", dict
        )
        _check_size(parts, content.count(b","))
        holdings = Holdings()
        for name in dict.fromkeys([*parts, *_IN_EVERY_BACKUP]):
            holdings.parts[name] = _read_part(name, field(parts, name, dict))
        if len(holdings.family_record) > MOST_NAMES:
            raise ValueError(f"its record names more than the limit of {MOST_NAMES:,} people")
    except ValueError as error:
        cause = str(error).rstrip(".")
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


def _read_part(name: str, stored: Data) -> Any:
    if name not in PARTS:
        raise ValueError(f"its part {name!r:.40} is damaged, or from a newer version of the game")
    part = PARTS[name]
    value = part.read(data := part.unwrap(stored))
    part.check_import(data)
    return value


def _is_damaged(past: PastGame) -> bool:
    try:
        records.read_past(past)
    except ValueError:
        return True
    return False
