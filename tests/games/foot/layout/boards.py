"""Seeded rounds, as the boards that a player would see one after another."""

from random import Random
from typing import NamedTuple

from chickenfoot import Round, Rules, create_bot
from chickenfoot.engine import Line, Tile, dealing, full_set
from chickenfoot.games.foot.layout import lay_out
from tests.games.foot.tables import started_board

ASPECTS = WIDE, BROAD, SQUAT, TALL = 3.0, 2.0, 1.2, 0.7
BOXES = {WIDE: (1354, 446), BROAD: (940, 446), SQUAT: (312, 260), TALL: (382, 548)}

HOUSE_RULES = [
    Rules(top=15, hand_size=21, dead_foot="close"),
    Rules.presets()["double-9"],
    Rules.presets()["children"],
    Rules(legs=4),
    Rules(opening="holder", dead_foot="close"),
]


class Board(NamedTuple):
    center: int
    lines: tuple[Line, ...]
    order: tuple[Tile, ...]

    def layout(self, aspect):
        return lay_out(*self, aspect)


def standard_round(seed, policy):
    """A finished round of four players, who are all "random" or all bots of that level."""
    random = Random(seed)
    table = _dealt(seed, Rules(), 4, random)
    bot = None if policy == "random" else create_bot(policy, seed)
    while not table.is_over:
        seen = table.observe(table.turn)
        table.play(bot.choose(seen) if bot else random.choice(seen.legal_moves))
    return table


def seeded_round(seed, rules):
    """A finished round: 2 to 4 players, random or heaviest-first."""
    random = Random(seed)
    table = _dealt(seed, rules, 2 + seed % 3, random)
    while not table.is_over:
        moves = table.legal_moves()
        if seed % 2 and moves[0].tile:
            heaviest = max(rules.points(move.tile) for move in moves)
            moves = [move for move in moves if rules.points(move.tile) == heaviest]
        table.play(random.choice(moves))
    return table


def _dealt(seed, rules, players, random):
    index = random.randrange(rules.round_count)
    return Round(
        dealing.cut(dealing.shuffle(str(seed), rules, index), rules, players, index), rules
    )


def boards_of(table):
    """The board at the start of a round, and after each tile that was played in it."""
    again = table.rewound(0)
    boards = [Board(table.deal.center, again.lines, ())]
    for _, move in table.history:
        again.play(move)
        if move.tile:
            boards.append(Board(table.deal.center, again.lines, (*boards[-1].order, move.tile)))
    return boards


def crowded_boards(seed):
    """The board after each play, when tiles are picked from the whole set to crowd one leg.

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

    boards = [Board(12, board.lines, ())]
    while plays := [
        (t, line.label) for t in tiles for line in board.open_lines(0) if line.end in t
    ]:
        tile, label = max(plays, key=appeal)
        board.lay(0, tile, label)
        tiles.remove(tile)
        boards.append(Board(12, board.lines, (*boards[-1].order, tile)))
    return boards
