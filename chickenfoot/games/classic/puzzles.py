"""The daily puzzles of classic dominoes."""

from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.puzzles import Setup
from chickenfoot.language import Phrase

SETUP = Setup(ClassicRules(style="block"), Phrase("A tile goes on either end that it matches."))
