"""The strongest level: a learned network proposes plays, and imagined rounds settle close calls."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from chickenfoot.bots.bot import Bot, chance
from chickenfoot.bots.network import rate_plays
from chickenfoot.bots.playout import Tally, lead_after
from chickenfoot.bots.plays import Play, distinct_plays
from chickenfoot.bots.position import Position
from chickenfoot.bots.worlds import imagine
from chickenfoot.engine import Move, Observation

# A point of the network's rating is trusted as much as this many points of playout lead.
_TRUST = 1.5
_CANDIDATES = 3
_CLOSE_CALL = 3.0  # In rating.
# With more tiles than this in every hand, playouts add nothing to the network's judgment.
_HORIZON = 9
_BATCH = 40
_BATCHES = 20


class Expert(Bot):
    def _weigh(self, observation: Observation) -> Iterator[Move]:
        plays = distinct_plays(observation)
        best = max(plays, key=lambda play: observation.rules.points(play.tile))
        yield plays[best]
        if len(plays) == 1:
            return
        position = Position.of(observation)
        yield plays[best]
        ratings: dict[Play, float] = {}
        for play, rating in rate_plays(position, plays):
            ratings[play] = rating
            yield plays[best]
        ranked = sorted(ratings, key=ratings.__getitem__, reverse=True)[:_CANDIDATES]
        yield plays[ranked[0]]
        if min(observation.hand_sizes) <= _HORIZON:
            floor = ratings[ranked[0]] - _CLOSE_CALL
            close = {play: ratings[play] for play in ranked if ratings[play] > floor}
            for play in _search(position, close, chance(self.seed, observation)):
                yield plays[play]


def _search(position: Position, ratings: dict[Play, float], source: Random) -> Iterator[Play]:
    """Try each play in the same imagined worlds, dropping those that fall clearly behind."""
    worlds = imagine(position, source)
    plays, best = list(ratings), next(iter(ratings))
    gaps = {(play, rival): Tally() for play in plays for rival in plays}
    for _ in range(_BATCHES):
        if len(plays) == 1:
            return
        for world in islice(worlds, _BATCH):
            worth = {p: _TRUST * ratings[p] + lead_after(p, position, world) for p in plays}
            for play in plays:
                for rival in plays:
                    gaps[play, rival].add(worth[play] - worth[rival])
            yield best
        best = max((gaps[play, best].mean, -rank, play) for rank, play in enumerate(plays))[-1]
        rivals = [play for play in plays if gaps[best, play].mean < 2 * gaps[best, play].error]
        plays = [best, *rivals]
        yield best
