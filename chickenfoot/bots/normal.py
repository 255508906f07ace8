"""A sound player, who goes by rules of thumb and counts nothing."""

from collections.abc import Iterator

from chickenfoot.bots.bot import Bot
from chickenfoot.bots.plays import Play, distinct_plays
from chickenfoot.engine import TOES, LineState, Move, Observation

# What each rule of thumb is worth, in pips.
_DOUBLE = 20.0
_OWN_TOE = 6.0
_PLAYABLE_TILE = 8.0
_LAST_TOE = 8.0
_HURRY = 6.0


class Normal(Bot):
    """Sheds doubles and heavy tiles, keeps its hand playable, and saves toes for later feet."""

    def _weigh(self, observation: Observation) -> Iterator[Move]:
        plays = distinct_plays(observation)
        thumb = _RulesOfThumb(observation)
        yield plays[max(plays, key=thumb.worth)]


class _RulesOfThumb:
    def __init__(self, observation: Observation) -> None:
        self._hand = observation.hand
        self._points = observation.rules.points
        self._ends = [line.end for line in observation.lines if line.state is LineState.OPEN]
        self._filling = any(line.state is LineState.NEED for line in observation.lines)
        feet = (line.end for line in observation.lines if line.state is LineState.FOOT)
        self._doubles_down = {observation.center, *feet}
        sizes = observation.hand_sizes
        shortest = min(size for seat, size in enumerate(sizes) if seat != observation.seat)
        self._pip = 0.5 + _HURRY / shortest

    def worth(self, play: Play) -> float:
        kept = [tile for tile in self._hand if tile != play.tile]
        worth = self._pip * self._points(play.tile)
        if play.tile.is_double:
            toes = sum(play.end in tile for tile in kept)
            return worth + _DOUBLE + _OWN_TOE * min(toes, len(TOES))
        ends = [*self._ends, play.leaves]
        if not self._filling:
            ends.remove(play.end)
        worth += _PLAYABLE_TILE * sum(tile.low in ends or tile.high in ends for tile in kept)
        for number in play.tile:
            if number not in self._doubles_down and not any(number in tile for tile in kept):
                worth -= _LAST_TOE
        return worth
