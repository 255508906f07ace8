"""What the coach remembers of a player in one game: their habits, and their puzzles."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from chickenfoot.app.kit.codec import Data, first, last
from chickenfoot.app.model.fields import Date

STUDIED_GAMES = 12
KEPT_PUZZLES = 30


class Studied(NamedTuple):
    """`number` is the game's place among the player's results. `coach/habits.py` has `chances`."""

    id: str
    number: int
    rounds: tuple[int, ...] = ()
    chances: Mapping[str, tuple[int, ...]] = {}


class Puzzle(NamedTuple):
    """`position` is replayed only when it is opened. A seeded puzzle has no `day`."""

    day: Date | None
    cost: int
    position: Data


class Notebook(NamedTuple):
    games: Annotated[tuple[Studied, ...], last(STUDIED_GAMES)] = ()  # The latest last.
    puzzles: Annotated[tuple[Puzzle, ...], first(KEPT_PUZZLES)] = ()  # The next first.
    solved: int = 0
    seeded: int = 0  # How many seeded puzzles have been tried.

    def wants(self, game: Studied, index: int) -> bool:
        """Not a round that it has, nor one of a game so old that it would be dropped at once."""
        known = next((other for other in self.games if other.id == game.id), None)
        if known:
            return index not in known.rounds
        return len(self.games) < STUDIED_GAMES or game.number > self.games[0].number

    def with_round(
        self, game: Studied, index: int, chances: Mapping[str, Sequence[int]]
    ) -> "Notebook":
        others = [other for other in self.games if other.id != game.id]
        old = next((other for other in self.games if other.id == game.id), game)
        added = {habit: (*old.chances.get(habit, ()), *costs) for habit, costs in chances.items()}
        game = game._replace(rounds=(*old.rounds, index), chances={**old.chances, **added})
        games = sorted([*others, game], key=lambda one: one.number)
        return self._replace(games=tuple(games[-STUDIED_GAMES:]))

    def with_puzzle(self, puzzle: Puzzle) -> "Notebook":
        """It goes last. Over the limit, the one that cost least is dropped."""
        puzzles = [*self.without(puzzle).puzzles, puzzle]
        if len(puzzles) > KEPT_PUZZLES:
            puzzles.remove(min(puzzles, key=lambda one: one.cost))
        return self._replace(puzzles=tuple(puzzles))

    def without(self, puzzle: Puzzle) -> "Notebook":
        others = (other for other in self.puzzles if other.position != puzzle.position)
        return self._replace(puzzles=tuple(others))

    def after(self, puzzle: Puzzle, *, is_solved: bool) -> "Notebook":
        """One of the player's own that was missed comes back after the others."""
        book = self.without(puzzle) if is_solved or not puzzle.day else self.with_puzzle(puzzle)
        return book._replace(solved=self.solved + is_solved, seeded=self.seeded + (not puzzle.day))
