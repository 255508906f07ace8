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
from chickenfoot.language import tr, tr_n
from chickenfoot.phrases import figure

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
            # For translators: "it" is the file, here and in the other causes of its refusal.
            raise ValueError(tr("it is over {size} MB, which no backup is", size=LARGEST // 10**6))
        data = document.parse(content, document.DEEPEST + 4)
        if data.get("kind") != _KIND:
            raise ValueError(tr("it is not a Chicken Foot backup"))
        if document.version_of(data) == 1:
            from chickenfoot.app.storage import upgrades

            data["parts"] = upgrades.backup(data)
        parts = codec.read(dict[str, Data], data.get("parts"), "parts")
        _check_size(parts, content.count(b","))
        holdings = Holdings()
        for name in dict.fromkeys([*parts, *_IN_EVERY_BACKUP]):
            holdings.parts[name] = _read_part(name, parts)
        if len(holdings.family_record) > MOST_NAMES:
            raise ValueError(
                tr_n(
                    "its record names more than the limit of {count} person",
                    "its record names more than the limit of {count} people",
                    MOST_NAMES,
                    count=figure(MOST_NAMES),
                )
            )
    except ValueError as error:
        raise RefusedError(
            tr(
                "This file cannot be imported: {cause}. Nothing was changed.",
                cause=as_clause(error),
            )
        ) from None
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
            tr_n(
                "its record has {count} table, and the limit is {limit}",
                "its record has {count} different tables, and the limit is {limit}",
                tables,
                count=figure(tables),
                limit=figure(MOST_TABLES),
            )
        )
    if values > MOST_VALUES:
        raise ValueError(
            tr_n(
                "it holds more than the limit of {count} value",
                "it holds more than the limit of {count} values",
                MOST_VALUES,
                count=figure(MOST_VALUES),
            )
        )


def _read_part(name: str, parts: Data) -> object:
    if name not in PARTS:
        raise ValueError(
            tr(
                "its part {part} is damaged, or from a newer version of the game",
                part=f"{name!r:.40}",
            )
        )
    if name not in parts:
        raise ValueError(tr("{field} is missing", field=name))
    return PARTS[name].read(parts[name], is_strict=True)


def _is_damaged(past: PastGame) -> bool:
    try:
        saves.open_past(past)
    except ValueError:
        return True
    return False
