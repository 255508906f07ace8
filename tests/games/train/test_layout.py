"""The station: nothing overlaps, each train is joined up, and tiles seldom move."""

from itertools import combinations, pairwise
from math import dist

import pytest

from chickenfoot.games.train import layout as station
from tests.games.geometry import FURTHEST_TO_MATTER, corners, gap, point_on
from tests.games.train import extremes

ASPECTS = (0.7, 1.2, 2.0, 3.0)
JOINED = 0.05


def boards():
    yield extremes.longest_train()
    yield from (extremes.played(f"station-{n}", players) for n, players in enumerate((2, 3, 4, 8)))


@pytest.mark.parametrize("aspect", ASPECTS)
def test_every_tile_is_in_the_picture_joined_to_the_last_and_clear_of_the_rest(aspect):
    for table in boards():
        layout = station.lay_out(12, table.lines, aspect).layout
        left, top, right, bottom = layout.bounds
        assert set(layout.tiles) == set(table.watch().played())
        for spot in layout.tiles.values():
            assert all(left < z.real < right and top < z.imag < bottom for z in corners(spot))
        for one, other in combinations(layout.tiles.values(), 2):
            assert dist(one[:2], other[:2]) > FURTHEST_TO_MATTER or gap(one, other) > 0
        for line in table.lines:
            spots = [*(layout.tiles[tile] for tile in line.tiles), layout.ends[line.label]]
            for last, spot in pairwise(spots):
                assert 0 < gap(last, spot) < JOINED
                # The halves that match are the ones that meet.
                assert dist(point_on(last, 0.5, 0), point_on(spot, -0.5, 0)) < 1.5


@pytest.mark.parametrize("aspect", ASPECTS)
def test_a_train_of_72_tiles_keeps_near_the_shape_of_its_space(aspect):
    lines = extremes.longest_train().lines
    left, top, right, bottom = station.lay_out(12, lines, aspect).layout.bounds
    assert 0.5 < (right - left) / (bottom - top) / aspect < 2


def test_few_plays_move_a_tile_that_is_down():
    plays = moving = 0
    for table in boards():
        replay, before = table.rewound(0), {}
        for _, move in table.history:
            replay.play(move)
            after = station.lay_out(12, replay.lines, 2.0).layout.tiles
            plays += bool(move.tile)
            moving += any(after[tile] != spot for tile, spot in before.items())
            before = after
    assert 0 < moving < plays / 25
