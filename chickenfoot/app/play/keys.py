"""What each key means at the table."""

from typing import Any, NamedTuple

from chickenfoot.app.play.phase import ENDED, Phase
from chickenfoot.app.play.player import Player
from chickenfoot.app.play.scene import Scene
from chickenfoot.games.words import Words
from chickenfoot.language import Phrase


class Shortcut(NamedTuple):
    action: str
    value: str
    meaning: Phrase


LETTERS = {
    "d": Shortcut("draw", "", Phrase("Draw, pass, or be done")),
    "k": Shortcut("skip", "", Phrase("Skip ahead when stuck twice running, or finish the round")),
    "h": Shortcut("hint", "", Phrase("Hint")),
    "u": Shortcut("undo", "", Phrase("Undo, or take back a slip")),
    "f": Shortcut("faces", "", Phrase("Faces: dots or numbers")),
    "v": Shortcut("view", "", Phrase("View: list or table")),
    "m": Shortcut("sound", "", Phrase("Mute, or sound again")),
    "e": Shortcut("read", "ends", Phrase("Read out the open ends")),
    "t": Shortcut("read", "hand", Phrase("Read out your tiles")),
    "c": Shortcut("read", "counts", Phrase("Read out the tile counts")),
    "s": Shortcut("read", "scores", Phrase("Read out the scores")),
    "l": Shortcut("read", "moves", Phrase("Read out the last moves")),
    "?": Shortcut("keys", "", Phrase("This list")),
}
_KNOCK_KEYS = {"d": Shortcut("draw", "", Phrase("Knock"))}
PLAN_KEYS = {
    "p": Shortcut(
        "plan", "", Phrase("Plan, or be ready. Meanwhile Enter adds a tile to your run.")
    ),
    ",": Shortcut("arrange", "left", Phrase("Move the tile left")),
    ".": Shortcut("arrange", "right", Phrase("Move the tile right")),
    "r": Shortcut("arrange", "turn", Phrase("Turn the tile round")),
    "x": Shortcut("arrange", "spare", Phrase("Set the tile apart, or add it to your run")),
    "a": Shortcut("longest", "", Phrase("Arrange the longest run, which counts as help")),
    "g": Shortcut("lay", "", Phrase("Lay your run, when a whole chain may go down")),
}
_WHILE_PLANNING = {
    "Escape": ("plan", ""),
    "Shift+ArrowLeft": ("arrange", "left"),
    "Shift+ArrowRight": ("arrange", "right"),
}
_DIGITS = "123456789"
_ARROWS = {f"Arrow{way.title()}": way for way in ("left", "right", "up", "down")}
_CURSOR = _ARROWS | {"Home": "home", "End": "end"}
_ZOOM = {"+": "in", "=": "in", "-": "out", "0": "fit"}
_PAN = {f"Shift+{key}": way for key, way in _ARROWS.items()}
_ENTER = {
    Phase.STUCK: "draw",
    Phase.WAIT: "hurry",
    Phase.HANDOVER: "reveal",
    Phase.ROUND_OVER: "next-round",
}


def shortcuts(words: Words[Any]) -> dict[str, Shortcut]:
    """Those to list for one table."""
    plan_keys = PLAN_KEYS if words.rules.has_own_lines else {}
    return LETTERS | (_KNOCK_KEYS if words.knocks else {}) | plan_keys


def claimed(scene: Scene) -> list[str]:
    display = scene.display
    keys = ["Enter", "Escape", *LETTERS, *_DIGITS]
    keys += _CURSOR if scene.hand and scene.phase not in ENDED else ()
    keys += (*_ZOOM, *_PAN) if display.view != "list" else ()
    keys += PLAN_KEYS if display.has_plan else ()
    keys += _WHILE_PLANNING if scene.selection.is_planning else ()
    return keys


def meaning(player: Player, key: str, focused: tuple[str, str]) -> tuple[str, str]:
    """The action and value for a claimed key, given those of the control that has the focus."""
    scene = player.scene
    if key in LETTERS:
        return ("done", "") if key == "d" and scene.may_stop else LETTERS[key][:2]
    targets, (action, value) = scene.targets(scene.selection.lifted), focused
    # A screen reader can move the focus by itself, and the cursor goes on from there.
    if action == "tile":
        player.select(cursor=scene.in_hand(value))
    elif action == "line" and value in targets:
        player.select(line=value)
    if key in PLAN_KEYS:
        return PLAN_KEYS[key][:2]
    if key in _WHILE_PLANNING and scene.selection.is_planning:
        return _WHILE_PLANNING[key]
    if key in _ZOOM or key in _PAN:
        return "camera", (_ZOOM | _PAN)[key]
    if key == "Escape":
        return "put-back", ""
    if key in _CURSOR:
        return "cursor", _CURSOR[key]
    if key in _DIGITS:
        return ("line", targets[int(key) - 1]) if int(key) <= len(targets) else ("", "")
    if action in ("tile", "line") and scene.phase not in ENDED:
        return focused
    if scene.sight.may_finish and scene.phase in (Phase.STUCK, Phase.WAIT):
        return "finish", ""
    if scene.phase in _ENTER:
        return _ENTER[scene.phase], ""
    return "cursor", "here"  # The focus is elsewhere, so nothing shows what Enter would play.
