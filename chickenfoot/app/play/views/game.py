"""The play screen."""

from chickenfoot.app.board.marks import Marks
from chickenfoot.app.board.view import board, has_rows
from chickenfoot.app.kit.html import Node, el
from chickenfoot.app.play import moments
from chickenfoot.app.play.phase import ENDED, ON_TURN, Phase
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views import buttons, fitting, seats, status
from chickenfoot.app.play.views.cover import cover
from chickenfoot.app.play.views.ends import strip
from chickenfoot.app.play.views.hand import hand
from chickenfoot.app.play.views.race import race
from chickenfoot.app.play.views.result import Footnotes, result
from chickenfoot.games import TITLES
from chickenfoot.language import tr


def screen(scene: Scene, footnotes: Footnotes, guide: Node | None = None) -> Node:
    """A lesson's `guide` stands in the place of the headline."""
    phase, display, fit = scene.phase, scene.display, fitting.fit(scene)
    sheet = result(scene, footnotes) if scene.selection.shows_result else None
    is_held = scene.has_hand and phase not in ENDED
    row, needed = buttons.row(scene, fit), buttons.needed(scene)
    # A tip lies over the scores, wherever they are, and so leaves the board as it is.
    tip = status.tip(scene.selection.tip) if scene.selection.tip else None
    standing = _race(scene) if fit.form in ("tall", "page") and not fit.is_tight else None
    note = status.note(scene, may_scroll=fit.is_short)
    upper_tip, lower_tip = (None, tip) if standing and not note else (tip, None)
    above = _above(scene, fit, guide, upper_tip, is_covered=bool(sheet))
    stage = _stage(scene, fit, is_covered=bool(sheet))
    counter = None if fit.is_short else _counter(scene)
    rack = hand(scene, fit.rack) if is_held else None if phase in ENDED else cover(scene, fit)
    across = fit.side if fit.has_strip_aside else display.room.width
    ends = None if phase in ENDED else strip(scene, across, needed)
    controls = el("div.buttons", row, id="buttons")
    rail = {"id": "dock", "data_yours": phase in ON_TURN}
    if not row:
        parts = [el("div.middle", above, stage, sheet)]
    elif fit.form == "low":
        middle = el("div.middle", stage, counter, sheet, rack and el("div.dock", rack, **rail))
        parts = [middle, el("div.side", above, note, ends, controls)]
    elif fit.form == "wide":
        over_buttons, over_hand = (ends, None) if fit.has_strip_aside else (None, ends)
        corner = el("div.corner", note or (seats.own(scene) if is_held else None), id="corner")
        tools = el("div.tools", over_buttons, controls, id="tools")
        dock = el("div.dock", corner, rack, tools, **rail)
        parts = [el("div.middle", above, stage, counter, sheet), *filter(None, [over_hand]), dock]
    else:
        if standing:
            note = el("div.straight", standing, note or lower_tip, id="straight", inert=bool(sheet))
        middle = el("div.middle", above, stage, note, counter, sheet)
        parts = [middle, *filter(None, [ends]), el("div.dock", rack, controls, **rail)]
    # In a toolbar a screen reader leaves the keys to the page. So it does in an application, but
    # Orca then fails to announce a dialog that opens over it.
    keyed = {"role": "toolbar", "aria_label": tr("Table")}
    return el(
        f"main.game.{fit.form}-form",
        el("h1.spoken", TITLES[scene.seen.rules.game]()),
        # A result is for reading.
        el("div.keyed", parts, **({} if phase in ENDED else keyed)),
        id="game",
        style=f"--side:{fit.side}px",
        data_tight=fit.is_tight,
        data_round=bool(fit.flank),
        data_ended=phase in ENDED,
        data_action="hurry" if phase is Phase.WAIT and not scene.selection.is_planning else None,
    )


def _above(
    scene: Scene, fit: fitting.Fit, guide: Node | None, tip: Node | None, *, is_covered: bool
) -> Node:
    """Where room is short the headline comes first, and the rest is in a box that scrolls."""
    has_seats = not (fit.flank or _rows_are_seats(scene, fit))
    others = seats.others(scene, is_round=False) if has_seats else None
    end_sum = status.end_sum(scene)
    line = el(
        "div.line",
        guide or status.status(scene, is_brief=fit.is_tight),
        end_sum,
        status.boneyard(scene, is_the_hook=scene.phase is not Phase.STUCK),
        id="line",
        data_sum=bool(end_sum),
    )
    standing = _race(scene) if fit.is_short or fit.form == "wide" else None
    parts: tuple[Node | None, ...] = standing, others, line, tip
    if fit.is_short:
        within, over = (tip, None) if fit.form == "low" else (None, tip)
        rest = [*filter(None, (within, _counter(scene), others, standing))]
        group = {"role": "group", "aria_label": tr("Players")}
        box = el("div.rest", rest, id="rest-of-table", tabindex=0, **group) if rest else None
        parts = line, box, over
    return el("div.above", *parts, id="above", inert=is_covered)


def _stage(scene: Scene, fit: fitting.Fit, *, is_covered: bool) -> Node:
    felt = board(
        scene.seen,
        scene.words,
        scene.sight.table.birds(),
        _marks(scene, fit),
        scene.display,
        fit.board,
        fit.usual_board,
    )
    circle = seats.others(scene, is_round=True, has_corners=fit.has_corners) if fit.flank else None
    style = f"--row:{scene.display.row}px;--flank:{fit.flank}px"
    seated = len(scene.others) if circle else None
    return el(
        "div.stage",
        circle,
        felt,
        id="stage",
        style=style,
        data_seated=seated,
        data_corners=fit.has_corners,
        inert=is_covered,
    )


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
        return "finish" if scene.sight.may_finish else "draw"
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
