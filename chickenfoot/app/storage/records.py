"""A game's stats as JSON data.

The default game's keep the form that a tab of the first release reads: each record is a list, and
each result is in words. The others have named fields and facts.
"""

from typing import Any

from chickenfoot.app.model.daily import DailyStreak, Run
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.slots import KINDS
from chickenfoot.app.model.stats import KEPT_GAMES, PastGame, Record, Result, Stats
from chickenfoot.app.model.table import LONGEST_NAME, Table
from chickenfoot.app.storage import saves
from chickenfoot.app.storage.document import Data, day, field, items, typed
from chickenfoot.games import DEFAULT


def write(game: str, stats: Stats) -> Data:
    is_terse, streak = game == DEFAULT, stats.daily
    earlier = {"earlier": streak.earlier._asdict()} if streak.earlier.last else {}

    def entry(past: PastGame) -> Data:
        told = past.result
        result = str(told) if is_terse or isinstance(told, str) else told._asdict()
        others = {"others": past.others} if past.others else {}
        return {"day": past.day, "table": past.table, "result": result, "save": past.save} | others

    return {
        "tables": {key: row if is_terse else row._asdict() for key, row in stats.tables.items()},
        "daily": streak.latest._asdict() | {"best": streak.best} | earlier,
        "counted": stats.counted,
        "past": [*map(entry, stats.past)],
    }


def read(game: str, stored: object) -> Stats:
    data, stats = typed(stored, dict, "data"), Stats()
    for key, row in field(data, "tables", dict).items():
        stats.tables[_read_key(game, key)] = _read_record(_fields(game, row))
    daily = field(data, "daily", dict)
    earlier = _read_run(field(daily, "earlier", dict)) if "earlier" in daily else Run()
    stats.daily = DailyStreak(_read_run(daily), earlier, field(daily, "best", int))
    stats.counted = {kind: items(field(data, "counted", dict), kind, str) for kind in KINDS}
    stats.past = [
        PastGame(
            day(past.get("day"), "day"),
            _read_key(game, field(past, "table", str)),
            field(past, "result", str) if game == DEFAULT else _read_result(past),
            field(past, "save", dict),
            typed(past.get("others", 0), int, "others"),
        )
        for past in items(data, "past", dict)[-KEPT_GAMES:]
    ]
    return stats


def read_past(past: PastGame) -> Match:
    match = saves.read_match(past.save)
    if not match.game.is_over:
        raise ValueError("a past game is not finished")
    return match


def check_names(game: str, data: Any) -> None:
    for row in data["tables"].values():
        for name, _ in _fields(game, row)["names"]:
            saves.check_name(name, LONGEST_NAME)


def _read_result(past: Data) -> Result:
    data = field(past, "result", dict)
    winners = tuple(saves.cut_name(name, LONGEST_NAME) for name in items(data, "winners", str))
    total = None if data.get("total") is None else field(data, "total", int)
    has_won, is_shared, helped = (field(data, n, bool) for n in ("has_won", "is_shared", "helped"))
    return Result(total, has_won, winners, is_shared, helped)


def _read_run(data: Data) -> Run:
    last = None if data.get("last") is None else day(data["last"], "last")
    return Run(last, field(data, "days", int))


def _read_key(game: str, key: str) -> str:
    try:
        if Table.from_key(key).rules.game == game:
            return key
    except ValueError:
        pass
    raise ValueError(f"{key!r:.40} does not describe a table")


def _fields(game: str, row: object) -> Data:
    if game != DEFAULT:
        return typed(row, dict, "a table's record")
    values = typed(row, list, "a table's record")
    if len(values) != len(Record._fields):
        raise ValueError(f"a table's record should have {len(Record._fields)} parts")
    return dict(zip(Record._fields, values, strict=True))


def _read_record(data: Data) -> Record:
    counts = ("games", "helped", "wins", "points", "streak", "best_streak")
    values: Data = {name: field(data, name, int) for name in counts}
    names = _read_pairs(data, "names", str)
    record = Record(
        **values,
        best=None if data.get("best") is None else field(data, "best", int),
        recent=_read_pairs(data, "recent", int),
        names=tuple((saves.cut_name(name, LONGEST_NAME), wins) for name, wins in names),
    )
    if not record.games or max(record.wins, record.helped) > record.games:
        raise ValueError("a table's record has fewer games than results")
    return record


def _read_pairs(data: Data, name: str, kind: type[Any]) -> tuple[tuple[Any, int], ...]:
    pairs = items(data, name, list)
    if any(len(pair) != 2 for pair in pairs):
        raise ValueError(f"each of {name} should be a pair")
    return tuple((typed(a, kind, name), typed(b, int, name)) for a, b in pairs)
