"""The board, whichever way the player looks at it."""

from typing import Any

from chickenfoot.app.board import listing
from chickenfoot.app.board.display import Display
from chickenfoot.app.board.marks import Marks, lines_of
from chickenfoot.app.board.space import Box, Shares, share
from chickenfoot.app.kit.html import Node, el
from chickenfoot.engine import Move, Observation, Shape
from chickenfoot.games import prepare_layout
from chickenfoot.games.words import Words


def board(
    seen: Observation,
    words: Words[Any],
    birds: tuple[str, ...],
    marks: Marks,
    display: Display,
    box: Box,
    **more: object,
) -> Node:
    """`box` is about the size that it will have."""
    shares, parts = _shares(seen, words, display, box), []
    if has_rows(seen, display):
        from chickenfoot.app.board import rows

        parts = [rows.board(seen, words, birds, marks, display, shares, box[1])]
    elif not display.is_table:
        parts = [listing.board(seen, words, marks, display, shares)]
    if shares.picture:
        from chickenfoot.app.board import picture  # Loaded on first use, for a quicker start.

        aspect = _aspect(display, shares.picture)
        parts.insert(
            0, picture.board(seen, words, birds, marks, aspect, box, is_alone=display.is_table)
        )
    return el("div.felt", parts, data_picture=shares.picture or None, **more)


def has_rows(seen: Observation, display: Display) -> bool:
    """Whether the list is up with a row, and a face, for each player."""
    return seen.rules.shape is Shape.ROWS and bool(seen.lines) and not display.is_table


def prepare(seen: Observation, words: Words[Any], display: Display, box: Box, move: Move) -> None:
    """Making room for a tile can take longer than a tap may, so it is tried out beforehand."""
    if place := _shares(seen, words, display, box).picture:
        prepare_layout(seen, _aspect(display, place), move)


def _shares(seen: Observation, words: Words[Any], display: Display, box: Box) -> Shares:
    if display.is_table:
        return Shares("alone", 0, 0, 0)
    if has_rows(seen, display):
        from chickenfoot.app.board import rows

        return rows.share(display, box, len(seen.lines))
    captions = [listing.caption(line, words) for line in lines_of(seen)]
    return share(display, box, len(captions), max(map(len, captions)))


def _aspect(display: Display, place: str) -> float:
    """Only a few shapes, and none from the hand's size, so that the tiles stay where they are."""
    room = display.room
    if room.is_sideways:
        if place == "alone":
            return 3.0 if room.is_broad else 2.0
        return 2.0 if room.is_broad else 1.2
    return 0.7 if place == "alone" and room.width <= 0.53 * room.height else 1.2
