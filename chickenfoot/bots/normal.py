"""A sound player, who goes by rules of thumb and does not look ahead."""

from collections.abc import Iterator

from chickenfoot.bots.bot import Bot
from chickenfoot.bots.plays import Play, distinct_plays
from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import BIT, DOUBLE, WITH
from chickenfoot.engine import TOES, Move, Observation

# What each rule of thumb is worth. Together they make Normal an even match for the yardstick.
_PIP = 0.3
_PIP_IN_A_HURRY = 3.0
_OWN_FIT = 3.0
_UNSEEN_FIT = 1.25
_DOUBLE = 10.0
_OWN_TOE = 3.0
_LAST_TOE = 2.25


class Normal(Bot):
    """Sheds doubles and heavy tiles, and leaves ends that suit its own hand and few others."""

    def _weigh(self, observation: Observation) -> Iterator[Move]:
        plays = distinct_plays(observation)
        position = Position.of(observation)
        yield plays[max(plays, key=lambda play: _worth(play, position))]


def _worth(play: Play, position: Position) -> float:
    kept, unseen = position.hand ^ BIT[play.tile], position.unseen
    fits = position.ends.after(play, position.rules).open
    shortest = min(hand.size for hand in position.opponents)
    worth = (_PIP + _PIP_IN_A_HURRY / shortest) * position.rules.points(play.tile)
    worth += _OWN_FIT * (kept & fits).bit_count() - _UNSEEN_FIT * (unseen & fits).bit_count()
    if play.tile.is_double:
        return worth + _DOUBLE + _OWN_TOE * min((kept & WITH[play.end]).bit_count(), len(TOES))
    last_toes = sum(1 for half in play.tile if unseen & DOUBLE[half] and not kept & WITH[half])
    return worth - _LAST_TOE * last_toes
