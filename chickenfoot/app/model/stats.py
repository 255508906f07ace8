"""One game's record: exact lifetime figures for each table, and its last few results."""

from collections import Counter
from typing import Any, NamedTuple

from chickenfoot.app.kit.names import isolated
from chickenfoot.app.model.challenge import KEPT_CONTESTS, Contest
from chickenfoot.app.model.daily import KEPT_DAYS, Day, is_in_time
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.rating import KEPT_FORM, Rating, Showing, beaten
from chickenfoot.app.model.slots import KINDS
from chickenfoot.app.model.streak import DailyStreak, Run
from chickenfoot.app.model.table import Seat, Table, level_of, seats_of
from chickenfoot.app.model.tallies import Tally, by_name
from chickenfoot.engine import Outcome
from chickenfoot.engine.outcome import by_seat
from chickenfoot.phrases import counted, listed, ordinal, spelled

CHARTED_GAMES = 20
CHARTED_RATINGS = 60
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
    return tuple((one.name, one.wins) for one in by_name(Tally(name, 0, n) for name, n in wins))


def _in_any_order(key: str) -> str:
    seats = seats_of(key)
    ordered = tuple(sorted(seats, key=lambda seat: seat.level or ""))
    if seats == ordered or len((table := Table.from_key(key)).rules.sides(len(seats))) < len(seats):
        return key  # Who is whose partner depends on the order.
    return table._replace(seats=ordered).key


class Result(NamedTuple):
    """A finished game in brief. A game in company has no total."""

    total: int | None
    has_won: bool
    winners: tuple[str, ...]
    is_shared: bool  # Between sides. Partners who win together do not share the win.
    helped: bool
    place: int = 0  # Of so many `sides`. Both are 0 in company, and where they were not recorded.
    sides: int = 0

    @staticmethod
    def of(match: Match) -> "Result":
        you, seats = match.table.you, match.game.winners()
        total = None if you is None else match.game.totals()[you]
        winners = tuple(match.table.names()[seat] for seat in seats)
        is_shared = len(seats) > len(match.table.rules.sides(match.game.players)[0])
        result, outcome = (
            Result(total, you in seats, winners, is_shared, match.helped),
            match.game.outcome,
        )
        if you is None or not outcome:
            return result
        place = by_seat(outcome.sides, outcome.places)[you]
        return result._replace(place=place, sides=len(outcome.sides))

    @property
    def standing(self) -> str:
        return f"{ordinal(self.place)} of {spelled(self.sides)}".capitalize()

    def __str__(self) -> str:
        if self.total is None:
            who = listed([*map(isolated, self.winners)])
            told = f"{who} win" if len(self.winners) > 1 else f"{who} wins"
            told = f"{who} share the win" if self.is_shared else told
        else:
            how = "Won" if self.has_won else self.standing if self.sides > 2 else "Lost"
            told = f"{how} with {counted(self.total, 'point')}"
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
        self.days: dict[str, Day] = {}  # By date.
        self.rated = 0  # How many games the rating rests on.
        self.ratings: list[Rating] = []  # After each of the last of those.
        self.form: list[Showing] = []
        self.past: list[PastGame] = []
        self.people: list[Tally] = []  # In company, at any table.
        self.contests: list[Contest] = []  # The latest last.
        # Kept by slot, so that no number of games in one slot forgets the game in another.
        self.counted: dict[str, list[str]] = {kind: [] for kind in KINDS}

    @property
    def games(self) -> int:
        return sum(record.games for record in self.tables.values())

    def records(self) -> dict[str, Record]:
        """As shown, the latest played first. Company is one table in any order of seats."""
        shown: dict[str, Record] = {}
        for key, record in reversed(self.tables.items()):
            key = _in_any_order(key) if record.names else key
            if same := shown.get(key):
                names = _by_name([*same.names, *record.names])
                record = Record(same.games + record.games, same.helped + record.helped, names=names)
            shown[key] = record
        return shown

    @property
    def seats_taken(self) -> int:
        """By people in company. `people` has fewer games if some kept only their winners."""
        counts = ((seats_of(key).count(Seat()), one.games) for key, one in self.tables.items())
        return sum(people * games for people, games in counts if people > 1)

    @property
    def is_family_whole(self) -> bool:
        return sum(one.games for one in self.people) == self.seats_taken

    def compare(self, match: Match) -> None:
        """Keep how a finished game went against each friend's."""
        for rival in match.challenges:
            self.keep_contest(Contest(match.table.key, match.game.code, match.card, rival))

    def keep_contest(self, contest: Contest) -> None:
        if not any(map(contest.is_same, self.contests)):
            self.contests = [*self.contests, contest][-KEPT_CONTESTS:]

    def has_counted(self, match: Match) -> bool:
        return match.id in self.counted[match.slot.kind]

    def count(self, match: Match, past: PastGame) -> None:
        if self.has_counted(match):
            return
        key = match.table.key
        if match.table.is_company:
            names, winners = match.table.names(), match.game.winners()
            played = (Tally(names[seat], 1, seat in winners) for seat in match.table.people)
            self.people = by_name([*self.people, *played])
        self.tables[key] = self.tables.pop(key, Record()).after(match)
        self.counted[match.slot.kind] = [*self.counted[match.slot.kind], match.id][-REMEMBERED_IDS:]
        self.past = [*self.past, past][-KEPT_GAMES:]
        self.compare(match)
        if match.table.you is not None and (outcome := match.game.outcome):
            self._count_skill(match, outcome, past.day)

    def wins_by_level(self) -> Counter[str | None]:
        wins: Counter[str | None] = Counter()
        for key, record in self.tables.items():
            wins[level_of(seats_of(key))] += record.wins
        return wins

    def rating_change(self, match: Match) -> tuple[Rating, Rating] | None:
        """Before and after `match`, if it is the last game counted and was rated."""
        is_last = bool(self.past) and self.past[-1].save.get("id") == match.id
        if not (is_last and self.ratings) or match.helped or match.table.is_company:
            return None
        before, now = [Rating.first(match.slot.game), *self.ratings][-2:]
        return before, now

    def _count_skill(self, match: Match, outcome: Outcome, today: str) -> None:
        table, day, result = match.table, match.deal_day, Result.of(match)
        if not match.helped:
            rating = self.ratings[-1] if self.ratings else Rating.first(table.rules.game)
            self.ratings = [*self.ratings, rating.after(table, outcome)][-CHARTED_RATINGS:]
            self.rated += 1
        is_timely = bool(day and (match.daily or is_in_time(day, today)))
        if is_timely:
            self.daily = self.daily.joined([Run(day, 1)])
        if day and (is_timely or day < today) and day not in self.days:
            self.days[day] = Day(result.total or 0, result.place, match.helped, not is_timely)
            self.days = dict(sorted(self.days.items())[-KEPT_DAYS:])
        # The player did not choose the level of a daily deal or of a challenge.
        if table.level and not day and not match.challenges:
            self.form = [*self.form, Showing(table.level, beaten(table, outcome), match.helped)][
                -KEPT_FORM:
            ]

    def cleared(self) -> "Stats":
        """With no figures. What was counted stays, or a finished game would count again."""
        empty = Stats()
        empty.counted = self.counted.copy()
        return empty
