"""Legs grow from the center double, and three toes from every other."""

from chickenfoot.engine import CENTER, Board, Event, Kind, Line, LineState, Tile
from chickenfoot.engine.board import Refusal
from chickenfoot.language import Phrase

TOES = "abc"
LEG, TOE = "leg", "toe"
_CLOSED = Phrase("line {line} is closed by a double")
_UNFILLED = {LEG: Phrase("leg {other} must be filled"), TOE: Phrase("toe {other} must be filled")}


class FootBoard(Board):
    def __init__(self, top: int, players: int, legs: int, *, closes_dead_feet: bool) -> None:
        super().__init__(top)
        self._players = players
        self._legs = legs
        self._closes_dead_feet = closes_dead_feet
        self._empty: list[Line] = []  # The legs or toes still to be filled, in order.
        self._lacking: set[int] = set()  # The seats that have passed on them.

    def open_lines(self, seat: int) -> list[Line]:
        """As `_refusal` has it, but without asking it of each of forty lines."""
        return self._empty[:1] or [line for line in self.lines if line.state is LineState.OPEN]

    def likeness(self, line: Line) -> int:
        return line.end

    def passed(self, seat: int) -> list[Event]:
        self._lacking.add(seat)
        return []

    @property
    def is_foregone(self) -> bool:
        """At a dead foot, the only choice is between two tiles for it in one hand. Whoever has
        passed on it will never hold two, since a drawn tile that fits is played at once."""
        if not self._empty:
            return super().is_foregone
        left = self._off_board[self._empty[0].end]
        is_dead = left < len(self._empty) and not self._closes_dead_feet
        return is_dead and (left < 2 or len(self._lacking) == self._players)

    def _start(self, seat: int, root: Tile) -> list[Event]:
        legs = [str(leg + 1) for leg in range(self._legs)]
        return self._branch(seat, CENTER, legs, LEG, root.low)

    def _refusal(self, seat: int, line: Line) -> Refusal | None:
        if line.state is LineState.CLOSED:
            return _CLOSED, ""
        if self._empty and line is not (first := self._empty[0]):
            return _UNFILLED[first.role], first.label
        return None

    def _grow(self, seat: int, tile: Tile, line: Line) -> list[Event]:
        label, events = line.label, []
        if tile.is_double:
            self._lines[label] = line.grown(tile, LineState.CLOSED)
            events = self._branch(seat, label, [label + toe for toe in TOES], TOE, line.end)
        else:
            self._lines[label] = line.grown(tile)
            if len(self._empty) == 1:
                events = [Event(Kind.SATISFIED, seat, line.parent, line.end)]
            del self._empty[:1]
        if self._closes_dead_feet and self._empty and not self._off_board[line.end]:
            events.append(Event(Kind.DROPPED, seat, self._empty[0].parent, line.end))
            while self._empty:
                del self._lines[self._empty.pop().label]
        return events

    def _branch(
        self, seat: int, parent: str, labels: list[str], role: str, end: int
    ) -> list[Event]:
        self._empty = [Line(label, (), end, LineState.NEED, end, parent, role) for label in labels]
        self._lacking.clear()
        self._lines |= {line.label: line for line in self._empty}
        return [Event(Kind.OPENED, seat, parent, end), Event(Kind.DEMANDED, seat, parent, end)]
