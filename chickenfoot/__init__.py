"""Three games of dominoes. The names exported here are public; every submodule is private."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chickenfoot.engine import IllegalMoveError, MalformedMoveError, Move, Observation
    from chickenfoot.games import create_bot
    from chickenfoot.games.classic.rules import ClassicRules
    from chickenfoot.games.foot.rules import Rules
    from chickenfoot.games.game import Game, Round
    from chickenfoot.games.train.rules import TrainRules

__all__ = [
    "ClassicRules",
    "Game",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "Observation",
    "Round",
    "Rules",
    "TrainRules",
    "create_bot",
]

# Each is imported when first asked for, so that the page loads only the game that is played.
_HOMES = {
    "ClassicRules": "games.classic.rules",
    "Game": "games.game",
    "IllegalMoveError": "engine",
    "MalformedMoveError": "engine",
    "Move": "engine",
    "Observation": "engine",
    "Round": "games.game",
    "Rules": "games.foot.rules",
    "TrainRules": "games.train.rules",
    "create_bot": "games",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
