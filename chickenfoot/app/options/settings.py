"""Changing the settings."""

from chickenfoot.app.board.display import usual_view
from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.html import Node, el, radios, switch
from chickenfoot.app.model.settings import NOTICES, Settings
from chickenfoot.app.session.state import News, State
from chickenfoot.games import rules_type

_RADIOS = (
    ("Computer players’ pace", "pace", ("slow", "normal", "fast", "instant")),
    ("Tile size", "size", ("normal", "large", "largest")),
    ("Faces", "faces", ("dots", "numbers")),
    ("Board", "view", ("auto", "list", "table", "both")),
    ("Sort the hand by", "sort", ("number", "points")),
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
    if name == "level":
        state.settings.choose_level(state.screen.game, value)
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
    state.open_dialog("settings", "Settings", lambda: _form(state.settings))


@action("view", Trait.CLOSES_MENU)
def _switch_view(state: State) -> None:
    is_auto_a_table = usual_view(rules_type(state.screen.game).shape, state.room) == "table"
    is_table = state.settings.switch_view(is_auto_a_table=is_auto_a_table)
    state.effects.say(f"The board is a {'table' if is_table else 'list'}.")
    state.screen.hear(News.VIEW)


def _form(settings: Settings) -> list[Node]:
    return [
        radios(legend, "set", name, {value: value.title() for value in values}, settings[name])
        for legend, name, values in _RADIOS
    ] + [
        el("div", [switch(label, name, settings.is_on(name)) for name, label in _SWITCHES.items()])
    ]
