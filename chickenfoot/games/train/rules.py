"""Mexican Train's house rules."""

from dataclasses import dataclass

from chickenfoot.engine import Line, LineState, Shape, option
from chickenfoot.engine.lines import Access, TurnState
from chickenfoot.engine.rules import HAND_SIZE_LABEL, HAND_SIZES
from chickenfoot.games.countdown import rules as countdown
from chickenfoot.games.train.board import PUBLIC, TrainBoard, is_private
from chickenfoot.language import Phrase

# For translators: the choices for "Starting a train".
_FIRST_TURN = {"one": Phrase("One tile"), "chain": Phrase("A whole chain")}
# For translators: the choices for "After a double".
_DOUBLES = {"cover": Phrase("Cover it at once"), "anywhere": Phrase("Go again anywhere")}
# For each set: with two to four players, five or six, seven or eight, and nine or ten.
_USUAL_HANDS = {
    18: (15, 15, 15, 14),
    15: (15, 15, 12, 11),
    12: (15, 12, 11, 8),
    9: (10, 8, 6, 5),
    6: (5, 4, 3, 3),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class TrainRules(countdown.CountdownRules):
    """House rules. The defaults are the standard game."""

    game = "train"
    shape = Shape.ROWS
    has_own_lines = True
    labels = f"10|[0-9{PUBLIC}]"
    turns_a_round = {2: 74, 3: 64, 4: 65}
    salt = "chickenfoot-train"
    preset_changes = {
        "standard": (countdown.STANDARD, {}),
        "double-9": (countdown.DOUBLE_9, {"top": 9}),
    }

    top: int = countdown.top_option()
    hand_size: int | None = option(None, HAND_SIZES, HAND_SIZE_LABEL)
    double_blank: int = countdown.double_blank_option(0, 25, 50)
    first_turn: str = option("one", tuple(_FIRST_TURN), Phrase("Starting a train"), _FIRST_TURN)
    opening: str = countdown.opening_option()
    rounds: int | None = countdown.rounds_option()
    draws: str = countdown.draws_option()
    doubles: str = option(
        "cover", tuple(_DOUBLES), Phrase("After a double"), _DOUBLES, is_added=True
    )

    @property
    def goes_anywhere(self) -> bool:
        return self.doubles == "anywhere"

    @property
    def has_chains(self) -> bool:
        return self.first_turn == "chain"

    def tiles_each(self, players: int) -> int:
        return self.hand_size or _USUAL_HANDS[self.top][sum(players > most for most in (4, 6, 8))]

    def new_board(self, players: int) -> TrainBoard:
        return TrainBoard(
            self.top, players, has_chains=self.has_chains, goes_anywhere=self.goes_anywhere
        )

    def access(self, line: Line, seat: int, turn: TurnState) -> Access:
        if turn.is_over:
            return Access()
        if line.label in turn.awaited:
            return Access(True, "cover", is_demanded=True)
        if line.state is LineState.NEED and turn.awaited:
            return Access(False, "queued")
        if is_private(line, seat):
            return Access(False, "private", is_private=True)
        if turn.awaited:
            return Access(False, "double")
        if line.owner != seat and turn.may_stop:
            return Access(False, "chain")
        return Access(
            True, "marked" if line.is_marked else "own" if line.owner == seat else "public"
        )


RULES = TrainRules
