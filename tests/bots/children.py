"""Stand-ins for a child. Each lays its heaviest tile, and they differ in the line that gets it."""

from random import Random

from chickenfoot import ClassicRules, Rules, TrainRules
from chickenfoot.lab.players import Heaviest

GAMES = {
    "foot": Rules(),
    "train": TrainRules(),
    "train-chain": TrainRules(first_turn="chain"),
    "draw": ClassicRules(),
    "block": ClassicRules(style="block"),
    "fives": ClassicRules(style="fives"),
    "partners": ClassicRules.presets()["partners"],
    "fives-partners": ClassicRules(style="fives", partners=True),
}


def heaviest_plays(seen):
    tile = Heaviest().choose(seen).tile
    return [move for move in seen.legal_moves if move.tile == tile]


class AnyLine:
    def __init__(self, seed):
        self._source = Random(seed)

    def choose(self, seen):
        plays = heaviest_plays(seen)
        return plays[int(self._source.random() * len(plays))]


class OwnLine:
    def __init__(self, seed):
        pass

    def choose(self, seen):
        return max(heaviest_plays(seen), key=lambda move: move.line == seen.own_line().label)


def at(rules):
    """The arena's name for each that can play under `rules`."""
    children = {"first line": "heaviest", "any line": f"{__name__}:AnyLine"}
    return children | ({"own train": f"{__name__}:OwnLine"} if rules.has_own_lines else {})
