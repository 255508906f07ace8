"""The choices that a seat really has."""

from typing import NamedTuple

from chickenfoot.engine import Move, Observation, Tile


class Play(NamedTuple):
    """A tile laid against the number `end`. Which line shows that number makes no difference."""

    tile: Tile
    end: int

    @property
    def leaves(self) -> int:
        return self.tile.other(self.end)


def play_of(move: Move, observation: Observation) -> Play:
    """What a legal move that lays a tile comes to."""
    assert move.tile is not None
    ends = (line.end for line in observation.lines if line.label == move.line)
    return Play(move.tile, next(ends, observation.center))


def distinct_plays(observation: Observation) -> dict[Play, Move]:
    """Each different play, with the first legal move that makes it."""
    ends = {line.label: line.end for line in observation.lines}
    plays: dict[Play, Move] = {}
    for move in observation.legal_moves:
        if move.tile is not None and move.line is not None:
            plays.setdefault(Play(move.tile, ends.get(move.line, observation.center)), move)
    return plays
