"""Chicken Foot's daily puzzles."""

from chickenfoot.games.foot.rules import Rules
from chickenfoot.games.puzzles import Setup
from chickenfoot.language import Phrase


class _WithoutDraws(Rules):
    draw_limit = 0


SETUP = Setup(
    _WithoutDraws(top=6, legs=4, hand_size=8),
    Phrase(
        "A double makes a foot, which takes three matching tiles before play goes on anywhere else."
    ),
)
