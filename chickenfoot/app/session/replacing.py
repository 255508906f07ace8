"""A new game takes the place of the one in its slot."""

from collections.abc import Callable
from functools import partial

from chickenfoot.app.kit.dates import in_figures
from chickenfoot.app.model.match import Match, round_reached
from chickenfoot.app.session.state import Question, State
from chickenfoot.language import tr, tr_in


def make_room(state: State, match: Match, then: Callable[[], None]) -> None:
    """Ask first, if that one is in progress."""

    def begin() -> None:
        if old and old.game.rounds[0].history:
            state.settings.remember_deal(old.slot.game, old.game.code)
        then()

    old = state.profile.matches.get(match.slot)
    if old and old.is_going:
        title, reached = old.slot.title, round_reached(len(old.game.rounds), old.game.rules)
        if old.deal_day and not old.daily:
            title = tr("daily deal of {day}", day=in_figures(old.deal_day))
        details = [
            # For translators: {title} is such as "daily game", and {round} "round 2 of 4".
            tr("Your {title}, in {round}, will be lost.", title=title, round=reached),
            tr("The new game: {table}", table=match.table.describe()),
        ]
        again = partial(make_room, state, match, then)
        asked, yes = tr("Start a new game?"), tr("Start the new game")
        if old.ticket:
            asked, yes = tr("Leave your other table?"), tr_in("a table", "Leave it")
            details = [
                tr("This device can keep only one {title}, and it has one already.", title=title)
            ]
        state.ask(Question(asked, details, yes, begin, parts=(str(match.slot),), ask_again=again))
    else:
        begin()
