"""What the list and the table have in common: the marks on lines, and how a line is named."""

from typing import Any, NamedTuple

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el
from chickenfoot.engine import CENTER, Line, LineState, Observation, Tile
from chickenfoot.games.words import Words

_ANY = -1  # What the empty center takes when any tile may open the round.


class Marks(NamedTuple):
    fresh: frozenset[Tile] = frozenset()  # Ringed: played since the viewer's turn.
    targets: tuple[str, ...] = ()
    cursor: str | None = None
    hinted: str | None = None
    has_keys: bool = False
    is_live: bool = True  # False in a review, where lines are only looked at.

    def of(self, line: Line) -> "LineMarks":
        is_target = line.label in self.targets
        key = self.targets.index(line.label) + 1 if is_target and self.has_keys else 0
        return LineMarks(
            self.fresh.intersection(line.tiles),
            is_target,
            key if key <= 9 else 0,
            line.label == self.cursor,
            line.label == self.hinted,
            self.is_live,
        )


class LineMarks(NamedTuple):
    fresh: frozenset[Tile]
    is_target: bool
    key: int
    is_cursor: bool
    is_hinted: bool
    is_live: bool


def lines_of(seen: Observation) -> tuple[Line, ...]:
    """Before the first tile is laid, its place is shown as the one empty line."""
    end = _ANY if seen.center is None else seen.center
    return seen.lines or (Line(CENTER, (), end, LineState.NEED, end),)


def end_of(line: Line) -> list[Node]:
    """The number that a line takes. The empty center takes only its double, or any tile."""
    if line.label != CENTER:
        return [tiles.end_mark(line.end)]
    return [el(f"span.end.double.n{line.end}", f"{line.end}-{line.end}")] * (line.end != _ANY)


def line_control(
    kind: str,
    line: Line,
    words: Words[Any],
    marks: LineMarks,
    children: list[Node],
    **attributes: object,
) -> Node:
    if line.label != CENTER:
        name = words.describe_line(line)
    elif line.end == _ANY:
        name = "The center, empty"
    else:
        name = f"The center, empty, needs the {line.end}-{line.end}"
    name += ", fits" * marks.is_target + ", hinted" * marks.is_hinted
    if marks.key:
        children = [*children, el("kbd", f"key {marks.key}")]
    if marks.is_live:
        attributes |= {"type": "button", "data_action": "line", "data_value": line.label}
        attributes |= {"tabindex": 0 if marks.is_cursor else -1}
    return el(
        f"{'button' if marks.is_live else 'div'}.{kind}",
        el("span.spoken", name),
        el("span.look", children, aria_hidden="true"),
        id=f"line-{line.label}",
        aria_keyshortcuts=marks.key or None,
        data_line=line.label,
        data_state=line.state,
        data_target=marks.is_target,
        data_hint=marks.is_hinted,
        **attributes,
    )
