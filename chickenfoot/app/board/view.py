"""The board, whichever way the player looks at it."""

from math import log
from typing import Any

from chickenfoot.app.board import listing
from chickenfoot.app.board.display import Display
from chickenfoot.app.board.marks import Marks
from chickenfoot.app.board.space import Box, Shares
from chickenfoot.app.kit.html import Node, el
from chickenfoot.engine import Observation, Shape
from chickenfoot.games.words import Words

_ASPECT_STEP = 1.12
_ASPECTS = 0.6, 3.2
_BESIDE_THE_LIST = 0.68  # About the share of the width that the picture gets.


def board(
    seen: Observation,
    words: Words[Any],
    birds: tuple[str, ...],
    marks: Marks,
    display: Display,
    box: Box,
    usual_box: Box | None = None,
    **more: object,
) -> Node:
    """`box` is about the size that it will have, and `usual_box` its size for most of a round."""
    shares, parts = _shares(seen, words, display, box), []
    if has_rows(seen, display):
        from chickenfoot.app.board import rows

        parts = [rows.board(seen, words, birds, marks, display, shares, box[1])]
    elif not display.is_table:
        parts = [listing.board(seen, words, marks, display, shares)]
    if shares.picture:
        from chickenfoot.app.board import picture  # Loaded on first use, for a quicker start.

        aspect = _aspect(usual_box or box, shares.picture)
        parts.insert(
            0, picture.board(seen, words, birds, marks, aspect, box, is_alone=display.is_table)
        )
    return el("div.felt", parts, data_picture=shares.picture or None, **more)


def has_rows(seen: Observation, display: Display) -> bool:
    """Whether the list is up with a row, and a face, for each player."""
    return seen.rules.shape is Shape.ROWS and bool(seen.lines) and not display.is_table


def _shares(seen: Observation, words: Words[Any], display: Display, box: Box) -> Shares:
    if display.is_table:
        return Shares("alone", 0, 0, 0)
    if has_rows(seen, display):
        from chickenfoot.app.board import rows

        return rows.share(display, box, len(seen.lines))
    return listing.shares_for(seen, words, display, box)


def _aspect(box: Box, place: str) -> float:
    """In steps, so that the tiles stay where they are when the window changes by a little."""
    if place == "above":
        return 1.2
    aspect = box[0] * (_BESIDE_THE_LIST if place == "beside" else 1) / max(1, box[1])
    least, most = _ASPECTS
    steps = round(log(max(least, min(aspect, most)), _ASPECT_STEP))
    return round(_ASPECT_STEP**steps, 2)
