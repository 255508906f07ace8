"""The family's record, from stats that kept only each table's winners."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from chickenfoot.app.kit.names import name_key
from chickenfoot.app.model.flocks import FLOCKS
from chickenfoot.app.model.stats import Stats
from chickenfoot.app.model.table import Table, seats_of
from chickenfoot.app.model.tallies import Tally, by_name
from chickenfoot.app.storage import saves
from chickenfoot.app.storage.document import items


def recovered(stats: Stats, people: list[Tally]) -> list[Tally]:
    """The games that each person is known to have played: their wins, and the past games.

    `people` may have taken each winner to have played all of a table's games. It stands if it
    accounts for every seat, and otherwise for what is beyond the most that was assumed.
    """
    if sum(one.games for one in people) == stats.seats_taken:
        return people
    known, assumed = by_name(_known(stats)), Counter[str]()
    for record in stats.tables.values():
        for name, _ in record.names:
            assumed[name_key(name)] += record.games
    least = {name_key(one.name): one for one in known}
    for name, games, wins in by_name(people):
        sure = least.get(name_key(name), Tally(name, 0, 0))
        games = max(sure.games, games - assumed[name_key(name)], wins)
        least[name_key(name)] = Tally(name, games, max(wins, sure.wins))
    return [*least.values()]


def _known(stats: Stats) -> Iterator[Tally]:
    for key, record in stats.tables.items():
        levels = [seat.level for seat in seats_of(key)]
        if levels.count(None) < 2:
            continue
        seen = [Tally(name, 1, 0) for name in _seated(stats, key)]
        birds = {name for level in levels if level for name in FLOCKS[level].names}
        birds -= {one.name for one in seen}
        won = (Tally(name, 0, wins) for name, wins in record.names if name not in birds)
        for name, games, wins in by_name([*won, *seen]):
            yield Tally(name, max(games, wins), wins)


def _seated(stats: Stats, key: str) -> Iterator[str]:
    for past in (past for past in stats.past if past.table == key):
        with suppress(ValueError):  # A damaged past game names nobody.
            seats = tuple(map(saves.read_seat, items(past.save, "seats", dict)))
            (table := Table.from_key(key)._replace(seats=seats)).check_seats()
            yield from (table.names()[seat] for seat in table.people)
