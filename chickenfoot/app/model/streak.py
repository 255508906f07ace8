"""The daily streak. It is derived from the days played, so their order makes no difference."""

from collections.abc import Iterable
from typing import NamedTuple

from chickenfoot.app.model.fields import Date

KEPT_RUNS = 400


class Run(NamedTuple):
    """Days in a row, up to the date `last`."""

    last: Date
    days: int

    @property
    def span(self) -> range:
        end = day_number(self.last) + 1
        return range(end - self.days, end)


class DailyStreak(NamedTuple):
    runs: tuple[Run, ...] = ()  # In order, with a gap between any two.
    best: int = 0

    def on(self, today: str) -> int:
        """A run lasts through the day after its last. It can be ahead too, after a flight west."""
        alive = (run for run in self.runs if _reaches(run.span, day_number(today), 1))
        return max((run.days for run in alive), default=0)

    def has(self, day: str) -> bool:
        return any(day_number(day) in run.span for run in self.runs)

    def joined(self, more: Iterable[Run]) -> "DailyStreak":
        runs: list[Run] = []
        for run in sorted((*self.runs, *filter(all, more)), key=lambda one: one.span.start):
            if runs and run.span.start <= runs[-1].span.stop:
                before = runs.pop()
                latest = max(before, run, key=lambda one: one.span.stop)
                runs.append(Run(latest.last, latest.span.stop - before.span.start))
            else:
                runs.append(run)
        return DailyStreak(tuple(runs[-KEPT_RUNS:]), max([self.best, *(run.days for run in runs)]))


def in_order(streak: DailyStreak, _: str) -> DailyStreak:
    return streak.joined(())


def day_number(day: str) -> int:
    """As `date.toordinal`, which would cost every start an import. Day 1 is a Monday."""
    year, month, number = map(int, day.split("-"))
    year, month = divmod(12 * year + month - 3, 12)  # From March, so that a leap day comes last.
    return (
        365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + number - 306
    )


def _reaches(span: range, number: int, slack: int) -> bool:
    return span.start - slack <= number < span.stop + slack
