"""What the list and the table have in common: the marks on lines, and how a line is named."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el
from chickenfoot.engine import CENTER, Line, LineState, Move, Observation, Tile
from chickenfoot.engine.lines import Access
from chickenfoot.games.words import Words
from chickenfoot.language import tr, tr_in
from chickenfoot.phrases import numbered

_ANY = -1  # What the empty center takes when any tile may open the round.


class Marks(NamedTuple):
    fresh: frozenset[Tile] = frozenset()  # Ringed: played since the viewer's turn.
    targets: tuple[str, ...] = ()
    cursor: str | None = None
    hinted: str | None = None
    meant: str | None = None  # The line that the words on screen are about.
    finished: str | None = None  # It has just been given all that it was waiting for.
    has_keys: bool = False
    is_live: bool = True  # False in a review, where lines are only looked at.
    seat: int = 0  # Whose lines come first, and to whom each is open or closed.
    totals: tuple[int, ...] | None = None  # Given when the rows stand in for the seats.
    gains: tuple[int, ...] = ()  # What each target would score, if that is shown.
    shown: tuple[tuple[str, Move], ...] = ()  # In a review: "played" and "better", not yet laid.

    def of(self, line: Line) -> "LineMarks":
        label = line.label
        is_named = label in (self.cursor, self.hinted, self.meant, self.finished, *self.targets)
        if not is_named and self.fresh.isdisjoint(line.tiles):
            return _UNMARKED[self.is_live]
        is_target = label in self.targets
        key = self.targets.index(label) + 1 if is_target and self.has_keys else 0
        return LineMarks(
            self.fresh.intersection(line.tiles),
            is_target,
            key if key <= 9 else 0,
            label == self.cursor,
            label == self.hinted,
            label == self.meant,
            label == self.finished,
            self.is_live,
            self.gains[self.targets.index(label)] if is_target and self.gains else None,
        )

    def shown_on(self, line: Line) -> list[tuple[str, int, int]]:
        """The kind of each such move on `line`, and its tile as it would lie."""
        return [
            (kind, near, move.tile.other(near))
            for kind, move in self.shown
            if move.tile and move.line == line.label
            for near in [line.end if line.end in move.tile else move.tile.high]
        ]


class LineMarks(NamedTuple):
    fresh: frozenset[Tile]
    is_target: bool
    key: int
    is_cursor: bool
    is_hinted: bool
    is_meant: bool
    is_finished: bool
    is_live: bool
    gain: int | None = None


_UNMARKED = {
    is_live: LineMarks(frozenset(), False, 0, False, False, False, False, is_live)
    for is_live in (True, False)
}


def lines_of(seen: Observation) -> tuple[Line, ...]:
    """Before the first tile is laid, its place is shown as the one empty line."""
    end = _ANY if seen.center is None else seen.center
    return seen.lines or (Line(CENTER, (), end, LineState.NEED, end),)


def in_order(lines: Sequence[Line], seat: int) -> list[Line]:
    """The seat's own, those with no owner, and then the others' in turn."""

    def place(line: Line) -> tuple[bool, bool, bool]:
        return line.owner != seat, line.owner is not None, (line.owner or 0) < seat

    return sorted(lines, key=place)


def portrait(line: Line, birds: Sequence[str], held: int | None = None) -> Node:
    """Of a line's owner. A line that has none gets a piece of track."""
    if line.owner is None:
        return el("span.bird.nobody")
    return tiles.bird(birds[line.owner], "glad" * (held == 1))


class Sign(NamedTuple):
    """What a line shows and says about who may use it."""

    is_open: bool
    is_private: bool
    waits_for: int | None  # The seat that must play there.
    word: str
    why: str


def sign_for(seen: Observation, words: Words[Any], line: Line, seat: int) -> Sign:
    is_open, reason, is_private, is_demanded = seen.access(line, seat) if seen.root else Access()
    told = words.access(reason, line, seen.turn) if reason else ("", "")
    return Sign(is_open, is_private, seen.turn if is_demanded else None, *told)


def sign_of(line: Line, access: Sign, birds: Sequence[str]) -> list[Node]:
    face = [] if access.waits_for is None else [tiles.bird(birds[access.waits_for])]
    return face + [el("i.engine")] * line.is_marked + [el("i.padlock")] * access.is_private


def end_of(line: Line) -> list[Node]:
    """The number that a line takes. The empty center takes only its double, or any tile."""
    if line.label != CENTER:
        return [tiles.end_mark(line.end), *[el("b.due", numbered(line.due))] * bool(line.due)]
    if line.end == _ANY:
        # For translators: it marks the place of a round's first tile.
        return [el("span.end.double.n0", tr_in("first tile", "Start"))]
    return [el(f"span.end.double.n{line.end}", f"{line.end}-{line.end}")]


def gain_of(marks: LineMarks) -> list[Node]:
    return gain_tag(marks.gain)


def gain_tag(gain: int | None) -> list[Node]:
    return (
        [] if gain is None else [el("span.gain-tag" if gain else "span.gain-tag.nil", f"+{gain}")]
    )


def gain_words(gain: int | None) -> list[str]:
    if gain is None:
        return []
    # For translators: these are spoken after a place where a tile can be played.
    return [tr("scores {points}", points=gain) if gain else tr("scores nothing")]


def line_control(
    kind: str,
    line: Line,
    words: Words[Any],
    marks: LineMarks,
    children: list[Node],
    about: str = "",
    **attributes: object,
) -> Node:
    if line.label != CENTER:
        name = words.describe_line(line)
    elif line.end == _ANY:
        name = tr("The center, empty")
    else:
        name = tr("The center, empty, needs the {tile}", tile=f"{line.end}-{line.end}")
    facts = [tr("fits")] * marks.is_target + [tr("hinted")] * marks.is_hinted
    name = ", ".join([name, *facts, *gain_words(marks.gain)])
    name += f". {about}" * bool(about)
    if marks.is_live:
        attributes |= {"type": "button", "tabindex": 0 if marks.is_cursor else -1}
    return el(
        f"{'button' if marks.is_live else 'div'}.{kind}",
        el("span.spoken", name),
        el("span.look", children, aria_hidden="true"),
        id=f"line-{line.label}",
        aria_keyshortcuts=marks.key or None,
        **hooks(line, marks),
        **attributes,
    )


def hooks(line: Line, marks: LineMarks) -> dict[str, object]:
    return {
        "data_action": marks.is_live and "line",
        "data_value": marks.is_live and line.label,
        "data_line": line.label,
        "data_state": line.state,
        "data_target": marks.is_target,
        "data_cursor": marks.is_cursor,
        "data_hint": marks.is_hinted,
        "data_meant": marks.is_meant,
        "data_finished": marks.is_finished,
    }
