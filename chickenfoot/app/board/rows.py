"""The list of a board whose lines have owners: a row for each, which says who may play there."""

from math import ceil
from typing import Any

from chickenfoot.app.board.display import Display
from chickenfoot.app.board.listing import newest_tiles, section, shown_rows
from chickenfoot.app.board.marks import (
    LineMarks,
    Marks,
    Sign,
    in_order,
    line_control,
    portrait,
    sign_for,
    sign_of,
)
from chickenfoot.app.board.space import PADDING, SMALLEST_PICTURE, Box, Shares
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el
from chickenfoot.engine import Line, Observation
from chickenfoot.games.words import Words
from chickenfoot.language import worded_cache
from chickenfoot.phrases import POINTS, PTS, TILES, numbered, tiles_word

_MOST_GROWTH = 1.3
_ROOM_FOR_A_TITLE = 27  # In ems. With less, a line that has no owner gives up a tile for its name.
_HIDDEN_SHARE = 0.6  # Of a row, that one column may lack while the hand is whole.


def share(display: Display, box: Box, rows: int) -> Shares:
    """Rows too narrow for one line, which two columns on a phone are, have no `tiles`."""
    display, width, height = _grown(display, box[1], rows), box[0], box[1] - PADDING
    tile, least = 2 * display.half + 1, SMALLEST_PICTURE * display.scale
    is_asked_for, is_sideways = display.view == "both", display.room.is_sideways
    is_cut = (rows - _HIDDEN_SHARE) * display.row > height
    columns = 2 if is_cut and width >= 2 * _narrowest(display) + PADDING else 1
    picture, roomy = "", columns * (_furniture(display) + 3 * tile) + PADDING
    if is_sideways and is_asked_for:
        picture, width = (
            "beside",
            min(roomy, max(0.42 * width, _narrowest(display) + PADDING)),
        )
        columns = min(columns, int(width / _narrowest(display)))
    elif is_sideways and display.may_show_picture and width - roomy >= 1.4 * least:
        picture, width = "beside", roomy
    elif is_asked_for or (
        display.may_show_picture and not is_sideways and height - rows * display.row >= 1.5 * least
    ):
        picture = "above"
    room = int(((width - PADDING) / columns - _furniture(display)) / tile)
    if room > 2 and not is_sideways:
        room -= 1  # For the owner's total.
    return Shares(picture, int(width), columns, max(0, room))


def board(
    seen: Observation,
    words: Words[Any],
    birds: tuple[str, ...],
    marks: Marks,
    display: Display,
    shares: Shares,
    height: float,
) -> Node:
    display, rows = _grown(display, height, len(seen.lines)), []
    is_narrow = shares.width < _ROOM_FOR_A_TITLE * display.text
    for line in in_order(seen.lines, marks.seat):
        owner = line.owner
        rows.append(
            _row(
                line,
                words,
                marks.of(line),
                shares.tiles - (owner is None and is_narrow),
                sign_for(seen, words, line, marks.seat),
                birds,
                None if owner is None else seen.hand_sizes[owner],
                None if owner is None or marks.totals is None else marks.totals[owner],
                owner == seen.turn and not seen.outcome,
            )
        )
        rows += shown_rows(line, marks)
    if is_pinned := any(line.owner == marks.seat for line in seen.lines):
        rows[0] = el("div.pinned", rows[0])
    count = ceil(len(rows) / shares.columns)
    spare = height - PADDING - SMALLEST_PICTURE * display.scale * (shares.picture == "above")
    least = display.row if shares.tiles else display.half + 1.1 * display.text + 7
    row = int(max(least, min(spare / count, _MOST_GROWTH * least)))
    return section(rows, display, shares, row, data_stacked=not shares.tiles, data_pins=is_pinned)


def _grown(display: Display, height: float, rows: int) -> Display:
    """A few rows on a broad screen have larger tiles."""
    larger = display._replace(scale=1.22 * display.scale)
    return larger if display.room.is_broad and rows * larger.row <= height - PADDING else display


def _furniture(display: Display) -> float:
    """As in trains.css: a row's face, name, "+6", end and sign, and the gaps between them."""
    return 2.35 * display.half + 9.1 * display.text + 14


def _narrowest(display: Display) -> float:
    return 5.2 * display.half + 8


@worded_cache(64)
def _row(
    line: Line,
    words: Words[Any],
    marks: LineMarks,
    room: int,
    access: Sign,
    birds: tuple[str, ...],
    held: int | None,
    total: int | None,
    is_to_move: bool,
) -> Node:
    """With a `total` it stands in for its owner's seat."""
    name, about, facts = words.caption(line), access.why, []
    if held is not None:
        facts = [el("span", el("b", str(held)), el("span", tiles_word(held)))]
    if held is not None and total is not None:
        facts.append(el("span.sum", PTS(total)))
        about += f" {name}: {TILES(held)}, {POINTS(total)}."
    look = [
        el(
            "span.face",
            portrait(line, birds, held),
            id=None if total is None else f"seat-{line.owner}",
        ),
        el("span.who", el("b.name", name), el("span", facts)),
        el("span.run", newest_tiles(line, marks, max(1, room), words)),
        tiles.end_mark(line.end),
        el(
            "span.sign",
            sign_of(line, access, birds),
            el("small.due", numbered(line.due)) if line.due else el("small", access.word),
        ),
        *[el("kbd", str(marks.key))] * bool(marks.key),
    ]
    return line_control(
        "row.owned",
        line,
        words,
        marks,
        look,
        about.strip(),
        data_closed=not access.is_open,
        data_marked=line.is_marked,
        data_turn=is_to_move,
        data_last=held == 1,
    )
