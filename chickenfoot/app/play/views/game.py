"""The play screen."""

from chickenfoot.app.board.marks import Marks
from chickenfoot.app.board.view import board, has_rows
from chickenfoot.app.kit.html import Node, el
from chickenfoot.app.play import moments
from chickenfoot.app.play.phase import ENDED, ON_TURN, Phase
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views import buttons, fitting, seats, status
from chickenfoot.app.play.views.cover import cover
from chickenfoot.app.play.views.hand import hand
from chickenfoot.app.play.views.race import race
from chickenfoot.app.play.views.result import Footnotes, result
from chickenfoot.games import TITLES

_TIP_REMS = 7  # About the height of a tip on a phone.
# In a toolbar a screen reader leaves the keys to the page. So it does in an application, but Orca
# then fails to announce a dialog that opens over it.
_KEYED = {"role": "toolbar", "aria_label": "Table"}


def screen(scene: Scene, footnotes: Footnotes, guide: Node | None = None) -> Node:
    """A lesson's `guide` stands in the place of the headline."""
    phase, display, fit = scene.phase, scene.display, fitting.fit(scene)
    sheet = result(scene, footnotes) if scene.selection.shows_result else None
    is_held = scene.has_hand and phase not in ENDED
    row = buttons.row(scene, fit)
    above = _above(
        scene, fit, guide, is_covered=bool(sheet), has_draw="draw" in buttons.actions(row)
    )
    note = status.note(scene, may_scroll=fit.is_short)
    marks = _marks(scene, fit)
    birds = scene.sight.table.birds()
    felt = board(scene.seen, scene.words, birds, marks, display, fit.board, inert=bool(sheet))
    stage = el("div.stage", felt, id="stage", style=f"--row:{display.row}px")
    counter = None if fit.is_short else _counter(scene)
    rack = hand(scene, fit.rack) if is_held else None if phase in ENDED else cover(scene, fit)
    controls = el("div.buttons", row, id="buttons", data_many=len(row) > 6)
    rail = {"id": "dock", "data_yours": phase in ON_TURN}
    if not row:
        parts = [el("div.middle", above, stage, sheet)]
    elif fit.form == "low":
        middle = el("div.middle", stage, counter, sheet, rack and el("div.dock", rack, **rail))
        parts = [middle, el("div.side", above, note, controls)]
    elif fit.form == "wide":
        corner = el("div.corner", seats.own(scene) if is_held else None, note, id="corner")
        dock = el("div.dock", corner, rack, controls, **rail)
        parts = [el("div.middle", above, stage, counter, sheet), dock]
    else:
        dock = el("div.dock", rack, controls, **rail)
        if standing := None if fit.is_tight else _race(scene):
            note = el("div.straight", standing, note, id="straight", inert=bool(sheet))
        parts = [el("div.middle", above, stage, note, counter, sheet), dock]
    return el(
        f"main.game.{fit.form}-form",
        el("h1.spoken", TITLES[scene.seen.rules.game]),
        # A result is for reading.
        el("div.keyed", parts, **({} if phase in ENDED else _KEYED)),
        id="game",
        style=f"--side:{fit.side}px",
        data_tight=fit.is_tight,
        data_ended=phase in ENDED,
        data_action="hurry" if phase is Phase.WAIT and not scene.selection.is_planning else None,
    )


def _above(
    scene: Scene, fit: fitting.Fit, guide: Node | None, *, is_covered: bool, has_draw: bool
) -> Node:
    """Where room is short the headline comes first, and a tip takes the place of the seats."""
    display = scene.display
    spare = fit.board[1] - _TIP_REMS * display.room.rem
    has_seats = not scene.selection.tip or (fit.form != "low" and spare >= 3 * display.row)
    others = seats.others(scene) if has_seats and not _rows_are_seats(scene, fit) else None
    end_sum = status.end_sum(scene)
    line = el(
        "div.line",
        guide or status.status(scene, is_brief=fit.is_tight),
        end_sum,
        status.boneyard(scene, is_the_hook=not has_draw and scene.phase is Phase.TILE),
        id="line",
        data_sum=bool(end_sum),
    )
    tip = status.tip(scene.selection.tip) if scene.selection.tip else None
    standing = _race(scene) if fit.is_short or fit.form == "wide" else None
    parts: tuple[Node | None, ...] = standing, others, line, tip
    if fit.is_short:
        parts = line, tip, _counter(scene), others, standing
    return el("div.above", *parts, id="above", inert=is_covered)


def _rows_are_seats(scene: Scene, fit: fitting.Fit) -> bool:
    """Where the seats would take height from the board."""
    return has_rows(scene.seen, scene.display) and fit.form in ("tall", "page")


def _race(scene: Scene) -> Node | None:
    return race(scene.sight, scene.outlook) if scene.display.has_race else None


def _counter(scene: Scene) -> Node | None:
    is_shown = scene.display.has_counter and scene.has_hand and scene.phase not in ENDED
    return status.counter(scene) if is_shown else None


def focus(scene: Scene) -> str:
    phase = scene.phase
    if phase is Phase.GAME_OVER and scene.selection.shows_result:
        return "sheet-title"  # Not New game, or one Enter too many would sweep the result away.
    if phase in ENDED:
        return "onward"
    if phase is Phase.HANDOVER:
        return "reveal"
    if phase is Phase.LINE:
        return f"line-{scene.selection.line}"
    if phase is Phase.TILE or scene.selection.cursor or scene.selection.is_planning:
        return f"hand-{scene.cursor}"
    if phase is Phase.STUCK:
        return "draw"
    return "rest"


def _marks(scene: Scene, fit: fitting.Fit) -> Marks:
    recent = scene.sight.deeds[-1:] if scene.phase in ENDED else scene.news
    hinted = scene.selection.hinted
    return Marks(
        fresh=frozenset(deed.tile for deed in recent if deed.tile),
        targets=tuple(scene.targets(scene.selection.lifted)),
        cursor=scene.selection.line,
        hinted=hinted.line if hinted and scene.selection.lifted in (None, hinted.tile) else None,
        meant=scene.selection.meant if scene.selection.note else None,
        finished=next(map(moments.finished_line, scene.sight.deeds[-1:]), None),
        has_keys=scene.display.has_keys,
        seat=scene.outlook,
        totals=scene.sight.totals if _rows_are_seats(scene, fit) else None,
        gains=scene.gains(scene.selection.lifted),
    )
