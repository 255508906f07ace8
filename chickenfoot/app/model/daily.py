"""The daily deal, and its par."""

from typing import NamedTuple

from chickenfoot import games
from chickenfoot.app.model.fields import Place
from chickenfoot.app.model.streak import day_number
from chickenfoot.app.model.table import Table
from chickenfoot.engine import GameRules
from chickenfoot.language import tr, tr_n

KEPT_DAYS = 400


def daily_table(game: str) -> Table:
    return Table.solo(games.standard(game).quick(), 3, "normal")


def daily_code(day: str) -> str:
    return f"daily-{day}"


def day_of(code: str, table: Table) -> str | None:
    """The date whose daily deal this is, whenever it is played."""
    if not code.startswith(daily_code("")) or table.key != daily_table(table.rules.game).key:
        return None
    from datetime import date  # Most starts never need it.

    try:
        day = date.fromisoformat(code.removeprefix(daily_code(""))).isoformat()
    except ValueError:
        return None
    return day if code == daily_code(day) else None


def is_in_time(day: str, today: str) -> bool:
    """Whether a daily deal is today's, here or in a zone that is ahead. Some are by 26 hours."""
    return 0 <= day_number(day) - day_number(today) <= 2


def about_par(rules: GameRules) -> str:
    """Where only a round's winner scores, even Expert often gets nothing from one seat."""
    if not rules.all_hands_score:
        return tr(
            "Par is Expert’s score from your seat or, if that is 0, its average from all four."
        )
    return tr("Par is what Expert scores from your seat.")


def lead_on_par(total: int, par: int, rules: GameRules) -> int:
    """Points beyond a target are worth nothing, so two who reach it are level."""
    if rules.reaches_goal(min(total, par)):
        return 0
    return par - total if rules.lowest_wins else total - par


def against_par(total: int, par: int, rules: GameRules) -> str:
    lead = lead_on_par(total, par, rules)
    if lead > 0:
        # For translators: this and the next three stand by themselves, or in a list of results.
        # {count} is in points.
        return tr_n(
            "{count} better than par ({par})", "{count} better than par ({par})", lead, par=par
        )
    if lead < 0:
        return tr_n(
            "{count} worse than par ({par})", "{count} worse than par ({par})", -lead, par=par
        )
    if total == par:
        return tr("level with par ({par})", par=par)
    return tr("level with par ({par}), as both win", par=par)


class Day(NamedTuple):
    """The first result on a daily deal. `is_late` if it was played as a past day's."""

    total: int
    place: Place
    helped: bool
    is_late: bool
    par: int | None = None
