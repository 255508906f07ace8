"""The buttons by the hand. The one that the turn needs is gold, and the menu has any left out."""

from functools import cache

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el, spoken
from chickenfoot.app.play.phase import CHOOSING, ENDED, Phase
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views.fitting import Fit
from chickenfoot.engine import CENTER, PASS, Line
from chickenfoot.phrases import number

_DONE = button("Done", "done", id="done")  # Never gold, since a tile still fits.
_FINISH = button("Finish the round", "finish", kind="primary.alone", id="finish")


def row(scene: Scene, fit: Fit) -> list[Node]:
    phase, is_company = scene.phase, scene.sight.table.is_company
    undo = _tool(undo_label(scene), "undo", is_on=scene.may_undo)
    has_room = fit.form in ("wide", "low") and not fit.is_tight
    if scene.selection.is_planning:
        return _planning(scene)
    if phase in ENDED:
        return _afterward(scene)
    if scene.sight.may_finish and phase is not Phase.LINE:
        draw = (
            [_tool(str(scene.seen.legal_moves[0]).title(), "draw")] if phase is Phase.STUCK else []
        )
        return [_FINISH, *draw, _tool("Menu", "menu")]
    if not scene.has_hand:
        shown = [undo] * (not has_room)
    elif phase is Phase.LINE:
        shown = _ends(scene)
    elif scene.chain and scene.may_stop:
        shown = [_needed(scene), _DONE]
    elif fit.is_tight:
        shown = [_needed(scene)]
    elif scene.may_skip:
        shown = [_needed(scene), _tool("Skip ahead", "skip")]
    elif is_company and scene.may_undo and not has_room:
        shown = [_needed(scene), undo]
    else:
        shown = [_needed(scene), _tool("Hint", "hint", is_on=phase in CHOOSING)]
    if scene.plan and scene.hand and phase not in (Phase.LINE, *ENDED) and not fit.is_tight:
        shown.append(_tool("Plan", "plan"))
    if has_room and phase not in ENDED:
        shown.append(undo)
    is_narrow = scene.display.room.width < 23 * scene.display.room.rem
    is_full = len(shown) > 1 if fit.is_tight else len(shown) > 2 and is_narrow and bool(scene.plan)
    if not is_full:
        shown.append(_tool("View", "view"))
    return [*shown, _tool("Faces", "faces"), _tool("Menu", "menu")]


def _afterward(scene: Scene) -> list[Node]:
    """A game's result has its own ways on."""
    shows_result = scene.selection.shows_result
    if scene.phase is Phase.GAME_OVER and shows_result and not scene.sight.is_practice:
        return []
    # Onward is not first, where Draw was: a round often ends under a finger that is drawing.
    other_side = _tool("Board" if shows_result else "Result", "result")
    return [other_side, _onward(scene), _tool("Menu", "menu")]


def undo_label(scene: Scene) -> str:
    return "Take back" if scene.sight.table.is_company and not scene.selection.own_plan else "Undo"


def actions(buttons: list[Node]) -> set[str]:
    return {attributes["data-action"] for _, attributes, _ in buttons}


def _planning(scene: Scene) -> list[Node]:
    is_spare = scene.plan and scene.cursor and scene.plan.is_spare(scene.cursor)
    ways = ("left", "right", "turn", "add" if is_spare else "spare")
    return [
        button("Ready", "plan", kind="primary", id="ready"),
        _tool("Undo", "undo") if scene.selection.own_plan else _tool("Longest", "longest"),
        *(_tool(way.title(), "arrange", way) for way in ways),
    ]


@cache
def _tool(label: str, action: str, value: str | None = None, *, is_on: bool = True) -> Node:
    # Not `disabled`, which would drop the keyboard's focus.
    return button(
        [el("span", label)],
        action,
        value,
        kind="tool",
        id=f"{action}-{value}" if value else action,
        aria_disabled=not is_on and "true",
        aria_haspopup=action == "menu" and "dialog",
    )


def _needed(scene: Scene) -> Node:
    if chain := scene.chain:
        return button(
            [el("span", "Lay "), el("span", f"{len(chain)} tiles")], "lay", None, "primary"
        )
    if scene.may_stop:
        return _DONE
    if only := scene.only_play:
        return button([el("span", "Play "), el("span", str(only.tile))], "only", None, "primary")
    is_stuck = scene.phase is Phase.STUCK
    never_draws = not scene.seen.rules.may_draw(len(scene.seen.hand_sizes))
    is_pass = never_draws or (is_stuck and PASS in scene.seen.legal_moves)
    label = "Pass" if is_pass else "Draw"
    return button(label, "draw", kind="primary", id="draw", aria_disabled=not is_stuck and "true")


def _onward(scene: Scene) -> Node:
    if scene.sight.is_practice:
        return button("Back to review", "review", kind="primary", id="onward")
    if scene.phase is Phase.GAME_OVER:
        return button("Play again", "new-game", kind="primary", id="onward")
    return button("Next round", "next-round", kind="primary", id="onward")


def _ends(scene: Scene) -> list[Node]:
    if not scene.seen.root:
        return [button("In the center", "line", CENTER, "primary.alone", id="end-center")]
    if scene.plan and len(labels := scene.targets(scene.selection.lifted)) > 1:
        lines = filter(None, map(scene.seen.line, labels[:2]))
        return [_owned_line(scene, line) for line in lines]
    ends = sorted(scene.ends(), reverse=True)
    # One number, two plays.
    if not ends and len(labels := scene.targets(scene.selection.lifted)) == 2:
        return [_told_apart(scene, label) for label in labels]
    if len(scene.choices(scene.selection.lifted)) == 1:
        label = "Pick for me" if len(scene.targets(scene.selection.lifted)) > 1 else "Play it"
        return [button(label, "end", ends[0], "primary.alone", id=f"end-{ends[0]}")]
    return [
        el(
            "button.button.pick" + ".alone" * (len(ends) == 1),
            spoken("Play "),
            el("span", "on "),
            tiles.end_mark(end),
            spoken("" if end else number(end)),
            type="button",
            id=f"end-{end}",
            data_action="end",
            data_value=end,
        )
        for end in ends
    ]


def _told_apart(scene: Scene, label: str) -> Node:
    where = scene.words.aim(scene.seen, label, has_labels=False)
    return button([spoken("Play "), el("small", where)], "line", label, "pick", id=f"pick-{label}")


def _owned_line(scene: Scene, line: Line) -> Node:
    name = "Mine" if line.owner == scene.seen.seat else scene.words.caption(line)
    label = [el("span.name", name), spoken(f": play on {scene.words.name_line(line.label)}")]
    return button(label, "line", line.label, "pick", id=f"pick-{line.label}")
