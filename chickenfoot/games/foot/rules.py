"""Chicken Foot's house rules."""

from dataclasses import dataclass

from chickenfoot.engine import Shape, option
from chickenfoot.engine.rules import HAND_SIZE_LABEL, HAND_SIZES
from chickenfoot.games.countdown import rules as countdown
from chickenfoot.games.foot.board import TOES, FootBoard
from chickenfoot.language import Phrase

# For translators: the choices for "A dead foot", which is one that can never be filled.
_DEAD_FOOT = {"block": Phrase("Blocks play"), "close": Phrase("Is closed")}
_CHILDREN = {"top": 6, "legs": 4, "hand_size": 5, "double_blank": 0, "rounds": 4}


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(countdown.CountdownRules):
    """House rules. The defaults are the standard game."""

    game = "foot"
    shape = Shape.TREE
    labels = f"[0-9][{TOES}]*"
    turns_a_round = {2: 76, 3: 64, 4: 68}
    salt = "chickenfoot"
    preset_changes = {
        "standard": (countdown.STANDARD, {}),
        "double-9": (countdown.DOUBLE_9, {"top": 9, "legs": 4, "hand_size": 7}),
        "children": (Phrase("Children’s", context="preset"), {**_CHILDREN, "dead_foot": "close"}),
    }

    top: int = countdown.top_option()
    legs: int = option(6, (4, 6), Phrase("Legs"))
    hand_size: int = option(15, HAND_SIZES, HAND_SIZE_LABEL)
    double_blank: int = countdown.double_blank_option(50, 25, 0)
    opening: str = countdown.opening_option()
    dead_foot: str = option("block", tuple(_DEAD_FOOT), Phrase("A dead foot"), _DEAD_FOOT)
    rounds: int | None = countdown.rounds_option()
    draws: str = countdown.draws_option()

    @property
    def closes_dead_feet(self) -> bool:
        return self.dead_foot == "close"

    def tiles_each(self, players: int) -> int:
        return self.hand_size

    def new_board(self, players: int) -> FootBoard:
        return FootBoard(self.top, players, self.legs, closes_dead_feet=self.closes_dead_feet)


RULES = Rules
