"""The coach's notebook as JSON data, and a puzzle's position."""

from typing import NamedTuple

from chickenfoot.app.model.notebook import KEPT_PUZZLES, STUDIED_GAMES, Notebook, Puzzle, Studied
from chickenfoot.app.model.table import Table
from chickenfoot.app.storage import saves
from chickenfoot.app.storage.document import Data, day, field, items, typed
from chickenfoot.engine import Deal, Move, Tile, dealing
from chickenfoot.games.game import Round


class Position(NamedTuple):
    """A round up to a choice, with the move that was made there and the best one."""

    table: Table
    played: Round
    mistake: Move
    best: Move


def write(book: Notebook) -> Data:
    games = [game._asdict() | {"chances": dict(game.chances)} for game in book.games]
    return book._asdict() | {"games": games, "puzzles": [one._asdict() for one in book.puzzles]}


def read(stored: object) -> Notebook:
    data = typed(stored, dict, "data")
    puzzles = (
        Puzzle(day(one.get("day"), "day"), field(one, "cost", int), field(one, "position", dict))
        for one in items(data, "puzzles", dict)[:KEPT_PUZZLES]
    )
    games = map(_read_studied, items(data, "games", dict)[-STUDIED_GAMES:])
    return Notebook((*games,), (*puzzles,), field(data, "solved", int), field(data, "seeded", int))


def write_position(position: Position) -> Data:
    table, played = position.table, position.played
    return {
        "rules": vars(table.rules).copy(),
        "seats": saves.write_seats(table.seats),
        "center": played.deal.center,
        "first": played.deal.first,
        "deal": " ".join(map(str, played.deal.tiles)),
        "totals": [*played.watch().totals],
        "moves": saves.moves_text(played),
        "mistake": str(position.mistake),
        "best": str(position.best),
    }


def read_position(game: str, data: Data) -> Position:
    rules = saves.read_rules(game, data)
    table = Table(rules, saves.read_seats(data, rules))
    table.check_seats()
    tiles, totals = [*map(Tile.parse, field(data, "deal", str).split())], items(data, "totals", int)
    _, hands, boneyard, _ = dealing.cut(tiles, rules, len(table.seats), 0)
    deal = Deal(data.get("center"), hands, boneyard, data.get("first"))
    dealing.check(deal, rules)
    if len(totals) != len(hands):
        raise ValueError("totals should have a number for each seat")
    played = Round(deal, rules, tuple(totals))
    for move in field(data, "moves", str).split():
        played.play(move)
    mistake, best = (Move.parse(field(data, name, str)) for name in ("mistake", "best"))
    choices = played.observe(played.turn).choices
    named = [same for same in choices if mistake in same or best in same]
    if played.turn != table.you or len(named) != 2:
        raise ValueError("its moves are not two choices in its position")
    return Position(table, played, mistake, best)


def _read_studied(data: Data) -> Studied:
    chances = field(data, "chances", dict)
    costs = {habit: tuple(items(chances, habit, int)) for habit in chances}
    rounds = tuple(items(data, "rounds", int))
    return Studied(field(data, "id", str), field(data, "number", int), rounds, costs)
