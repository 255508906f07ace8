"""Mexican Train's house rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from chickenfoot.engine import Line, LineState, Shape, option
from chickenfoot.engine.lines import Access
from chickenfoot.engine.rules import HAND_SIZES
from chickenfoot.games.countdown import rules as countdown
from chickenfoot.games.train.board import PUBLIC, TrainBoard, is_private

_FIRST_TURN = {"one": "One tile", "chain": "A whole chain"}
# For each set: with two to four players, with five or six, and with seven or eight.
_USUAL_HANDS = {12: (15, 12, 11), 9: (10, 8, 6), 6: (5, 4, 3)}


@dataclass(frozen=True, kw_only=True)
class TrainRules(countdown.CountdownRules):
    """House rules. The defaults are the standard game."""

    game = "train"
    shape = Shape.ROWS
    has_own_lines = True
    labels = f"[0-9{PUBLIC}]"
    turns_a_round = {2: 74, 3: 64, 4: 65}
    salt = "chickenfoot-train"
    preset_changes = {"standard": ("Standard", {}), "double-9": ("Double-9", {"top": 9})}

    top: int = countdown.top_option()
    hand_size: int | None = option(None, HAND_SIZES, "Tiles each")
    double_blank: int = countdown.double_blank_option(0, 25, 50)
    first_turn: str = option("one", tuple(_FIRST_TURN), "Starting a train", _FIRST_TURN)
    opening: str = countdown.opening_option()
    rounds: int | None = countdown.rounds_option()

    @property
    def has_chains(self) -> bool:
        return self.first_turn == "chain"

    def tiles_each(self, players: int) -> int:
        return self.hand_size or _USUAL_HANDS[self.top][(players > 4) + (players > 6)]

    def new_board(self, players: int) -> TrainBoard:
        return TrainBoard(self.top, players, has_chains=self.has_chains)

    def access(
        self, line: Line, lines: Sequence[Line], seat: int, *, may_stop: bool, is_over: bool
    ) -> Access:
        if is_over:
            return Access()
        if line.state is LineState.NEED:
            return Access(True, "cover", is_demanded=True)
        if is_private(line, seat):
            return Access(False, "private", is_private=True)
        if any(other.state is LineState.NEED for other in lines):
            return Access(False, "double")
        if line.owner != seat and may_stop:
            return Access(False, "chain")
        return Access(
            True, "marked" if line.is_marked else "own" if line.owner == seat else "public"
        )


RULES = TrainRules
