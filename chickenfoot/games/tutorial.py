"""The shape of a lesson: a small deal, and every move of it. Each game's `tutorial` has one."""

from typing import NamedTuple

from chickenfoot.engine import Deal, GameRules, Move, Tile
from chickenfoot.engine.outcome import Past
from chickenfoot.language import Phrase


class Step(NamedTuple):
    """One idea, and the learner's move that shows it. Texts may have `{tile}` and `{name}`."""

    idea: Phrase
    task: Phrase
    move: str
    then: str = ""  # The moves that follow by themselves, up to the learner's next.
    where: Phrase | None = None  # The task once the tile is picked up, if it fits several places.
    tip: str = ""  # The name of the tip that this step makes needless.

    @property
    def moves(self) -> list[Move]:
        return [Move.parse(text) for text in f"{self.move} {self.then}".split()]


class Tutorial(NamedTuple):
    """For two seats, of which the learner has the first."""

    rules: GameRules
    center: int | None
    hands: tuple[str, str]
    draws: str  # The front of the boneyard.
    steps: tuple[Step, ...]
    moral: Phrase  # On the result. It may have the bird's `{name}`, and the round's `{points}`.
    opening: str = ""  # The moves that have been made when the learner sits down.

    def deal(self) -> Deal:
        own, other, draws = ((*map(Tile.parse, one.split()),) for one in (*self.hands, self.draws))
        named = {*own, *other, *draws}
        rest = (tile for tile in self.rules.tiles_to_deal(self.center) if tile not in named)
        return Deal(self.center, (own, other), (*draws, *rest), self.rules.leader(0, 2, Past()))

    def script(self) -> dict[int, tuple[int, Move]]:
        """For each length of the round's history, the number of the step and the move to come."""
        moves = [(number, move) for number, step in enumerate(self.steps) for move in step.moves]
        return dict(enumerate(moves, len(self.opening.split())))
