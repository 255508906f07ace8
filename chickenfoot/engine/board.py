"""The tiles on the table, and where the next one may go."""

from enum import StrEnum
from typing import NamedTuple

from chickenfoot.engine.moves import IllegalMoveError
from chickenfoot.engine.rules import Rules
from chickenfoot.engine.tiles import Tile

CENTER = "0"  # The label that the center double is laid on when a player holds it.
TOES = "abc"


class LineState(StrEnum):
    OPEN = "open"
    NEED = "need"
    FOOT = "foot"


class Line(NamedTuple):
    """A leg or a toe. It grows from the number `start`; `end` is the number at its tip."""

    label: str
    tiles: tuple[Tile, ...]
    end: int
    state: LineState
    start: int

    def halves(self) -> list[tuple[int, int]]:
        """Each tile as it lies: the half toward the center, then the half toward the tip."""
        laid, near = [], self.start
        for tile in self.tiles:
            laid.append((near, tile.other(near)))
            near = tile.other(near)
        return laid


class Board:
    def __init__(self, center: int, rules: Rules) -> None:
        self.center = center
        self.center_laid = False
        self._rules = rules
        self._lines: dict[str, Line] = {}
        self._empty: list[str] = []
        self._off_board = [rules.top + 1] * (rules.top + 1)
        if rules.opening == "set-aside":
            self.lay(Tile(center, center), CENTER)

    @property
    def lines(self) -> tuple[Line, ...]:
        """Legs in order, each foot's toes directly after their line."""
        return tuple(self._lines[label] for label in sorted(self._lines))

    @property
    def foot_is_dead(self) -> bool:
        """Whether too few tiles are left off the board to fill the empty toes."""
        empty = self._empty
        return bool(empty) and self._off_board[self._lines[empty[0]].end] < len(empty)

    def targets(self, tile: Tile) -> list[str]:
        """The labels of the lines that take `tile` now."""
        if not self.center_laid:
            return [CENTER] if tile == (self.center, self.center) else []
        if self._empty:
            return self._empty[:1] if self._lines[self._empty[0]].end in tile else []
        return sorted(
            line.label
            for line in self._lines.values()
            if line.end in tile and line.state is LineState.OPEN
        )

    def takes_any(self, tiles: list[Tile]) -> bool:
        if self._empty:
            needed = self._lines[self._empty[0]].end
            return any(needed in tile for tile in tiles)
        return any(self.targets(tile) for tile in tiles)

    def lay(self, tile: Tile, label: str) -> None:
        """Put `tile` on a line, or raise and change nothing."""
        if self.center_laid:
            line = self._line_for(tile, label)
            state = LineState.FOOT if tile.is_double else LineState.OPEN
            self._lines[label] = Line(
                label, (*line.tiles, tile), tile.other(line.end), state, line.start
            )
            del self._empty[:1]
            if state is LineState.FOOT:
                self._branch([label + toe for toe in TOES], line.end)
        elif label in self.targets(tile):
            self.center_laid = True
            self._branch([str(leg + 1) for leg in range(self._rules.legs)], self.center)
        else:
            raise IllegalMoveError(f"the round opens with {self.center}-{self.center}@{CENTER}")
        for number in {*tile}:
            self._off_board[number] -= 1
        if self._empty and self._rules.dead_foot == "close":
            self._drop_toes_that_nothing_fits()

    def _line_for(self, tile: Tile, label: str) -> Line:
        line = self._lines.get(label)
        if line is None:
            raise IllegalMoveError(f"there is no line {label:.40}")
        if line.state is LineState.FOOT:
            raise IllegalMoveError(f"line {label} is closed by a double")
        if self._empty and label != self._empty[0]:
            first = self._empty[0]
            raise IllegalMoveError(f"{'leg' if len(first) == 1 else 'toe'} {first} must be filled")
        if line.end not in tile:
            raise IllegalMoveError(f"{tile} does not match the {line.end} on line {label}")
        return line

    def _branch(self, labels: list[str], number: int) -> None:
        self._empty = labels
        for label in labels:
            self._lines[label] = Line(label, (), number, LineState.NEED, number)

    def _drop_toes_that_nothing_fits(self) -> None:
        if not self._off_board[self._lines[self._empty[0]].end]:
            while self._empty:
                del self._lines[self._empty.pop()]
