"""The board as it lies on a table. `camera.js` fits it to the screen."""

from functools import lru_cache
from typing import Any

from chickenfoot.app.board.marks import LineMarks, Marks, end_of, line_control, lines_of
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.layout import Layout, Spot, lay_out
from chickenfoot.engine import CENTER, Line, LineState, Observation, Tile
from chickenfoot.games.words import Words

_EMPTY_BOUNDS = (-4.0, -3.0, 4.0, 3.0)
_ZOOM = (("Fit", "fit", "Fit the table"), ("−", "out", "Zoom out"), ("+", "in", "Zoom in"))


class Tabletop:
    """Remembers the last layout, so that placed tiles stay where they are."""

    def __init__(self) -> None:
        self._layout: Layout | None = None

    def board(
        self, seen: Observation, words: Words[Any], marks: Marks, screen_shape: float
    ) -> list[Node]:
        center, lines = seen.center or 0, lines_of(seen)
        layout = self._layout = lay_out(center, seen.lines, self._layout, _aspect(screen_shape))
        if seen.root:
            laid = [_tile(seen.root, center, layout.tiles[seen.root], seen.root in marks.fresh)]
            laid += _laid_tiles(seen, words, layout, marks)
            ends, bounds = layout.ends, layout.bounds
        else:
            laid, ends, bounds = [], {CENTER: layout.tiles[Tile(center, center)]}, _EMPTY_BOUNDS
        growing = [line for line in lines if line.state is not LineState.CLOSED]
        laid += [
            el("span.slot", style=_place(ends[line.label]), id=f"slot-{line.label}")
            for line in growing
            if line.state is LineState.NEED
        ]
        badges = [_badge(line, words, marks.of(line), ends[line.label]) for line in growing]
        board = el(
            "section.table",
            el("div.world", laid, id="world"),
            el("div.badges", badges),
            id="board",
            tabindex=0,
            aria_label="Board",
            data_bounds=" ".join(f"{edge:.2f}" for edge in bounds),
        )
        zoom = [button(text, "camera", way, aria_label=name) for text, way, name in _ZOOM]
        pan = [
            button(None, "camera", way, f"pan.pan-{way}", aria_label=f"Look {way}")
            for way in ("left", "right", "up", "down")
        ]
        return [board, el("div.zoom", zoom), *pan]


TABLETOP = Tabletop()


def _laid_tiles(seen: Observation, words: Words[Any], layout: Layout, marks: Marks) -> list[Node]:
    laid = []
    for line in seen.lines:
        for tile, (near, _) in zip(line.tiles, line.halves(), strict=True):
            is_closing = line.state is LineState.CLOSED and tile == line.tiles[-1]
            closes = (line.label, words.describe_line(line)) if is_closing else None
            laid.append(_tile(tile, near, layout.tiles[tile], tile in marks.fresh, closes))
    return laid


def _aspect(screen_shape: float) -> float:
    """The board is squatter than the screen. Only three shapes, so that a resize rarely re-lays."""
    return 2.6 if screen_shape >= 1.25 else 0.7 if screen_shape <= 0.5 else 1.0


def _place(spot: Spot) -> str:
    return f"--x:{spot.x:.3f};--y:{spot.y:.3f};--turn:{spot.angle:.1f}deg"


@lru_cache(maxsize=256)
def _tile(
    tile: Tile, near: int, spot: Spot, is_fresh: bool, closes: tuple[str, str] | None = None
) -> Node:
    """`closes` has the label and the description of the line that the tile closes, if any."""
    return el(
        "span.tile",
        [el(f"i.half.n{pips}", el("b", str(pips))) for pips in (near, tile.other(near))],
        id=f"laid-{tile}",
        style=_place(spot),
        data_tile=tile,
        data_fresh=is_fresh,
        data_line=closes and closes[0],
        data_state=closes and LineState.CLOSED,
        role=closes and "img",
        aria_label=closes and closes[1],
        aria_hidden=None if closes else "true",
    )


@lru_cache(maxsize=128)
def _badge(line: Line, words: Words[Any], marks: LineMarks, spot: Spot) -> Node:
    is_flagged = line.state is LineState.NEED
    look = [*end_of(line), *[el("span.mark", "NEED")] * is_flagged]
    at = f"{spot.x:.2f} {spot.y:.2f} {spot.angle:.0f}"
    return line_control("badge", line, words, marks, look, data_at=at, data_flagged=is_flagged)
