"""What each key means."""

from typing import NamedTuple

from chickenfoot.app.play import Phase, Play
from chickenfoot.app.state import State


class Shortcut(NamedTuple):
    action: str
    value: str
    meaning: str


LETTERS = {
    "d": Shortcut("draw", "", "Draw, or pass"),
    "k": Shortcut("skip", "", "Skip ahead, when stuck twice running"),
    "h": Shortcut("hint", "", "Hint"),
    "u": Shortcut("undo", "", "Undo"),
    "f": Shortcut("faces", "", "Faces: dots or numbers"),
    "v": Shortcut("view", "", "View: list or table"),
    "m": Shortcut("sound", "", "Mute, or sound again"),
    "e": Shortcut("read", "ends", "Read out the open ends"),
    "t": Shortcut("read", "hand", "Read out your tiles"),
    "c": Shortcut("read", "counts", "Read out the tile counts"),
    "s": Shortcut("read", "scores", "Read out the scores"),
    "l": Shortcut("read", "moves", "Read out the last moves"),
    "?": Shortcut("keys", "", "This list"),
}
_DIGITS = "123456789"
_ARROWS = {f"Arrow{way.title()}": way for way in ("left", "right", "up", "down")}
_CURSOR = _ARROWS | {"Home": "home", "End": "end"}
_ZOOM = {"+": "in", "=": "in", "-": "out", "0": "fit"}
_PAN = {f"Shift+{key}": way for key, way in _ARROWS.items()}
_WAYS_BACK = {"house": "home", "stats": "home", "review": "leave-review"}
_ENTER = {
    Phase.STUCK: "draw",
    Phase.WAIT: "hurry",
    Phase.HANDOVER: "reveal",
    Phase.ROUND_OVER: "next-round",
}


def claimed(state: State) -> list[str]:
    """The keys that the game takes now. The browser keeps all others."""
    keys = [] if state.dialog else ["?", *["Escape"] * (state.screen in _WAYS_BACK)]
    if state.live_play:
        keys = ["Enter", "Escape", *LETTERS, *_DIGITS]
        keys += _CURSOR if state.live_play.hand and not state.live_play.round.is_over else ()
        keys += (*_ZOOM, *_PAN) if state.settings["view"] == "table" else ()
    return [key for key in keys if len(key) > 1 or state.settings.is_on("keys")]


def meant(state: State, key: str, place: str) -> str:
    """A key's own name, or else that of its place on a US keyboard.

    Some top rows have + or - where the digits are. While lines glow, those pick a line.
    """
    play = state.live_play
    is_picking = play is not None and play.phase is Phase.LINE and place.isdigit()
    return key if key in claimed(state) and not is_picking else place or key


def meaning(state: State, key: str, focused: tuple[str, str]) -> tuple[str, str]:
    """The action and value for a key, given those of the control that has the focus."""
    play = state.live_play
    if key not in claimed(state):
        return "", ""
    if key in LETTERS:
        return LETTERS[key][:2]
    if key in _ZOOM or key in _PAN:
        return "camera", (_ZOOM | _PAN)[key]
    if key == "Escape" or not play:
        return _WAYS_BACK.get(state.screen, "put-back"), ""
    _follow_focus(play, *focused)
    if key in _CURSOR:
        return "cursor", _CURSOR[key]
    if key in _DIGITS:
        labels = play.targets(play.selection.lifted)[int(key) - 1 :]
        return ("line", labels[0]) if labels else ("", "")
    if focused[0] in ("tile", "line") and not play.round.is_over:
        return focused
    if play.phase in _ENTER:
        return _ENTER[play.phase], ""
    return "cursor", "here"  # The focus is elsewhere, so nothing shows what Enter would play.


def _follow_focus(play: Play, action: str, value: str) -> None:
    """A screen reader can move the focus by itself, and the cursor goes on from there."""
    if action == "tile":
        play.selection.cursor = next((tile for tile in play.hand if str(tile) == value), None)
    elif action == "line" and value in play.targets(play.selection.lifted):
        play.selection.line = value
