"""Chicken Foot dominoes. The names exported here are public; every submodule is private."""

from chickenfoot.bots import create_bot
from chickenfoot.engine import (
    Game,
    IllegalMoveError,
    MalformedMoveError,
    Move,
    Observation,
    Round,
    Rules,
)

__all__ = [
    "Game",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "Observation",
    "Round",
    "Rules",
    "create_bot",
]
