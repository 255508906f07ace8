"""Where a link leads: to a place with a name, or to a game.

Links and the pad are loaded only when they are used, so that no start or first tap waits for them.
"""

from chickenfoot.app.home import starting
from chickenfoot.app.kit.actions import action
from chickenfoot.app.learn.opening import open_lesson
from chickenfoot.app.session.state import State
from chickenfoot.app.today.opening import open_puzzle


def open_link(state: State, fragment: str) -> None:
    if not _open_place(state, fragment):
        starting.open_link(state, fragment)


@action("open-code")
def open_code(state: State, text: str) -> None:
    if not ("#" in text and _open_place(state, text.rpartition("#")[2])):
        starting.open_code(state, text)


@action("pad")
def open_pad(state: State) -> None:
    from chickenfoot.app.pad import setup

    setup.open_pad(state)


@action("new-sheet")
def new_sheet(state: State) -> None:
    from chickenfoot.app.pad import setup

    setup.new_sheet(state)


def _open_place(state: State, fragment: str) -> bool:
    """Returns whether the link names one."""
    from chickenfoot.app.model import links

    place, game = links.place_of(fragment)
    if place == links.PAD:
        open_pad(state)
    elif place:
        state.turn_to(game)
        state.go_home()
        (open_lesson if place == links.LEARN else open_puzzle)(state)
    return bool(place)
