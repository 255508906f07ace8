"""A game's stats as JSON data.

The default game's keep the form that a tab of the first release reads: each record is a list, and
each result is in words. The others have named fields and facts.
"""

from typing import Any

from chickenfoot.app.kit.names import LONGEST_NAME
from chickenfoot.app.model.challenge import KEPT_CONTESTS, Contest
from chickenfoot.app.model.daily import KEPT_DAYS, Day
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.rating import KEPT_FORM, Rating, Showing
from chickenfoot.app.model.slots import KINDS
from chickenfoot.app.model.stats import (
    CHARTED_GAMES,
    CHARTED_RATINGS,
    KEPT_GAMES,
    REMEMBERED_IDS,
    PastGame,
    Record,
    Result,
    Stats,
)
from chickenfoot.app.model.streak import KEPT_RUNS, DailyStreak, Run
from chickenfoot.app.model.table import Table, seats_of
from chickenfoot.app.model.tallies import Tally
from chickenfoot.app.storage import saves, tallies
from chickenfoot.app.storage.document import Data, day, field, items, typed
from chickenfoot.bots.levels import LEVELS
from chickenfoot.engine import require
from chickenfoot.games import DEFAULT, standard

_HUNDREDTHS = 100  # Ratings are stored in these, since every stored number is whole.
_PLACES = range(1, 9)


def write(game: str, stats: Stats) -> Data:
    is_terse, streak = game == DEFAULT, stats.daily
    *before, latest = streak.runs or [Run()]
    earlier = {"runs": [run._asdict() for run in before]} if before else {}
    contests = [
        one._asdict() | {"first": one.first._asdict(), "second": one.second._asdict()}
        for one in stats.contests
    ]

    def entry(past: PastGame) -> Data:
        told = past.result
        result = str(told) if is_terse or isinstance(told, str) else _write_result(told)
        others = {"others": past.others} if past.others else {}
        return {"day": past.day, "table": past.table, "result": result, "save": past.save} | others

    return {
        "tables": {key: row if is_terse else row._asdict() for key, row in stats.tables.items()},
        "daily": latest._asdict() | {"best": streak.best} | earlier,
        "counted": stats.counted,
        "past": [*map(entry, stats.past)],
        **_write_ladder(stats),
        **({"people": [one._asdict() for one in stats.people]} if stats.people else {}),
        **({} if stats.is_family_whole else {"people_at_least": True}),
        **({"contests": contests} if contests else {}),
    }


def is_first_form(stats: Stats) -> bool:
    has_more = stats.rated or any(
        (stats.ratings, stats.form, stats.days, stats.people, stats.contests)
    )
    return not has_more and all(saves.has_first_levels(seats_of(key)) for key in stats.tables)


def read(game: str, stored: object) -> Stats:
    data, stats = typed(stored, dict, "data"), Stats()
    for key, row in field(data, "tables", dict).items():
        stats.tables[_read_key(game, key)] = _read_record(_fields(game, row))
    counted = field(data, "counted", dict)
    stats.counted = {kind: items(counted, kind, str)[-REMEMBERED_IDS:] for kind in KINDS}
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
    _read_ladder(game, data, stats)
    stats.daily = _read_streak(field(data, "daily", dict), stats.days)
    data = {"people": [], "contests": []} | data
    stats.people = [*map(_read_tally, items(data, "people", dict))]
    if not data.get("people_at_least"):
        stats.people = tallies.recovered(stats, stats.people)
    for one in items(data, "contests", dict)[-KEPT_CONTESTS:]:
        key = _read_key(game, field(one, "table", str))
        rules = Table.from_key(key).rules
        cards = (saves.read_card(field(one, name, dict), rules) for name in ("first", "second"))
        stats.contests.append(Contest(key, field(one, "code", str), *cards))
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
    for person in data.get("people", ()):
        saves.check_name(person["name"], LONGEST_NAME)


def _read_tally(data: Data) -> Tally:
    name = saves.cut_name(field(data, "name", str), LONGEST_NAME)
    return Tally(name, field(data, "games", int), field(data, "wins", int))


def _write_ladder(stats: Stats) -> Data:
    fields = {
        "rated": stats.rated,
        "ratings": [[round(_HUNDREDTHS * part) for part in rating] for rating in stats.ratings],
        "form": [showing._asdict() for showing in stats.form],
        "days": {date: one._asdict() for date, one in stats.days.items()},
    }
    return {name: value for name, value in fields.items() if value}


def _read_ladder(game: str, stored: Data, stats: Stats) -> None:
    data = {"rated": 0, "ratings": [], "form": [], "days": {}} | stored
    stats.rated = field(data, "rated", int)
    for value, deviation in _read_pairs(data, "ratings", int)[-CHARTED_RATINGS:]:
        require("a rating", value // _HUNDREDTHS, range(10_000))
        stats.ratings.append(Rating(value / _HUNDREDTHS, deviation / _HUNDREDTHS))
    for one in items(data, "form", dict)[-KEPT_FORM:]:
        require("level", level := field(one, "level", str), list(LEVELS))
        stats.form.append(Showing(level, field(one, "beaten", int), field(one, "helped", bool)))
    for date in sorted(days := field(data, "days", dict))[-KEPT_DAYS:]:
        one = field(days, date, dict)
        require("place", place := field(one, "place", int), _PLACES)
        par = None if one.get("par") is None else field(one, "par", int)
        par = None if par == 0 and standard(game).goal else par  # It is worked out anew.
        helped, is_late = (field(one, name, bool) for name in ("helped", "is_late"))
        stats.days[day(date, "a day")] = Day(field(one, "total", int), place, helped, is_late, par)


def _write_result(result: Result) -> Data:
    unknown = () if result.place else ("place", "sides")
    return {name: value for name, value in result._asdict().items() if name not in unknown}


def _read_result(past: Data) -> Result:
    data = field(past, "result", dict)
    winners = tuple(saves.cut_name(name, LONGEST_NAME) for name in items(data, "winners", str))
    total = None if data.get("total") is None else field(data, "total", int)
    has_won, is_shared, helped = (field(data, n, bool) for n in ("has_won", "is_shared", "helped"))
    result = Result(total, has_won, winners, is_shared, helped)
    if "place" not in data:
        return result
    for name in ("place", "sides"):
        require(name, field(data, name, int), _PLACES)
    return result._replace(place=data["place"], sides=data["sides"])


def _read_streak(data: Data, days: dict[str, Day]) -> DailyStreak:
    """The calendar has days that a record with at most two runs has lost."""
    runs = items({"runs": [data["earlier"]] if "earlier" in data else []} | data, "runs", dict)
    timely = (Run(date, 1) for date, one in days.items() if not one.is_late)
    played = [*map(_read_run, [*runs[-KEPT_RUNS:], data]), *timely]
    return DailyStreak(best=field(data, "best", int)).joined(played)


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
        recent=_read_pairs(data, "recent", int)[-CHARTED_GAMES:],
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
