"""Where games are kept. Each game has a slot of each kind, so that none replaces another."""

from typing import Annotated, NamedTuple

from chickenfoot.app.kit.codec import among
from chickenfoot.app.model.fields import GameName
from chickenfoot.games import DEFAULT, TITLES
from chickenfoot.language import Phrase

# For the default game, and for any other.
_KIND_TITLES = {
    # For translators: kinds of saved game. They follow "your", so give them all one gender.
    "solo": (Phrase("game", context="saved game"), Phrase("{game} game", context="saved game")),
    "daily": (Phrase("daily game"), Phrase("daily {game} game")),
    "company": (Phrase("game in company"), Phrase("{game} game in company")),
    "shared": (Phrase("game on several devices"), Phrase("{game} game on several devices")),
}
KINDS = (*_KIND_TITLES,)


def part_name(game: str, name: str) -> str:
    """In storage. The default game's are bare: an older tab must find them to leave them alone."""
    return name if game == DEFAULT else f"{game}:{name}"


class Slot(NamedTuple):
    game: GameName
    kind: Annotated[str, among(KINDS)]

    def __str__(self) -> str:
        return part_name(*self)

    @property
    def title(self) -> str:
        """As in "your daily game"."""
        bare, named = _KIND_TITLES[self.kind]
        return bare() if self.game == DEFAULT else named(game=TITLES[self.game]())


SLOTS = {str(slot): slot for slot in (Slot(game, kind) for game in TITLES for kind in KINDS)}
