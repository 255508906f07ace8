"""Changing the settings."""

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.html import Node, button, el, radios, switch
from chickenfoot.app.model.settings import NOTICES
from chickenfoot.app.session.saving import offline_status
from chickenfoot.app.session.state import News, State

_RADIOS = (
    ("Computer players’ pace", "pace", ("slow", "normal", "fast", "instant")),
    ("Tile size", "size", ("normal", "large", "largest")),
    ("Board", "view", ("auto", "list", "table", "both")),
    ("Sort the hand by", "sort", ("number", "points")),
)
_FACES = {"dots": "Colored dots", "black": "Black dots", "numbers": "Numbers"}
_ELSEWHERE = el(
    "div.entries",
    button("Backup", "backup", aria_haspopup="dialog"),
    button("Enter a code", "code", aria_haspopup="dialog"),
    el(
        "a.button.site-only",
        "Download to play offline",
        href="chickenfoot.html",
        download=True,
        data_browser="game",
    ),
    button("Relays", "relays", aria_haspopup="dialog"),
    el("button.button", "Licenses", type="button", data_browser="licenses"),
)
_SWITCHES = {
    "auto_line": "Pick the line for me when it makes no difference",
    "confirm": "Confirm each play with a second tap",
    "auto_draw": "Draw and pass for me",
    "counter": "Show the tile counter",
    "preview": "Show what a play would score, in games that score as you go",
    "sound": "Sounds",
    "tips": "Tips for a first game",
    "keys": "Single-character keys",
}


@action("set", Trait.ANSWERS)
def _choose(state: State, change: str) -> None:
    name, _, value = change.partition("=")
    if name == "tips" and value == "on":
        state.settings.seen = tuple(seen for seen in state.settings.seen if seen in NOTICES)
    if name == "faces" and value != "numbers":  # So Faces goes between numbers and these dots.
        state.settings.choose("ink", "black" if value == "black" else "color")
        value = "dots"
    state.settings.choose(name, value)
    if name in ("view", "size"):
        state.screen.hear(News.VIEW if name == "view" else News.SIZE)


@action("faces")
def _switch_faces(state: State) -> None:
    state.effects.say(f"Tiles show {state.settings.toggle('faces')}.")


@action("sound")
def _switch_sound(state: State) -> None:
    state.effects.say(f"Sound is {state.settings.toggle('sound')}.")


@action("camera")
def _move_camera(state: State, way: str) -> None:
    state.effects.ask("camera", way)


@action("settings")
def _open_dialog(state: State) -> None:
    state.open_dialog("settings", "Settings", lambda: _form(state))


def _form(state: State) -> list[Node]:
    settings = state.settings
    face = (
        "black" if (settings["faces"], settings["ink"]) == ("dots", "black") else settings["faces"]
    )
    choices = [
        radios(legend, "set", name, {value: value.title() for value in values}, settings[name])
        for legend, name, values in _RADIOS
    ]
    choices.insert(2, radios("Faces", "set", "faces", _FACES, face))
    switches = [switch(label, name, settings.is_on(name)) for name, label in _SWITCHES.items()]
    return [*choices, el("div", switches), _ELSEWHERE, offline_status(state)]
