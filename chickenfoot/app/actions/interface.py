"""Screens, dialogs and settings."""

from chickenfoot.app.actions import turn
from chickenfoot.app.settings import NOTICES
from chickenfoot.app.state import State

_SAID = {
    "faces": "Tiles show {}.",
    "view": "The board is a {}.",
    "sound": "Sound is {}.",
}


def choose(state: State, change: str) -> None:
    name, _, value = change.partition("=")
    if name == "tips" and value == "on":
        state.settings.seen = [seen for seen in state.settings.seen if seen in NOTICES]
    state.settings.choose(name, value)
    _reword(state, name)


def toggle(state: State, name: str) -> None:
    state.settings.toggle(name)
    state.effects.say(_SAID[name].format(state.settings[name]))
    _reword(state, name)


def tap_backdrop(state: State, _: str) -> None:
    if not state.is_double_tap:
        state.close_dialog()


def confirm(state: State, _: str) -> None:
    question, state.dialog, state.question = state.question, None, None
    if not question:
        return
    if state.profile.versions(question.parts) == state.asked_about:
        question.then()
    else:
        question.ask_again()
        if state.question:
            state.notice = "Another tab has played since you were asked. Please look again."


def dismiss(state: State, _: str) -> None:
    state.warnings = []


def pick_stats_table(state: State, change: str) -> None:
    state.stats_table = change.partition("=")[2]


def _reword(state: State, changed: str) -> None:
    """A note names lines as the view that it was written for shows them."""
    if changed == "view" and (play := state.play):
        play.selection.note = ""
        if play.selection.hinted and not play.selection.lifted:
            turn.work_on_hint(state, play)
