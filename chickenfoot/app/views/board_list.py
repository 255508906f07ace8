"""The board as a list: a card for each leg, and a row for each line."""

from functools import lru_cache
from itertools import groupby, pairwise

from chickenfoot.app.views import tiles
from chickenfoot.app.views.board import LineMarks, Marks, end_of, line_control, lines_of
from chickenfoot.app.views.html import Node, el
from chickenfoot.app.wording.phrases import short_label
from chickenfoot.engine import Line, LineState, Round, Tile

# In halves of a tile, as in board.css: a row's label, "+6" and end, and one tile with its gap.
_ROW_FURNITURE = 4.6
_TILE_LENGTH = 2.04
_NARROWEST_COLUMN = _ROW_FURNITURE + 3 * _TILE_LENGTH
# A leg with more rows may run on into the next column, or it would leave that column empty.
_UNBROKEN_ROWS = 7


def board(played: Round, marks: Marks, width: float) -> Node:
    columns = max(1, min(int(width / _NARROWEST_COLUMN), 3 if played.rules.legs == 6 else 4))
    room = max(1, int((width / columns - _ROW_FURNITURE) / _TILE_LENGTH))
    legs = []
    for leg, lines in groupby(lines_of(played), key=lambda line: line.label[0]):
        parts = [
            el("div.part", [_row(line, marks.of(line), room) for line in part])
            for part in _parts([*lines])
        ]
        legs.append(el("div.leg", parts, id=f"leg-{leg}"))
    return el(
        "section.list",
        el(f"div.legs.columns-{columns}", legs),
        id="board",
        tabindex=0,
        aria_label="Board",
    )


def _parts(leg: list[Line]) -> list[list[Line]]:
    """The runs of lines that stay in one column. A long leg breaks only where a foot begins."""
    if len(leg) <= _UNBROKEN_ROWS:
        return [leg]
    parts = [leg[:1]]
    for above, line in pairwise(leg):
        if line.state is LineState.FOOT and above.state is not LineState.FOOT:
            parts.append([])
        parts[-1].append(line)
    return parts


@lru_cache(maxsize=128)
def _row(line: Line, marks: LineMarks, room: int) -> Node:
    hidden = max(0, len(line.tiles) - room)
    shown = [
        _tile(tile, near, far, tile in marks.fresh)
        for tile, (near, far) in zip(line.tiles[hidden:], line.halves()[hidden:], strict=True)
    ]
    if hidden:
        hides_fresh = not marks.fresh.isdisjoint(line.tiles[:hidden])
        shown.insert(0, el("span.more", f"+{hidden}", data_fresh=hides_fresh))
    if line.state is LineState.FOOT:
        tip = [el("span.mark", "FOOT")]
    else:
        tip = [el("span.mark", "NEED")] * (line.state is LineState.NEED)
        tip.append(end_of(line))
    label = el(f"span.label.depth-{min(len(line.label) - 1, 2)}", short_label(line.label))
    return line_control("row", line, marks, [label, el("span.run", shown), *tip])


def _tile(tile: Tile, near: int, far: int, is_fresh: bool) -> Node:
    return tiles.lying(near, far, id=f"laid-{tile}", data_tile=tile, data_fresh=is_fresh)
