"""Rounds that stretch the screen."""

from functools import cache
from itertools import count

from chickenfoot import Game, TrainRules


def played(code, players, is_there=lambda _: False):
    """Everyone plays on the public train when they can, and keeps it going if they can."""
    table = Game.new(players, code, rules=TrainRules()).round
    while not table.is_over and not (table.turn == 0 and is_there(table)):
        seen = table.observe(table.turn)
        left = [*seen.unseen(), *seen.hand]

        def worth(move, seen=seen, left=left):
            end = move.tile.other(seen.end_of(move.line)) if move.tile else None
            return move.line == "m", sum(end in tile for tile in left)

        table.play(max(seen.legal_moves, key=worth))
    return table


def _first(players, is_there, start=0):
    tables = (played(f"extreme-{seed}", players, is_there) for seed in count(start))
    return next(table for table in tables if not table.is_over)


@cache
def longest_train():
    return _first(2, lambda table: max(len(line.tiles) for line in table.lines) >= 72)


@cache
def biggest_hand():
    return _first(2, lambda table: len(table.hands[0]) >= 27, start=3162)


@cache
def eight_trains():
    """With a marker, an open double, and a large hand."""

    def is_there(table):
        has_all = any(line.is_marked for line in table.lines) and table.observe(0).waiting()
        return has_all and len(table.hands[0]) >= 9

    return _first(8, is_there)
