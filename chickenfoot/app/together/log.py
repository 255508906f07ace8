"""The one rule by which logs that disagree become one.

Each part of a log has a total order, and the greater stands. So devices that have heard the same
messages hold the same log, however late, often or out of order they heard them.
"""

from collections.abc import Iterator

from chickenfoot.app.model.ticket import GameLog, Lobby, Log

KEPT_GAMES = 2  # The one before is for a device that has yet to see its end.
MOST_PEOPLE = 32  # Who have come to one table, besides those who are seated in its games.
CHOSEN = ":"  # Between a person's seat and their move.


def merged(one: Log, other: Log) -> Log:
    games: dict[int, GameLog] = {}
    for game in (*one.games, *other.games):
        known = games.setdefault(game.number, game)
        games[game.number] = game if game == known else max(known, game, key=_rank)
    kept = tuple(games[number] for number in sorted(games)[-KEPT_GAMES:])
    everybody = {*one.people, *other.people}
    seated = everybody.intersection(who for game in kept for who in game.people)
    people = {
        who: max(log.people[who] for log in (one, other) if who in log.people)
        for who in sorted([*seated, *sorted(everybody - seated)[:MOST_PEOPLE]])
    }
    return Log(
        max(one.lobby, other.lobby, key=_edition),
        people,
        kept,
        tuple(sorted({*one.releases, *other.releases})[-2:]),  # Two show that they differ.
    )


def with_game(log: Log, game: GameLog) -> Log:
    return merged(log, log._replace(games=(game,)))


def game_of(log: Log, number: int) -> GameLog | None:
    return next((game for game in log.games if game.number == number), None)


def choices(game: GameLog) -> int:
    """How many of its moves people have chosen."""
    return sum(text.count(CHOSEN) for text in game.moves)


def last_chooser(game: GameLog) -> int | None:
    chosen = next((text for text in reversed(game.moves) if CHOSEN in text), "")
    return int(chosen.rpartition(CHOSEN)[0].rpartition(" ")[2]) if chosen else None


def plain(text: str) -> list[str]:
    """A round's moves, without who chose them."""
    return [entry.rpartition(CHOSEN)[2] for entry in text.split()]


def overruled(old: Log, new: Log) -> list[str]:
    """The people who chose a move of `old` that `new` has replaced."""
    names = []
    for before in old.games:
        if (after := game_of(new, before.number)) and after != before:
            seats = (int(one.partition(CHOSEN)[0]) for one in _gone(before, after) if CHOSEN in one)
            names += [before.table.names()[seat] for seat in seats]
    return [*dict.fromkeys(names)]


def is_same_table(one: Log, other: Log) -> bool:
    """By what never changes once a table is open."""
    first, second = ((at.id, at.code, at.table.rules.game) for at in (one.lobby, other.lobby))
    return first == second


def _gone(before: GameLog, after: GameLog) -> Iterator[str]:
    has_parted = (before.table, before.code) != (after.table, after.code)
    for index, text in enumerate(before.moves):
        now = "".join(after.moves[index : index + 1])
        if has_parted or text != now:
            kept = iter(plain(now))
            for entry, move in zip(text.split(), plain(text), strict=True):
                if has_parted := has_parted or move != next(kept, None):
                    yield entry


def _rank(game: GameLog) -> tuple[object, ...]:
    """A finished game stands, and else the one in which people have chosen more: a phone that
    wakes with one old move must not undo the evening. Then, where they part, a person's move."""
    entries = [[(CHOSEN in entry, entry) for entry in text.split()] for text in game.moves]
    table = repr(game.table), game.people
    return game.is_over, choices(game), entries, table, game.code, game.next_code


def _edition(lobby: Lobby) -> tuple[object, ...]:
    return lobby.edition, repr(lobby.table), lobby.id, lobby.code
