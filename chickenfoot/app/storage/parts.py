"""Everything that is stored, by name. A feature that keeps something adds a Part."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from chickenfoot.app.kit import codec
from chickenfoot.app.model.answers import Answers
from chickenfoot.app.model.family import Family
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.notebook import Notebook
from chickenfoot.app.model.pad import Pad, check_sheet
from chickenfoot.app.model.settings import Settings
from chickenfoot.app.model.slots import SLOTS, Slot, part_name
from chickenfoot.app.model.stats import Stats
from chickenfoot.app.model.trophies import Shelf
from chickenfoot.app.storage import document
from chickenfoot.app.storage.saves import SavedMatch
from chickenfoot.games import DEFAULT, TITLES
from chickenfoot.language import Phrase, tr

SETTINGS, FAMILY, PAD = "settings", "family", "pad"
ANSWERS, TROPHIES = "answers", "trophies"


class Part(NamedTuple):
    name: str
    title: Callable[[], str]  # As in "your saved game".
    kind: Any
    empty: Callable[[], Any]
    check: Callable[[Any], None] = lambda _: None  # What no one field's type can say.

    def write(self, value: object) -> codec.Data:
        return {"version": document.VERSION, "data": codec.write(self.kind, value)}

    def read(self, stored: codec.Data, *, is_strict: bool = False) -> Any:
        """Of any version up to this one. Raises ValueError on anything amiss."""
        version, data = document.version_of(stored), stored.get("data", ...)
        if data is ...:
            raise ValueError(tr("{field} is missing", field="data"))
        if version < document.VERSION:
            from chickenfoot.app.storage import upgrades  # It is needed once.

            data = upgrades.part(self.name, data, version)
        if (value := codec.read(self.kind, data, is_strict=is_strict)) is not None:
            self.check(value)
        return value


def stats_part(game: str) -> str:
    return part_name(game, "stats")


def notebook_part(game: str) -> str:
    return part_name(game, "coach")


def _check_slot(slot: Slot, match: Match) -> None:
    if match.slot != slot:
        raise ValueError(
            # For translators: both parts are English words of the format, such as "train:daily".
            tr("a {found} game is in the place of the {slot} game", found=match.slot, slot=slot)
        )


def _save_title(slot: Slot) -> str:
    # For translators: this and the next are the {part} of "Your {part} is damaged". Each must be
    # singular. {title} is such as "daily game".
    return tr("saved {title}", title=slot.title)


def _record_title(game: str) -> str:
    if game == DEFAULT:
        return tr("record of games")
    return tr("record of {game} games", game=TITLES[game]())


def _notebook_title(game: str) -> str:
    return tr("{game} coach’s notebook", game=TITLES[game]())


def _parts() -> list[Part]:
    parts = [
        Part(
            name,
            partial(_save_title, slot),
            SavedMatch | None,
            type(None),
            partial(_check_slot, slot),
        )
        for name, slot in SLOTS.items()
    ]
    for game in TITLES:
        record, notebook = partial(_record_title, game), partial(_notebook_title, game)
        parts += (
            Part(stats_part(game), record, Stats, Stats, partial(Stats.check, game=game)),
            Part(notebook_part(game), notebook, Notebook, Notebook),
        )
    return [
        *parts,
        Part(PAD, Phrase("score pad", context="stored"), Pad | None, type(None), check_sheet),
        Part(ANSWERS, Phrase("record of daily puzzles"), Answers, Answers),
        Part(TROPHIES, Phrase("trophy shelf"), Shelf, Shelf),
        Part(FAMILY, Phrase("family", context="stored"), Family, Family, Family.check),
        Part(SETTINGS, Phrase("list of settings"), Settings, Settings, Settings.check),
    ]


PARTS = {part.name: part for part in _parts()}
