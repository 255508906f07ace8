"""What the list and the table have in common: the marks on lines, and how a line is named."""

from typing import NamedTuple

from chickenfoot.app.views import tiles
from chickenfoot.app.views.html import Node, el
from chickenfoot.app.wording.narration import describe_line
from chickenfoot.engine import CENTER, Line, LineState, Round, Tile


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


def lines_of(played: Round) -> tuple[Line, ...]:
    """Before a held center double is laid, its place is shown as the one empty line."""
    center = played.deal.center
    return played.lines or (Line(CENTER, (), center, LineState.NEED, center),)


def end_of(line: Line) -> Node:
    """The number that a line takes. The empty center takes only its double."""
    if line.label == CENTER:
        return el(f"span.end.double.n{line.end}", f"{line.end}-{line.end}")
    return tiles.end_mark(line.end)


def line_control(
    kind: str, line: Line, marks: LineMarks, children: list[Node], **attributes: object
) -> Node:
    name = describe_line(line) + ", fits" * marks.is_target + ", hinted" * marks.is_hinted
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
