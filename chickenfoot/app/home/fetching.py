"""`together/` is no part of a first visit. The page fetches it when it is first wanted."""

from collections.abc import Callable
from types import ModuleType

from chickenfoot.app.session.state import State


def together(state: State, then: Callable[[ModuleType], None]) -> None:
    """Calls `then` with the ways in, unless the player goes elsewhere meanwhile."""

    def go_on() -> None:
        from chickenfoot.app.together import ways

        then(ways)

    if state.loaded:
        go_on()
    else:
        state.once_loaded = go_on
        state.effects.ask("load")
