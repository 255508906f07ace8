"""Adds a score sheet up. All that follows from its cells is derived, so a correction carries on."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from chickenfoot.app.model import sums
from chickenfoot.app.model.fields import TileText
from chickenfoot.app.model.sums import AWAY, points
from chickenfoot.engine import GameRules
from chickenfoot.engine.outcome import Sheet

Row = tuple[sums.Cell, ...]


class Mark(NamedTuple):
    """One term of a cell's sum, with any tiles that were counted for it."""

    row: int
    column: int
    tiles: tuple[TileText, ...] = ()


@lru_cache(maxsize=8)
def reckoned(
    rules: GameRules,
    rows: tuple[Row, ...],
    marks: tuple[Mark, ...],
    gone: tuple[int, ...],
    settled: tuple[int, ...],
) -> Sheet:
    """The points that count, the starting points first. None is for a cell that has none.

    Nothing counts after a target is reached. Whoever misses a round and plays on is brought level
    with last place, unless their starting points have `settled` that round.
    """
    starts = [*map(points, rows[0])]
    totals, columns, sheet = [cell or 0 for cell in starts], range(len(starts)), [starts]
    orders: dict[int, list[int]] = {}
    for mark in marks:
        orders.setdefault(mark.row, []).append(mark.column)
    for number, row in enumerate(rows[1:], 1):
        counted: list[int | None] = [None] * len(row)
        sheet.append(counted)
        for batch in _in_order(row, orders.get(number, ())):
            if rules.reaches_goal(max(totals[n] for n in columns if n not in gone)):
                break
            for column, scored in batch:
                counted[column] = (counted[column] or 0) + scored
                totals[column] += scored
        totals = [*rules.standing(totals, counted).totals]
        present = [totals[n] for n in columns if row[n] != AWAY]
        last_place = (max if rules.lowest_wins else min)(present, default=0)
        for n in (n for n in columns if row[n] == AWAY and number > settled[n]):
            if n not in gone or any(later[n] != AWAY for later in rows[number:]):
                due = max(0, last_place - totals[n])
                starts[n], totals[n] = (starts[n] or 0) + due, totals[n] + due
    return sheet


def remarked(marks: tuple[Mark, ...], new: Mark, before: str, cell: str) -> tuple[Mark, ...]:
    """For a cell that had `before`. A correction keeps its turn, and an addition comes last."""
    own = [place for place, mark in enumerate(marks) if mark[:2] == new[:2]]
    is_added, terms = cell.startswith(f"{before}+"), len(sums.terms(cell))
    kept = [*marks]
    if not is_added:
        for place in own:
            kept[place] = new._replace(tiles=())
        for place in reversed(own[: max(0, len(own) - terms)]):
            del kept[place]
    more = terms - (len(sums.terms(before)) if is_added else len(own))
    kept += [new._replace(tiles=())] * more
    if places := [place for place, mark in enumerate(kept) if mark[:2] == new[:2]]:
        kept[places[-1]] = new
    return tuple(kept)


def _in_order(row: Row, order: Sequence[int]) -> Iterator[list[tuple[int, int]]]:
    """A row's scores with their columns. Those whose order is not known come first, together."""
    terms = [*map(sums.terms, row)]
    later = [(column, terms[column].pop()) for column in reversed(order) if terms[column]]
    yield [(column, sum(rest)) for column, rest in enumerate(terms) if rest]
    yield from ([one] for one in reversed(later))
