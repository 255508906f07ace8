"""Turns events into motion and sound. `web/js/types.js` lists what can be asked for."""

from chickenfoot.app.model.sight import Sight
from chickenfoot.engine import CENTER, DRAW, Deed, Kind, Move

Cues = dict[str, object]

DEAL: Cues = {"moment": "deal", "sound": "deal"}


def of_move(sight: Sight, move: Move, *, is_new_best: bool) -> Cues:
    deed, cues = sight.deeds[-1], Cues()
    is_own, sound = deed.seat == sight.seen.seat, "draw" if move is DRAW else "pass"
    if move.tile:
        source = f"hand-{move.tile}" if is_own else f"seat-{deed.seat}"
        cues["travel"] = {"tile": str(move.tile), "from": source}
        sound = "play"
    elif move is DRAW and (tile := deed.drew[-1]):
        cues["travel"] = {"tile": str(tile), "from": "boneyard"}
    elif move is DRAW:
        cues["drawn"] = f"seat-{deed.seat}"
    if scored := deed.effect(Kind.SCORED):
        cues["points"] = f"+{scored.number}"
    if moment := _moment(sight, deed, is_new_best):
        cues["moment"] = sound = moment
    return cues | {"sound": sound}


def finished_line(deed: Deed) -> str | None:
    """The line that has been given all that it held up play for."""
    satisfied = deed.effect(Kind.SATISFIED)
    return satisfied.line if satisfied and satisfied.line != CENTER else None


def _moment(sight: Sight, deed: Deed, is_new_best: bool) -> str:
    side, ending = sight.table.sides.of(deed.seat), sight.seen.outcome
    is_ours = bool({*side} & {*sight.held})
    if is_new_best or sight.is_won or (is_ours and ending and sight.words.acclaim(ending)):
        return "win"
    if sight.showdown:
        return "out" if sight.caught is None else "caught"
    if finished_line(deed) or (deed.effect(Kind.SCORED) and is_ours):
        return "cheer"
    opened = deed.effect(Kind.OPENED)
    return "sprout" if opened and opened.line != CENTER else ""
