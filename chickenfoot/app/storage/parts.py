"""Everything that is stored, by name. A game or a feature that keeps something adds a Part."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from chickenfoot.app.model.family import Family
from chickenfoot.app.model.notebook import Notebook
from chickenfoot.app.model.settings import Settings
from chickenfoot.app.model.slots import SLOTS, named
from chickenfoot.app.model.stats import Stats
from chickenfoot.app.storage import document, families, notebooks, preferences, records, saves
from chickenfoot.app.storage.document import Data, Upgrade
from chickenfoot.games import DEFAULT, TITLES

SETTINGS, FAMILY, PAD = "settings", "family", "pad"
# Version 2 of a game, a record or the settings has more levels and fields, and changes none.
_ADDED_TO = (lambda data: data,)


class Part(NamedTuple):
    title: str  # As in "your saved game".
    empty: Callable[[], Any]
    write: Callable[[Any], object]
    read: Callable[[object], Any]  # Raises ValueError on anything amiss.
    upgrades: Sequence[Upgrade] = ()  # From version 1 to 2, from 2 to 3, and so on.
    # Storage must open whatever it can. An import also refuses what `read` would cut short.
    check_import: Callable[[Any], None] = lambda _: None
    # Whether version 1 can hold a value. It is then written so, for an older tab to go on with.
    is_first_form: Callable[[Any], bool] = lambda _: False

    def wrap(self, value: object) -> Data:
        version = 1 if self.is_first_form(value) else len(self.upgrades) + 1
        return {"version": version, "data": self.write(value)}

    def unwrap(self, stored: Data) -> object:
        """The data, as the latest version has it."""
        pending = document.upgrades_for(stored, self.upgrades)
        if "data" not in stored:
            raise ValueError("data is missing")
        return document.upgraded(stored["data"], pending)


def stats_part(game: str) -> str:
    return named(game, "stats")


def notebook_part(game: str) -> str:
    return named(game, "coach")


def _parts() -> Iterator[tuple[str, Part]]:
    """In the order of writing. A finished game that was never counted is counted at next start."""
    for name, slot in SLOTS.items():
        read = partial(saves.read_slot, slot)
        yield (
            name,
            Part(
                f"saved {slot.title}",
                lambda: None,
                saves.write_slot,
                read,
                _ADDED_TO,
                is_first_form=saves.is_first_form,
            ),
        )
    for game, title in TITLES.items():
        yield (
            stats_part(game),
            Part(
                "record of games" if game == DEFAULT else f"record of {title} games",
                Stats,
                partial(records.write, game),
                partial(records.read, game),
                _ADDED_TO,
                check_import=partial(records.check_names, game),
                is_first_form=records.is_first_form,
            ),
        )
        yield (
            notebook_part(game),
            Part(f"{title} coach’s notebook", Notebook, notebooks.write, notebooks.read),
        )
    yield (
        PAD,
        Part("score pad", lambda: None, families.write_pad, families.read_pad),
    )
    yield (
        FAMILY,
        Part("family", Family, families.write, families.read, check_import=families.check_names),
    )
    yield (
        SETTINGS,
        Part(
            "list of settings",
            Settings,
            preferences.write,
            preferences.read,
            _ADDED_TO,
            check_import=preferences.check_names,
            is_first_form=preferences.is_first_form,
        ),
    )


PARTS = dict(_parts())
