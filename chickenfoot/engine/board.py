"""What a game's board must answer. It holds only what everyone at the table can see."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence

from chickenfoot.engine.deal import Hands
from chickenfoot.engine.events import Event, Kind
from chickenfoot.engine.lines import CENTER, Line, LineState
from chickenfoot.engine.moves import IllegalMoveError
from chickenfoot.engine.tiles import Tile
from chickenfoot.language import Phrase, tr

# The reason, with the label that is its part {other}. Its part {line} is the line that is refused.
Refusal = tuple[Phrase, str]


class Board(ABC):
    def __init__(self, top: int) -> None:
        self.root: Tile | None = None  # The first tile, which is in no line.
        self._lines: dict[str, Line] = {}
        self._off_board = [top + 1] * (top + 1)  # For each number, how many tiles have it.

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(map(self._lines.__getitem__, sorted(self._lines)))

    def lay(self, seat: int, tile: Tile, label: str) -> list[Event]:
        """Put `tile` down and say what that did, or raise and change nothing."""
        line = None if self.root is None else self._line_for(seat, tile, label)
        low, high = tile
        self._off_board[low] -= 1
        self._off_board[high] -= low != high
        if line:
            return [Event(Kind.LAID, seat, label, line.end, tile), *self._grow(seat, tile, line)]
        self.root = tile
        return [Event(Kind.LAID, seat, CENTER, None, tile), *self._start(seat, tile)]

    def follow(self, event: Event) -> None:
        """Keep step with a round from its events alone."""
        if event.kind is Kind.TURN:
            self.begin_turn()
        elif event.kind is Kind.PASSED:
            self.passed(event.seat)
        elif event.kind is Kind.LAID and event.tile and event.line:
            self.lay(event.seat, event.tile, event.line)

    def takes_any(self, seat: int, hand: Sequence[Tile]) -> bool:
        ends = {line.end for line in self.open_lines(seat)}
        return not all(map(ends.isdisjoint, hand))

    def _line_for(self, seat: int, tile: Tile, label: str) -> Line:
        line = self._lines.get(label)
        if line is None:
            raise IllegalMoveError(tr("there is no line {line}", line=label[:40]))
        if refusal := self._refusal(seat, line):
            why, other = refusal
            raise IllegalMoveError(why(line=label, other=other))
        if line.end not in tile:
            raise IllegalMoveError(
                tr(
                    "{tile} does not match the {number} on line {line}",
                    tile=tile,
                    number=line.end,
                    line=label,
                )
            )
        return line

    def open_lines(self, seat: int) -> list[Line]:
        """The lines that `seat` may play on now, in order."""
        return [line for line in self.lines if not self._refusal(seat, line)]

    # What each game decides.

    @abstractmethod
    def _start(self, seat: int, root: Tile) -> list[Event]:
        """Make the first lines."""

    @abstractmethod
    def _refusal(self, seat: int, line: Line) -> Refusal | None:
        """Why `seat` may lay no tile on `line` now. None if it may."""

    @abstractmethod
    def _grow(self, seat: int, tile: Tile, line: Line) -> list[Event]:
        """Add a tile that is known to be legal."""

    def likeness(self, line: Line) -> Hashable:
        """Equal for two open lines when it makes no difference which of them takes a tile."""
        return line.label

    @property
    def awaited(self) -> tuple[str, ...]:
        """The labels of the lines that hold up the seat to move."""
        return tuple(line.label for line in self.lines if line.state is LineState.NEED)

    def begin_turn(self) -> None:
        return

    def passed(self, seat: int) -> list[Event]:
        return []

    def keeps_turn(self, seat: int, hand: Sequence[Tile]) -> bool:
        """Whether `seat`, which has just laid a tile, goes again."""
        return False

    def takes_a_chain(self, seat: int) -> bool:
        """Whether `seat` may lay one tile after another on its own line, in this turn."""
        return False

    @property
    def may_stop(self) -> bool:
        """Whether the seat to move may end its turn although it has a play."""
        return False

    @property
    def is_foregone(self) -> bool:
        """Whether all can see that nobody will have a choice again, however the tiles lie."""
        ends = (line.end for line in self._lines.values() if line.state is not LineState.CLOSED)
        return self.root is not None and not any(self._off_board[end] for end in ends)

    def is_blocked(self, hands: Hands) -> bool:
        """Whether no tile can ever be laid, given that none can be drawn."""
        return not any(self.takes_any(seat, hand) for seat, hand in enumerate(hands))
