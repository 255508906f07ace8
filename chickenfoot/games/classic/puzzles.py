"""The daily puzzles of classic dominoes."""

from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.puzzles import Setup

SETUP = Setup(ClassicRules(style="block"), "A tile goes on either end that it matches.")
