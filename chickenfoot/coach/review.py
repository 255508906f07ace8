"""Grading a seat's choices in a round."""

from collections.abc import Generator
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from chickenfoot.bots.bot import Bot, chance
from chickenfoot.bots.search import Tally
from chickenfoot.bots.strategy import Strategy
from chickenfoot.bots.worlds import imagine
from chickenfoot.coach.hint import StrategyFor, adviser
from chickenfoot.coach.luck import measure_luck
from chickenfoot.engine import Move
from chickenfoot.engine.round import BaseRound

T = TypeVar("T")

_WORLDS = 500
_FEWEST_WORLDS = 30  # Where each is so costly that the game's limit on effort comes first.
_ERRORS_OF_NOISE = 2.58  # A 99% interval, since a game has a few hundred choices.
_LEAST_MISTAKE = 2.0
_LUCK_SHARE = 0.25  # Of the work, for the progress shown.


class Choice(NamedTuple):
    """A play that was not forced. `step` indexes the round's history.

    `best` is the hint's move, or `played` if that comes to the same. `cost` is the estimated
    loss in points against the average opponent, give or take `noise`. Costs overlap, so they are
    added up only through `mistakes_in`.
    """

    step: int
    played: Move
    best: Move
    cost: float
    noise: float
    is_mistake: bool


class RoundReview(NamedTuple):
    """`luck` is how many points better than an average deal the dealt hand is expected to do."""

    choices: tuple[Choice, ...]
    luck: float


def review_round(
    played: BaseRound, seat: int, strategy_for: StrategyFor
) -> Generator[float, None, RoundReview]:
    """Grade from what `seat` could see. Yields the progress, 0 to 1, after each short slice."""
    table = played.rewound(0)
    dealt = table.observe(seat)
    turns = []
    for step, (mover, move) in enumerate(played.history):
        if mover == seat and len((seen := table.observe(seat)).choices) > 1:
            turns.append((step, move, seen))
        table.play(move)
        yield 0.0
    measuring = measure_luck(strategy_for(dealt), played.deal.first, chance("luck", dealt))
    luck = yield from _within(measuring, 0, _LUCK_SHARE)
    choices = []
    for done, (step, move, seen) in enumerate(turns):
        share = (1 - _LUCK_SHARE) / len(turns)
        grading = _grade(step, move, strategy_for(seen), adviser(strategy_for))
        choices.append((yield from _within(grading, _LUCK_SHARE + done * share, share)))
    yield 1.0
    return RoundReview(tuple(choices), luck)


def _within(
    work: Generator[float, None, T], start: float, share: float
) -> Generator[float, None, T]:
    """Report the progress of `work` as one part of a whole."""
    while True:
        try:
            yield start + share * next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result


def _grade(
    step: int, played: Move, strategy: Strategy[Any], coach: Bot
) -> Generator[float, None, Choice]:
    for move in coach.think(strategy.seen):
        best = move
        yield 0.0
    if played in strategy.seen.same_as(best):
        return Choice(step, played, played, 0.0, 0.0, is_mistake=False)
    ratings = []
    for move in (best, played):
        ratings.append(strategy.rate(move))
        yield 0.0
    # Fresh worlds, since those that picked the advice are bound to flatter it.
    worlds, gap = imagine(strategy.position, chance("review", strategy.seen)), Tally()
    for done, world in enumerate(islice(worlds, _WORLDS)):
        gap.add(strategy.lead_after(best, world) - strategy.lead_after(played, world))
        yield done / _WORLDS
        if done >= _FEWEST_WORLDS and strategy.effort > strategy.most_effort:
            break
    cost = strategy.blend(ratings[0] - ratings[1], gap.mean)
    noise = strategy.blend(0, _ERRORS_OF_NOISE * gap.error)
    is_mistake = cost >= _LEAST_MISTAKE and cost > noise and gap.mean > 0
    return Choice(step, played, best, max(0.0, cost), noise, is_mistake)
