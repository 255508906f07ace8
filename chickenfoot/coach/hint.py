"""Expert's move, with a reason that the player can check on the table."""

from collections.abc import Iterator
from typing import NamedTuple

from chickenfoot.bots.expert import Expert
from chickenfoot.coach.reasons import Reasons
from chickenfoot.engine import Move, Observation

# The review asks the same adviser, so following a finished hint is never a mistake.
ADVISER = Expert(seed=0)


class Hint(NamedTuple):
    """`reason` completes "Play 7-9 on 3b: it ...", or "Draw: it ..." and "Pass: it ..."."""

    move: Move
    reason: str


def hint(observation: Observation) -> Iterator[Hint]:
    """The best hint so far, after each short slice of work. The last is final."""
    thoughts = ADVISER.think(observation)
    reasons = Reasons(observation)
    latest = None
    for move in thoughts:
        if latest is None or move != latest.move:
            latest = Hint(move, reasons.explain(move))
        yield latest
