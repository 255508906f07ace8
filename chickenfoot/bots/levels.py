"""The ladder of levels, which are settings of one bot."""

from enum import Enum, auto
from typing import NamedTuple


class Insight(Enum):
    """What a level judges a play by."""

    WEIGHT = auto()  # The points of its tile.
    RULE_OF_THUMB = auto()
    BEST = auto()  # The best rating that the game has.


class Level(NamedTuple):
    letter: str  # In stats keys and links.
    attention: float  # How often it weighs its plays, and does not take the first that it spots.
    insight: Insight
    search: float  # Its share of the imagined rounds that the game allows for a move.


LEVELS = {
    "easy": Level("e", attention=0.4, insight=Insight.WEIGHT, search=0),
    "normal": Level("n", attention=1, insight=Insight.RULE_OF_THUMB, search=0),
    "expert": Level("x", attention=1, insight=Insight.BEST, search=1),
}
