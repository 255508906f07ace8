"""What the play screen is waiting for. The values are page hooks."""

from enum import StrEnum

from chickenfoot.app.model.sight import Sight
from chickenfoot.app.play.selection import Selection


class Phase(StrEnum):
    TILE = "tile"
    LINE = "line"
    STUCK = "stuck"
    WAIT = "wait"
    HANDOVER = "handover"
    ROUND_OVER = "round-over"
    GAME_OVER = "game-over"


CHOOSING = (Phase.TILE, Phase.LINE)
ON_TURN = (*CHOOSING, Phase.STUCK)
ENDED = (Phase.ROUND_OVER, Phase.GAME_OVER)


def phase_of(sight: Sight, selection: Selection) -> Phase:
    if sight.seen.outcome:
        return Phase.GAME_OVER if sight.outcome else Phase.ROUND_OVER
    if sight.awaited != sight.seen.seat:
        return Phase.HANDOVER if sight.awaited in sight.held else Phase.WAIT
    if sight.seen.legal_moves[0].is_for_want_of_a_tile:
        return Phase.STUCK
    return Phase.LINE if selection.lifted else Phase.TILE
