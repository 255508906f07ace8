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

SETTINGS, FAMILY, PAD = "settings", "family", "pad"
ANSWERS, TROPHIES = "answers", "trophies"


class Part(NamedTuple):
    name: str
    title: str  # As in "your saved game".
    kind: Any
    empty: Callable[[], Any]
    check: Callable[[Any], None] = lambda _: None  # What no one field's type can say.

    def write(self, value: object) -> codec.Data:
        return {"version": document.VERSION, "data": codec.write(self.kind, value)}

    def read(self, stored: codec.Data, *, is_strict: bool = False) -> Any:
        """Of any version up to this one. Raises ValueError on anything amiss."""
        version, data = document.version_of(stored), stored.get("data", ...)
        if data is ...:
            raise ValueError("data is missing")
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
        raise ValueError(f"a {match.slot} game is in the place of the {slot} game")


def _parts() -> list[Part]:
    parts = [
        Part(name, f"saved {slot.title}", SavedMatch | None, type(None), partial(_check_slot, slot))
        for name, slot in SLOTS.items()
    ]
    for game, title in TITLES.items():
        record = "record of games" if game == DEFAULT else f"record of {title} games"
        parts += (
            Part(stats_part(game), record, Stats, Stats, partial(Stats.check, game=game)),
            Part(notebook_part(game), f"{title} coach’s notebook", Notebook, Notebook),
        )
    return [
        *parts,
        Part(PAD, "score pad", Pad | None, type(None), check_sheet),
        Part(ANSWERS, "record of daily puzzles", Answers, Answers),
        Part(TROPHIES, "trophy shelf", Shelf, Shelf),
        Part(FAMILY, "family", Family, Family, Family.check),
        Part(SETTINGS, "list of settings", Settings, Settings, Settings.check),
    ]


PARTS = {part.name: part for part in _parts()}
