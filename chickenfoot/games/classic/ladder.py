"""The levels of classic dominoes. `bench ladder` measures their steps and their ratings."""

from math import sqrt

from chickenfoot.bots.levels import Knack, Ladder, Scale
from chickenfoot.engine import GameRules

_SEARCHING = Knack(2.4, search=0.2), Knack(2.75, search=0.3)
LADDERS = {
    "draw": Ladder(Knack(-0.5), Knack(1.25), *_SEARCHING),
    "block": Ladder(Knack(0.4), Knack(0.85), *_SEARCHING),
    "fives": Ladder(Knack(-0.7), Knack(0.48), *_SEARCHING),
}

_SIX_LOVE = 4  # It is about so many games to 100, and first to six is about one.
RATINGS = {
    "easy": 1203,
    "casual": 1358,
    "normal": 1500,
    "skilled": 1606,
    "strong": 1700,
    "expert": 1789,
}


def _weight(rules: GameRules, players: int) -> float:
    """Luck averages out on the way to the target, and a crowd takes choices away."""
    if rules.counts_wins:
        return sqrt((1 if rules.length else _SIX_LOVE) * 2 / players)
    usual = rules.at_length(None).goal or 0
    return sqrt((rules.goal or 0) / usual * 2 / players)


SCALE = Scale(RATINGS, _weight)
