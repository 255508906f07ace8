"""Grading a seat's choices in a round."""

from collections.abc import Generator
from itertools import islice
from typing import NamedTuple, TypeVar

from chickenfoot.bots.bot import chance
from chickenfoot.bots.expert import blend
from chickenfoot.bots.network import rate_plays
from chickenfoot.bots.playout import Tally, lead_after
from chickenfoot.bots.plays import distinct_plays, play_of
from chickenfoot.bots.position import Position
from chickenfoot.bots.worlds import imagine
from chickenfoot.coach.hint import ADVISER
from chickenfoot.coach.luck import measure_luck
from chickenfoot.engine import Move, Observation, Round

T = TypeVar("T")

_WORLDS = 500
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


def review_round(round: Round, seat: int) -> Generator[float, None, RoundReview]:  # noqa: A002
    """Grade from what `seat` could see. Yields the progress, 0 to 1, after each short slice."""
    table = round.rewound(0)
    dealt = table.observe(seat)
    turns = []
    for step, (mover, move) in enumerate(round.history):
        if mover == seat and move.tile:
            observation = table.observe(seat)
            if len(distinct_plays(observation)) > 1:
                turns.append((step, move, observation))
        table.play(move)
        yield 0.0
    measuring = measure_luck(dealt, round.deal.first, chance("luck", dealt))
    luck = yield from _within(measuring, 0, _LUCK_SHARE)
    choices = []
    for done, turn in enumerate(turns):
        share = (1 - _LUCK_SHARE) / len(turns)
        choices.append((yield from _within(_grade(*turn), _LUCK_SHARE + done * share, share)))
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


def _grade(step: int, played: Move, observation: Observation) -> Generator[float, None, Choice]:
    for move in ADVISER.think(observation):
        best = move
        yield 0.0
    advised, chosen = play_of(best, observation), play_of(played, observation)
    if advised == chosen:
        return Choice(step, played, played, 0.0, 0.0, is_mistake=False)
    position = Position.of(observation)
    yield 0.0
    ratings = {}
    for play, rating in rate_plays(position, (advised, chosen)):
        ratings[play] = rating
        yield 0.0
    # Fresh worlds, since those that picked the advice are bound to flatter it.
    worlds, gap = imagine(position, chance("review", observation)), Tally()
    for done, world in enumerate(islice(worlds, _WORLDS)):
        gap.add(lead_after(advised, position, world) - lead_after(chosen, position, world))
        yield done / _WORLDS
    cost = blend(ratings[advised] - ratings[chosen], gap.mean, position)
    noise = blend(0, _ERRORS_OF_NOISE * gap.error, position)
    is_mistake = cost >= _LEAST_MISTAKE and cost > noise and gap.mean > 0
    return Choice(step, played, best, max(0.0, cost), noise, is_mistake)
