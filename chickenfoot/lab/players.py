"""Who can take a seat in the arena: the levels, two baselines, and a user's own bot."""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Protocol

from chickenfoot.bots import LEVELS, create_bot
from chickenfoot.bots.plays import distinct_plays
from chickenfoot.engine import LineState, Move, Observation
from chickenfoot.lab import yardstick


class Player(Protocol):
    def choose(self, observation: Observation) -> Move: ...


Factory = Callable[[int], Player]


class Heaviest:
    """Plays the tile worth most points, on the first line that takes it."""

    def choose(self, observation: Observation) -> Move:
        points = observation.rules.points
        return max(observation.legal_moves, key=lambda move: points(move.tile) if move.tile else 0)


class Yardstick:
    """Seats `yardstick.choose`, which counts tiles as if the set were double-12."""

    def choose(self, observation: Observation) -> Move:
        if len(observation.legal_moves) == 1:
            return observation.legal_moves[0]
        moves: dict[yardstick.Play, Move] = {
            (tile, str(move.line), end): move
            for (tile, end), move in distinct_plays(observation).items()
        }
        lines, sizes = observation.lines, observation.hand_sizes
        choice = yardstick.choose(
            plays=list(moves),
            hand=observation.hand,
            played=observation.played(),
            ends=[line.end for line in lines if line.state is LineState.OPEN],
            needed=next((line.end for line in lines if line.state is LineState.NEED), None),
            shortest=min(size for seat, size in enumerate(sizes) if seat != observation.seat),
        )
        return moves[choice]


NAMED: dict[str, Factory] = {
    **{level: partial(create_bot, level) for level in LEVELS},
    "heaviest": lambda seed: Heaviest(),
    "yardstick": lambda seed: Yardstick(),
}


def find_factory(name: str) -> Factory:
    """The factory that a name or a `module:factory` stands for."""
    if name in NAMED:
        return NAMED[name]
    module_name, _, attribute = name.partition(":")
    if not module_name or not attribute:
        raise ValueError(f"{name!r} is not a bot: use {', '.join(NAMED)} or module:factory")
    # An installed command, unlike `python -m`, does not look in the current folder by itself.
    if "" not in sys.path:
        sys.path.insert(0, "")
    try:
        module = import_module(module_name)
    except BaseException as error:  # sys.exit() is no Exception.
        raise ValueError(f"cannot import {module_name}: {error!r}") from error
    factory: Factory | None = getattr(module, attribute, None)
    if not callable(factory):
        raise ValueError(f"module {module_name} has no function or class named {attribute}")
    return factory
