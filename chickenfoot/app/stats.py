"""The record: exact lifetime figures for each table, and a bounded list of recent games."""

from typing import Any, NamedTuple

from chickenfoot.app.match import SLOTS, Match
from chickenfoot.app.table import name_key

CHARTED_GAMES = 20
KEPT_GAMES = 10
REMEMBERED_IDS = 50


class Record(NamedTuple):
    """The games at one table. Those in company fill in only `games`, `helped` and `names`."""

    games: int = 0
    helped: int = 0
    wins: int = 0
    points: int = 0
    best: int | None = None
    streak: int = 0
    best_streak: int = 0
    recent: tuple[tuple[int, int], ...] = ()  # The total, and 1 for a win.
    names: tuple[tuple[str, int], ...] = ()  # Wins by name.

    def after(self, match: Match) -> "Record":
        record = self._replace(games=self.games + 1, helped=self.helped + match.helped)
        winners, you = match.game.winners(), match.table.you
        if you is None:
            wins = dict(self.names)
            spellings = {name_key(name): name for name in wins}
            for seat in winners:
                name = match.table.names()[seat]
                name = spellings.get(name_key(name), name)
                wins[name] = wins.get(name, 0) + 1
            return record._replace(names=tuple(wins.items()))
        total, won = match.game.totals()[you], you in winners
        streak = self.streak + 1 if won else 0
        is_best = not match.helped and (self.best is None or total < self.best)
        return record._replace(
            wins=self.wins + won,
            points=self.points + total,
            best=total if is_best else self.best,
            streak=streak,
            best_streak=max(streak, self.best_streak),
            recent=(*self.recent, (total, int(won)))[-CHARTED_GAMES:],
        )


class DailyStreak(NamedTuple):
    last: str | None = None
    days: int = 0
    best: int = 0

    def after(self, day: str) -> "DailyStreak":
        if self.last and day <= self.last:
            return self
        days = self.on(day) + 1
        return DailyStreak(day, days, max(days, self.best))

    def on(self, today: str) -> int:
        """The streak as it stands, which lasts through the day after the last one played."""
        if not self.last:
            return 0
        from datetime import date  # Most starts never need it.

        gap = date.fromisoformat(today) - date.fromisoformat(self.last)
        return self.days if gap.days <= 1 else 0


class PastGame(NamedTuple):
    """A finished game. Its save is replayed only when it is opened, which keeps starts quick."""

    day: str
    table: str
    result: str
    save: dict[str, Any]


class Stats:
    def __init__(self) -> None:
        self.tables: dict[str, Record] = {}  # By table key, the latest played last.
        self.daily = DailyStreak()
        self.past: list[PastGame] = []
        # Kept by slot, so that no number of games in one slot forgets the game in another.
        self.counted: dict[str, list[str]] = {slot: [] for slot in SLOTS}

    @property
    def games(self) -> int:
        return sum(record.games for record in self.tables.values())

    def has_counted(self, match: Match) -> bool:
        return match.id in self.counted[match.slot]

    def count(self, match: Match, past: PastGame) -> None:
        if self.has_counted(match):
            return
        key = match.table.key
        self.tables[key] = self.tables.pop(key, Record()).after(match)
        self.counted[match.slot] = [*self.counted[match.slot], match.id][-REMEMBERED_IDS:]
        self.past = [*self.past, past][-KEPT_GAMES:]
        if match.daily:
            self.daily = self.daily.after(match.daily)

    def clear(self) -> None:
        """Forget every figure, but not what was counted, or a finished game would count again."""
        self.tables, self.daily, self.past = {}, DailyStreak(), []
