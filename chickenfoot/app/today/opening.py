"""Opening Today or its puzzle. The rest of this folder is loaded only then."""

from chickenfoot.app.kit.actions import action
from chickenfoot.app.session.state import State


@action("today")
def open_today(state: State) -> None:
    raise NotImplementedError


@action("daily-puzzle")
def open_puzzle(state: State) -> None:
    raise NotImplementedError
