"""Everything that is stored, by name. A game or a feature that keeps something adds a Part."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from chickenfoot.app.model.settings import Settings
from chickenfoot.app.model.slots import SLOTS, named
from chickenfoot.app.model.stats import Stats
from chickenfoot.app.storage import document, preferences, records, saves
from chickenfoot.app.storage.document import Data, Upgrade
from chickenfoot.games import DEFAULT, TITLES

SETTINGS = "settings"


class Part(NamedTuple):
    title: str  # As in "your saved game".
    empty: Callable[[], Any]
    write: Callable[[Any], object]
    read: Callable[[object], Any]  # Raises ValueError on anything amiss.
    upgrades: Sequence[Upgrade] = ()  # From version 1 to 2, from 2 to 3, and so on.
    is_copied: bool = False
    # Storage must open whatever it can. An import also refuses what `read` would cut short.
    check_import: Callable[[Any], None] = lambda _: None

    def wrap(self, value: object) -> Data:
        return {"version": len(self.upgrades) + 1, "data": self.write(value)}

    def unwrap(self, stored: Data) -> object:
        """The data, as the latest version has it."""
        pending = document.upgrades_for(stored, self.upgrades)
        if "data" not in stored:
            raise ValueError("data is missing")
        return document.upgraded(stored["data"], pending)


def stats_part(game: str) -> str:
    return named(game, "stats")


def _parts() -> Iterator[tuple[str, Part]]:
    """In the order of writing. A finished game that was never counted is counted at next start."""
    for name, slot in SLOTS.items():
        read = partial(saves.read_slot, slot)
        yield (
            name,
            Part(f"saved {slot.title}", lambda: None, saves.write_slot, read, is_copied=True),
        )
    for game, title in TITLES.items():
        yield (
            stats_part(game),
            Part(
                "record of games" if game == DEFAULT else f"record of {title} games",
                Stats,
                partial(records.write, game),
                partial(records.read, game),
                check_import=partial(records.check_names, game),
            ),
        )
    yield (
        SETTINGS,
        Part(
            "list of settings",
            Settings,
            preferences.write,
            preferences.read,
            check_import=preferences.check_names,
        ),
    )


PARTS = dict(_parts())
