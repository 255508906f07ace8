"""The hand: upright in rows, or lying flat as a planned run and its spares."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el
from chickenfoot.app.model.plan import Lie, Plan
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views.fitting import Rack
from chickenfoot.engine import Tile
from chickenfoot.language import tr, tr_in, tr_n, worded_cache

# Where the focus waits for the next turn. It has no name, which would be read out after each play.
REST = el("span.spoken", id="rest", tabindex=-1)


def hand(scene: Scene, rack: Rack) -> Node:
    held, plan, last = scene.hand, scene.plan, scene.own_last
    glowing, cursor = scene.glowing, scene.cursor
    lifted = scene.sight.forced.tile if scene.sight.forced else scene.selection.lifted
    new = [*scene.sight.drawn_unasked, *(last.drew if last else ())]
    lies: list[Lie | None] = [*plan.run, *plan.spares] if plan else [None] * len(held)
    couplings = dict(zip(held, plan.couplings(scene.own_end), strict=False)) if plan else {}
    buttons = [
        _tile(
            tile,
            lie,
            couplings.get(tile),
            scene.selection.is_planning,
            tile in glowing,
            tile == cursor,
            tile == lifted,
            tile in new,
            scene.selection.hinted is not None and tile == scene.selection.hinted.tile,
            max(scene.gains(tile), default=0) if tile in glowing else 0,
        )
        for tile, lie in zip(held, lies, strict=True)
    ]
    sizes = f"width:{rack.columns * rack.pitch + 1}px;height:{rack.rows * rack.row}px"
    rows = el(
        "div.hand",
        _groups(scene, plan, rack, buttons) if plan else buttons,
        REST,
        id="hand",
        role="toolbar",
        aria_label=tr_n("Your hand, {count} tile", "Your hand, {count} tiles", len(held)),
        style=f"font-size:{rack.tile}px;--pitch:{rack.pitch}px;{sizes}",
        data_row=rack.row,
        data_scrolls=rack.scrolls,
        data_plan="planning" if scene.selection.is_planning else bool(plan),
    )
    hidden = len(held) - rack.rows * rack.columns
    more = rack.scrolls and el(
        "button.more-tiles",
        tr("More tiles") if plan else tr_n("{count} more", "{count} more", hidden),
        type="button",
        tabindex=-1,  # The arrow keys reach every tile.
        data_browser="more",
    )
    return el("div.rack", rows, more or None, id="rack")


def _groups(scene: Scene, plan: Plan, rack: Rack, buttons: list[Node]) -> list[Node]:
    invitation = el(
        "span.invitation",
        tiles.end_mark(scene.own_end),
        el(
            "span",
            tr("Your run starts here")
            if scene.selection.is_planning
            else tr("Drag tiles here to plan a run"),
        ),
        aria_hidden="true",
    )
    run, spares = buttons[: len(plan.run)], buttons[len(plan.run) :]
    is_in_the_way = (
        not (run or scene.selection.is_planning) and len(spares) > (rack.rows - 1) * rack.columns
    )
    return [
        el("div.siding", run or invitation, hidden=is_in_the_way, data_group="run"),
        el("div", spares, data_group="spares"),
    ]


@worded_cache(256)
def _tile(
    tile: Tile,
    lie: Lie | None,
    is_coupled: bool | None,
    is_planning: bool,
    glows: bool,
    is_cursor: bool,
    is_lifted: bool,
    is_new: bool,
    is_hinted: bool,
    gain: int,
) -> Node:
    """Only a tile of the run is coupled or not."""
    facts = (
        # For translators: these are spoken after a tile in the hand, as in "6-4, fits, just drawn".
        (tr("follows") if is_planning else tr("fits"), glows),
        (tr("can score {points}", points=gain), gain),
        (tr("in your run"), is_coupled is not None),
        (tr("does not join"), is_coupled is False),
        (tr("picked up"), is_lifted),
        (tr("just drawn"), is_new),
        (tr("hinted"), is_hinted),
    )
    # For translators: "new" and "hint" are flags on a tile, with room for five letters.
    flag = f"+{gain}" if gain else tr_in("flag", "new") * is_new
    if is_hinted:
        flag = tr_in("flag", "hint")
    kind = "span.flag.scores" if gain and not is_hinted else "span.flag"
    return el(
        "button.tile" if lie else "button.tile.upright",
        el("span.spoken", ", ".join([str(tile), *(fact for fact, holds in facts if holds)])),
        [*map(tiles.half, lie or tile[::-1])],
        el(kind, flag, aria_hidden="true") if flag else None,
        type="button",
        id=f"hand-{tile}",
        tabindex=0 if is_cursor else -1,
        data_action="tile",
        data_value=tile,
        data_tile=tile,
        data_playable=glows and not is_planning,
        data_follows=glows and is_planning,
        data_chosen=is_cursor and is_planning,
        data_broken=is_coupled is False,
        data_lifted=is_lifted,
        data_hint=is_hinted,
    )
