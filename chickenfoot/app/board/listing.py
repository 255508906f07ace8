"""The board as a list: a tree with a row for each line, down one column and then the next."""

from math import ceil
from typing import Any

from chickenfoot.app.board.branches import Branch, branches, stems
from chickenfoot.app.board.display import Display
from chickenfoot.app.board.marks import LineMarks, Marks, end_of, gain_of, line_control, lines_of
from chickenfoot.app.board.space import Box, Shares, indent, share
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el
from chickenfoot.engine import CENTER, Line, LineState, Observation, Tile
from chickenfoot.games.words import Words
from chickenfoot.language import Phrase, tr, tr_in, worded_cache

_SHOWN = {
    # For translators: in a review, the labels of the tile that was played and of a better one.
    "played": Phrase("Played", context="tile"),
    "better": Phrase("Better", context="tile"),
}


def shares_for(seen: Observation, words: Words[Any], display: Display, box: Box) -> Shares:
    lines = lines_of(seen)
    return share(display, box, len(lines), *_extent(lines, words))


def board(
    seen: Observation, words: Words[Any], marks: Marks, display: Display, shares: Shares
) -> Node:
    lines, rows = lines_of(seen), []
    for line, branch in zip(lines, branches(lines), strict=True):
        rows.append(_row(line, words, marks.of(line), shares.tiles, branch))
        rows += shown_rows(line, marks)
    _, depth = _extent(lines, words)
    tree = f";--step:{indent(display, depth):.0f}px"
    return section(rows, display, shares, display.row, tree, data_narrow=shares.tiles == 1)


@worded_cache(4)
def _extent(lines: tuple[Line, ...], words: Words[Any]) -> tuple[int, int]:
    """The length of the longest label, and the number of forks on the way to the furthest line."""
    longest = max(len(caption(line, words)) for line in lines)
    return longest, max(len(branch.forks) for branch in branches(lines))


def section(
    rows: list[Node], display: Display, shares: Shares, height: int, style: str = "", **more: object
) -> Node:
    sizes = f"font-size:{display.half}px;--text:{display.text:.1f}px;--row:{height}px{style}"
    grid = f"grid-template-rows:repeat({ceil(len(rows) / shares.columns)},auto)"
    return el(
        "section.list",
        el("div.rows", rows, style=f"{sizes};{grid}", **more),
        id="board",
        tabindex=0,
        aria_label=tr("Board"),
        style=f"width:{shares.width}px" if shares.picture == "beside" else "",
    )


def shown_rows(line: Line, marks: Marks) -> list[Node]:
    """To go under the row of `line`. The review's words say the same."""
    return [
        el(
            f"div.row.shown.{kind}",
            el(
                "span.look",
                el("span.label", _SHOWN[kind]()),
                el("span.run", tiles.lying(near, far)),
            ),
            id=f"shown-{kind}",
            aria_hidden="true",
        )
        for kind, near, far in (marks.shown_on(line) if marks.shown else ())
    ]


def caption(line: Line, words: Words[Any]) -> str:
    return tr("Center") if line.label == CENTER else words.caption(line)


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


@worded_cache(256)
def _row(line: Line, words: Words[Any], marks: LineMarks, room: int, branch: Branch) -> Node:
    if line.state is LineState.CLOSED:
        tip = [el("span.mark", str(words.closed_mark))]
    else:
        # For translators: before the number that a line must be given next. Four letters fit.
        tip = [el("span.mark", tr("NEED"))] * (line.state is LineState.NEED)
        tip += end_of(line)
    twig = el(
        "span.twig.forks" if branch.has_offshoots else "span.twig",
        el("span.label", caption(line, words)),
    )
    key = [el("kbd", el("span", f"{tr_in('keyboard', 'key')} "), str(marks.key))] * bool(marks.key)
    run = el("span.run", newest_tiles(line, marks, room, words))
    look = [*stems(branch.forks), twig, run, *tip, *gain_of(marks), *key]
    kind = "row.limb" + ".trunk" * (not branch.forks) + ".last" * branch.is_last
    kind += ".gains" * (marks.gain is not None)
    return line_control(kind, line, words, marks, look)


def _tile(tile: Tile, near: int, far: int, is_fresh: bool) -> Node:
    return tiles.lying(near, far, id=f"laid-{tile}", data_tile=tile, data_fresh=is_fresh)
