"""A player's rating, by Glickman's Glicko system, and the level that suits them."""

from collections.abc import Collection, Sequence
from math import log, sqrt
from typing import NamedTuple

from chickenfoot import games
from chickenfoot.app.model.fields import Level
from chickenfoot.app.model.table import Table
from chickenfoot.bots.levels import FIRST_LEVEL, LEVELS
from chickenfoot.engine import Outcome

_Q = log(10) / 400
_UNKNOWN = 350.0  # A newcomer's deviation.
_DRIFT = 12.0  # How far a person's skill may move from one game to the next.
_PROVISIONAL = 140.0  # While the deviation is over this.
_LOWEST = 100.0

KEPT_FORM = 5
_FEWEST_FOR_A_STEP = 3
_LOPSIDED = 75  # The percentage of opponents beaten that suggests a step up.


class Rating(NamedTuple):
    value: float
    deviation: float = _UNKNOWN

    @staticmethod
    def first(game: str) -> "Rating":
        return Rating(float(games.scale(game).ratings[FIRST_LEVEL]))

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _PROVISIONAL

    def after(self, table: Table, outcome: Outcome) -> "Rating":
        """Each other side is an opponent, beaten or not.

        The levels' ratings are known, so the table's weight stands where Glicko has its doubt of
        the opponent: a short or crowded game turns a gap in skill into a smaller edge.
        """
        scale = games.scale(table.rules.game)
        weight, own = scale.weight(table.rules, len(table.seats)), _own_side(table, outcome)
        seats = [scale.ratings[seat.level] if seat.level else self.value for seat in table.seats]
        sides = [_mean([seats[seat] for seat in side]) for side in outcome.sides]
        slope = _Q * weight / len(outcome.sides[own])
        # The results against one table share the player's luck, so they count for less than each.
        count = 2 / len(sides)
        surprise = information = 0.0
        for side, score in _scores(outcome, own).items():
            expected = 1 / (1 + 10 ** (weight * (sides[side] - sides[own]) / 400))
            surprise += count * slope * (score - expected)
            information += count * slope**2 * expected * (1 - expected)
        variance = 1 / (1 / min(self.deviation**2 + _DRIFT**2, _UNKNOWN**2) + information)
        value = max(_LOWEST, self.value + variance * surprise)
        return Rating(round(value, 2), round(sqrt(variance), 2))


class Showing(NamedTuple):
    """How one game against a table of one level went. `beaten` is a percentage of opponents."""

    level: Level
    beaten: int
    helped: bool


def beaten(table: Table, outcome: Outcome) -> int:
    return round(100 * _mean(_scores(outcome, _own_side(table, outcome)).values()))


def suggested_level(form: Sequence[Showing], level: str) -> str | None:
    """A step from `level`, if the latest games there were lopsided. Helped wins earn none."""
    run: list[Showing] = []
    for showing in form:
        run = [*run, showing] if showing.level == level else []
    ladder = [None, *LEVELS, None]
    place, unhelped = ladder.index(level), [one.beaten for one in run if not one.helped]
    if len(unhelped) >= _FEWEST_FOR_A_STEP and _mean(unhelped) >= _LOPSIDED:
        return ladder[place + 1]
    if len(run) >= _FEWEST_FOR_A_STEP and _mean([one.beaten for one in run]) <= 100 - _LOPSIDED:
        return ladder[place - 1]
    return None


def is_harder(level: str, than: str) -> bool:
    return [*LEVELS].index(level) > [*LEVELS].index(than)


def _own_side(table: Table, outcome: Outcome) -> int:
    return next(number for number, side in enumerate(outcome.sides) if table.people[0] in side)


def _scores(outcome: Outcome, own: int) -> dict[int, float]:
    """Against each other side: 1 for finishing ahead of it, and a half for a tie."""
    place = outcome.places[own]
    return {
        side: (place < other) + (place == other) / 2
        for side, other in enumerate(outcome.places)
        if side != own
    }


def _mean(values: Collection[float]) -> float:
    return sum(values) / len(values)  # The statistics module would add to the download.
