"""One game's record: exact lifetime figures for each table, and its last few results."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from chickenfoot.app.kit.codec import AS_ROW, Data, last
from chickenfoot.app.kit.names import shown_names
from chickenfoot.app.model.challenge import KEPT_CONTESTS, Contest
from chickenfoot.app.model.daily import KEPT_DAYS, Day, is_in_time
from chickenfoot.app.model.fields import Date, Name, Place
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.rating import KEPT_FORM, Rating, Showing, beaten
from chickenfoot.app.model.streak import DailyStreak, Run, in_order
from chickenfoot.app.model.table import Seat, Table, game_of, level_of, seats_of
from chickenfoot.app.model.tallies import Tally, by_name
from chickenfoot.engine import Outcome, require
from chickenfoot.engine.outcome import by_seat
from chickenfoot.language import tr, tr_n
from chickenfoot.phrases import capitalized, listed, standing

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
    recent: Annotated[tuple[tuple[int, int], ...], last(CHARTED_GAMES)] = ()  # Total, 1 for a win.
    names: tuple[tuple[Name, int], ...] = ()  # Wins by name.

    def after(self, match: Match) -> "Record":
        record = self._replace(games=self.games + 1, helped=self.helped + match.helped)
        winners, you = match.game.winners(), match.table.people[0]
        if match.table.is_company:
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
    """A finished game in brief. One in company has no total, and None is also for unknown."""

    total: int | None
    has_won: bool
    winners: tuple[Name, ...]
    is_shared: bool | None  # Between sides. Partners who win together do not share the win.
    helped: bool
    place: Place | None = None  # Of so many `sides`. Neither is kept in company.
    sides: Place | None = None

    @staticmethod
    def of(match: Match) -> "Result":
        table, outcome = match.table, match.game.outcome
        assert outcome
        own, winners = table.people[0], tuple(table.names()[seat] for seat in outcome.winners)
        result = Result(None, False, winners, outcome.places.count(1) > 1, match.helped)
        if table.is_company:
            return result
        place, total = by_seat(outcome.sides, outcome.places)[own], match.game.totals()[own]
        return result._replace(
            total=total, has_won=place == 1, place=place, sides=len(outcome.sides)
        )

    @property
    def standing(self) -> str:
        return capitalized(standing(self.place or 1, self.sides or 1))

    def __str__(self) -> str:
        told = self._who_won() if self.total is None else self._own_result(self.total)
        return tr("{result} (helped)", result=told) if self.helped else told

    def _who_won(self) -> str:
        names = listed(shown_names(self.winners))
        if self.is_shared:
            return tr("{names} share the win", names=names)
        return tr_n("{names} wins", "{names} win", len(self.winners), names=names)

    def _own_result(self, total: int) -> str:
        if self.has_won:
            # For translators: the player's own result, in a list and in what they send to friends.
            return tr_n("Won with {count} point", "Won with {count} points", total)
        if (self.sides or 0) <= 2:
            return tr_n("Lost with {count} point", "Lost with {count} points", total)
        # For translators: {standing} is such as "Second of four".
        return tr_n(
            "{standing} with {count} point",
            "{standing} with {count} points",
            total,
            standing=self.standing,
        )


class PastGame(NamedTuple):
    """A finished game. Its save is replayed only when it is opened, which keeps starts quick."""

    day: Date
    table: str
    result: Result | None
    save: Data
    others: int = 0  # How many results of the other games came before it.

    @property
    def id(self) -> str:
        return str(self.save.get("id"))


def _latest_days(days: dict[str, Day], _: str = "") -> dict[str, Day]:
    return dict(sorted(days.items())[-KEPT_DAYS:])


@dataclass(eq=False, repr=False)
class Stats:
    """`tables` goes by table key. There and in each list, the latest comes last."""

    tables: dict[str, Annotated[Record, AS_ROW]] = field(default_factory=dict)
    daily: Annotated[DailyStreak, in_order] = field(default_factory=DailyStreak)
    days: Annotated[dict[Date, Day], _latest_days] = field(default_factory=dict)
    rated: int = 0  # How many games the rating rests on.
    ratings: Annotated[tuple[Rating, ...], last(CHARTED_RATINGS)] = ()
    form: Annotated[tuple[Showing, ...], last(KEPT_FORM)] = ()
    past: Annotated[tuple[PastGame, ...], last(KEPT_GAMES)] = ()
    people: list[Tally] = field(default_factory=list)  # In company, at any table.
    contests: Annotated[tuple[Contest, ...], last(KEPT_CONTESTS)] = ()
    # Ids by kind of slot, so that no number of games in one slot forgets the game in another.
    counted: dict[str, Annotated[tuple[str, ...], last(REMEMBERED_IDS)]] = field(
        default_factory=dict
    )

    def check(self, game: str) -> None:
        for key in {
            *self.tables,
            *(one.table for one in self.past),
            *(one.table for one in self.contests),
        }:
            if game_of(key) != game:
                raise ValueError(tr("{text} does not describe a table", text=f"{key!r:.40}"))
        if any(one.games < max(1, one.wins, one.helped) for one in self.tables.values()):
            raise ValueError(tr("a table's record has fewer games than results"))
        for rating in self.ratings:
            require(tr("a rating"), int(rating.value), range(10_000))
        for contest in self.contests:
            for card in (contest.first, contest.second):
                card.check(Table.from_key(contest.table).rules)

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
        for friend in match.challenges:
            self.keep_contest(Contest(match.table.key, match.game.code, match.card, friend))

    def keep_contest(self, contest: Contest) -> None:
        if not any(map(contest.is_same, self.contests)):
            self.contests = (*self.contests, contest)[-KEPT_CONTESTS:]

    def has_counted(self, match: Match) -> bool:
        return match.id in self.counted.get(match.slot.kind, ())

    def count(self, match: Match, past: PastGame) -> None:
        if self.has_counted(match):
            return
        key, kind = match.table.key, match.slot.kind
        if match.table.is_company:
            names, winners = match.table.names(), match.game.winners()
            played = (Tally(names[seat], 1, seat in winners) for seat in match.table.people)
            self.people = by_name([*self.people, *played])
        self.tables[key] = self.tables.pop(key, Record()).after(match)
        self.counted[kind] = (*self.counted.get(kind, ()), match.id)[-REMEMBERED_IDS:]
        self.past = (*self.past, past)[-KEPT_GAMES:]
        self.compare(match)
        if not match.table.is_company and (outcome := match.game.outcome):
            self._count_skill(match, outcome, past.day)

    def uncount(self, match: Match, kind: str) -> None:
        """Take out a game in company, which was played in that kind of slot."""
        key, winners = match.table.key, match.game.winners()
        names, record = match.table.names(), self.tables.pop(key, Record())
        played = (Tally(names[seat], -1, -(seat in winners)) for seat in match.table.people)
        self.people = [one for one in by_name([*self.people, *played]) if one.games > 0 <= one.wins]
        if record.games > 1:
            wins = _by_name([*record.names, *((names[seat], -1) for seat in winners)])
            kept = tuple(one for one in wins if one[1] > 0)
            self.tables[key] = Record(record.games - 1, record.helped - match.helped, names=kept)
        self.counted[kind] = tuple(one for one in self.counted.get(kind, ()) if one != match.id)
        self.past = tuple(one for one in self.past if one.id != match.id)

    def wins_by_level(self) -> Counter[str | None]:
        wins: Counter[str | None] = Counter()
        for key, record in self.tables.items():
            wins[level_of(seats_of(key))] += record.wins
        return wins

    def rating_change(self, match: Match) -> tuple[Rating, Rating] | None:
        """Before and after `match`, if it is the last game counted and was rated."""
        is_last = bool(self.past) and self.past[-1].id == match.id
        if not (is_last and self.ratings) or match.helped or match.table.is_company:
            return None
        before, now = [Rating.first(match.slot.game), *self.ratings][-2:]
        return before, now

    def _count_skill(self, match: Match, outcome: Outcome, today: str) -> None:
        table, day, result = match.table, match.deal_day, Result.of(match)
        if not match.helped:
            rating = self.ratings[-1] if self.ratings else Rating.first(table.rules.game)
            self.ratings = (*self.ratings, rating.after(table, outcome))[-CHARTED_RATINGS:]
            self.rated += 1
        is_timely = bool(day and (match.daily or is_in_time(day, today)))
        if day and is_timely:
            self.daily = self.daily.joined([Run(day, 1)])
        if day and (is_timely or day < today) and day not in self.days:
            entry = Day(result.total or 0, result.place or 1, match.helped, not is_timely)
            self.days = _latest_days(self.days | {day: entry})
        # The player did not choose the level of a daily deal or of a challenge.
        if table.level and not day and not match.challenges:
            showing = Showing(table.level, beaten(table, outcome), match.helped)
            self.form = (*self.form, showing)[-KEPT_FORM:]

    def cleared(self) -> "Stats":
        """With no figures. What was counted stays, or a finished game would count again."""
        return Stats(counted=self.counted.copy())
