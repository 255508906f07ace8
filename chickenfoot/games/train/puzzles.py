"""Mexican Train's daily puzzles."""

from chickenfoot.games.puzzles import Setup
from chickenfoot.games.train.rules import TrainRules
from chickenfoot.language import Phrase


class _WithoutDraws(TrainRules):
    draw_limit = 0


SETUP = Setup(
    _WithoutDraws(top=6, hand_size=7),
    Phrase(
        "Passing opens your train to the other player. After a double you go again, to cover it."
    ),
)
