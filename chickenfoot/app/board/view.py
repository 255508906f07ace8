"""The board, whichever way the player looks at it."""

from typing import Any

from chickenfoot.app.board import listing
from chickenfoot.app.board.display import Display
from chickenfoot.app.board.marks import Marks
from chickenfoot.app.kit.html import Node
from chickenfoot.engine import Observation
from chickenfoot.games.words import Words


def board(seen: Observation, words: Words[Any], marks: Marks, display: Display) -> list[Node]:
    if display.is_table:
        from chickenfoot.app.board.tabletop import TABLETOP  # Loaded on first use.

        return TABLETOP.board(seen, words, marks, display.screen_shape)
    return [listing.board(seen, words, marks, display.board_width)]
