"""Tiles, the numbers at open ends, and portraits. `site/` has their colors and drawings."""

from collections.abc import Iterable
from functools import cache

from chickenfoot.app.kit.html import Node, el
from chickenfoot.engine import Tile


@cache
def half(pips: int) -> Node:
    return el(f"i.half.n{pips}", el("data", str(pips)), aria_hidden="true")


def lying(near: int, far: int, **attributes: object) -> Node:
    return el("span.tile", half(near), half(far), **attributes)


def named(tile: Tile, **attributes: object) -> Node:
    return lying(tile.high, tile.low, role="img", aria_label=tile, **attributes)


def pile(tiles: Iterable[Tile]) -> Node:
    return el("div.pile", [named(tile) for tile in tiles])


def bird(name: str, mood: str = "") -> Node:
    return el(f"span.bird.{name}.{mood}" if mood else f"span.bird.{name}")


def end_mark(pips: int) -> Node:
    return el(f"span.end.n{pips}", str(pips))
