"""Finds what a control does, by the name in its `data-action`."""

from chickenfoot.app.home import family, house, start, starting
from chickenfoot.app.options import help as helping
from chickenfoot.app.options import settings, summary
from chickenfoot.app.page import entrances
from chickenfoot.app.records import backups, stats
from chickenfoot.app.session.state import Actions, Dialog, State
from chickenfoot.app.study import opening


def _open_house(state: State, _: str) -> None:
    screen = house.House(state, state.screen.game())
    if isinstance(state.screen, start.Lobby):
        state.show_over(screen)
    elif not isinstance(state.screen, house.House):
        state.show(screen)


_ANYWHERE: Actions = {
    "home": lambda state, _: state.go_home(),
    "up": lambda state, _: state.go_back(),
    "game": start.open_lobby,
    "house": _open_house,
    "family": family.open_screen,
    "pad": entrances.open_pad,
    "new-sheet": entrances.new_sheet,
    "open-code": entrances.open_code,
    "rules": summary.open_summary,
    "stats": lambda state, _: state.show(stats.StatsScreen(state)),
    "calendar": stats.open_calendar,
    "camera": lambda state, way: state.effects.ask("camera", way),
    "close": lambda state, _: state.close_dialog(),
    "backdrop": lambda state, _: state.close_dialog(),
    "confirm": lambda state, _: state.confirm(),
    "dismiss": lambda state, _: state.warnings.clear(),
    **starting.ACTIONS,
    **settings.ACTIONS,
    **helping.ACTIONS,
    **backups.ACTIONS,
    **opening.ACTIONS,
}
# All else waits until a question has been answered.
_DURING_A_QUESTION = ("close", "backdrop", "confirm", "export", "dismiss", "set")
_CLOSING_THE_MENU = ("hint", "undo", "view", "skip", "plan", "longest", "lay", "open-hands", "hide")


def perform(state: State, action: str, value: str) -> None:
    """The screen's own controls come first."""
    screen, dialog = state.screen, state.dialog
    if state.question and action not in _DURING_A_QUESTION:
        return
    if isinstance(dialog, Dialog) and dialog.name == "menu" and action in _CLOSING_THE_MENU:
        state.close_dialog()
    if action in screen.actions:
        screen.actions[action](screen, value)
    elif action in _ANYWHERE:
        _ANYWHERE[action](state, value)
