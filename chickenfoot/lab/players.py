"""Who can take a seat in the arena: the levels, three baselines, and a user's own bot."""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Protocol

from chickenfoot.bots.levels import LEVELS
from chickenfoot.engine import LineState, Move, Observation
from chickenfoot.games import TITLES, create_bot
from chickenfoot.lab import yardstick, yardstick_train


class Player(Protocol):
    def choose(self, observation: Observation) -> Move: ...


Factory = Callable[[int], Player]


class Heaviest:
    """Plays the tile worth most points, on the first line that takes it."""

    def choose(self, observation: Observation) -> Move:
        points = observation.rules.points
        return max(observation.legal_moves, key=lambda move: points(move.tile) if move.tile else 0)


class Greedy:
    """Scores the most that it can at once, and then plays as Heaviest does."""

    def choose(self, observation: Observation) -> Move:
        rules, root, lines = observation.rules, observation.root, observation.lines
        gains = {move: rules.gain(root, lines, move) for move in observation.legal_moves}
        best = tuple(move for move, gain in gains.items() if gain == max(gains.values()))
        return Heaviest().choose(observation._replace(legal_moves=best))


class Yardstick:
    """Seats the fixed player that a game's strength figures are quoted against."""

    def choose(self, observation: Observation) -> Move:
        moves = [same[0] for same in observation.choices]
        if len(moves) == 1:
            return moves[0]
        return YARDSTICKS[observation.rules.game](observation, moves)


def _foot_yardstick(seen: Observation, moves: list[Move]) -> Move:
    """It counts the tiles of a smaller set as if it were double-12."""
    ends = {line.label: line.end for line in seen.lines}
    plays: dict[yardstick.Play, Move] = {
        (move.tile, move.line, ends[move.line]): move for move in moves if move.tile and move.line
    }
    choice = yardstick.choose(
        plays=list(plays),
        hand=seen.hand,
        played=seen.played(),
        ends=[line.end for line in seen.lines if line.state is LineState.OPEN],
        needed=next((line.end for line in seen.waiting()), None),
        shortest=min(size for seat, size in enumerate(seen.hand_sizes) if seat != seen.seat),
        numbers=max(12, seen.rules.top) + 1,
    )
    return plays[choice]


def _train_yardstick(seen: Observation, moves: list[Move]) -> Move:
    own = next(line for line in seen.lines if line.owner == seen.seat)
    plays: dict[yardstick_train.Play, Move] = {
        (move.tile, move.line): move for move in moves if move.tile and move.line
    }
    return plays[yardstick_train.choose(list(plays), seen.hand, own.label, own.end, own.is_marked)]


YARDSTICKS = {"foot": _foot_yardstick, "train": _train_yardstick}
NAMED: dict[str, Factory] = {
    **{level: partial(create_bot, level) for level in LEVELS},
    "heaviest": lambda seed: Heaviest(),
    "greedy": lambda seed: Greedy(),
    "yardstick": lambda seed: Yardstick(),
}


def find_factory(name: str, game: str) -> Factory:
    """The factory that a name or a `module:factory` stands for."""
    if name == "yardstick" and game not in YARDSTICKS:
        raise ValueError(f"{TITLES[game]} has no yardstick: use greedy, or a level")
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
