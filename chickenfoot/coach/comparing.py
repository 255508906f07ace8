"""How much better one move is than another."""

from collections.abc import Generator
from itertools import islice
from typing import Any, NamedTuple

from chickenfoot.bots.bot import chance
from chickenfoot.bots.search import Mean
from chickenfoot.bots.strategy import Strategy
from chickenfoot.bots.worlds import imagine
from chickenfoot.coach.hint import StrategyFor
from chickenfoot.engine import Move, Observation

LEAST_MISTAKE = 2.0
_WORLDS = 500
_WORLDS_FOR_A_RIVAL = 200
_BATCH = 100
_SETTLED = 0.2  # A clear mistake whose noise is under this share of its cost needs no more batches.
_FEWEST_WORLDS = 30  # Where each is so costly that the game's limit on effort comes first.
_ERRORS_OF_NOISE = 2.58  # A 99% interval, since a game has a few hundred choices.


class Gap(NamedTuple):
    """In points against the average opponent, give or take `noise`."""

    cost: float
    noise: float
    is_clear: bool


def compare(
    strategy: Strategy[Any], worse: Move, better: Move, most: int = _WORLDS
) -> Generator[float, None, Gap]:
    """Yields the progress, 0 to 1, after each short slice."""
    ratings = []
    for move in (better, worse):
        ratings.append(strategy.rate(move))
        yield 0.0
    # Fresh worlds, since those that picked the advice are bound to flatter it.
    worlds, gap = imagine(strategy.position, chance("review", strategy.seen)), Mean()

    def verdict() -> Gap:
        cost = strategy.blend(ratings[0] - ratings[1], gap.mean)
        noise = strategy.blend(0, _ERRORS_OF_NOISE * gap.error)
        return Gap(max(0.0, cost), noise, cost >= LEAST_MISTAKE and cost > noise and gap.mean > 0)

    for done, world in enumerate(islice(worlds, most), 1):
        gap.add(strategy.lead_after(better, world) - strategy.lead_after(worse, world))
        yield (done - 1) / most
        if done > _FEWEST_WORLDS and strategy.effort > strategy.most_effort:
            break
        if done % _BATCH == 0 and gap.mean > gap.error:
            cost, noise, is_clear = verdict()
            if is_clear and noise < _SETTLED * cost:
                break
    return verdict()


def stands_out(
    seen: Observation, best: Move, strategy_for: StrategyFor
) -> Generator[float, None, bool]:
    """Whether every other move would be a mistake, so that the position makes a fair puzzle."""
    strategy, ratings = strategy_for(seen), {}
    for same in seen.choices:
        if best not in same:
            ratings[same[0]] = strategy.rate(same[0])
            yield 0.0
    for rival in sorted(ratings, key=ratings.__getitem__, reverse=True):
        if not (yield from compare(strategy_for(seen), rival, best, _WORLDS_FOR_A_RIVAL)).is_clear:
            return False
    return True
