"""What the screen does about storage: at the start, after a write, and after another tab's."""

from typing import Any

from chickenfoot.app.play import ENDED
from chickenfoot.app.state import State, WholeChange

_NOT_STORED = {
    "conflict": "another tab saved something at the same moment. Nothing was changed. Try again.",
    "refused": "this browser’s storage is full or blocked. Nothing was changed.",
}


def load(state: State, start: dict[str, Any]) -> None:
    profile, tab = state.profile, start["tab"]
    if start["store"] is None:
        state.is_unsaved = True
    else:
        state.warnings = profile.load(start["store"])
    profile.recover(start["unsaved"])
    profile.catch_up(start["copies"])
    # All tabs share the settings, and a reload comes back to where this one was.
    for slot, match in profile.matches.items():
        if match.id == tab.get("game"):
            state.settings.choose("place", slot)
            state.settings.link = tab["link"]
    agent = start["agent"]
    is_webkit = "AppleWebKit/" in agent and "Chrome/" not in agent
    state.erases_idle_sites = is_webkit and not start["isInstalled"]


def take_back(state: State, change: WholeChange, outcome: str) -> None:
    change.take_back()
    state.notice, state.error = "", f"{change.failure}: {_NOT_STORED[outcome]}"


def catch_up(state: State, store: dict[str, str]) -> None:
    """Take in whatever another tab has written."""
    state.warnings = [*dict.fromkeys(state.warnings + state.profile.load(store))]
    follow_other_tab(state)


def follow_other_tab(state: State) -> None:
    """If the game on screen is no longer the stored one."""
    profile, play = state.profile, state.play
    if not play or play.match.is_practice or state.screen != "play":
        return
    match = profile.matches.get(play.match.slot)
    if match is play.match:
        return
    if match:
        state.follow(match)
    else:
        state.show("start")
    state.notice = "This game was changed in another tab, and this one has caught up."


def ask_to_persist(state: State) -> None:
    """Some browsers ask the player, so this waits for a result sheet that explains why."""
    play = state.live_play
    if not play or play.phase not in ENDED:
        return
    if state.settings.first_time("persist"):
        state.asked_to_persist_at = play.match.stamp
        state.effects.ask("persist", "quietly")
    if state.erases_idle_sites and state.settings.first_time("erasure"):
        state.warned_of_erasure_at = play.match.stamp
