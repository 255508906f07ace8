"""Where games are kept. Each game has a slot of each kind, so that none replaces another."""

from typing import Annotated, NamedTuple

from chickenfoot.app.kit.codec import among
from chickenfoot.app.model.fields import GameName
from chickenfoot.games import DEFAULT, TITLES

KINDS = ("solo", "daily", "company", "shared")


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
        game = "game" if self.game == DEFAULT else f"{TITLES[self.game]} game"
        titles = game, f"daily {game}", f"{game} in company", f"{game} on several devices"
        return titles[KINDS.index(self.kind)]


SLOTS = {str(slot): slot for slot in (Slot(game, kind) for game in TITLES for kind in KINDS)}
