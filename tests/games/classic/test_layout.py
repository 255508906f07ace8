"""The snake is joined up and never touches itself, doubles lie crosswise, and no tile moves."""

from itertools import product
from random import Random
from statistics import median

import pytest

from chickenfoot import ClassicRules, Game
from chickenfoot.engine import CENTER, full_set
from chickenfoot.games.classic import layout as snake
from tests.games.geometry import check_winding, corners, fitted_scale

ASPECTS = (0.6, 0.8, 1.0, 1.25, 2.0, 3.1)
SEEDS = 6
# Which tile and line are taken first, other things being random.
HABITS = {
    "any": lambda tile, line: 0,
    "doubles first": lambda tile, line: tile.is_double,
    "doubles last": lambda tile, line: not tile.is_double,
    "one end": lambda tile, line: (line == "2", tile.is_double),
    "one arm": lambda tile, line: (line == "3", not tile.is_double or line != "3"),
    "the arms": lambda tile, line: (line in "34", tile.is_double),
}


def positions(rules, habit, seed):
    """The lines and the order of play after each tile, for as long as any of the set fits."""
    board, source, order = rules.new_board(2), Random(seed), ()
    left = [*full_set(rules.top)]
    plays = [(tile, CENTER) for tile in left]
    while plays:
        tile, label = max(plays, key=lambda play: (HABITS[habit](*play), source.random()))
        board.lay(0, tile, label)
        left.remove(tile)
        yield board.lines, (order := (*order, tile))
        plays = [(t, line.label) for t in left for line in board.open_lines(0) if line.end in t]


def lay_out(rules, aspect, lines, order):
    size = snake.table_size(len(full_set(rules.top)), aspect, has_spinner=rules.is_fives)
    return snake.lay_out(lines, order, size, has_spinner=rules.is_fives), size


def hubs(lines, order):
    spinner = next((tile for tile in order if tile.is_double), None)
    return {line.label: order[0] if line.label in "12" else spinner for line in lines}


@pytest.mark.parametrize("top", [6, 9])
@pytest.mark.parametrize("style", ["block", "fives"])
@pytest.mark.parametrize("aspect", ASPECTS)
def test_a_whole_set_lies_joined_and_clear_and_never_moves(aspect, style, top):
    rules, most = ClassicRules(style=style, top=top), 0
    for habit, seed in product(HABITS, range(SEEDS)):
        before = {}
        for lines, order in positions(rules, habit, seed):
            layout, _ = lay_out(rules, aspect, lines, order)
            assert before.items() < layout.tiles.items()
            before = layout.tiles
            if seed == 0:
                check_winding(layout, lines, hubs(lines, order))
        check_winding(layout, lines, hubs(lines, order))
        most = max(most, len(order))
    assert most >= {6: 28, 9: 50}[top]


@pytest.mark.parametrize("aspect", ASPECTS)
def test_the_snake_runs_across_the_whole_picture(aspect):
    shares = []
    for seed in range(20):
        table, source = Game.new(4, f"wide-{seed}", rules=ClassicRules()).round, Random(seed)
        while not table.is_over:
            table.play(source.choice(table.legal_moves()))
        layout = snake.of_board(table.watch(), aspect, (400 * aspect, 400))
        xs = [z.real for spot in layout.tiles.values() for z in corners(spot)]
        shares.append((max(xs) - min(xs)) * fitted_scale(layout, aspect, 1) / aspect)
    assert median(shares) > 0.85


def test_the_picture_keeps_still_until_the_snake_has_outgrown_the_table():
    rules = ClassicRules()
    bounds = [
        snake.steadied(*lay_out(rules, 3.0, *position)).bounds
        for position in positions(rules, "one end", 0)
    ]
    assert len(set(bounds[:4])) == 1 < len(set(bounds))
