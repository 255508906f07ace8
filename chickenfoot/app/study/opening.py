"""Opening a review or the coach. The rest of this folder is loaded only then."""

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.model.match import Match
from chickenfoot.app.session.state import State
from chickenfoot.app.storage import saves
from chickenfoot.games import TITLES
from chickenfoot.language import tr


@action("review", Trait.WEIGHTY)
def _review(state: State) -> None:
    match = state.screen.match
    if match and match.is_practice:
        state.dialog = None
        state.go_back()
    elif match and match.game.round.is_over:
        _open(state, match, 0 if match.game.is_over else len(match.game.rounds) - 1)


@action("review-past")
def _review_past(state: State, game_id: str) -> None:
    for past in state.profile.past:
        if past.id == game_id:
            try:
                match = saves.open_past(past)
            except ValueError as error:
                raise RefusedError(
                    tr("That game is damaged and cannot open: {cause}.", cause=error)
                ) from None
            _open(state, match, 0)
            return


def _open(state: State, match: Match, first: int) -> None:
    from chickenfoot.app.study.screen import Review

    state.show_over(Review(state, match, range(first, len(match.game.rounds))))


@action("coach")
def _coach(state: State, game: str) -> None:
    from chickenfoot.app.study.coach import Coach

    if game in TITLES and not isinstance(state.screen, Coach):
        state.show_over(Coach(state, game))
