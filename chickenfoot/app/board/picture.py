"""The board as it lies on a table. `camera.js` fits it to the screen.

Beside the list it is only a picture: the list has the ids, the names and the keyboard.
"""

from cmath import rect
from collections.abc import Sequence
from functools import lru_cache
from math import dist, radians
from typing import Any

from chickenfoot import games
from chickenfoot.app.board import memos
from chickenfoot.app.board.marks import (
    LineMarks,
    Marks,
    Sign,
    end_of,
    gain_of,
    hooks,
    line_control,
    lines_of,
    portrait,
    sign_for,
    sign_of,
)
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.engine import Line, LineState, Observation, Tile
from chickenfoot.games.layout import Box, Layout, Scenery, Spot
from chickenfoot.games.words import Words
from chickenfoot.language import tr, tr_in, worded_cache


def board(
    seen: Observation,
    words: Words[Any],
    birds: tuple[str, ...],
    marks: Marks,
    aspect: float,
    box: Box,
    *,
    is_alone: bool,
) -> Node:
    """`box` is about the size of the whole board's space."""
    layout = games.lay_out(seen, aspect, box if is_alone else (0, 0))
    laid, ends, root, bounds = [], layout.ends, seen.root, layout.bounds
    if root:
        laid = [_tile(root, root.low, layout.tiles[root], root in marks.fresh, "", is_alone)]
    slots, badges, idle = [], [], seen.rules.end_sum(seen.root, seen.lines).idle
    for line in lines_of(seen):
        own = marks.of(line)
        laid += _laid_tiles(line, words, layout, own, is_alone)
        if line.state is LineState.CLOSED:
            continue
        if marks.shown and (moves := marks.shown_on(line)):
            for move, spot in zip(moves, _side_by_side(layout, line.label), strict=False):
                laid.append(_shown_tile(*move, spot))
                badges.append(_shown_sign(move[0], tip := _beside(spot, 2, 0)))
                bounds = _taking_in(bounds, tip)
            continue
        access = sign_for(seen, words, line, marks.seat)
        spot, is_idle = layout.badges.get(line.label, ends[line.label]), line.label in idle
        badges.append(_badge(line, words, own, access, spot, is_alone, is_idle))
        if line.state is LineState.NEED or own.is_target:
            kind = "span.slot.glowing" if own.is_target else "span.slot"
            slots.append(el(kind, style=ends[line.label].style, id=f"slot-{line.label}"))
    ground = _ground(layout.scenery, seen, words, birds, marks)
    world = el("div.world", ground, el("div", slots), el("div", laid[::-1]), id="world")
    whole = el(
        "section.table" if is_alone else "div.table",
        el("div.lens", world, el("div.badges", badges)),
        id="board" if is_alone else "picture",
        tabindex=0 if is_alone else None,
        role=None if is_alone else "img",
        aria_label=tr("Board") if is_alone else tr("The same board, as it lies on the table"),
        data_bounds=" ".join(f"{edge:.2f}" for edge in bounds),
        data_shape=seen.rules.shape,
        data_memo=memos.sealed(seen.rules.game, layout.memo) if layout.memo else None,
        data_glows=bool(marks.targets),
    )
    return el("div.easel", whole, _controls(), id="easel")


@worded_cache(1)
def _controls() -> list[Node]:
    zooms = (
        # For translators: a small button that brings the whole table into view.
        (tr_in("zoom", "Fit"), "fit", tr("Fit the table")),
        ("−", "out", tr("Zoom out")),
        ("", "in", tr("Zoom in")),
    )
    pans = {
        "left": tr("Look left"),
        "right": tr("Look right"),
        "up": tr("Look up"),
        "down": tr("Look down"),
    }
    return [
        el("div.zoom", [button(text, "camera", way, aria_label=name) for text, way, name in zooms]),
        *(button(None, "camera", way, f"pan.pan-{way}", aria_label=pans[way]) for way in pans),
    ]


def _ground(
    scenery: Sequence[Scenery],
    seen: Observation,
    words: Words[Any],
    birds: tuple[str, ...],
    marks: Marks,
) -> Node | None:
    """What lies under the tiles, and shows whose each line is. The badges say that in words."""
    parts = []
    for one in scenery:
        line = seen.line(one.line)
        if not line or one.kind not in ("strip", "plate"):
            parts.append(_plain(one))
            continue
        access, is_own = sign_for(seen, words, line, marks.seat), line.owner == marks.seat
        if one.kind == "plate":
            parts.append(_plate(one, line, words.caption(line), access, birds, is_own))
        else:
            is_target = marks.is_live and line.label in marks.targets
            parts.append(_strip(one, is_own, access.is_private, is_target))
    return el("div.ground", parts, aria_hidden="true") if parts else None


def _placed(one: Scenery) -> dict[str, object]:
    return {
        "id": f"{one.kind}-{one.line}" if one.line else one.kind,
        "style": f"{one.spot.style};width:{one.length:.2f}em;height:{one.width:.2f}em",
    }


@lru_cache(maxsize=32)
def _plain(one: Scenery) -> Node:
    return el(f"span.{one.kind}", **_placed(one))


@lru_cache(maxsize=32)
def _strip(one: Scenery, is_own: bool, is_private: bool, is_target: bool) -> Node:
    return el(
        "span.strip.glowing" if is_target else "span.strip",
        **_placed(one),
        data_own=is_own,
        data_private=is_private,
        data_action=is_target and "line",
        data_value=is_target and one.line,
    )


@lru_cache(maxsize=32)
def _plate(
    one: Scenery, line: Line, name: str, access: Sign, birds: tuple[str, ...], is_own: bool
) -> Node:
    # The face of who must play there would look like a second owner.
    signs = portrait(line, birds), *sign_of(line, access._replace(waits_for=None), birds)
    return el("span.plate", *signs, el("b.name", name), **_placed(one), data_own=is_own)


def _laid_tiles(
    line: Line, words: Words[Any], layout: Layout, marks: LineMarks, is_alone: bool
) -> list[Node]:
    laid, near = [], line.start
    for tile in line.tiles:
        kind, closes = "", None
        if tile == line.tiles[-1]:
            kind = "glowing" if marks.is_target else "finished" if marks.is_finished else ""
            if line.state is LineState.CLOSED and is_alone:
                closes = line.label, words.describe_line(line)
        spot, is_fresh = layout.tiles[tile], tile in marks.fresh
        laid.append(_tile(tile, near, spot, is_fresh, kind, is_alone, closes))
        near = tile.other(near)
    return laid


def _beside(spot: Spot, ahead: float, aside: float) -> Spot:
    moved = complex(spot.x, spot.y) + complex(ahead, aside) * rect(1, radians(spot.angle))
    return Spot(moved.real, moved.imag, spot.angle)


def _side_by_side(layout: Layout, label: str) -> tuple[Spot, Spot]:
    """A line's next place, and the clearest place beside it."""
    spot = layout.ends[label]
    taken = [*layout.tiles.values(), *(end for end in layout.ends.values() if end != spot)]
    places = (_beside(spot, ahead, way * 1.4) for ahead in (0, 1) for way in (1, -1))
    return spot, max(
        places, key=lambda place: min(dist(place[:2], one[:2]) for one in [*taken, spot])
    )


def _taking_in(bounds: Sequence[float], spot: Spot) -> tuple[float, float, float, float]:
    (left, top, right, bottom), (x, y, _) = bounds, spot
    return min(left, x - 1), min(top, y - 1), max(right, x + 1), max(bottom, y + 1)


def _shown_tile(kind: str, near: int, far: int, spot: Spot) -> Node:
    return el(f"span.tile.shown.{kind}", _halves(near, far), style=spot.style, aria_hidden="true")


def _shown_sign(kind: str, spot: Spot) -> Node:
    return el(f"span.badge.shown.{kind}", el("i.verdict"), data_at=_at(spot), aria_hidden="true")


def _halves(*halves: int) -> list[Node]:
    return [*map(tiles.half, halves)]


def _at(spot: Spot) -> str:
    return f"{spot.x:.2f} {spot.y:.2f} {spot.angle:.0f}"


def _id(tile: Tile, is_alone: bool) -> str:
    return f"laid-{tile}" if is_alone else f"pictured-{tile}"


@lru_cache(maxsize=256)
def _tile(
    tile: Tile,
    near: int,
    spot: Spot,
    is_fresh: bool,
    kind: str,
    is_alone: bool,
    closes: tuple[str, str] | None = None,
) -> Node:
    """`closes` has the label and the description of the line that the tile closes, if any."""
    return el(
        ".".join(filter(None, ("span.tile", "double" * tile.is_double, kind))),
        _halves(near, tile.other(near)),
        id=_id(tile, is_alone),
        style=spot.style,
        data_tile=tile,
        data_fresh=is_fresh,
        data_line=closes and closes[0],
        data_state=closes and LineState.CLOSED,
        role=closes and "img",
        aria_label=closes and closes[1],
        aria_hidden=None if closes else "true",
    )


@worded_cache(128)
def _badge(
    line: Line,
    words: Words[Any],
    marks: LineMarks,
    access: Sign,
    spot: Spot,
    is_alone: bool,
    is_idle: bool,
) -> Node:
    where = {
        "data_at": _at(spot),
        "data_after": _id(line.tiles[-1], is_alone) if line.tiles else None,
        "data_closed": not access.is_open,
        "data_idle": is_idle,
        "data_marked": line.is_marked,
    }
    gain = gain_of(marks)
    if is_alone:
        look = [*end_of(line), *gain, *[el("kbd", str(marks.key))] * bool(marks.key)]
        return line_control("badge", line, words, marks, look, access.why, **where)
    face = el("span.look", end_of(line), gain)
    return el("span.badge", face, id=f"badge-{line.label}", **where, **hooks(line, marks))
