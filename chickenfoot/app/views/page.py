"""The whole page, for any state."""

from typing import TypedDict

from chickenfoot.app.navigation import ways_up
from chickenfoot.app.state import State
from chickenfoot.app.views import game, start
from chickenfoot.app.views.html import Node, button, el

_UNSAVED = "Not being saved: this browser’s storage is blocked or full. You can play on."


class View(TypedDict):
    root: Node
    phase: str
    focus: str
    depth: int  # How many times Back stays on the site.
    tab: dict[str, str]  # For this tab's next start.
    isKept: bool  # Whether to store it, to be shown at the next start while Python loads.


def view(state: State) -> View:
    screen, focus = _screen(state)
    play, settings, dialog = state.play, state.settings, None
    if state.dialog:
        from chickenfoot.app.views import dialogs  # Loaded on first use, for a quicker start.

        # A modal dialog hides the rest of the page from screen readers, so messages move into it.
        dialog = dialogs.dialog(state, _messages(state))
    root = el(
        "div.frame",
        el("div.ruler", id="ruler"),
        None if dialog else _messages(state),
        screen,
        dialog,
        id="frame",
        data_faces=settings["faces"],
        data_size=settings["size"],
        data_pace=settings["pace"],
    )
    phase = str(play.phase) if play and state.screen == "play" else "menu"
    return View(
        root=root,
        phase=phase,
        focus=focus,
        depth=len(ways_up(state)),
        tab={"game": state.own_game, "link": state.link},
        isKept=_is_kept(state),
    )


def _screen(state: State) -> tuple[Node, str]:
    if state.screen == "play" and state.play:
        return game.screen(state, state.play), game.focus(state.play)
    if state.screen == "review" and state.reviewing:
        from chickenfoot.app.views import review

        return review.screen(state, state.reviewing), "title"
    if state.screen == "house":
        from chickenfoot.app.views import house

        return house.screen(state), "title"
    if state.screen == "stats":
        from chickenfoot.app.views import stats

        return stats.screen(state), "title"
    return start.screen(state), start.focus(state)


def _messages(state: State) -> Node:
    shown = [
        el("p.message.problem", text, role="alert", id=name)
        for name, text in (("error", state.error), ("unsaved", _UNSAVED * state.is_unsaved))
        if text
    ]
    if state.warnings:
        words = el("div", [el("p", warning) for warning in state.warnings], role="alert")
        shown.append(el("div.message.problem", words, button("OK", "dismiss"), id="warnings"))
    notice = el("p.message", state.notice, id="notice") if state.notice else None
    # The page's announcer cannot be heard from behind a dialog.
    shown.append(el("div", notice, id="notices", role="status" if state.dialog else None))
    is_empty = len(shown) == 1 and not notice
    return el("section.messages", shown, id="messages", aria_label=not is_empty and "Messages")


def _is_kept(state: State) -> bool:
    """Only what a reload comes back to: no dialog, no lifted tile, and no hand in company."""
    if state.dialog or state.error or state.warnings or state.notice or state.is_unsaved:
        return False
    if state.screen != "play" or not state.play:
        return state.screen == "start"
    play = state.play
    is_private = play.match.table.is_company and play.viewer is not None
    return not (is_private or play.match.is_practice or play.selection.lifted)
