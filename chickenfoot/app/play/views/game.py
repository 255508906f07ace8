"""The play screen."""

from chickenfoot.app.board.marks import Marks
from chickenfoot.app.board.view import board
from chickenfoot.app.kit.html import Node, el
from chickenfoot.app.play.phase import ENDED, Phase
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views import bar, dock, sheets
from chickenfoot.games import TITLES


def screen(scene: Scene, footnotes: sheets.Footnotes) -> Node:
    phase, table = scene.phase, scene.sight.table
    sheet = None
    if phase is Phase.HANDOVER:
        sheet = sheets.handover(scene)
    elif scene.shows_result:
        sheet = sheets.result(scene, footnotes)
    is_crowded = len(table.seats) - (table.you is not None) > 3
    has_headline = not (sheet and phase in ENDED)  # A result has the same words as its title.
    has_counter = scene.display.has_counter and scene.has_hand and phase not in ENDED
    drawn = board(scene.seen, scene.words, _marks(scene), scene.display)
    return el(
        "main.game",
        el("h1.spoken", TITLES[table.rules.game]),
        el(
            "div.above",
            bar.bar(scene),
            bar.status(scene, has_headline=has_headline),
            data_crowded=is_crowded,
        ),
        bar.tip(scene.tip) if scene.tip else None,
        el("div.stage", el("div.felt", drawn, inert=bool(sheet)), sheet, id="stage"),
        dock.note(scene),
        bar.counter(scene.seen) if has_counter else None,
        dock.dock(scene),
        id="game",
        data_action="hurry" if phase is Phase.WAIT else None,
    )


def focus(scene: Scene) -> str:
    phase = scene.phase
    if phase is Phase.GAME_OVER and scene.shows_result:
        return "sheet-title"  # Not New game, or one Enter too many would sweep the result away.
    if phase in ENDED:
        return "onward"
    if phase is Phase.HANDOVER:
        return "reveal"
    if phase is Phase.LINE:
        return f"line-{scene.line}"
    if phase is Phase.TILE or scene.chosen:
        return f"hand-{scene.cursor}"
    if phase is Phase.STUCK:
        return "draw"
    return "hand" if scene.has_hand else "status"


def _marks(scene: Scene) -> Marks:
    recent = scene.news if scene.has_hand and scene.phase not in ENDED else scene.sight.deeds[-1:]
    hinted = scene.hinted
    return Marks(
        fresh=frozenset(deed.tile for deed in recent if deed.tile),
        targets=tuple(scene.targets(scene.lifted)),
        cursor=scene.line,
        hinted=hinted.line if hinted and scene.lifted in (None, hinted.tile) else None,
        has_keys=scene.display.has_keys,
    )
