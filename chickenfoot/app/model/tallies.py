"""Games and wins by name."""

from collections.abc import Iterable
from typing import NamedTuple

from chickenfoot.app.kit.names import name_key
from chickenfoot.app.model.fields import Name


class Tally(NamedTuple):
    name: Name
    games: int
    wins: int


def by_name(tallies: Iterable[Tally]) -> list[Tally]:
    """Each name's figures added up, under the first of its spellings."""
    totals: dict[str, Tally] = {}
    for one in tallies:
        name, games, wins = totals.get(name_key(one.name), Tally(one.name, 0, 0))
        totals[name_key(one.name)] = Tally(name, games + one.games, wins + one.wins)
    return [*totals.values()]
