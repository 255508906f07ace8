"""Expert's move, with a reason that the player can check on the table."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from chickenfoot.bots.bot import Bot
from chickenfoot.bots.facts import Fact
from chickenfoot.bots.strategy import Strategy
from chickenfoot.coach.reasons import best_fact
from chickenfoot.engine import Move, Observation

StrategyFor = Callable[[Observation], Strategy[Any]]


class Hint(NamedTuple):
    move: Move
    fact: Fact

    @property
    def reason(self) -> str:
        """A whole clause, to follow "Play 7-9 on 3b:" or "Stop here:"."""
        return str(self.fact)


def adviser(strategy_for: StrategyFor) -> Bot:
    """The review asks the same one, so following a finished hint is never a mistake."""
    return Bot("expert", 0, strategy_for)


def hint(seen: Observation, strategy_for: StrategyFor, names: Sequence[str]) -> Iterator[Hint]:
    """The best hint so far, after each short slice of work. The last is final."""
    thoughts, strategy = adviser(strategy_for).think(seen), strategy_for(seen)
    latest = None
    for move in thoughts:
        if latest is None or move != latest.move:
            latest = Hint(move, best_fact(strategy, move, names))
        yield latest
