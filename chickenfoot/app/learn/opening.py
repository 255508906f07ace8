"""Opening a lesson. The rest of this folder is loaded only then."""

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.session.state import State
from chickenfoot.engine import require
from chickenfoot.games import TITLES
from chickenfoot.language import tr


@action("lesson", Trait.DEALS)
def open_lesson(state: State, game: str = "") -> None:
    """It lies over whatever is on screen, which is there again when the lesson is left."""
    from chickenfoot.app.learn.ending import WellDone
    from chickenfoot.app.learn.screen import LessonScreen

    game = game or state.screen.game
    try:
        require("game", game, [*TITLES])
    except ValueError as error:
        raise RefusedError(tr("There is no such lesson: {cause}.", cause=error)) from None
    state.screens = [one for one in state.screens if not isinstance(one, LessonScreen | WellDone)]
    state.show_over(LessonScreen(state, game))
