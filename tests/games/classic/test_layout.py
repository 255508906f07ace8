"""The snake: nothing overlaps, it is joined up, doubles lie crosswise, and no tile ever moves."""

from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest

from chickenfoot import ClassicRules
from chickenfoot.engine import CENTER, full_set
from chickenfoot.games.classic import layout as snake
from tests.games.geometry import FURTHEST_TO_MATTER, corners, gap, point_on

ASPECTS = (0.7, 1.2, 2.0, 3.0)
JOINED = 0.05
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


def halves(tile, near, spot):
    """Where each number is. A double is met in its middle, or at either half."""
    places = [(near, point_on(spot, -0.5, 0)), (tile.other(near), point_on(spot, 0.5, 0))]
    return places + [(near, spot[:2])] * tile.is_double


@pytest.mark.parametrize("top", [6, 9])
@pytest.mark.parametrize("style", ["block", "fives"])
@pytest.mark.parametrize("aspect", ASPECTS)
def test_a_whole_set_lies_joined_and_clear_and_never_moves(aspect, style, top):
    rules, most = ClassicRules(style=style, top=top), 0
    for habit, seed in ((habit, seed) for habit in HABITS for seed in range(5)):
        before = {}
        for lines, order in positions(rules, habit, seed):
            layout, _ = lay_out(rules, aspect, lines, order)
            assert before.items() < layout.tiles.items()
            before = layout.tiles
        most, spots = max(most, len(order)), [*layout.tiles.values(), *layout.ends.values()]
        left, upper, right, lower = layout.bounds
        assert all(
            left < z.real < right and upper < z.imag < lower for s in spots for z in corners(s)
        )
        for one, other in combinations(spots, 2):
            assert dist(one[:2], other[:2]) > FURTHEST_TO_MATTER or gap(one, other) > 0, (
                habit,
                seed,
            )
        spinner = next(tile for tile in order if tile.is_double)
        for line in lines:
            hub = order[0] if line.label in "12" else spinner
            chain = [
                (hub, hub.low),
                *zip(line.tiles, (near for near, _ in line.halves()), strict=True),
            ]
            for (last, last_near), (tile, near) in pairwise(chain):
                a, b = layout.tiles[last], layout.tiles[tile]
                assert 0 < gap(a, b) < JOINED
                met = [at for number, at in halves(last, last_near, a) if number == near]
                meeting = b[:2] if tile.is_double else point_on(b, -0.5, 0)
                assert min(dist(at, meeting) for at in met) < 1 + JOINED
                assert not tile.is_double or (a.angle - b.angle) % 180 == 90
    assert most >= {6: 28, 9: 50}[top]


@pytest.mark.parametrize("aspect", ASPECTS)
def test_the_snake_turns_at_the_edge_of_the_table(aspect):
    rules = ClassicRules()
    *_, last = positions(rules, "one end", 0)
    layout, size = lay_out(rules, aspect, *last)
    along = [
        abs(z.real if aspect > 1 else z.imag) for s in layout.tiles.values() for z in corners(s)
    ]
    assert 0 <= max(size.real, size.imag) - max(along) < 2.6


def test_the_picture_keeps_still_until_the_snake_has_outgrown_the_table():
    rules = ClassicRules()
    bounds = [
        snake.steadied(*lay_out(rules, 0.7, *position)).bounds
        for position in positions(rules, "one end", 0)
    ]
    assert len(set(bounds[:8])) == 1 < len(set(bounds))
