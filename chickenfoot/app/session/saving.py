"""What the page does and says about storage: at the start, and after its own or another's write."""

from typing import Any

from chickenfoot.app.kit.html import Node, el
from chickenfoot.app.session.state import News, State, WholeChange
from chickenfoot.language import Phrase, tr

PERSIST = Phrase(
    "Your games are saved in this browser. If it asks to keep this site’s data, say yes."
)
_NOT_STORED = {
    # For translators: these two follow a colon, as in "The backup was not imported: …".
    "conflict": Phrase(
        "another tab saved something at the same moment. Nothing was changed. Try again."
    ),
    "failed": Phrase("this browser’s storage is full or blocked. Nothing was changed."),
}
_OFFLINE = {
    None: Phrase("Getting ready to work offline…"),
    True: Phrase("Ready to play offline."),
    False: Phrase("This browser could not keep an offline copy."),
}


def load(state: State, start: dict[str, Any]) -> None:
    profile, tab = state.profile, start["tab"]
    if start["store"] is None:
        state.is_unsaved = True
    else:
        state.warnings = profile.load(start["store"])
    profile.recover(start["unsaved"])
    profile.count_finished()
    state.turn_to(state.settings.game)
    # All tabs share the settings, and a reload comes back to where this one was.
    for slot, match in profile.matches.items():
        if match.id == tab.get("game"):
            state.settings.place, state.settings.link = slot, tab["link"]
    agent, state.can_share = start["agent"], start.get("canShare", False)
    is_webkit = "AppleWebKit/" in agent and "Chrome/" not in agent
    state.erases_idle_sites = is_webkit and not start["isInstalled"]


def take_back(state: State, change: WholeChange, outcome: str) -> None:
    change.take_back()
    state.notice, state.error = "", f"{change.failure}: {_NOT_STORED[outcome]()}"


def catch_up(state: State, store: dict[str, str]) -> None:
    """Take in whatever another tab has written."""
    state.warnings = [*dict.fromkeys(state.warnings + state.profile.load(store))]
    state.screen.hear(News.STORAGE)


def erasure(state: State) -> str:
    risk = tr("Safari erases a site’s saved games after about a week without a visit.")
    if not state.address:
        return f"{risk} {tr('Take a backup to keep yours.')}"
    # For translators: name the two commands as Safari does in your language.
    advice = tr(
        "To keep yours, take a backup, or choose Add to Home Screen in Safari’s menu (Add "
        "to Dock on a Mac). If that app starts empty, import the backup."
    )
    return f"{risk} {advice}"


def offline_status(state: State) -> Node:
    has_copy = state.has_offline_copy
    return el("p.offline.site-only", _OFFLINE[has_copy](), data_ready=has_copy)
