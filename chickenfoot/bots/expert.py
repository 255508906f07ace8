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

_POINTS_A_RATING = 0.28
_CANDIDATES = 3
_CLOSE_CALL = 8.0  # In rating.
# With more tiles than this in every hand, playouts add nothing to the network's judgment.
_HORIZON = 5
_BATCH = 60
_BATCHES = 25


def blend(rating: float, lead: float, position: Position) -> float:
    """A play's worth in points, from the network's rating and its lead in playouts.

    Playouts are crude, so they count for less the further the round has to go. The numbers are
    a fit to what plays turn out to be worth when the network plays the round on.
    """
    shortest = min(position.hand.bit_count(), *(hand.size for hand in position.opponents))
    trust = 2 / (shortest + 1)
    return trust * lead + (1 - trust) * _POINTS_A_RATING * rating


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
            worth = {
                play: blend(ratings[play], lead_after(play, position, world), position)
                for play in plays
            }
            for play in plays:
                for rival in plays:
                    gaps[play, rival].add(worth[play] - worth[rival])
            yield best
        ahead = {play: gaps[play, best].mean for play in plays}
        best = max(plays, key=ahead.__getitem__)
        rivals = [play for play in plays if gaps[best, play].mean < 2 * gaps[best, play].error]
        plays = [best, *rivals]
        yield best
