"""What the table is waiting for. The values are page hooks."""

from enum import StrEnum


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
