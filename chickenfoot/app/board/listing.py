"""The board as a list: a row for each line, running down one column and then the next."""

from functools import lru_cache
from math import ceil
from typing import Any

from chickenfoot.app.board.display import Display
from chickenfoot.app.board.marks import LineMarks, Marks, end_of, gain_of, line_control, lines_of
from chickenfoot.app.board.space import Shares
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el
from chickenfoot.engine import CENTER, Line, LineState, Observation, Tile
from chickenfoot.games.words import Words


def board(
    seen: Observation, words: Words[Any], marks: Marks, display: Display, shares: Shares
) -> Node:
    rows, trunks = [], 0
    for line in lines_of(seen):
        trunks += line.parent == CENTER
        rows.append(_row(line, words, marks.of(line), shares.tiles, trunks % 2 == 0))
        rows += shown_rows(line, marks)
    return section(rows, display, shares, display.row, data_narrow=shares.tiles == 1)


def section(
    rows: list[Node], display: Display, shares: Shares, height: int, **more: object
) -> Node:
    sizes = f"font-size:{display.half}px;--text:{display.text:.1f}px;--row:{height}px"
    grid = f"grid-template-rows:repeat({ceil(len(rows) / shares.columns)},auto)"
    return el(
        "section.list",
        el("div.rows", rows, style=f"{sizes};{grid}", **more),
        id="board",
        tabindex=0,
        aria_label="Board",
        style=f"width:{shares.width}px" if shares.picture == "beside" else "",
    )


def shown_rows(line: Line, marks: Marks) -> list[Node]:
    """To go under the row of `line`. The review's words say the same."""
    return [
        el(
            f"div.row.shown.{kind}",
            el("span.look", el("span.label", kind.title()), el("span.run", tiles.lying(near, far))),
            id=f"shown-{kind}",
            aria_hidden="true",
        )
        for kind, near, far in (marks.shown_on(line) if marks.shown else ())
    ]


def caption(line: Line, words: Words[Any]) -> str:
    return "Center" if line.label == CENTER else words.caption(line)


def newest_tiles(line: Line, marks: LineMarks, room: int, words: Words[Any]) -> list[Node]:
    hidden = max(0, len(line.tiles) - room)
    shown = [
        _tile(tile, near, far, tile in marks.fresh)
        for tile, (near, far) in zip(line.tiles[hidden:], line.halves()[hidden:], strict=True)
    ]
    if hidden:
        hides_fresh = not marks.fresh.isdisjoint(line.tiles[:hidden])
        shown.insert(0, el("span.more", words.older_tiles.format(hidden), data_fresh=hides_fresh))
    return shown


@lru_cache(maxsize=256)
def _row(line: Line, words: Words[Any], marks: LineMarks, room: int, is_shaded: bool) -> Node:
    if line.state is LineState.CLOSED:
        tip = [el("span.mark", words.closed_mark)]
    else:
        tip = [el("span.mark", "NEED")] * (line.state is LineState.NEED)
        tip += end_of(line)
    label = el("span.label" if line.parent == CENTER else "span.label.branch", caption(line, words))
    key = [el("kbd", el("span", "key "), str(marks.key))] * bool(marks.key)
    look = [
        label,
        *key,
        *gain_of(marks),
        el("span.run", newest_tiles(line, marks, room, words)),
        *tip,
    ]
    return line_control("row.shaded" if is_shaded else "row", line, words, marks, look)


def _tile(tile: Tile, near: int, far: int, is_fresh: bool) -> Node:
    return tiles.lying(near, far, id=f"laid-{tile}", data_tile=tile, data_fresh=is_fresh)
