"""The ladder of levels, which are settings of one bot."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from chickenfoot.engine import GameRules


class Insight(IntEnum):
    """What a play is judged by. Each overlooks something that the next one sees."""

    HOARDING = -1  # A glance that saves the doubles for later, as beginners like to.
    GLANCE = 0  # The first play that it spots.
    WEIGHT = 1  # What the tile scores or sheds.
    RULE_OF_THUMB = 2
    BEST = 3  # The best rating that the game has, and any search.


class Knack(NamedTuple):
    """How a level plays one game.

    A `depth` of 1.4 has Insight 2 on four turns in ten, and Insight 1 on the rest. `search` is its
    share of the imagined rounds that the game allows for a move.
    """

    depth: float
    search: float = 0


class Ladder(NamedTuple):
    """One game's levels. Normal and Expert are alike in all, and the arena spaces the rest."""

    easy: Knack
    casual: Knack
    skilled: Knack
    strong: Knack
    normal: Knack = Knack(Insight.RULE_OF_THUMB)
    expert: Knack = Knack(Insight.BEST, search=1)


class Scale(NamedTuple):
    """One game's ratings of the levels, from the arena's standard games for two.

    `weight` is how much of a gap in rating shows under some rules and with so many players.
    """

    ratings: dict[str, int]
    weight: Callable[[GameRules, int], float]


# The weakest first, each with its letter for stats keys and links.
LEVELS = {"easy": "e", "casual": "c", "normal": "n", "skilled": "k", "strong": "s", "expert": "x"}
FIRST_LEVEL = "casual"  # A newcomer's.
