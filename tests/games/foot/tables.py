"""Chicken Foot positions."""

from chickenfoot.engine import CENTER, Tile
from chickenfoot.games.foot.words import FootWords
from tests.games.tables import deal, play


def opened(first, second, **options):
    """Two players have filled four legs, which end in 1, 2, 3 and 4. Seat 0 is to move."""
    top = options.get("top", 12)
    table = deal(f"1-{top} 3-{top} {first}", f"2-{top} 4-{top} {second}", legs=4, **options)
    return play(table, " ".join(f"{leg}-{top}@{leg}" for leg in range(1, 5)))


def foot_is_dead(table):
    return "cannot be finished" in FootWords(table.rules, [], None).warning(table.watch())


def started_board(center, rules):
    board = rules.new_board(2)
    board.lay(0, Tile(center, center), CENTER)
    return board
