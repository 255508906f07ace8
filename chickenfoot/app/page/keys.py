"""Which keys the game takes on each screen. The browser keeps all others."""

from chickenfoot.app.play import keys as table
from chickenfoot.app.play.phase import Phase
from chickenfoot.app.play.screen import Play
from chickenfoot.app.session.state import State


def claimed(state: State) -> list[str]:
    screen = state.screen
    if state.dialog:
        return []
    if isinstance(screen, Play):
        keys = table.claimed(screen)
    else:
        keys = ["?", *["Escape"] * bool(screen.way_back)]
    return [key for key in keys if len(key) > 1 or state.settings.is_on("keys")]


def meaning(state: State, key: str, place: str, focused: tuple[str, str]) -> tuple[str, str]:
    """The action and value for a key, by its own name or else its place on a US keyboard.

    Some top rows have + or - where the digits are. While lines glow, those pick a line.
    """
    screen, taken = state.screen, claimed(state)
    is_picking = isinstance(screen, Play) and screen.phase is Phase.LINE and place.isdigit()
    key = key if key in taken and not is_picking else place or key
    if key not in taken:
        return "", ""
    if isinstance(screen, Play):
        return table.meaning(screen, key, focused)
    return screen.way_back if key == "Escape" else "keys", ""
