"""The family and its score pad as JSON data."""

import re
from itertools import pairwise
from typing import Any

from chickenfoot.app.kit.names import LONGEST_TYPED_NAME
from chickenfoot.app.model import sums
from chickenfoot.app.model.family import KEPT_AWAY, Family
from chickenfoot.app.model.pad import MOST_ROUNDS, PLAYERS, Pad, check_players
from chickenfoot.app.model.reckoning import Mark, Row
from chickenfoot.app.model.sums import AWAY, BLANK
from chickenfoot.app.model.table import Seat
from chickenfoot.app.storage import saves
from chickenfoot.app.storage.document import Data, day, field, items, typed
from chickenfoot.engine import Tile, require

_LISTS = {"seats": 8, "scorers": PLAYERS[-1], "away": KEPT_AWAY}  # And their limits.


def write(family: Family) -> Data:
    lists = {name: saves.write_seats(getattr(family, name)) for name in _LISTS}
    return lists | {"game": family.game, "open_hands": family.has_open_hands}


def read(stored: object) -> Family:
    data = typed(stored, dict, "data")
    seats, scorers, away = (_read_people(data, name, most) for name, most in _LISTS.items())
    return Family(seats, scorers, away, saves.read_game(data), field(data, "open_hands", bool))


def check_names(data: Any) -> None:
    for seat in (seat for name in _LISTS for seat in data[name]):
        saves.check_name(seat["name"], LONGEST_TYPED_NAME)


def write_pad(pad: Pad | None) -> Data | None:
    return pad and {
        "id": pad.id,
        "revision": pad.revision,
        "day": pad.day,
        "game": pad.rules.game,
        "rules": vars(pad.rules).copy(),
        "players": saves.write_seats(pad.players),
        "rows": [*map(list, pad.rows)],
        "settled": [*pad.settled],
        "marks": [" ".join(map(str, (row, column, *tiles))) for row, column, tiles in pad.marks],
        "gone": [*pad.gone],
        "is_ended": pad.is_ended,
        "is_cut_short": pad.is_cut_short,
    }


def read_pad(stored: object) -> Pad | None:
    if stored is None:
        return None
    data = typed(stored, dict, "a score sheet")
    rows = tuple(tuple(map(_read_cell, row)) for row in items(data, "rows", list))
    data = {"settled": _settled(rows), "marks": [], "is_cut_short": False} | data
    pad = Pad(
        field(data, "id", str),
        field(data, "revision", int),
        day(data.get("day"), "day"),
        saves.read_rules(saves.read_game(data), data),
        _read_people(data, "players", PLAYERS[-1]),
        rows,
        tuple(items(data, "settled", int)),
        tuple(map(_read_mark, items(data, "marks", str))),
        tuple(items(data, "gone", int)),
        field(data, "is_ended", bool),
        field(data, "is_cut_short", bool) and len(rows) > 2,
    )
    check_players(pad.rules, pad.players)
    require("the number of rounds", pad.round, range(1, (pad.rules.round_count or MOST_ROUNDS) + 1))
    if any(len(row) != len(pad.sides) for row in (*pad.rows, pad.settled)):
        raise ValueError("each row should have a cell for each side")
    if any(mark.row > pad.round or mark.column >= len(pad.sides) for mark in pad.marks):
        raise ValueError("a mark is for no cell")
    if any(BLANK in row for row in pad.rows[:-1]):
        raise ValueError("a finished round has an empty cell")
    if not (pad.rules.goal or BLANK in pad.rows[-1] or pad.round == pad.rules.round_count):
        raise ValueError("the round in play is missing")
    if len(pad.staying) < PLAYERS[0] or len(pad.staying) + len(pad.gone) != len(pad.sides):
        raise ValueError("gone should name players, and leave two")
    return pad


def _settled(rows: tuple[Row, ...]) -> list[int]:
    """Where that is not stored, the starting points cover every round missed before a return."""
    returns = ([*enumerate(pairwise(cells))] for cells in zip(*rows, strict=False))
    return [max((n for n, (a, b) in one if a == AWAY != b), default=0) for one in returns]


def _read_mark(text: str) -> Mark:
    if not (found := re.fullmatch(r"([0-9]{1,3}) ([0-9])( .*)?", text)):
        raise ValueError(f"{text!r:.40} is not a mark")
    return Mark(int(found[1]), int(found[2]), tuple(map(Tile.parse, (found[3] or "").split())))


def _read_people(data: Data, name: str, most: int) -> tuple[Seat, ...]:
    seats = [*map(saves.read_seat, items(data, name, dict))]
    require(f"the number of {name}", len(seats), range(most + 1))
    for seat in seats:
        if seat.level and (name != "seats" or seat != Seat(seat.level)):
            raise ValueError(f"a computer player in {name} has a person’s place, name or bird")
        if not (seat.level or seat.bird):
            raise ValueError(f"a person in {name} has no bird")
    return tuple(one._replace(name=saves.cut_name(one.name, LONGEST_TYPED_NAME)) for one in seats)


def _read_cell(value: object) -> str:
    cell = typed(value, str, "a cell")
    try:
        return cell if cell in (BLANK, AWAY) else sums.tidied(cell)
    except ValueError:
        raise ValueError(f"{cell!r:.40} is not a number of points") from None
