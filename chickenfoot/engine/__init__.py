"""What every game of dominoes has. It knows no game's rules, and no player, screen or storage."""

from chickenfoot.engine.board import Board
from chickenfoot.engine.deal import Deal, new_code, normalize_code
from chickenfoot.engine.events import Deed, Event, Kind, deeds_of
from chickenfoot.engine.lines import CENTER, Line, LineState
from chickenfoot.engine.moves import (
    DONE,
    DRAW,
    PASS,
    IllegalMoveError,
    MalformedMoveError,
    Move,
    Step,
)
from chickenfoot.engine.observation import ONLOOKER, Observation
from chickenfoot.engine.options import Option, option, require
from chickenfoot.engine.outcome import Outcome, Reason
from chickenfoot.engine.rules import GameRules, Shape
from chickenfoot.engine.tiles import Tile, full_set

__all__ = [
    "CENTER",
    "DONE",
    "DRAW",
    "ONLOOKER",
    "PASS",
    "Board",
    "Deal",
    "Deed",
    "Event",
    "GameRules",
    "IllegalMoveError",
    "Kind",
    "Line",
    "LineState",
    "MalformedMoveError",
    "Move",
    "Observation",
    "Option",
    "Outcome",
    "Reason",
    "Shape",
    "Step",
    "Tile",
    "deeds_of",
    "full_set",
    "new_code",
    "normalize_code",
    "option",
    "require",
]
