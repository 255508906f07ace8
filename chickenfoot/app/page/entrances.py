"""Where a link leads: to a place with a name, or to a game.

Links and the pad are loaded only when they are used, so that no start or first tap waits for them.
"""

import re

from chickenfoot.app.home import starting
from chickenfoot.app.home.fetching import together
from chickenfoot.app.kit.actions import action
from chickenfoot.app.learn.opening import open_lesson
from chickenfoot.app.page import speaking
from chickenfoot.app.session.state import State
from chickenfoot.app.today.opening import open_puzzle

_INVITATION = r"(?is)(?!.*deal=).*(?:\b|%(?:25)*23)join\s*(?:=|%(?:25)*3d)"


def open_link(state: State, fragment: str) -> None:
    speaking.open_in_its_language(state, fragment, _open_link, is_the_address=True)


def _open_link(state: State, fragment: str) -> None:
    if "join".startswith(fragment.lower()) or _is_for_a_table(fragment):
        _open_invitation(state, fragment)
    elif not _open_place(state, fragment):
        starting.open_link(state, fragment)


@action("open-code")
def open_code(state: State, text: str) -> None:
    speaking.open_in_its_language(state, text, _open_code)


def _open_code(state: State, text: str) -> None:
    if re.match(_INVITATION, text) or "#together" in text.lower():
        _open_invitation(state, text)
    elif not ("#" in text and _open_place(state, text.rpartition("#")[2])):
        starting.open_code(state, text)


@action("relays")
def open_relays(state: State) -> None:
    together(state, lambda ways: ways.choose_relays(state))


@action("pad")
def open_pad(state: State) -> None:
    from chickenfoot.app.pad import setup

    setup.open_pad(state)


@action("new-sheet")
def new_sheet(state: State) -> None:
    from chickenfoot.app.pad import setup

    setup.new_sheet(state)


@action("keep-relays")
def keep_relays(state: State, text: str) -> None:
    together(state, lambda ways: ways.keep_relays(state, text))


@action("open-invitation")
def open_invitation(state: State, text: str) -> None:
    speaking.open_in_its_language(state, text, _open_invitation)


def _open_invitation(state: State, text: str) -> None:
    together(state, lambda ways: ways.open_link(state, text))


def _is_for_a_table(fragment: str) -> bool:
    return bool(re.match(_INVITATION, fragment) or re.match(r"(?i)together\b", fragment))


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
