"""Screens, dialogs and settings."""

from chickenfoot.app.state import State

_SAID = {
    "faces": "Tiles show {}.",
    "view": "The board is a {}.",
    "sound": "Sound is {}.",
}


def choose(state: State, change: str) -> None:
    name, _, value = change.partition("=")
    if name == "tips" and value == "on":
        state.settings.seen = [seen for seen in state.settings.seen if seen == "persist"]
    state.settings.choose(name, value)


def toggle(state: State, name: str) -> None:
    state.settings.toggle(name)
    state.effects.say(_SAID[name].format(state.settings[name]))


def close_dialog(state: State, _: str) -> None:
    # A link that was turned down would otherwise ask again at every reload.
    if state.question:
        state.set_link(state.link)
    state.dialog = state.question = None


def confirm(state: State, _: str) -> None:
    question, state.dialog, state.question = state.question, None, None
    if question:
        question.then()


def dismiss(state: State, _: str) -> None:
    state.warnings = []


def pick_stats_table(state: State, change: str) -> None:
    state.stats_table = change.partition("=")[2]
