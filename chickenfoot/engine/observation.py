"""What one seat may know."""

from typing import NamedTuple

from chickenfoot.engine.events import Event
from chickenfoot.engine.lines import Access, Line, TurnState
from chickenfoot.engine.moves import DONE, Move, Step
from chickenfoot.engine.outcome import Outcome
from chickenfoot.engine.rules import GameRules
from chickenfoot.engine.tiles import Tile, full_set

ONLOOKER = -1  # The seat of somebody who has none, and so sees no hand.


class Observation(NamedTuple):
    """Plain values only: no deal code, no hidden tile and no path back to the round."""

    seat: int
    rules: GameRules
    center: int | None
    hand: tuple[Tile, ...]
    legal_moves: tuple[Move, ...]  # Empty when it is not this seat's turn.
    lines: tuple[Line, ...]  # Empty until the first tile is laid.
    hand_sizes: tuple[int, ...]
    boneyard_size: int
    totals: tuple[int, ...]  # Of the rounds before this one.
    history: tuple[Step, ...]
    turn: int
    root: Tile | None  # The first tile, once it is laid.
    choices: tuple[tuple[Move, ...], ...]  # The legal moves, those that come to the same together.
    scored: tuple[int, ...]  # By each seat's side, in the play of this round.
    events: tuple[Event, ...]
    outcome: Outcome | None
    round_index: int
    awaited: tuple[str, ...]  # The labels of the lines that hold up play.

    def played(self) -> list[Tile]:
        """Every tile on the board, the first among them."""
        if not self.root:
            return []
        return [self.root, *(tile for line in self.lines for tile in line.tiles)]

    def unseen(self) -> list[Tile]:
        """The tiles in the other hands and the boneyard, in set order."""
        seen = {*self.hand, *self.played()}
        return [tile for tile in full_set(self.rules.top) if tile not in seen]

    def line(self, label: str | None) -> Line | None:
        return next((line for line in self.lines if line.label == label), None)

    def own_line(self) -> Line | None:
        return next((line for line in self.lines if line.owner == self.seat), None)

    def end_of(self, label: str | None) -> int | None:
        """The number that a tile laid on `label` meets. None for the first tile."""
        line = self.line(label)
        return line.end if line else None

    def first_tile(self) -> Tile | None:
        """The tile that opens the round, if everyone knows it."""
        return self.root if self.center is None else Tile(self.center, self.center)

    def access(self, line: Line, seat: int) -> Access:
        state = TurnState(self.lines, self.awaited, DONE in self.legal_moves, bool(self.outcome))
        return self.rules.access(line, seat, state)

    def waiting(self) -> list[Line]:
        return [line for line in self.lines if line.label in self.awaited]

    def same_as(self, move: Move) -> tuple[Move, ...]:
        """The legal moves that come to the same as the legal `move`."""
        return next(moves for moves in self.choices if move in moves)
