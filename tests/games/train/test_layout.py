"""The station: each train is joined up, keeps to its own strip, and is seldom laid anew."""

from functools import cache
from itertools import combinations, pairwise

import pytest

from chickenfoot.games.train import layout as station
from tests.games.geometry import check_winding, corners, moved_tiles
from tests.games.train import extremes

ASPECTS = (0.6, 0.9, 1.25, 2.0, 3.1)


@cache
def boards():
    others = (extremes.played(f"station-{n}", players) for n, players in enumerate((2, 3, 4, 10)))
    return extremes.longest_train(), *others


def positions(table):
    replay = table.rewound(0)
    for _, move in table.history:
        replay.play(move)
        if move.tile:
            yield replay.lines


def box(scenery):
    (x, y, _), across, down = scenery.spot, scenery.length / 2, scenery.width / 2
    return x - across, y - down, x + across, y + down


def holds(edges, point):
    left, top, right, bottom = edges
    return left < point.real < right and top < point.imag < bottom


@pytest.mark.parametrize("aspect", ASPECTS)
def test_every_tile_is_in_the_picture_joined_to_the_last_and_clear_of_the_rest(aspect):
    for table in boards():
        for lines in [*positions(table)][::-4]:
            layout = station.lay_out(12, lines, aspect)
            check_winding(layout, lines)
        assert set(station.lay_out(12, table.lines, aspect).tiles) == set(table.watch().played())


@pytest.mark.parametrize("aspect", ASPECTS)
def test_a_train_keeps_to_its_own_strip_and_off_its_plate(aspect):
    for table in boards():
        layout = station.lay_out(12, table.lines, aspect)
        boxes = {(one.kind, one.line): box(one) for one in layout.scenery}
        for line in table.lines:
            points = [z for tile in line.tiles for z in corners(layout.tiles[tile])]
            assert all(holds(boxes["strip", line.label], z) for z in points)
            assert not any(holds(boxes["plate", line.label], z) for z in points)
        for a, b in combinations((boxes["strip", line.label] for line in table.lines), 2):
            assert a[3] < b[1] or b[3] < a[1] or a[2] <= b[0] or b[2] <= a[0]


@pytest.mark.parametrize("aspect", ASPECTS)
def test_a_train_of_72_tiles_keeps_near_the_shape_of_its_space(aspect):
    left, top, right, bottom = station.lay_out(12, extremes.longest_train().lines, aspect).bounds
    assert 0.75 < (right - left) / (bottom - top) / aspect < 1.5


@pytest.mark.parametrize("aspect", ASPECTS)
def test_few_plays_slide_a_train_down_and_fewer_lay_one_anew(aspect):
    plays = slid = relaid = 0
    for table in boards():
        layouts = (station.lay_out(12, lines, aspect) for lines in positions(table))
        for before, after in pairwise(layouts):
            moved = [(before.tiles[tile], after.tiles[tile]) for tile in moved_tiles(before, after)]
            plays += 1
            slid += bool(moved)
            relaid += any((a.x, a.angle) != (b.x, b.angle) for a, b in moved)
    assert 0 < relaid < plays / 20
    assert slid < plays / 6
