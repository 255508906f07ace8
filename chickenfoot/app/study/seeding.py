"""Puzzles from seeded games, for a player who has none of their own waiting."""

from collections.abc import Generator
from itertools import count

from chickenfoot import games
from chickenfoot.app.model.notebook import Puzzle
from chickenfoot.app.model.table import Table
from chickenfoot.app.storage import puzzles
from chickenfoot.coach.comparing import stands_out
from chickenfoot.coach.review import grade
from chickenfoot.engine import Move, Observation
from chickenfoot.games.game import Game
from chickenfoot.phrases import rounded

_MOST_CHOICES = 6  # More would be slow to rule out, for the coach and for a newcomer.


def seeded_puzzle(table: Table, number: int) -> Generator[float, None, Puzzle]:
    """The first clear mistake that Easy makes in the games that `number` names. In slices."""
    bots = [games.create_bot("normal" if seat.level else "easy") for seat in table.seats]
    for attempt in count():
        played = Game.new(len(bots), f"puzzle-{number}-{attempt}", rules=table.rules).round
        while not played.is_over:
            seen = played.observe(played.turn)
            move = bots[played.turn].choose(seen)
            yield 0.0
            if played.turn in table.people and _is_promising(seen, move, table):
                strategy, names = games.strategy_for(seen), table.words.names
                choice = yield from grade(0, move, strategy, games.strategy_for, names)
                if choice.habit and (yield from stands_out(seen, choice.best, games.strategy_for)):
                    position = puzzles.write(table, played, move, choice.best)
                    return Puzzle(None, rounded(choice.cost), position)
            played.play(move)
    raise AssertionError("there is always another game")


def _is_promising(seen: Observation, move: Move, table: Table) -> bool:
    """Whether the best-rated move has something to say against every other."""
    if not 2 < len(seen.choices) <= _MOST_CHOICES:
        return False
    strategy = games.strategy_for(seen)
    best, *rivals = sorted((same[0] for same in seen.choices), key=strategy.rate, reverse=True)
    reasons = (next(strategy.contrasts(one, best, table.words.names), None) for one in rivals)
    return move not in seen.same_as(best) and all(reasons)
