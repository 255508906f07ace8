"""Which keys the game takes now. The browser keeps all others."""

from chickenfoot.app.play.phase import Phase
from chickenfoot.app.session.state import State


def claimed(state: State) -> list[str]:
    keys = [] if state.dialog else state.screen.keys()
    return [key for key in keys if len(key) > 1 or state.settings.is_on("keys")]


def meaning(state: State, key: str, place: str, focused: tuple[str, str]) -> tuple[str, str]:
    """The action and value for a key, by its own name or else its place on a US keyboard.

    Some top rows have + or - where the digits are. While lines glow, those pick a line.
    """
    taken, is_picking = claimed(state), state.screen.phase == Phase.LINE and place.isdigit()
    key = key if key in taken and not is_picking else place or key
    return state.screen.meaning(key, focused) if key in taken else ("", "")
