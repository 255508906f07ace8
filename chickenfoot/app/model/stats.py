"""One game's record: exact lifetime figures for each table, and its last few results."""

from typing import Any, NamedTuple

from chickenfoot.app.model.daily import DailyStreak
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.slots import KINDS
from chickenfoot.app.model.table import Table, isolated, name_key
from chickenfoot.phrases import counted, listed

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
            wins = [(match.table.names()[seat], 1) for seat in winners]
            return record._replace(names=_by_name([*self.names, *wins]))
        total, won = match.game.totals()[you], you in winners
        streak = self.streak + 1 if won else 0
        better = min if match.table.rules.lowest_wins else max
        best = total if self.best is None else better(total, self.best)
        return record._replace(
            wins=self.wins + won,
            points=self.points + total,
            best=self.best if match.helped else best,
            streak=streak,
            best_streak=max(streak, self.best_streak),
            recent=(*self.recent, (total, int(won)))[-CHARTED_GAMES:],
        )

    def is_new_best(self, total: int) -> bool:
        """Whether `total`, of the unhelped game that was counted last, beat all before it."""
        is_matched = any(earlier == total for earlier, _ in self.recent[:-1])
        return total == self.best and self.games - self.helped > 1 and not is_matched


def _by_name(wins: list[tuple[str, int]]) -> tuple[tuple[str, int], ...]:
    """Each name's wins added up, under the first of its spellings."""
    spellings: dict[str, str] = {}
    totals: dict[str, int] = {}
    for name, count in wins:
        name = spellings.setdefault(name_key(name), name)
        totals[name] = totals.get(name, 0) + count
    return tuple(totals.items())


class Result(NamedTuple):
    """A finished game in brief. A game in company has no total."""

    total: int | None
    has_won: bool
    winners: tuple[str, ...]
    is_shared: bool  # Between sides. Partners who win together do not share the win.
    helped: bool

    @staticmethod
    def of(match: Match) -> "Result":
        you, seats = match.table.you, match.game.winners()
        total = None if you is None else match.game.totals()[you]
        winners = tuple(match.table.names()[seat] for seat in seats)
        is_shared = len(seats) > len(match.table.rules.sides(match.game.players)[0])
        return Result(total, you in seats, winners, is_shared, match.helped)

    def __str__(self) -> str:
        if self.total is None:
            who = listed([*map(isolated, self.winners)])
            told = f"{who} win" if len(self.winners) > 1 else f"{who} wins"
            told = f"{who} share the win" if self.is_shared else told
        else:
            told = f"{'Won' if self.has_won else 'Lost'} with {counted(self.total, 'point')}"
        return f"{told} (helped)" if self.helped else told


class PastGame(NamedTuple):
    """A finished game. Its save is replayed only when it is opened, which keeps starts quick."""

    day: str
    table: str
    result: Result | str
    save: dict[str, Any]
    others: int = 0  # How many results of the other games came before it.


class Stats:
    def __init__(self) -> None:
        self.tables: dict[str, Record] = {}  # By table key, the latest played last.
        self.daily = DailyStreak()
        self.past: list[PastGame] = []
        # Kept by slot, so that no number of games in one slot forgets the game in another.
        self.counted: dict[str, list[str]] = {kind: [] for kind in KINDS}

    @property
    def games(self) -> int:
        return sum(record.games for record in self.tables.values())

    def records(self) -> dict[str, Record]:
        """As shown, the latest played first. Company is one table in any order of seats."""
        shown: dict[str, Record] = {}
        for key, record in reversed(self.tables.items()):
            table = Table.from_key(key)
            # Who is whose partner depends on the order.
            if table.is_company and len(table.rules.sides(len(table.seats))) == len(table.seats):
                seats = sorted(table.seats, key=lambda seat: seat.level or "")
                key = table._replace(seats=tuple(seats)).key
            if same := shown.get(key):
                names = _by_name([*same.names, *record.names])
                record = Record(same.games + record.games, same.helped + record.helped, names=names)
            shown[key] = record
        return shown

    def has_counted(self, match: Match) -> bool:
        return match.id in self.counted[match.slot.kind]

    def count(self, match: Match, past: PastGame) -> None:
        if self.has_counted(match):
            return
        key = match.table.key
        self.tables[key] = self.tables.pop(key, Record()).after(match)
        self.counted[match.slot.kind] = [*self.counted[match.slot.kind], match.id][-REMEMBERED_IDS:]
        self.past = [*self.past, past][-KEPT_GAMES:]
        if match.daily:
            self.daily = self.daily.after(match.daily)

    def cleared(self) -> "Stats":
        """With no figures. What was counted stays, or a finished game would count again."""
        empty = Stats()
        empty.counted = self.counted.copy()
        return empty
