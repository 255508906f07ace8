"""The buttons by the hand. The tools keep their places, and the menu has any left out."""

from functools import cache

from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.play.phase import CHOOSING, ENDED, Phase
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views.fitting import Fit
from chickenfoot.engine import DRAW
from chickenfoot.language import Phrase, tr, tr_in, tr_n

_WAYS = {
    # For translators: what to do with a tile of the plan. A tool has room for about seven letters.
    "left": Phrase("Left", context="plan tool"),
    "right": Phrase("Right", context="plan tool"),
    "turn": Phrase("Turn", context="plan tool"),
    "add": Phrase("Add", context="plan tool"),
    "spare": Phrase("Spare", context="plan tool"),
}
_TOOL = 40  # The least width that one takes, in pixels.


def row(scene: Scene, fit: Fit) -> list[Node]:
    if scene.selection.is_planning:
        return _planning(scene)
    if scene.phase in ENDED:
        return _afterward(scene)
    tools = {
        "undo": _tool(undo_label(scene), "undo", is_on=scene.may_undo),
        "hint": _tool(tr("Hint"), "hint", is_on=scene.phase in CHOOSING),
    }
    if scene.sight.is_shared:
        tools = {
            "react": _tool(tr_in("tool", "React"), "react"),
            "players": _tool(tr("Seats"), "players"),
        }
    tools |= {
        "plan": _tool(tr("Plan"), "plan", is_on=bool(scene.hand)),
        "view": _switch("view", tr("Table"), tr("List"), scene.display.is_table),
        "faces": _switch("faces", tr("Dots"), tr("Numbers"), scene.display.has_dots),
        "menu": _tool(tr("Menu"), "menu"),
    }
    if not scene.display.has_plan:
        del tools["plan"]
    room = len(tools) if fit.form == "page" else (fit.side or scene.display.room.width) // _TOOL
    for name in ("plan", "hint", "players", "view", "undo", "react"):
        if len(tools) > room:
            tools.pop(name, None)
    return [*tools.values()]


def needed(scene: Scene) -> list[Node]:
    """Those that only this turn has. The one that it calls for is gold, and comes last."""
    if scene.selection.is_planning:
        return [button(tr("Ready"), "plan", kind="primary", id="ready")]
    if scene.phase in (Phase.LINE, *ENDED):
        return []
    is_stuck = scene.phase is Phase.STUCK
    way = _way_out(scene) if is_stuck else ""
    if scene.sight.may_finish:
        finish = button(tr("Finish the round"), "finish", kind="primary", id="finish")
        return [button(way, "draw", id="draw")] * is_stuck + [finish]
    if is_stuck:
        skip = button(tr("Skip ahead"), "skip", id="skip")
        return [skip] * scene.may_skip + [button(way, "draw", kind="primary", id="draw")]
    # Never gold, since a tile still fits.
    done = [button(tr_in("a chain", "Done"), "done", id="done")] if scene.may_stop else []
    if chain := scene.chain:
        label = tr_n("Lay {count} tile", "Lay {count} tiles", len(chain))
        return [*done, button(label, "lay", kind="primary", id="lay")]
    if done:
        return done
    if scene.has_hand and (only := scene.only_play):
        return [button(tr("Play {tile}", tile=only.tile), "only", kind="primary", id="only")]
    return []


def _way_out(scene: Scene) -> str:
    if scene.seen.legal_moves[0] == DRAW:
        return tr("Draw")
    return tr("Knock") if scene.words.knocks else tr("Pass")


def _afterward(scene: Scene) -> list[Node]:
    """A game's result has its own ways on."""
    shows_result = scene.selection.shows_result
    if scene.phase is Phase.GAME_OVER and shows_result and not scene.sight.is_practice:
        return []
    # Onward is not first, where Draw was: a round often ends under a finger that is drawing.
    other_side = _tool(tr("Board") if shows_result else tr("Result"), "result")
    return [other_side, _onward(scene), _tool(tr("Menu"), "menu")]


def undo_label(scene: Scene) -> str:
    return (
        tr("Take back")
        if scene.sight.table.is_company and not scene.selection.own_plan
        else tr("Undo")
    )


def actions(buttons: list[Node]) -> set[str]:
    return {attributes["data-action"] for _, attributes, _ in buttons}


def _planning(scene: Scene) -> list[Node]:
    is_spare = scene.plan and scene.cursor and scene.plan.is_spare(scene.cursor)
    ways = ("left", "right", "turn", "add" if is_spare else "spare")
    first = (
        _tool(tr("Undo"), "undo") if scene.selection.own_plan else _tool(tr("Longest"), "longest")
    )
    return [
        *[first] * (not scene.sight.is_shared),
        *(_tool(_WAYS[way](), "arrange", way) for way in ways),
    ]


def _switch(action: str, first: str, second: str, is_at_first: bool) -> Node:
    """It is named for the way that is not showing."""
    label, other = (second, first) if is_at_first else (first, second)
    return _tool(label, action, other=other)


@cache
def _tool(
    label: str,
    action: str,
    value: str | None = None,
    *,
    is_on: bool = True,
    other: str | None = None,
) -> Node:
    # Not `disabled`, which would drop the keyboard's focus.
    return button(
        [el("span", label)],
        action,
        value,
        kind="tool",
        id=f"{action}-{value}" if value else action,
        data_other=other,
        aria_disabled=not is_on and "true",
        aria_haspopup=action in ("menu", "react", "players") and "dialog",
    )


def _onward(scene: Scene) -> Node:
    if scene.sight.is_practice:
        return button(tr("Back to review"), "review", kind="primary", id="onward")
    if scene.phase is Phase.GAME_OVER:
        return button(tr("Play again"), "new-game", kind="primary", id="onward")
    return button(tr("Next round"), "next-round", kind="primary", id="onward")
