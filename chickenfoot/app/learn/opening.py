"""Opening a lesson. The rest of this folder is loaded only then."""

from chickenfoot.app.kit.actions import action
from chickenfoot.app.session.state import State


@action("lesson")
def open_lesson(state: State, game: str = "") -> None:
    raise NotImplementedError
