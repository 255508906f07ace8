"""The rules of the game, with no knowledge of players, screens or storage."""

from chickenfoot.engine.board import CENTER, TOES, Line, LineState
from chickenfoot.engine.deal import Deal, new_code, normalize_code
from chickenfoot.engine.game import Game
from chickenfoot.engine.moves import DRAW, PASS, IllegalMoveError, MalformedMoveError, Move, Step
from chickenfoot.engine.observation import Observation
from chickenfoot.engine.round import Round
from chickenfoot.engine.rules import PRESETS, Rules
from chickenfoot.engine.tiles import Tile, full_set

__all__ = [
    "CENTER",
    "DRAW",
    "PASS",
    "PRESETS",
    "TOES",
    "Deal",
    "Game",
    "IllegalMoveError",
    "Line",
    "LineState",
    "MalformedMoveError",
    "Move",
    "Observation",
    "Round",
    "Rules",
    "Step",
    "Tile",
    "full_set",
    "new_code",
    "normalize_code",
]
