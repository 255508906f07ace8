"""Where games are kept. Each game has a slot of each kind, so that none replaces another."""

from typing import NamedTuple

from chickenfoot.games import DEFAULT, TITLES

KINDS = ("solo", "daily", "company")


def named(game: str, name: str) -> str:
    """A name of that game's own. The default game's are bare, as they are in storage."""
    return name if game == DEFAULT else f"{game}:{name}"


class Slot(NamedTuple):
    game: str
    kind: str

    def __str__(self) -> str:
        return named(*self)

    @property
    def title(self) -> str:
        """As in "your daily game"."""
        game = "game" if self.game == DEFAULT else f"{TITLES[self.game]} game"
        return {"solo": game, "daily": f"daily {game}", "company": f"{game} in company"}[self.kind]


SLOTS = {str(slot): slot for slot in (Slot(game, kind) for game in TITLES for kind in KINDS)}
