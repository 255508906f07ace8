"""A new game takes the place of the one in its slot."""

from collections.abc import Callable
from functools import partial

from chickenfoot.app.model.match import Match
from chickenfoot.app.session.state import Question, State


def make_room(state: State, match: Match, then: Callable[[], None]) -> None:
    """Ask first, if that one is in progress."""

    def begin() -> None:
        if old and old.game.rounds[0].history:
            state.settings.remember_deal(old.slot.game, old.game.code)
        then()

    old = state.profile.matches.get(match.slot)
    if old and old.is_going:
        title = (
            f"daily deal of {old.deal_day}" if old.deal_day and not old.daily else old.slot.title
        )
        details = [
            f"Your {title}, in {old.round_title.lower()}, will be lost.",
            f"The new game: {match.table.describe()}",
        ]
        again = partial(make_room, state, match, then)
        asked, yes = "Start a new game?", "Start the new game"
        if old.ticket:
            asked, yes = "Leave your other table?", "Leave it"
            details = [f"This device can keep only one {title}, and it has one already."]
        state.ask(Question(asked, details, yes, begin, parts=(str(match.slot),), ask_again=again))
    else:
        begin()
