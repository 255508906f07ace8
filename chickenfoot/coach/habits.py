"""What a player's mistakes have in common, from one game to the next."""

from collections.abc import Mapping, Sequence
from math import comb
from typing import NamedTuple

from chickenfoot.coach.mistakes import mistakes_in
from chickenfoot.coach.review import RoundReview

# By habit, each chance to fall into it: the points that it cost, or 0 where it was avoided.
Chances = Mapping[str, Sequence[int]]

_RECENT_GAMES = 3
_FEWEST_RECENT = 8  # Chances, which reach further back when those games have too few.
_FEWEST_MISSES = 2  # One slip is no habit.
_MOST_NAMED = 2
_BY_LUCK = 0.1  # An improvement is named once luck alone is less likely than this to explain it.


class Trend(NamedTuple):
    habit: str
    recent: tuple[int, ...]
    earlier: tuple[int, ...]

    @property
    def misses(self) -> int:
        return sum(map(bool, self.recent))

    @property
    def earlier_misses(self) -> int:
        return sum(map(bool, self.earlier))

    @property
    def has_improved(self) -> bool:
        """By Fisher's exact test, one-sided."""
        now, then, misses = len(self.recent), len(self.earlier), self.misses + self.earlier_misses
        as_good = sum(comb(now, n) * comb(then, misses - n) for n in range(self.misses + 1))
        return as_good / comb(now + then, misses) < _BY_LUCK


def chances_in(review: RoundReview) -> dict[str, list[int]]:
    """A slip that is repeated is one chance, as it is one mistake."""
    charged = {mistake.worst: mistake.points for mistake in mistakes_in(review)}
    chances: dict[str, list[int]] = {}
    for choice in review.choices:
        for habit in sorted(choice.avoided):
            chances.setdefault(habit, []).append(0)
        if choice.habit and choice in charged:
            chances.setdefault(choice.habit, []).append(charged[choice])
    return chances


def trends(games: Sequence[Chances]) -> list[Trend]:
    """`games` has the latest last."""
    found = []
    for habit in sorted({habit for game in games for habit in game}):
        costs = tuple(cost for game in games for cost in game.get(habit, ()))
        recent = max(_FEWEST_RECENT, sum(len(g.get(habit, ())) for g in games[-_RECENT_GAMES:]))
        found.append(Trend(habit, costs[-recent:], costs[:-recent]))
    return found


def costliest_habits(games: Sequence[Chances]) -> list[Trend]:
    habits = [trend for trend in trends(games) if trend.misses >= _FEWEST_MISSES]
    return sorted(habits, key=lambda trend: -sum(trend.recent))[:_MOST_NAMED]


def improved_habits(games: Sequence[Chances]) -> list[Trend]:
    habits = [trend for trend in trends(games) if trend.has_improved]
    return sorted(habits, key=lambda trend: -sum(trend.earlier))[:_MOST_NAMED]
