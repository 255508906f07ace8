"""A beginner."""

from collections.abc import Iterator

from chickenfoot.bots.bot import Bot, chance
from chickenfoot.bots.plays import distinct_plays
from chickenfoot.engine import Move, Observation

_ATTENTION = 0.4


class Easy(Bot):
    """Sometimes looks for the heaviest tile, and otherwise plays the first match it spots."""

    def _weigh(self, observation: Observation) -> Iterator[Move]:
        plays = distinct_plays(observation)
        source = chance(self.seed, observation)
        if source.random() < _ATTENTION:
            yield plays[max(plays, key=lambda play: observation.rules.points(play.tile))]
        else:
            yield list(plays.values())[int(source.random() * len(plays))]
