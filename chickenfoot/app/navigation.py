"""The way up from each screen, which the browser's Back takes."""

from chickenfoot.app import actions
from chickenfoot.app.state import State


def ways_up(state: State) -> list[str]:
    """The actions that lead from here to the start screen, one for each level."""
    ways = ["close"] if state.dialog else []
    if state.screen == "play" and state.play and state.play.match.is_practice:
        ways.append("review")
    if state.reviewing:
        ways.append("leave-review")
    return ways if state.screen == "start" else [*ways, "home"]


def go_up_to(state: State, depth: int) -> None:
    ways = ways_up(state)
    for way in ways[: max(0, len(ways) - depth)]:
        actions.perform(state, way, "")
