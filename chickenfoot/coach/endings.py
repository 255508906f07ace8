"""Every way that a round can end, for two players who see both hands and never draw."""

from enum import IntEnum
from typing import NamedTuple

from chickenfoot.engine import PASS, Move, Tile
from chickenfoot.engine.round import BaseRound

_STALLED = 4  # So many passes in a row change nothing more, and would go on for ever.


class Fate(IntEnum):
    LOST = -1
    UNCLEAR = 0  # Stalled, level, or won only on the count.
    OUT = 1


class Ending(NamedTuple):
    """How a round goes for one seat, if both play their best."""

    fate: Fate
    played: BaseRound  # To its end.
    layable: frozenset[Tile]  # What the seat can get down by any play, against those replies.
    ways: int  # How many endings there are, whatever is played.


def endings(played: BaseRound, seat: int) -> dict[Move, Ending]:
    """After each choice of whoever is to move."""
    found = {}
    for move, *_ in played.observe(played.turn).choices:
        after = played.rewound(len(played.history))
        after.play(move)
        found[move] = _ending(after, seat)
    return found


def _ending(played: BaseRound, seat: int) -> Ending:
    """`played` is its to use up."""
    while not _is_finished(played) and len(choices := played.observe(played.turn).choices) == 1:
        played.play(choices[0][0])
    if _is_finished(played):
        laid = (step.move.tile for step in played.history if step.seat == seat)
        return Ending(_fate(played, seat), played, frozenset(filter(None, laid)), 1)
    options = endings(played, seat).values()
    is_own = played.turn == seat
    best = (max if is_own else min)(options, key=lambda one: _worth(one, seat))
    layable = best.layable.union(*(one.layable for one in options if is_own))
    return best._replace(layable=layable, ways=sum(one.ways for one in options))


def _is_finished(played: BaseRound) -> bool:
    return played.is_over or [step.move for step in played.history[-_STALLED:]] == [PASS] * _STALLED


def _fate(played: BaseRound, seat: int) -> Fate:
    if not played.hands[seat]:
        return Fate.OUT
    return Fate.LOST if played.outcome and seat not in played.outcome.winners else Fate.UNCLEAR


def _worth(ending: Ending, seat: int) -> tuple[int, ...]:
    """Whoever loses sheds what they can, and whoever wins is quick about it."""
    played = ending.played
    return ending.fate, -len(played.hands[seat]), -ending.fate * len(played.history)
