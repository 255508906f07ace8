"""The board as it lies on a table. `camera.js` fits it to the screen."""

from functools import lru_cache

from chickenfoot.app.layout import Layout, Spot, lay_out
from chickenfoot.app.views.board import LineMarks, Marks, end_of, line_control, lines_of
from chickenfoot.app.views.html import Node, button, el
from chickenfoot.app.wording.narration import describe_line
from chickenfoot.engine import CENTER, Line, LineState, Round, Tile

_EMPTY_BOUNDS = (-4.0, -3.0, 4.0, 3.0)
_ZOOM = (("Fit", "fit", "Fit the table"), ("−", "out", "Zoom out"), ("+", "in", "Zoom in"))


class Tabletop:
    """Remembers the last layout, so that placed tiles stay where they are."""

    def __init__(self) -> None:
        self._layout: Layout | None = None

    def board(self, played: Round, marks: Marks, screen_shape: float) -> list[Node]:
        center, lines = played.deal.center, lines_of(played)
        layout = self._layout = lay_out(center, played.lines, self._layout, _aspect(screen_shape))
        if played.lines:
            laid, ends, bounds = _laid_tiles(played, layout, marks), layout.ends, layout.bounds
        else:
            laid, ends, bounds = [], {CENTER: layout.tiles[Tile(center, center)]}, _EMPTY_BOUNDS
        growing = [line for line in lines if line.state is not LineState.FOOT]
        laid += [
            el("span.slot", style=_place(ends[line.label]), id=f"slot-{line.label}")
            for line in growing
            if line.state is LineState.NEED
        ]
        board = el(
            "section.table",
            el("div.world", laid, id="world"),
            el("div.badges", [_badge(line, marks.of(line), ends[line.label]) for line in growing]),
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


def _laid_tiles(played: Round, layout: Layout, marks: Marks) -> list[Node]:
    double = Tile(played.deal.center, played.deal.center)
    laid = [_tile(double, double.low, layout.tiles[double], double in marks.fresh, None)]
    for line in played.lines:
        for tile, (near, _) in zip(line.tiles, line.halves(), strict=True):
            closes = line if tile.is_double else None
            laid.append(_tile(tile, near, layout.tiles[tile], tile in marks.fresh, closes))
    return laid


def _aspect(screen_shape: float) -> float:
    """The board is squatter than the screen. Only three shapes, so that a resize rarely re-lays."""
    return 2.6 if screen_shape >= 1.25 else 0.7 if screen_shape <= 0.5 else 1.0


def _place(spot: Spot) -> str:
    return f"--x:{spot.x:.3f};--y:{spot.y:.3f};--turn:{spot.angle:.1f}deg"


@lru_cache(maxsize=256)
def _tile(tile: Tile, near: int, spot: Spot, is_fresh: bool, closes: Line | None) -> Node:
    return el(
        "span.tile",
        [el(f"i.half.n{pips}", el("b", str(pips))) for pips in (near, tile.other(near))],
        id=f"laid-{tile}",
        style=_place(spot),
        data_tile=tile,
        data_fresh=is_fresh,
        data_line=closes and closes.label,
        data_state=closes and closes.state,
        role=closes and "img",
        aria_label=closes and describe_line(closes),
        aria_hidden=None if closes else "true",
    )


@lru_cache(maxsize=128)
def _badge(line: Line, marks: LineMarks, spot: Spot) -> Node:
    look = [end_of(line)]
    if line.state is LineState.NEED:
        look.append(el("span.mark", "NEED"))
    at = f"{spot.x:.2f} {spot.y:.2f} {spot.angle:.0f}"
    return line_control("badge", line, marks, look, data_at=at)
