"""The daily deal, and its streak, which a day played with the clock set wrong must not harm."""

from typing import NamedTuple

from chickenfoot import games
from chickenfoot.app.model.table import Table


def daily_table(game: str) -> Table:
    return Table.solo(games.standard(game).quick(), 3, "normal")


def daily_code(day: str) -> str:
    return f"daily-{day}"


class Run(NamedTuple):
    """Days in a row, up to the date `last`."""

    last: str | None = None
    days: int = 0

    def is_alive(self, today: str) -> bool:
        """Through the day after its last, and on the day before it, as after a flight west."""
        if not self.last:
            return False
        from datetime import date  # Most starts never need it.

        return abs((date.fromisoformat(today) - date.fromisoformat(self.last)).days) <= 1


class DailyStreak(NamedTuple):
    latest: Run = Run()
    earlier: Run = Run()  # The run that `latest` broke, in case the clock comes back to it.
    best: int = 0

    def on(self, today: str) -> Run:
        alive = (run for run in (self.latest, self.earlier) if run.is_alive(today))
        return max(alive, key=lambda run: run.days, default=Run())

    def after(self, day: str) -> "DailyStreak":
        run = self.on(day)
        if run.last and day <= run.last:
            return self
        # A single stray day is not worth the place of a real run.
        is_spared = run != self.latest and (self.latest.days > 1 or not self.earlier.last)
        earlier = self.latest if is_spared else self.earlier
        latest = Run(day, run.days + 1)
        return DailyStreak(
            latest, Run() if earlier == run else earlier, max(latest.days, self.best)
        )
