"""The whole page, for any state."""

from typing import TypedDict

from chickenfoot.app.kit import html
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.session.state import Dialog, Question, State
from chickenfoot.language import Phrase, tr

RULER = el("div.ruler", id="ruler")
_UNSAVED = Phrase("Not being saved: this browser’s storage is blocked or full. You can play on.")


class View(TypedDict):
    root: Node
    phase: str
    game: str
    language: str
    focus: str
    depth: int  # How many times Back stays on the site.
    tab: dict[str, str]  # For this tab's next start.
    isKept: bool  # Whether to store it, to be shown at the next start while Python loads.
    keepsAwake: bool
    link: str
    title: str


def view(state: State) -> View:
    page, settings = state.screen.view(), state.settings
    # A modal dialog hides the rest of the page from screen readers, so messages move into it.
    dialog = state.dialog and _dialog(state.dialog, _messages(state))
    root = el(
        "div.frame",
        RULER,
        None if dialog else _messages(state),
        page.banner,
        page.root,
        dialog,
        id="frame",
        data_faces=settings["faces"],
        data_ink=settings["ink"],
        data_size=settings["size"],
        data_pace=settings["pace"],
    )
    has_message = state.error or state.warnings or state.notice or state.is_unsaved
    return View(
        root=root,
        phase="loading" if state.once_loaded else str(page.phase),
        game=state.screen.game,
        language=state.languages.shown,
        focus=page.focus,
        depth=state.depth,
        tab={"game": state.own_game, "link": state.link},
        isKept=page.is_kept and not dialog and not has_message,
        keepsAwake=any(one.keeps_awake for one in state.screens),
        link=state.line.link if state.line else "",
        title=page.title,
    )


def _dialog(dialog: Dialog | Question, messages: Node) -> Node:
    if isinstance(dialog, Dialog):
        close = button(tr("Close"), "close")
        return html.dialog(
            f"dialog-{dialog.name}", str(dialog.title), close, messages, dialog.body()
        )
    answers = el(
        "div.actions",
        button(tr("Cancel"), "close", autofocus=True),
        button(tr("Export a backup first"), "export") if dialog.offers_backup else None,
        button(dialog.yes, "confirm", kind="primary"),
    )
    body = [*(el("p", detail) for detail in dialog.details), answers]
    return html.dialog("dialog-question", dialog.title, None, messages, body)


def _messages(state: State) -> Node:
    shown = [
        el("p.message.problem", text, role="alert", id=name)
        for name, text in (
            ("error", state.error),
            ("unsaved", _UNSAVED() if state.is_unsaved else ""),
        )
        if text
    ]
    if state.warnings:
        words = el("div", [el("p", warning) for warning in state.warnings], role="alert")
        shown.append(el("div.message.problem", words, button(tr("OK"), "dismiss"), id="warnings"))
    notice = el("p.message", state.notice, id="notice") if state.notice else None
    # The page's announcer cannot be heard from behind a dialog.
    shown.append(el("div", notice, id="notices", role="status" if state.dialog else None))
    is_empty = len(shown) == 1 and not notice
    return el("section.messages", shown, id="messages", aria_label=not is_empty and tr("Messages"))
