"""The small rounds that daily puzzles come from. Each game's folder has a `puzzles.py`."""

from importlib import import_module
from random import Random
from typing import NamedTuple

from chickenfoot.engine import GameRules, dealing
from chickenfoot.games.game import Round
from chickenfoot.language import Phrase


class Setup(NamedTuple):
    rules: GameRules  # For two. Nobody draws, so with both hands on show nothing is left to chance.
    reminder: Phrase  # What a newcomer must know to solve one.


def setup_of(game: str) -> Setup:
    found: Setup = import_module(f"chickenfoot.games.{game}.puzzles").SETUP
    return found


def played_at_random(game: str, deal: int, steps: int) -> Round:
    """The same everywhere: like a shuffle, it uses only what Python promises to keep."""
    rules, source = setup_of(game).rules, Random(deal)
    played = Round(dealing.cut(dealing.shuffle(f"puzzle-{deal}", rules, 0), rules, 2, 0), rules)
    for _ in range(steps):
        if moves := sorted(played.legal_moves(), key=str):
            played.play(moves[int(source.random() * len(moves))])
    return played
