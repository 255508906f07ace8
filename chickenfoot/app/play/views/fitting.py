"""How the play screen divides a screen of any size between the board and the hand.

Lengths are in pixels. The heights of text are estimates: where one is out, the stylesheet takes
the difference from the seats and the notes, and never from the board's two rows or the hand.
"""

from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from chickenfoot.app.board.display import Display
from chickenfoot.app.board.view import has_rows
from chickenfoot.app.play.scene import Scene
from chickenfoot.engine import Shape

SMALLEST_TILE = 36
CROWDED, PACKED = 3, 7  # With more other seats than these, each is drawn smaller.
_COMFORTABLE_TILE = 39
# As in dock.css: what a row of the hand has above and below its tiles, the rail above it,
# and the More button.
_ROW_MARGINS = 18
_FLAT_MARGINS = 11
_RAIL = 10
_MORE = 28
_STRIP = 52
_LEAST_GAP = 2
_SPARE_PLACES = 2
_LEAST_FOR_FLANKS = 34  # In rems.
_HAND_SHARE = 0.335  # Of the screen's height, unless a little more saves it from scrolling.
_FLAT_SHARE = 0.27
# Of an upright screen, the hand's tiles shrink to leave the picture the first, and scroll to leave
# it the second.
_PICTURE_SHARES = 0.42, 0.28


class Rack(NamedTuple):
    """The hand's tiles, in rows of equal length."""

    tile: int
    pitch: float
    columns: int
    rows: int  # In sight.
    scrolls: bool
    is_flat: bool = False

    @property
    def row(self) -> int:
        return self.tile + _FLAT_MARGINS if self.is_flat else 2 * self.tile + _ROW_MARGINS

    @property
    def height(self) -> int:
        return _RAIL + self.rows * self.row + _MORE * self.scrolls


class Fit(NamedTuple):
    # "wide" has the hand between the player and the buttons, "tall" stacks everything, "low" has
    # a column at the side, and "page" is too small for any of them and scrolls as one.
    form: str
    is_tight: bool  # Seats and buttons are cut down to what is needed.
    side: int  # The width of the buttons, where they are at the side.
    rack: Rack
    board: tuple[float, float]
    has_strip_aside: bool = False  # Over the buttons, where the board cannot spare the height.
    flank: int = 0  # The width of a seat beside the board, if the players sit round it.
    has_corners: bool = False  # Or they are under its two corners, where it has no width to spare.
    usual_board: tuple[float, float] = (0, 0)  # It is the same all through a round.

    @property
    def is_short(self) -> bool:
        """Whether all but the board, the hand and the buttons is in a box that may scroll."""
        return self.form == "low" or self.is_tight


def fit(scene: Scene) -> Fit:
    table = scene.sight.table
    display, seen, others = scene.display, scene.seen, len(scene.others)
    least = 0
    if has_rows(seen, display) and not display.room.is_sideways and not display.room.is_broad:
        others, least = 0, ceil(len(seen.lines) / 2)
    divided = partial(divide, display, others=others, least_rows=least)
    dealt = seen.rules.tiles_each(len(table.seats))
    # Between rounds the hand is off the table, and the rest keeps its form.
    held = 0 if seen.outcome else seen.hand_sizes[scene.outlook]
    # A cover is as high as the hand that will take its place, unless that has outgrown the deal.
    room = held and _room_for(scene, dealt)
    if not scene.has_hand:
        held, room = min(held, dealt), min(room, dealt)
    # Tiles that lie flat keep the size that they were dealt at, and so their places in the plan.
    fitted = divided(max(room, dealt) if room and display.has_plan else room)
    if room and scene.plan:
        rack, rows = fitted.rack, min(fitted.rack.rows, _flat_rows(room, fitted.rack.columns))
        run, spares = (ceil(len(group) / rack.columns) for group in scene.plan)
        scrolls = max(run, scene.selection.is_planning) + spares > rows
        fitted = fitted._replace(rack=rack._replace(rows=rows, scrolls=scrolls))
    elif fitted.rack.scrolls or not held:
        fitted = divided(held)
    else:
        columns = ceil(held / fitted.rack.rows)
        fitted = fitted._replace(rack=fitted.rack._replace(columns=columns))
    # The list plans for a hand no smaller than the deal, so that the picture does not come back.
    board = divided(max(held, dealt)).board
    # The picture is at its largest late in a round, when the hand is down to one row.
    usual = divided(1).board
    return fitted._replace(board=board, usual_board=usual)


def _room_for(scene: Scene, dealt: int) -> int:
    """It lags behind a hand that shrinks, so that a draw and a play do not add and drop a row."""
    held = room = dealt
    seat = scene.outlook
    for deed in scene.sight.deeds:
        if deed.seat == seat:
            room = max(room, held := held + len(deed.drew))
            room = min(room, (held := held - bool(deed.tile)) + _SPARE_PLACES)
    return max(room, scene.seen.hand_sizes[seat])


def _rows_of_seats(others: int) -> float:
    """Their height in rem. Packed seats are lower than crowded ones."""
    if others > PACKED:
        return 6.7
    return 8.2 if others > CROWDED else 4.5 * bool(others)


@lru_cache(maxsize=32)
def divide(display: Display, tiles: int, others: int, least_rows: int = 0) -> Fit:
    """A list that stands in for the seats keeps `least_rows`, even if the hand must then scroll."""
    (width, height, rem), row = display.room, display.row
    counter = (4.8 if display.has_passes else 3.4) * rem * display.has_counter
    one_row = 2 * SMALLEST_TILE * display.scale + _ROW_MARGINS + _MORE + _RAIL
    form, side, across, is_tight = "tall", 0, width, False
    is_round = display.shape is Shape.SNAKE and display.is_table
    needs_corners = others > 1 and width < _LEAST_FOR_FLANKS * rem
    if width >= max(60 * rem, height) and height > 30 * rem:
        form, side = "wide", round((18.5 if display.has_plan else 15.5) * rem)
        has_strip_aside = height < 44 * rem
        across, taken = width - 2 * side, (4.5 if others <= 4 else 8.4) * rem + counter
        taken += _STRIP * (not has_strip_aside)
    elif display.room.is_sideways:
        form, side, has_strip_aside = (
            "low",
            round(min((15.5 if display.has_plan else 13) * rem, 0.36 * width)),
            True,
        )
        across, taken, is_round = width - side, 0.0, False
        is_tight = side < 11 * rem or height < (19 if others <= CROWDED else 26) * rem
    else:
        bands = (others != 2) + needs_corners
        seats = 3.4 * bands if is_round else _rows_of_seats(others)
        taken = (7.3 + seats + 3.6 * display.has_race) * rem + counter + _STRIP
        has_strip_aside = False
        least_board = (4 if others > CROWDED else 2.5) * row  # Two rows of seats give way sooner.
        if is_tight := width < 19 * rem or taken + one_row + least_board > height:
            taken, is_round = 5.6 * rem + 56 + _STRIP, False
    least_taken = 2.6 * rem + 56 + _STRIP if form == "tall" else taken
    if width < 9.9 * rem or height < 9.9 * rem or least_taken + one_row + 2 * row + 12 > height:
        rack = _rack(display, "tall", tiles, width - 8, soft=2 * one_row, hard=99 * one_row)
        return Fit("page", width < 19 * rem, 0, rack, (width, 5 * row))
    spare = height - taken - _RAIL - 12
    soft = min(_HAND_SHARE * height * display.scale, spare - 2 * row)
    hard = max(soft, spare - 3 * row)
    if display.is_table and form == "tall":
        shrinks, scrolls = (spare - share * height for share in _PICTURE_SHARES)
        soft, hard = min(soft, max(one_row - _MORE, shrinks)), min(hard, max(one_row, scrolls))
    if least_rows > 3:
        hard = min(hard, spare - least_rows * row)
    rack = _rack(display, form, tiles, across - 8, min(soft, hard), hard)
    flank = round(max(3.6 * rem, min(0.11 * width, 7 * rem))) * is_round
    has_corners = is_round and needs_corners
    felt = width - side * (form == "low") - 2 * flank * (others > 1 and not has_corners)
    board = felt, height - taken - rack.height
    return Fit(form, is_tight, side, rack, board, has_strip_aside, flank, has_corners)


def _rack(display: Display, form: str, tiles: int, width: float, soft: float, hard: float) -> Rack:
    """A larger setting starts from the size that the normal one would have, so it is larger."""
    room, scale = display.room, display.scale
    if display.has_plan and tiles:
        return _flat_rack(display, tiles, width, soft, hard)
    most = max(46, min(0.08 * min(room.width, room.height), 80)) if form != "low" else 44
    normal_soft = min(soft, _HAND_SHARE * room.height)
    usual = _whole(tiles, width, normal_soft, _COMFORTABLE_TILE, int(most))
    usual = usual or _whole(tiles, width, normal_soft, SMALLEST_TILE, int(most))
    start = usual.tile if usual else SMALLEST_TILE
    least = round(start * (1 + 0.72 * (scale - 1)))
    rack = usual if scale == 1 else _whole(tiles, width, soft, least, int(start * scale))
    if rack := rack or _whole(tiles, width, hard, least, least):
        return rack
    columns = max(1, int(width / (least + _LEAST_GAP)))
    rows = max(1, int((soft - _MORE) / (2 * least + _ROW_MARGINS)))
    return Rack(least, _pitch(width, columns, least), columns, rows, tiles > rows * columns)


def _flat_rack(display: Display, tiles: int, width: float, soft: float, hard: float) -> Rack:
    room, scale = display.room, display.scale
    least = round(SMALLEST_TILE * (1 + 0.72 * (scale - 1)))
    most = int(scale * max(44, min(0.07 * min(room.width, room.height), 64)))
    for tile in range(most, least - 1, -1):
        columns = max(1, int(width / (2.11 * tile)))
        pitch = int(4 * min(width / columns, 2.2 * tile)) / 4
        rack = Rack(tile, pitch, columns, _flat_rows(tiles, columns), False, True)
        if rack.rows * rack.row <= min(soft, _FLAT_SHARE * scale * room.height):
            return rack
    if rack.rows * rack.row <= hard:
        return rack
    return rack._replace(rows=max(2, int((hard - _MORE) / rack.row)), scrolls=True)


def _flat_rows(tiles: int, columns: int) -> int:
    """Enough for any plan, so that arranging one never moves the board."""
    return 1 + ceil(tiles / columns)


def _whole(tiles: int, width: float, height: float, least: int, most: int) -> Rack | None:
    """The fewest rows that show every tile at `least` or larger."""
    if not tiles:
        return Rack(most, most, 0, 0, False)
    for rows in range(1, int(height / (2 * least + _ROW_MARGINS)) + 1):
        columns = ceil(tiles / rows)
        if (cell := width / columns) >= least + _LEAST_GAP:
            tile = int(max(least, min(most, 0.9 * cell, (height / rows - _ROW_MARGINS) / 2)))
            return Rack(tile, _pitch(width, columns, tile), columns, rows, False)
    return None


def _pitch(width: float, columns: int, tile: int) -> float:
    return int(4 * min(width / columns, 1.18 * tile)) / 4
