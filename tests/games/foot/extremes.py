"""Legal rounds at the limits of what real play reaches.

Each is an unfinished two-player round under the standard rules, with the 12-12 in the center and
seat 0 to move with a tile that fits.
"""

from random import Random

from chickenfoot import Round
from chickenfoot.engine import Tile, full_set

CENTER = 12


def most_lines():
    """42 lines: every double is down, and every toe is filled."""

    def doubles_first(move, line, lines):
        return move.tile.is_double

    return _steer(25, doubles_first, lambda lines: sum(bool(x.tiles) for x in lines) == 42)


def longest_line():
    """A line of 25 tiles."""

    def keep_one_line_going(move, line, lines):
        return not move.tile.is_double, len(line.tiles)

    return _steer(1, keep_one_line_going, lambda lines: any(len(x.tiles) == 25 for x in lines))


def deepest_label():
    """A label of 11 letters: feet nested ten deep."""

    def nest_feet(move, line, lines):
        is_deepest = len(line.label) == max(len(x.label) for x in lines)
        if move.tile.is_double:
            return 2 if is_deepest else -1
        return int(is_deepest)

    return _steer(15, nest_feet, lambda lines: any(len(x.label) == 11 and x.tiles for x in lines))


def biggest_hand():
    """Seat 0 holds 41 tiles, having drawn 26 while seat 1 filled the legs."""
    twelves = [tile for tile in _tiles() if CENTER in tile]
    others = [tile for tile in _tiles() if CENTER not in tile]
    hands = [others[:15], twelves[:5] + others[15:25]]
    table = Round.from_deal(CENTER, hands, others[25:71] + twelves[5:] + others[71:])
    while not all(line.tiles for line in table.lines):
        table.play(table.legal_moves()[0])
    return table


def _tiles():
    return [tile for tile in full_set(CENTER) if tile != Tile(CENTER, CENTER)]


def _steer(seed, preference, is_reached):
    """Both seats make the play they prefer, on a deal for which that is known to get there."""
    random = Random(seed)
    tiles = sorted(_tiles(), key=lambda _: random.random())
    table = Round.from_deal(CENTER, [tiles[:15], tiles[15:30]], tiles[30:])
    while not table.is_over:
        moves = table.legal_moves()
        if moves[0].tile is None:
            table.play(moves[0])
        elif table.turn == 0 and is_reached(table.lines):
            return table
        else:
            lines = table.lines
            by_label = {line.label: line for line in lines}
            table.play(max(moves, key=lambda move: preference(move, by_label[move.line], lines)))
    raise ValueError(f"the round dealt by seed {seed} ended before it reached its extreme")
