"""Chicken Foot's daily puzzles."""

from chickenfoot.games.foot.rules import Rules
from chickenfoot.games.puzzles import Setup


class _WithoutDraws(Rules):
    draw_limit = 0


SETUP = Setup(
    _WithoutDraws(top=6, legs=4, hand_size=8),
    "A double makes a foot, which takes three matching tiles before play goes on anywhere else.",
)
