"""How the list and the picture share the board's space. Lengths are in pixels."""

from math import ceil
from typing import NamedTuple

from chickenfoot.app.board.display import Display
from chickenfoot.engine import Shape

Box = tuple[float, float]

PADDING = 8  # Around the list, as in board.css.
_MOST_INDENT = 2.2  # In sizes of text.
_GAIN = 50  # As in scoring.css.
_ROOMY_TILES = 3
_ROOMY_COLUMNS = 3
SMALLEST_PICTURE = 170


class Shares(NamedTuple):
    picture: str  # "above" the list, "beside" it, "alone", or "" for none.
    width: int  # Of the list.
    columns: int
    tiles: int  # How many a row has room for.


def indent(display: Display, depth: int) -> float:
    """For each fork, in a tree that is `depth` forks deep."""
    return display.text * min(1.1, _MOST_INDENT / max(1, depth))


def share(display: Display, box: Box, rows: int, longest_caption: int, depth: int = 0) -> Shares:
    """The list takes more columns before it scrolls. Any room that it leaves gets the picture."""
    width, height = box[0], box[1] - PADDING
    text, tile = display.text, 2 * display.half + 1
    # A row's branches and label, its "+6", its end or FOOT, and the gaps between them.
    label = text * max(1.9, 0.6 * min(longest_caption, 9)) + depth * indent(display, depth)
    furniture = label + 1.4 * text + max(1.15 * display.half, 2.5 * text) + 9
    narrowest = furniture + tile
    if display.shape is Shape.SNAKE:  # Its few rows are long, and can show what a play scores.
        furniture, narrowest = furniture + _GAIN, narrowest + _GAIN + tile

    def most_columns(across: float) -> int:
        return max(1, int((across - PADDING) / narrowest))

    def needed_columns(down: float) -> int:
        return ceil(rows / max(1, int(down / display.row)))

    def shares(picture: str, across: float, columns: int) -> Shares:
        columns = min(columns, most_columns(across), rows)
        tiles = int(((across - PADDING) / columns - furniture) / tile)
        return Shares(picture, int(across), columns, max(1, tiles))

    is_asked_for, least = display.view == "both", SMALLEST_PICTURE * display.scale
    is_offered = display.may_show_picture
    roomy = max(1, min(int(width / (furniture + _ROOMY_TILES * tile)), _ROOMY_COLUMNS))
    if display.room.is_sideways:
        columns = needed_columns(height)
        across = (2 if is_asked_for else columns) * (narrowest + 16) + PADDING
        if is_asked_for:
            return shares("beside", min(across, max(0.42 * width, narrowest + PADDING)), columns)
        if is_offered and width - across >= 1.4 * least:
            return shares("beside", across, columns)
    else:
        columns = min(max(2, roomy), most_columns(width))
        if is_asked_for or (is_offered and height - ceil(rows / columns) * display.row >= least):
            return shares("above", width, max(columns, needed_columns(height - least)))
    return shares("", width, max(roomy, needed_columns(height)))
