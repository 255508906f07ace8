"""The play screen."""

from functools import cache
from typing import TYPE_CHECKING

from chickenfoot.app.play import ENDED, Phase, Play
from chickenfoot.app.state import State
from chickenfoot.app.views import bar, board_list, dock, sheets
from chickenfoot.app.views.board import Marks
from chickenfoot.app.views.html import Node, el
from chickenfoot.engine import Round

if TYPE_CHECKING:
    from chickenfoot.app.views.board_table import Tabletop


def screen(state: State, play: Play) -> Node:
    phase = play.phase
    sheet = None
    if phase is Phase.HANDOVER:
        sheet = sheets.handover(play)
    elif phase in ENDED and play.shows_result:
        sheet = sheets.result(state, play)
    table = play.match.table
    is_crowded = len(table.seats) - (table.you is not None) > 3
    has_headline = not (sheet and phase in ENDED)  # A result has the same words as its title.
    counter = None
    if state.settings.is_on("counter") and play.viewer is not None and phase not in ENDED:
        counter = bar.counter(play.round.observe(play.viewer))
    felt = el("div.felt", board(state, play.round, _marks(state, play)), inert=bool(sheet))
    return el(
        "main.game",
        el("h1.spoken", "Chicken Foot"),
        el(
            "div.above",
            bar.bar(play),
            bar.status(play, has_headline=has_headline),
            data_crowded=is_crowded,
        ),
        bar.tip(play.tip) if play.tip else None,
        el("div.stage", felt, sheet, id="stage"),
        dock.note(play),
        counter,
        dock.dock(state, play),
        id="game",
        data_action="hurry" if phase is Phase.WAIT else None,
    )


def board(state: State, played: Round, marks: Marks) -> list[Node]:
    if state.settings["view"] == "table":
        return _tabletop().board(played, marks, state.screen_shape)
    return [board_list.board(played, marks, state.board_width)]


def focus(play: Play) -> str:
    """The id of the element where the keyboard belongs."""
    phase = play.phase
    if phase is Phase.GAME_OVER and play.shows_result:
        return "sheet-title"  # Not New game, or one Enter too many would sweep the result away.
    if phase in ENDED:
        return "onward"
    if phase is Phase.HANDOVER:
        return "reveal"
    if phase is Phase.LINE:
        return f"line-{play.selection.line}"
    if phase is Phase.TILE or play.selection.cursor:
        return f"hand-{play.cursor}"
    if phase is Phase.STUCK:
        return "draw"
    return "status" if play.viewer is None else "hand"


def _marks(state: State, play: Play) -> Marks:
    seat = play.viewer
    recent = play.turns[-1:] if seat is None or play.round.is_over else play.missed(seat)
    selection = play.selection
    hinted = selection.hinted
    return Marks(
        fresh=frozenset(turn.move.tile for turn in recent if turn.move and turn.move.tile),
        targets=tuple(play.targets(selection.lifted)),
        cursor=selection.line,
        hinted=hinted.line if hinted and selection.lifted in (None, hinted.tile) else None,
        has_keys=state.settings.is_on("keys"),
    )


@cache
def _tabletop() -> "Tabletop":
    from chickenfoot.app.views.board_table import Tabletop  # Loaded on first use.

    return Tabletop()
