"""Everything that a player keeps: three games, the stats and the settings."""

from collections.abc import Callable

from chickenfoot.app.match import SLOTS, Match
from chickenfoot.app.settings import Settings
from chickenfoot.app.stats import PastGame, Stats
from chickenfoot.app.storage import document, formats
from chickenfoot.app.storage.vault import PREFIX, Vault, Write
from chickenfoot.app.wording.results import short_result

# Games come before the stats: a finished game that was never counted is counted at the next start.
_PARTS = (*SLOTS, "stats", "settings")
_CALLED = {
    "solo": "saved game",
    "daily": "saved daily game",
    "company": "saved game in company",
    "stats": "record of games",
    "settings": "list of settings",
}


class Profile:
    def __init__(self) -> None:
        self.today = ""  # The local date, which comes with every event.
        self.settings = Settings()
        self.stats = Stats()
        self.matches: dict[str, Match] = {}
        self.vault = Vault(_PARTS, copied=SLOTS)
        # Results that storage does not hold yet, to be counted again into another tab's stats.
        self._unsaved_results: list[tuple[Match, PastGame]] = []
        self._settings_text = self._text("settings")
        self._has_read_storage = False

    def load(self, store: dict[str, str]) -> list[str]:
        """Take in what is stored, at the start or from another tab. Returns any warnings."""
        warnings = []
        for part in self.vault.sync(store):
            if part in self.matches and not self._has_read_storage:
                # Storage was out of reach when this game began, so the stored one is older.
                self.vault.set_aside(part)
                self._save(part)
            else:
                warnings += self._load_part(part, self.vault.stored(part) or "")
        self._has_read_storage = True
        self._count_finished()
        return warnings

    def recover(self, unsaved: list[Write]) -> None:
        """Take up what a worker that has died could not save, unless another tab wrote since."""
        for write in unsaved:
            part = write["key"].removeprefix(PREFIX)
            if part in _PARTS and write["replaces"] == self.vault.stored(part):
                self._load_part(part, write["text"])
                self._save(part)

    def catch_up(self, copies: dict[str, str]) -> None:
        """Take each game's copy if it is further on, as it is after the browser was killed."""
        for slot, match in list(self.matches.items()):
            text = copies.get(PREFIX + slot)
            if text and text != self.vault.stored(slot) and (later := _later(match, text)):
                self.keep(later)

    def checkpoint(self) -> Callable[[], None]:
        """Returns the way back from a `replace` or a `clear_stats` that could not be stored."""
        before = vars(self) | {"vault": self.vault.copy()}
        return lambda: vars(self).update(before)

    def versions(self, parts: tuple[str, ...]) -> list[object]:
        """Equal for as long as nobody has played in these slots, or added to the stats."""
        stamps: dict[str, object] = {slot: match.stamp for slot, match in self.matches.items()}
        return [self.stats.games if part == "stats" else stamps.get(part) for part in parts]

    def keep(self, match: Match) -> None:
        """Save a game in its slot, and count it if it has just finished."""
        if not match.is_practice:
            self.matches[match.slot] = match
            self._save(match.slot)
            self._count_finished()

    def written(self, writes: list[Write]) -> None:
        self.vault.written(writes)
        if self.vault.is_saved("stats"):
            self._unsaved_results = []

    def keep_settings(self) -> None:
        text = self._text("settings")
        if text != self._settings_text:
            self._settings_text = text
            self.vault.put("settings", text)

    def clear_stats(self) -> None:
        self.stats = self.stats.cleared()
        self._unsaved_results = []
        self._save("stats")

    def replace(self, matches: dict[str, Match], stats: Stats, settings: Settings) -> None:
        self.matches, self.stats, self.settings = matches, stats, settings
        self._unsaved_results = []
        for part in _PARTS:
            self._save(part)
        self._count_finished()

    def has_played(self, code: str) -> bool:
        in_slots = (match.game.code for match in self.matches.values())
        return code in self.settings.played or code in in_slots

    def data(self, part: str) -> formats.Data | None:
        if part == "settings":
            return formats.write_settings(self.settings)
        if part == "stats":
            return formats.write_stats(self.stats)
        return formats.write_match(self.matches[part]) if part in self.matches else None

    def _text(self, part: str) -> str:
        return document.dump({"version": document.VERSION, "data": self.data(part)})

    def _save(self, part: str) -> None:
        self.vault.put(part, self._text(part))

    def _load_part(self, part: str, text: str) -> list[str]:
        try:
            stored = document.parse(text)
            document.check_version(stored)
            self._read(part, stored)
        except document.NewerVersionError:
            self.vault.freeze(part)
            return [
                f"Your {_CALLED[part]} is from a newer version of Chicken Foot, and has been left "
                "untouched. Open the newer version to use it. Until then, nothing is saved over it."
            ]
        except ValueError as error:
            self.vault.set_aside(part)
            self._save(part)
            return [
                f"Your {_CALLED[part]} is damaged: {str(error).rstrip('.')}. It has been set "
                "aside, and you can download it from Backup. Everything else is safe."
            ]
        return []

    def _read(self, part: str, stored: formats.Data) -> None:
        if part == "settings":
            self.settings = formats.read_settings(document.field(stored, "data", dict))
            self._settings_text = self._text("settings")
        elif part == "stats":
            self.stats = formats.read_stats(document.field(stored, "data", dict))
        elif match := formats.read_slot(stored.get("data", False), part):
            self.matches[part] = match
            self._disown_result_of(match)
        else:
            self.matches.pop(part, None)

    def _disown_result_of(self, match: Match) -> None:
        """Another tab moved this game on first, so an ending that only this tab saw is void."""
        others = [result for result in self._unsaved_results if result[0].id != match.id]
        if len(others) < len(self._unsaved_results):
            self._unsaved_results, self.stats = others, Stats()
            if stored := self.vault.stored("stats"):
                self.vault.put("stats", stored)
                self._load_part("stats", stored)
            else:
                self._save("stats")

    def _count_finished(self) -> None:
        for match in self.matches.values():
            if match.game.is_over and not self.stats.has_counted(match):
                save = formats.write_match(match)
                past = PastGame(self.today, match.table.key, short_result(match), save)
                self._unsaved_results.append((match, past))
        missing = [r for r in self._unsaved_results if not self.stats.has_counted(r[0])]
        for match, past in missing:
            self.stats.count(match, past)
        if missing:
            self._save("stats")


def _later(match: Match, text: str) -> Match | None:
    """The game in `text`, if that is whole and a later revision of `match`."""
    try:
        stored = document.parse(text)
        document.check_version(stored)
        data = document.field(stored, "data", dict)
        if data.get("id") == match.id and document.field(data, "revision", int) > match.revision:
            return formats.read_slot(data, match.slot)
    except ValueError:
        pass
    return None
