"""Where a link leads: to the score pad, or to a game.

Links and the pad are loaded only when they are used, so that no start or first tap waits for them.
"""

from chickenfoot.app.home import starting
from chickenfoot.app.kit.actions import action
from chickenfoot.app.session.state import State


def open_link(state: State, fragment: str) -> None:
    if _is_the_pad(fragment):
        open_pad(state)
    else:
        starting.open_link(state, fragment)


@action("open-code")
def open_code(state: State, text: str) -> None:
    if "#" in text and _is_the_pad(text.rpartition("#")[2]):
        open_pad(state)
    else:
        starting.open_code(state, text)


@action("pad")
def open_pad(state: State) -> None:
    from chickenfoot.app.pad import setup

    setup.open_pad(state)


@action("new-sheet")
def new_sheet(state: State) -> None:
    from chickenfoot.app.pad import setup

    setup.new_sheet(state)


def _is_the_pad(fragment: str) -> bool:
    from chickenfoot.app.model import links

    return links.is_the_pad(fragment)
