"""Seeded rounds, as the boards that a player would see one after another."""

from random import Random

from chickenfoot import Round, Rules
from chickenfoot.engine import dealing, full_set
from tests.games.foot.tables import started_board

ASPECTS = WIDE, SQUARE, TALL = 2.6, 1.0, 0.7

HOUSE_RULES = [
    Rules.presets()["double-9"],
    Rules.presets()["children"],
    Rules(legs=4),
    Rules(opening="holder", dead_foot="close"),
]


def seeded_round(seed):
    """A finished round: 2 to 4 players, random or heaviest-first, one in five with house rules."""
    random = Random(seed)
    rules = random.choice(HOUSE_RULES) if seed % 5 == 4 else Rules()
    index = random.randrange(rules.round_count)
    tiles = dealing.shuffle(str(seed), rules, index)
    table = Round(dealing.cut(tiles, rules, 2 + seed % 3, index), rules)
    while not table.is_over:
        moves = table.legal_moves()
        if seed % 2 and moves[0].tile:
            heaviest = max(rules.points(move.tile) for move in moves)
            moves = [move for move in moves if rules.points(move.tile) == heaviest]
        table.play(random.choice(moves))
    return table


def boards_of(table):
    """The lines at the start of a round, and after each tile that was played in it."""
    again = table.rewound(0)
    boards = [again.lines]
    for _, move in table.history:
        again.play(move)
        if move.tile:
            boards.append(again.lines)
    return boards


def crowded_boards(seed):
    """The lines after each play, when tiles are picked from the whole set to crowd one leg.

    Doubles go down as soon as they fit, and as near the center, or as far from it, as they can.
    """
    random = Random(seed)
    board = started_board(12, Rules(legs=random.choice([4, 6, 6]), dead_foot="close"))
    tiles = [tile for tile in full_set(12) if tile != (12, 12)]
    crowded_legs = "123"[: random.randint(1, 3)]
    love_of_depth = random.choice([-2, -0.5, 0, 1])
    love_of_doubles = random.choice([0, 50, 50])

    def appeal(play):
        tile, label = play
        nesting = love_of_depth * len(label) + love_of_doubles * tile.is_double
        return 100 * (label[0] in crowded_legs) + nesting + 2 * random.random()

    boards = [board.lines]
    while plays := [
        (t, line.label) for t in tiles for line in board.open_lines(0) if line.end in t
    ]:
        tile, label = max(plays, key=appeal)
        board.lay(0, tile, label)
        tiles.remove(tile)
        boards.append(board.lines)
    return boards
