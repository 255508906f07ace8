"""The hand."""

from functools import lru_cache

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views.fitting import Rack
from chickenfoot.engine import Tile
from chickenfoot.phrases import counted


def hand(scene: Scene, rack: Rack) -> Node:
    held, playable, cursor, last = scene.hand, scene.playable, scene.cursor, scene.own_last
    new = [*scene.drawn_unasked, *(last.drew if last else ())]
    buttons = [
        _tile(
            tile,
            tile in playable,
            tile == cursor,
            tile == scene.lifted,
            tile in new,
            scene.hinted is not None and tile == scene.hinted.tile,
        )
        for tile in held
    ]
    sizes = f"width:{rack.columns * rack.pitch + 1}px;height:{rack.rows * rack.row}px"
    rows = el(
        "div.hand",
        buttons,
        id="hand",
        role="group",
        aria_label=f"Your hand, {counted(len(held), 'tile')}",
        tabindex=-1,
        style=f"font-size:{rack.tile}px;--pitch:{rack.pitch}px;{sizes}",
        data_scrolls=rack.scrolls,
    )
    more = rack.scrolls and el(
        "button.more-tiles",
        f"{len(held) - rack.rows * rack.columns} more",
        type="button",
        tabindex=-1,  # The arrow keys reach every tile.
        data_browser="more",
    )
    return el("div.rack", rows, more or None, id="rack")


@lru_cache(maxsize=256)
def _tile(
    tile: Tile, fits: bool, is_cursor: bool, is_lifted: bool, is_new: bool, is_hinted: bool
) -> Node:
    facts = {"fits": fits, "picked up": is_lifted, "just drawn": is_new, "hinted": is_hinted}
    flag = "hint" if is_hinted else "new" if is_new else ""
    return el(
        "button.tile.upright",
        el("span.spoken", ", ".join([str(tile), *(fact for fact in facts if facts[fact])])),
        tiles.half(tile.high),
        tiles.half(tile.low),
        el("span.flag", flag, aria_hidden="true") if flag else None,
        type="button",
        id=f"hand-{tile}",
        tabindex=0 if is_cursor else -1,
        data_action="tile",
        data_value=tile,
        data_tile=tile,
        data_playable=fits,
        data_lifted=is_lifted,
        data_hint=is_hinted,
    )
