"""Feats that are worth a trophy. Each game's folder has a `feats.py` with its own."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from chickenfoot.games.game import Game, Round


class Trophy(NamedTuple):
    """In the language in use, so only its name is ever kept."""

    title: str
    feat: str  # What its holder did.
    task: str  # What is to be done, for somebody who has not.
    emblem: str | tuple[tuple[int, int], ...]  # The classes of a drawing, or tiles as they lie.


class Feat(NamedTuple):
    trophy: Trophy
    is_done: Callable[[Game, int], bool]  # By this seat, in a finished game.


def feats_of(game: str) -> dict[str, Feat]:
    """By the names that they are stored under, which no two games share."""
    found: dict[str, Feat] = import_module(f"chickenfoot.games.{game}.feats").feats()
    return found


def in_any_round(is_done: Callable[[Round, int], bool]) -> Callable[[Game, int], bool]:
    return lambda game, seat: any(is_done(played, seat) for played in game.rounds)
