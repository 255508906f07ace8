"""Opening Today or its puzzle. But for the card, the rest of this folder is loaded only then."""

from chickenfoot.app.kit.actions import action
from chickenfoot.app.session.state import State


@action("today")
def open_today(state: State) -> None:
    from chickenfoot.app.today.screen import Today

    state.show(Today(state, state.screen.game))


@action("daily-puzzle")
def open_puzzle(state: State) -> None:
    """Back leads to Today, even from a link."""
    from chickenfoot.app.today.solving import Solving

    open_today(state)
    state.show_over(Solving(state, state.screen.game))
