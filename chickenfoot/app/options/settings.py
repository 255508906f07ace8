"""Changing the settings."""

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.html import Child, Node, button, el, radios, switch
from chickenfoot.app.model.settings import NOTICES
from chickenfoot.app.session.saving import offline_status
from chickenfoot.app.session.state import News, State
from chickenfoot.language import Phrase, tr

# By setting, its legend and its values.
_RADIOS = {
    "pace": (
        Phrase("Computer players’ pace"),
        # For translators: the values of each setting share one row on a phone.
        {
            "slow": Phrase("Slow", context="pace"),
            "normal": Phrase("Normal", context="pace"),
            "fast": Phrase("Fast", context="pace"),
            "instant": Phrase("Instant", context="pace"),
        },
    ),
    "size": (
        Phrase("Tile size"),
        {
            "normal": Phrase("Normal", context="tile size"),
            "large": Phrase("Large", context="tile size"),
            "largest": Phrase("Largest", context="tile size"),
        },
    ),
    "faces": (
        # For translators: how the numbers on the tiles are drawn.
        Phrase("Faces"),
        {
            "dots": Phrase("Colored dots"),
            "black": Phrase("Black dots"),
            "numbers": Phrase("Numbers"),
        },
    ),
    "view": (
        Phrase("Board", context="view"),
        {
            "auto": Phrase("Auto", context="view"),
            "list": Phrase("List", context="view"),
            "table": Phrase("Table", context="view"),
            "both": Phrase("Both", context="view"),
        },
    ),
    "sort": (
        Phrase("Sort the hand by"),
        {
            "number": Phrase("Number", context="sort by"),
            "points": Phrase("Points", context="sort by"),
        },
    ),
}
_SWITCHES = {
    "auto_line": Phrase("Pick the line for me when it makes no difference"),
    "confirm": Phrase("Confirm each play with a second tap"),
    "auto_draw": Phrase("Draw and pass for me"),
    "counter": Phrase("Show the tile counter"),
    "preview": Phrase("Show what a play would score, in games that score as you go"),
    "sound": Phrase("Sounds"),
    "tips": Phrase("Tips for a first game"),
    "keys": Phrase("Single-character keys"),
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


@action("language", Trait.ANSWERS)
def _choose_language(state: State, change: str) -> None:
    state.languages.choose(change.partition("=")[2], state.settings)


@action("faces")
def _switch_faces(state: State) -> None:
    has_dots = state.settings.toggle("faces") == "dots"
    state.effects.say(tr("Tiles show dots.") if has_dots else tr("Tiles show numbers."))


@action("sound")
def _switch_sound(state: State) -> None:
    is_on = state.settings.toggle("sound") == "on"
    state.effects.say(tr("Sound is on.") if is_on else tr("Sound is off."))


@action("camera")
def _move_camera(state: State, way: str) -> None:
    state.effects.ask("camera", way)


@action("settings")
def _open_dialog(state: State) -> None:
    state.open_dialog("settings", Phrase("Settings"), lambda: _form(state))


def _form(state: State) -> list[Node]:
    settings = state.settings
    chosen = {name: settings[name] for name in _RADIOS}
    if (settings["faces"], settings["ink"]) == ("dots", "black"):
        chosen["faces"] = "black"
    choices = [
        radios(legend(), "set", name, {value: labels[value]() for value in labels}, chosen[name])
        for name, (legend, labels) in _RADIOS.items()
    ]
    switches = [switch(label(), name, settings.is_on(name)) for name, label in _SWITCHES.items()]
    names: dict[str, Child] = {
        code: el("bdi", name, lang=code) for code, name in state.languages.names.items()
    }
    wanted = state.languages.wanted(settings)
    language = radios(tr("Language"), "language", "language", names, wanted)
    return [language, *choices, el("div", switches), _elsewhere(), offline_status(state)]


def _elsewhere() -> Node:
    return el(
        "div.entries",
        button(tr("Backup"), "backup", aria_haspopup="dialog"),
        button(tr("Enter a code"), "code", aria_haspopup="dialog"),
        el(
            "a.button.site-only",
            tr("Download to play offline"),
            href="chickenfoot.html",
            download=True,
            data_browser="game",
        ),
        button(tr("Relays"), "relays", aria_haspopup="dialog"),
        el("button.button", tr("Licenses"), type="button", data_browser="licenses"),
    )
