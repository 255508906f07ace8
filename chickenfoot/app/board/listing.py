"""The board as a list: a row for each line, on a card for each that starts from the center."""

from functools import lru_cache
from itertools import pairwise
from typing import Any

from chickenfoot.app.board.marks import LineMarks, Marks, end_of, line_control, lines_of
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el
from chickenfoot.engine import CENTER, Line, LineState, Observation, Tile
from chickenfoot.games.words import Words

# In halves of a tile, as in board.css: a row's label, "+6" and end, and one tile with its gap.
_ROW_FURNITURE = 4.6
_TILE_LENGTH = 2.04
_NARROWEST_COLUMN = _ROW_FURNITURE + 3 * _TILE_LENGTH
# A card with more rows may run on into the next column, or it would leave that column empty.
_UNBROKEN_ROWS = 7


def board(seen: Observation, words: Words[Any], marks: Marks, width: float) -> Node:
    trunks: dict[str, str] = {}
    cards: dict[str, list[Line]] = {}
    for line in lines_of(seen):
        trunks[line.label] = trunks.get(line.parent, line.label)
        cards.setdefault(trunks[line.label], []).append(line)
    columns = max(1, min(int(width / _NARROWEST_COLUMN), len(cards), 3 if len(cards) % 4 else 4))
    room = max(1, int((width / columns - _ROW_FURNITURE) / _TILE_LENGTH))
    drawn = []
    for trunk, lines in cards.items():
        parts = [
            el("div.part", [_row(line, words, marks.of(line), room) for line in part])
            for part in _parts(lines)
        ]
        drawn.append(el("div.trunk", parts, id=f"trunk-{trunk}"))
    return el(
        "section.list",
        el(f"div.trunks.columns-{columns}", drawn),
        id="board",
        tabindex=0,
        aria_label="Board",
    )


def _parts(card: list[Line]) -> list[list[Line]]:
    """The runs of lines that stay in one column. A long card breaks only at a closed line."""
    if len(card) <= _UNBROKEN_ROWS:
        return [card]
    parts = [card[:1]]
    for above, line in pairwise(card):
        if line.state is LineState.CLOSED and above.state is not LineState.CLOSED:
            parts.append([])
        parts[-1].append(line)
    return parts


@lru_cache(maxsize=128)
def _row(line: Line, words: Words[Any], marks: LineMarks, room: int) -> Node:
    hidden = max(0, len(line.tiles) - room)
    shown = [
        _tile(tile, near, far, tile in marks.fresh)
        for tile, (near, far) in zip(line.tiles[hidden:], line.halves()[hidden:], strict=True)
    ]
    if hidden:
        hides_fresh = not marks.fresh.isdisjoint(line.tiles[:hidden])
        shown.insert(0, el("span.more", f"+{hidden}", data_fresh=hides_fresh))
    if line.state is LineState.CLOSED:
        tip = [el("span.mark", words.closed_mark)]
    else:
        tip = [el("span.mark", "NEED")] * (line.state is LineState.NEED)
        tip += end_of(line)
    caption = "Center" if line.label == CENTER else words.caption(line)
    label = el("span.label" if line.parent == CENTER else "span.label.branch", caption)
    return line_control("row", line, words, marks, [label, el("span.run", shown), *tip])


def _tile(tile: Tile, near: int, far: int, is_fresh: bool) -> Node:
    return tiles.lying(near, far, id=f"laid-{tile}", data_tile=tile, data_fresh=is_fresh)
