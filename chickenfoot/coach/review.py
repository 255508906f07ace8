"""Grading a seat's choices in a round."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple

from chickenfoot.bots.bot import chance
from chickenfoot.bots.strategy import Strategy
from chickenfoot.coach.comparing import LEAST_MISTAKE, compare
from chickenfoot.coach.hint import StrategyFor, adviser
from chickenfoot.coach.luck import measure_luck
from chickenfoot.coach.progress import within
from chickenfoot.engine import Move
from chickenfoot.engine.round import BaseRound

_LUCK_SHARE = 0.25  # Of the work, for the progress shown.


class Choice(NamedTuple):
    """A play that was not forced. `step` indexes the round's history.

    `best` is the hint's move, or `played` if that comes to the same. `cost` is the estimated
    loss in points against the average opponent, give or take `noise`. Costs overlap, so they are
    added up only through `mistakes_in`. `habit` is the one behind a mistake, if the position
    shows that, and `avoided` has each habit that another move would have fallen into.
    """

    step: int
    played: Move
    best: Move
    cost: float
    noise: float
    is_mistake: bool
    habit: str | None = None
    avoided: frozenset[str] = frozenset()


class RoundReview(NamedTuple):
    """`luck` is how many points better than an average deal the dealt hand is expected to do."""

    choices: tuple[Choice, ...]
    luck: float


def review_round(
    played: BaseRound,
    seat: int,
    strategy_for: StrategyFor,
    names: Sequence[str],
    found: Callable[[Choice], None] = lambda _: None,
) -> Generator[float, None, RoundReview]:
    """Grade from what `seat` could see. Yields the progress, 0 to 1, after each short slice.

    Each choice goes to `found` as it is graded, and those that look bad at a glance go first.
    """
    table = played.rewound(0)
    dealt, turns = table.observe(seat), []
    for step, (mover, move) in enumerate(played.history):
        if mover == seat and len((seen := table.observe(seat)).choices) > 1:
            turns.append((step, move, seen))
        table.play(move)
        yield 0.0
    choices: list[Choice] = []
    share = (1 - _LUCK_SHARE) / max(1, len(turns))

    def settle(step: int, move: Move, strategy: Strategy[Any]) -> Generator[float, None, None]:
        grading = grade(step, move, strategy, strategy_for, names)
        choices.append((yield from within(grading, len(choices) * share, share)))
        found(choices[-1])

    put_off = []
    for step, move, seen in turns:
        strategy = strategy_for(seen)
        if (yield from within(looks_bad(strategy, move), len(choices) * share, 0)):
            yield from settle(step, move, strategy)
        else:
            put_off.append((step, move, strategy))
    for turn in put_off:
        yield from settle(*turn)
    measuring = measure_luck(strategy_for(dealt), played.deal.first, chance("luck", dealt))
    luck = yield from within(measuring, 1 - _LUCK_SHARE, _LUCK_SHARE)
    yield 1.0
    return RoundReview(tuple(sorted(choices, key=lambda choice: choice.step)), luck)


def looks_bad(strategy: Strategy[Any], played: Move) -> Generator[float, None, bool]:
    """By the ratings alone, which take a small part of the time that grading does."""
    own = strategy.rate(played)
    for same in strategy.seen.choices:
        if strategy.blend(strategy.rate(same[0]) - own, 0) >= LEAST_MISTAKE:
            return True
        yield 0.0
    return False


def grade(
    step: int,
    played: Move,
    strategy: Strategy[Any],
    strategy_for: StrategyFor,
    names: Sequence[str],
) -> Generator[float, None, Choice]:
    seen = strategy.seen
    for move in adviser(strategy_for).think(seen):
        best = move
        yield 0.0
    habits = set()
    for same in seen.choices:
        if best not in same and (contrast := next(strategy.contrasts(same[0], best, names), None)):
            habits.add(contrast.habit)
        yield 0.0
    if played in seen.same_as(best):
        return Choice(step, played, played, 0.0, 0.0, False, None, frozenset(habits))
    cost, noise, is_mistake = yield from compare(strategy, played, best)
    faults = [fault.habit for fault in strategy.contrasts(played, best, names)]
    habit = faults[0] if faults and is_mistake else None
    return Choice(step, played, best, cost, noise, is_mistake, habit, frozenset(habits - {*faults}))
