"""A puzzle's position as it is stored."""

from typing import NamedTuple

from chickenfoot.app.kit import codec
from chickenfoot.app.model.fields import MoveText
from chickenfoot.app.model.table import Table
from chickenfoot.app.storage.saves import moves_text
from chickenfoot.engine import Deal, Move, Tile, dealing
from chickenfoot.games.game import Round
from chickenfoot.language import tr


class Problem(NamedTuple):
    """A round up to a choice, with the move that was made there and the best one."""

    table: Table
    center: int | None
    first: int | None
    deal: str
    totals: tuple[int, ...]
    moves: str
    mistake: MoveText
    best: MoveText


def write(table: Table, played: Round, mistake: Move, best: Move) -> codec.Data:
    deal, totals = played.deal, played.watch().totals
    start = deal.center, deal.first, " ".join(map(str, deal.tiles)), totals
    data: codec.Data = codec.write(
        Problem, Problem(table, *start, moves_text(played), mistake, best)
    )
    return data


def read(game: str, position: codec.Data) -> tuple[Problem, Round]:
    """Raises ValueError if it is damaged."""
    problem: Problem = codec.read(Problem, position)
    table, rules = problem.table, problem.table.rules
    table.check_seats()
    tiles = [*map(Tile.parse, problem.deal.split())]
    _, hands, boneyard, _ = dealing.cut(tiles, rules, len(table.seats), 0)
    dealing.check(deal := Deal(problem.center, hands, boneyard, problem.first), rules)
    if len(problem.totals) != len(hands):
        raise ValueError(tr("totals should have a number for each seat"))
    played = Round(deal, rules, problem.totals)
    for move in problem.moves.split():
        played.play(move)
    choices = played.observe(played.turn).choices
    named = [same for same in choices if problem.mistake in same or problem.best in same]
    if (rules.game, table.people, len(named)) != (game, [played.turn], 2):
        raise ValueError(tr("its moves are not two choices in its position"))
    return problem, played
