"""Below the board: the hand, and the buttons beside it."""

from functools import lru_cache

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.play import presenter
from chickenfoot.app.play.phase import CHOOSING, ENDED, ON_TURN, Phase
from chickenfoot.app.play.scene import Scene
from chickenfoot.engine import CENTER, PASS, Tile
from chickenfoot.phrases import counted, number

_ROOMY_HAND = 18  # A larger hand gets smaller tiles, to leave room for the board.


def dock(scene: Scene) -> Node:
    return el(
        "div.dock",
        _hand(scene) if scene.has_hand and scene.phase not in ENDED else None,
        el("div.buttons", buttons(scene), id="buttons"),
        id="dock",
    )


def note(scene: Scene) -> Node | None:
    """Below the board, where its coming and going moves neither the lines nor the hand."""
    text = presenter.note(scene)
    return el("p.note", text, id="note") if text else None


def buttons(scene: Scene) -> list[Node]:
    """Four at most on a phone. The menu offers whatever is left out."""
    phase, display = scene.phase, scene.display
    if phase in ENDED:
        # Onward is not first, where Draw was: a round often ends under a finger that is drawing.
        shown = [_button("Board" if scene.shows_result else "Result", "result"), _onward(scene)]
    elif not scene.has_hand:
        shown = []
    elif phase is Phase.LINE:
        shown = _ends(scene)
    else:
        is_stuck = phase is Phase.STUCK
        is_pass = not scene.seen.rules.draw_limit or (is_stuck and PASS in scene.seen.legal_moves)
        shown = [
            _button("Done", "done", "primary")
            if scene.may_stop
            else _button("Pass" if is_pass else "Draw", "draw", "primary", is_on=is_stuck),
            _button("Skip ahead", "skip")
            if scene.may_skip
            else _button("Hint", "hint", is_on=phase in CHOOSING),
        ]
    if not (display.is_compact or scene.sight.table.is_company or phase in ENDED):
        shown.append(_button("Undo", "undo", is_on=scene.may_undo))
    shown.append(_button("Faces", "faces"))
    shown += [_button("View", "view")] * (display.has_picture and not display.is_compact)
    return [*shown, _button("Menu", "menu", aria_haspopup="dialog")]


def _button(label: str, action: str, kind: str = "", *, is_on: bool = True, **more: str) -> Node:
    # Not `disabled`, which would drop the keyboard's focus.
    return button(label, action, None, kind, id=action, aria_disabled=not is_on and "true", **more)


def _onward(scene: Scene) -> Node:
    if scene.sight.is_practice:
        return button("Back to review", "review", kind="primary", id="onward")
    if scene.phase is Phase.GAME_OVER:
        return button("New game", "new-game", kind="primary", id="onward")
    return button("Next round", "next-round", kind="primary", id="onward")


def _ends(scene: Scene) -> list[Node]:
    if not scene.seen.root:
        return [button("in the center", "line", CENTER, "pick.alone", id="end-center")]
    ends = sorted(scene.ends())
    return [
        el(
            "button.button.pick" + ".alone" * (len(ends) == 1),
            el("span.spoken", "Play "),
            "on ",
            tiles.end_mark(end),
            el("span.spoken", "" if end else number(end)),
            type="button",
            id=f"end-{end}",
            data_action="end",
            data_value=end,
        )
        for end in reversed(ends)
    ]


def _hand(scene: Scene) -> Node:
    hand, playable, cursor, last = scene.hand, scene.playable, scene.cursor, scene.own_last
    new = [*scene.drawn_unasked, *(last.drew if last else ())]
    buttons = [
        _tile(
            tile,
            (tile in playable) if scene.phase in ON_TURN else None,
            tile == cursor,
            tile == scene.lifted,
            tile in new,
            scene.hinted is not None and tile == scene.hinted.tile,
        )
        for tile in hand
    ]
    name = f"Your hand, {counted(len(hand), 'tile')}"
    return el(
        "div.hand",
        buttons,
        id="hand",
        role="group",
        aria_label=name,
        tabindex=-1,
        data_many=len(hand) > _ROOMY_HAND,
    )


@lru_cache(maxsize=256)
def _tile(
    tile: Tile, fits: bool | None, is_cursor: bool, is_lifted: bool, is_new: bool, is_hinted: bool
) -> Node:
    """`fits` is None while it is not this hand's turn."""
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
        data_playable=fits is True,
        data_dim=fits is False,
        data_lifted=is_lifted,
        data_hint=is_hinted,
    )
