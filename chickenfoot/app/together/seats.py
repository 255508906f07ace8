"""Who sits where, and each change that a person can make to that. A change gives a new log."""

from itertools import count
from typing import Any

from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.names import LONGEST_NAME, check_name, default_name, name_key
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.app.model.ticket import AWAY, GONE, HERE, GameLog, Lobby, Log, Person
from chickenfoot.app.together.log import MOST_PEOPLE, game_of, merged, with_game
from chickenfoot.engine import new_code
from chickenfoot.language import tr

LARGEST = 10_000  # Of editions, places and games. Each stops here, or the others would refuse it.
Row = tuple[Seat, str]  # A seat, and the id of any person in it.


def opened(table: Table, code: str, device: str, name: str) -> Log:
    """A new table, with this device in its first person's seat."""
    return joined(Log(Lobby(0, _unnamed(table), new_code(), code), {}), device, name)


def rows(log: Log, number: int = 0) -> list[Row]:
    """Of that game or else the latest. Before the first, people are seated as they have come."""
    if game := game_of(log, number) or next(reversed(log.games), None):
        return [*zip(game.table.seats, game.people, strict=True)]
    waiting, found = iter(in_line(log)), list[Row]()
    for seat in log.lobby.table.seats:
        who = "" if seat.level else next(waiting, "")
        if who:
            name = log.people[who].name
            name = name if name_key(name) else default_name(len(found))
            seat = Seat(None, _unlike(name, [one.name for one, _ in found]))
        found.append((seat, who))
    return found


def table_of(log: Log) -> Table:
    return Table(log.lobby.table.rules, tuple(seat for seat, _ in rows(log)))


def shown_names(log: Log) -> dict[str, str]:
    """Of the people who are seated, by id."""
    named = zip(rows(log), table_of(log).shown_names(), strict=True)
    return {who: name for (_, who), name in named if who}


def in_line(log: Log) -> list[str]:
    present = (who for who, person in log.people.items() if person.presence != GONE)
    return sorted(present, key=lambda who: (log.people[who].place, who))


def free(log: Log) -> int:
    return sum(not (seat.level or who) for seat, who in rows(log))


def held(log: Log, device: str, number: int = 0) -> tuple[int, ...]:
    people = enumerate(log.people.get(who) for _, who in rows(log, number))
    return tuple(seat for seat, person in people if person and person.device == device)


def away(log: Log, game: GameLog) -> frozenset[int]:
    """The people's seats that a computer plays."""
    people = enumerate(log.people.get(who) for who in game.people)
    return frozenset(seat for seat, person in people if person and person.presence != HERE)


def joined(log: Log, device: str, name: str) -> Log:
    """An empty name is filled in by the table."""
    if not free(log):
        raise RefusedError(tr("Every seat is taken."))
    if len(log.people) >= MOST_PEOPLE:
        raise RefusedError(tr("Too many people have come and gone at this table. Open a new one."))
    _check_name(log, name)
    last = max((person.place for person in log.people.values()), default=0)
    return _with(log, new_code(), Person(0, HERE, device, name, _after(last)))


def renamed(log: Log, who: str, name: str) -> Log:
    _check_name(log, name, who)
    return changed(log, who, name=name)


def changed(log: Log, who: str, **fields: Any) -> Log:
    if not (person := log.people.get(who)):
        raise RefusedError(tr("That seat has changed. Please look again."))
    return _with(log, who, person._replace(edition=_after(person.edition), **fields))


def taken(log: Log, who: str, device: str) -> Log:
    return changed(log, who, device=device, presence=HERE)


def left(log: Log, who: str) -> Log:
    """Before the game their seat is free again, and in it a computer plays for them."""
    return changed(log, who, presence=AWAY if log.games else GONE)


def vacated(log: Log, device: str) -> Log:
    for who in in_line(log):
        log = left(log, who) if log.people[who].device == device else log
    return log


def arranged(log: Log, wanted: list[Row]) -> Log:
    """Before the game, with the same people."""
    staying = [who for _, who in wanted if who]
    if staying != in_line(log)[: len(staying)]:
        for place, who in enumerate(staying):
            log = changed(log, who, place=place)
    seats = tuple(seat for seat, _ in wanted)
    return laid(log, Table(log.lobby.table.rules.fitted(len(seats)), seats))


def laid(log: Log, table: Table) -> Log:
    """Before the game, with other rules or seats."""
    edition = _after(log.lobby.edition)
    return log._replace(lobby=log.lobby._replace(edition=edition, table=_unnamed(table)))


def started(log: Log) -> Log:
    people = tuple(who for _, who in rows(log))
    return with_game(log, GameLog(1, table_of(log), people, log.lobby.code, new_code()))


def again(log: Log) -> Log:
    """After the latest game, once the log has its end."""
    if (last := log.games[-1]).number >= LARGEST:
        raise RefusedError(tr("This table has had too many games. Open a new one."))
    return with_game(log, GameLog(last.number + 1, *last[1:3], last.next_code, new_code()))


def _after(number: int) -> int:
    return min(number + 1, LARGEST)


def _with(log: Log, who: str, person: Person) -> Log:
    log = log._replace(people=log.people | {who: person})
    return merged(log, log)  # In the order that every device has.


def _unnamed(table: Table) -> Table:
    if not table.is_company:
        raise RefusedError(tr("A table for several devices needs seats for two or more people."))
    table.check_seats()
    return Table(table.rules, tuple(Seat(seat.level) for seat in table.seats))


def _check_name(log: Log, name: str, own: str = "") -> None:
    if name:
        check_name(name, [seat.name for seat, who in rows(log) if who and who != own])


def _unlike(name: str, others: list[str]) -> str:
    """Two people can give one name before either has heard of the other."""
    numbered = (f"{name[: LONGEST_NAME - 3].strip()} {n}" if n > 1 else name for n in count(1))
    return next(one for one in numbered if name_key(one) not in map(name_key, others))
