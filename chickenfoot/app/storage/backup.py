"""One JSON file that holds the games, the stats and the settings."""

from typing import NamedTuple

from chickenfoot.app.errors import RefusedError
from chickenfoot.app.match import SLOTS, Match
from chickenfoot.app.settings import Settings
from chickenfoot.app.stats import PastGame, Stats
from chickenfoot.app.storage import document, formats
from chickenfoot.app.storage.profile import Profile

LARGEST = 5_000_000
_KIND = "chickenfoot-backup"


class Backup(NamedTuple):
    matches: dict[str, Match]
    stats: Stats
    settings: Settings
    damaged_past: int  # Their results count, as in storage, but they cannot be reviewed.


def write(profile: Profile) -> str:
    data = {
        "kind": _KIND,
        "version": document.VERSION,
        "games": {slot: profile.data(slot) for slot in SLOTS},
        "stats": profile.data("stats"),
        "settings": profile.data("settings"),
    }
    return document.dump(data) + "\n"


def read(content: bytes, size: int) -> Backup:
    """Check a backup as storage is checked. One over the limit is judged by `size`, unread."""
    try:
        if size > LARGEST:
            raise ValueError(f"it is over {LARGEST // 1_000_000} MB, which no backup is")
        data = document.parse(content)
        if data.get("kind") != _KIND:
            raise ValueError("it is not a Chicken Foot backup")
        document.check_version(data)
        games = document.field(data, "games", dict)
        if set(games) != set(SLOTS):
            raise ValueError(f"games should have exactly {', '.join(SLOTS)}")
        matches = {slot: match for slot in SLOTS if (match := formats.read_slot(games[slot], slot))}
        stats = formats.read_stats(document.field(data, "stats", dict))
        settings = formats.read_settings(document.field(data, "settings", dict))
        formats.check_names(data["stats"], data["settings"])
    except ValueError as error:
        cause = str(error).rstrip(".")
        raise RefusedError(f"This file cannot be imported: {cause}. Nothing was changed.") from None
    return Backup(matches, stats, settings, sum(map(_is_damaged, stats.past)))


def _is_damaged(past: PastGame) -> bool:
    try:
        formats.read_past(past)
    except ValueError:
        return True
    return False
