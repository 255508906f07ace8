"""A line with two ends. In All Fives the first double grows two more, and the ends score."""

from collections.abc import Hashable, Iterable, Sequence

from chickenfoot.engine import CENTER, Board, Event, Kind, Line, LineState, Tile
from chickenfoot.engine.board import Refusal
from chickenfoot.language import Phrase

END, ARM = "end", "arm"
OTHERS = 3  # Who must all pass for the bonus, which only a table of four has.
_AFTER = {"2": "1", "4": "3"}  # From a double, each of these waits for a tile on the other.
_WAITING = Phrase("line {line} opens once line {other} has a tile")


class ClassicBoard(Board):
    def __init__(self, top: int, *, is_fives: bool, all_pass: int = 0) -> None:
        super().__init__(top)
        self._is_fives = is_fives
        self._all_pass = all_pass
        self.passes = 0  # Since the last tile.
        self._has_spinner = False
        self._spinner_waits_on: str | None = None  # The line whose next tile opens the arms.

    def likeness(self, line: Line) -> Hashable:
        return line.label if self._is_fives else line.end

    def passed(self, seat: int) -> list[Event]:
        self.passes += 1
        return []

    def _start(self, seat: int, root: Tile) -> list[Event]:
        for label, end in zip("12", root, strict=True):
            self._lines[label] = Line(label, (), end, LineState.OPEN, end, CENTER, END)
        return self._after(seat, root, "2")

    def _refusal(self, seat: int, line: Line) -> Refusal | None:
        before = waits_for(line, self._lines.values())
        return (_WAITING, before) if before else None

    def _grow(self, seat: int, tile: Tile, line: Line) -> list[Event]:
        events = []
        if self._all_pass and self.passes == OTHERS:
            events.append(Event(Kind.SCORED, seat, None, self._all_pass))
        self.passes = 0
        self._lines[line.label] = line.grown(tile)
        if line.label == self._spinner_waits_on:
            self._spinner_waits_on, parent = None, line.label if line.tiles else CENTER
            for label in "34":
                self._lines[label] = Line(
                    label, (), line.end, LineState.OPEN, line.end, parent, ARM
                )
            events.append(Event(Kind.OPENED, seat, parent, line.end))
        return events + self._after(seat, tile, line.label)

    def _after(self, seat: int, tile: Tile, label: str) -> list[Event]:
        if not self._is_fives or not self.root:
            return []
        if tile.is_double and not self._has_spinner:
            self._has_spinner, self._spinner_waits_on = True, label
        points = fives(sum(counts_of_ends(self.root, self.lines).values()))
        return [Event(Kind.SCORED, seat, None, points)] if points else []


def waits_for(line: Line, lines: Iterable[Line]) -> str | None:
    """The label of the line that must have a tile before this one takes any."""
    for other in lines:
        if other.label == _AFTER.get(line.label) and not other.tiles and other.start == line.start:
            return other.label
    return None


def counts_of_ends(root: Tile, lines: Sequence[Line]) -> dict[str, int]:
    """What each end that counts adds to the sum. A first double counts once, as its second side."""
    counts = {}
    for line in lines:
        if line.tiles:
            counts[line.label] = line.end * (1 + line.tiles[-1].is_double)
        elif line.role == END and not (root.is_double and line.label == "1"):
            counts[line.label] = line.end * (1 + root.is_double)
    return counts


def fives(total: int) -> int:
    """What that sum of the ends scores."""
    return 0 if total % 5 else total
