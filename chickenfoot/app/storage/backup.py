"""One JSON file that holds the games, the stats and the settings."""

import json
from typing import NamedTuple

from chickenfoot.app.errors import RefusedError
from chickenfoot.app.match import SLOTS, Match
from chickenfoot.app.settings import Settings
from chickenfoot.app.stats import KEPT_GAMES, Stats
from chickenfoot.app.storage import document, formats
from chickenfoot.app.storage.profile import Profile

LARGEST = 5_000_000
_KIND = "chickenfoot-backup"


class Backup(NamedTuple):
    matches: dict[str, Match]
    stats: Stats
    settings: Settings


def write(profile: Profile) -> str:
    data = {
        "kind": _KIND,
        "version": document.VERSION,
        "games": {slot: profile.data(slot) for slot in SLOTS},
        "stats": profile.data("stats"),
        "settings": profile.data("settings"),
    }
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def read(content: bytes, size: int) -> Backup:
    """Check all of a backup. A file over the limit is judged by `size`, without being read."""
    try:
        if size > LARGEST:
            raise ValueError(f"it is over {LARGEST // 1_000_000} MB, which no backup is")
        data = document.parse(_decode(content))
        if data.get("kind") != _KIND:
            raise ValueError("it is not a Chicken Foot backup")
        document.check_version(data)
        games = document.field(data, "games", dict)
        if set(games) != set(SLOTS):
            raise ValueError(f"games should have exactly {', '.join(SLOTS)}")
        matches = {slot: match for slot in SLOTS if (match := formats.read_slot(games[slot], slot))}
        stats = formats.read_stats(document.field(data, "stats", dict))
        if len(stats.past) > KEPT_GAMES:
            raise ValueError(f"it has more than {KEPT_GAMES} past games")
        for past in stats.past:
            formats.read_past(past)
        return Backup(matches, stats, formats.read_settings(document.field(data, "settings", dict)))
    except ValueError as error:
        cause = str(error).rstrip(".")
        raise RefusedError(f"This file cannot be imported: {cause}. Nothing was changed.") from None


def _decode(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content)).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise ValueError("it is not text in UTF-8 or UTF-16") from None
