"""What `lay_out` promises about its start, its `previous` and its last resort."""

from itertools import cycle, pairwise
from math import inf, nan
from random import Random

import pytest

from chickenfoot import Rules
from chickenfoot.app.layout import Spot, arranging, lay_out
from chickenfoot.engine import Tile
from tests.app.layout.boards import (
    ASPECTS,
    SQUARE,
    TALL,
    WIDE,
    boards_of,
    crowded_boards,
    seeded_round,
)
from tests.app.layout.geometry import (
    check_layout,
    corners,
    gap,
    moved_tiles,
    overlaps,
    places,
)
from tests.games.foot import extremes
from tests.games.foot.tables import started_board


def test_the_center_double_lies_alone_before_there_are_legs():
    layout = lay_out(9, ())
    assert layout[:3] == ({Tile(9, 9): (0, 0, 0)}, {}, (-1, -0.5, 1, 0.5))


@pytest.mark.parametrize("legs", [4, 6])
def test_legs_radiate_evenly_and_clockwise_from_the_top(legs):
    ends = lay_out(12, started_board(12, Rules(legs=legs)).lines).ends
    assert [spot.angle for spot in ends.values()] == list(range(-90, 270, 360 // legs))
    assert ends["1"] == (0, -1.52, -90)


@pytest.mark.parametrize(
    ("aspect", "center_angle", "leg_angles"),
    [(WIDE, -90, [-180, -135, -45, 0, 45, 135]), (TALL, 0, [-90, -45, 45, 90, 135, 225])],
)
def test_legs_lean_along_a_long_table(aspect, center_angle, leg_angles):
    layout = lay_out(12, started_board(12, Rules()).lines, aspect=aspect)
    assert layout.tiles[Tile(12, 12)] == (0, 0, center_angle)
    assert [spot.angle for spot in layout.ends.values()] == leg_angles


@pytest.mark.parametrize("aspect", [0, -1, inf, nan])
def test_an_aspect_that_is_no_shape_is_refused(aspect):
    with pytest.raises(ValueError, match="aspect must be a positive number"):
        lay_out(12, (), aspect=aspect)


def test_a_foot_with_room_is_square_and_its_toes_fan_evenly():
    board = started_board(12, Rules())
    for leg in range(6):
        board.lay(0, Tile(leg, 12), str(leg + 1))
    board.lay(0, Tile(0, 7), "1")
    board.lay(0, Tile(7, 7), "1")
    layout = lay_out(12, board.lines)
    assert layout.tiles[Tile(7, 7)] == (0, -5.06, 0)
    assert [layout.ends[toe].angle for toe in ("1a", "1b", "1c")] == [-130, -90, -50]


def test_a_tile_with_room_lands_on_the_spot_that_was_kept_for_it():
    table = extremes.biggest_hand()
    before = lay_out(12, table.lines)
    move = next(move for move in table.legal_moves() if not move.tile.is_double)
    table.play(move)
    assert lay_out(12, table.lines, before).tiles[move.tile] == before.ends[move.line]


@pytest.mark.parametrize("toes", [0, 1, 2])
def test_a_closed_foot_may_have_too_few_toes(toes):
    lines = next(
        table.lines
        for table in map(seeded_round, range(4, 5000, 5))
        if table.deal.center == 6 and toes in toe_counts(table.lines)
    )
    check_layout(6, lines, lay_out(6, lines))


def toe_counts(lines):
    feet = [line.label for line in lines if line.state == "foot"]
    return [sum(line.label[:-1] == foot for line in lines) for foot in feet]


@pytest.mark.parametrize("aspect", ASPECTS)
def test_the_bounds_hug_the_tiles_and_the_ends(aspect):
    layout = lay_out(12, extremes.most_lines().lines, aspect=aspect)
    points = [corner for spot in places(layout).values() for corner in corners(spot)]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    assert layout.bounds == pytest.approx((min(xs), min(ys), max(xs), max(ys)), abs=0.002)


def test_an_unchanged_board_gets_the_same_layout_back():
    lines = extremes.most_lines().lines
    layout = lay_out(12, lines)
    assert lay_out(12, list(lines), layout) is layout


@pytest.mark.parametrize(("before", "after"), [(WIDE, TALL), (TALL, SQUARE), (SQUARE, WIDE)])
def test_a_previous_made_for_another_aspect_is_laid_afresh(before, after):
    lines = extremes.most_lines().lines
    previous = lay_out(12, lines, aspect=before)
    assert lay_out(12, lines, previous, after) == lay_out(12, lines, aspect=after)


def test_equal_calls_give_equal_layouts_and_leave_previous_alone():
    boards = boards_of(extremes.most_lines())
    previous = lay_out(12, boards[30])
    assert lay_out(12, boards[-1], previous) == lay_out(12, boards[-1], previous)
    assert previous == lay_out(12, boards[30])


def test_stepping_back_through_a_round_hardly_moves_a_tile():
    moves = []
    for table, aspect in zip(map(seeded_round, range(20)), cycle(ASPECTS)):
        center, layouts = table.deal.center, [None]
        for lines in reversed(boards_of(table)):
            layouts.append(lay_out(center, lines, layouts[-1], aspect))
            check_layout(center, lines, layouts[-1], layouts[-2])
        moves += [bool(moved_tiles(*pair)) for pair in pairwise(layouts[1:])]
    assert sum(moves) / len(moves) < 0.01


@pytest.mark.parametrize("aspect", ASPECTS)
def test_previous_may_be_any_board_of_any_round(aspect):
    random, layout = Random(1), None
    for table in map(seeded_round, range(20)):
        for lines in random.choices(boards_of(table), k=4):
            layout = lay_out(table.deal.center, lines, layout, aspect)
            check_layout(table.deal.center, lines, layout)


def test_previous_may_be_another_way_that_the_same_round_could_have_gone():
    layout = None
    for lines in (crowded_boards(seed)[12] for seed in range(40)):
        layout = lay_out(12, lines, layout)
        check_layout(12, lines, layout)


def test_the_last_resort_overlaps_nothing_and_is_not_built_upon(monkeypatch):
    lines = crowded_boards(2)[-1]
    with monkeypatch.context() as patch:
        patch.setattr(arranging, "ATTEMPTS", [arranging.Attempt(elbow_room=7, effort=-1)])
        spread = lay_out(12, lines)
    assert overlaps(spread) == []
    with pytest.raises(AssertionError, match="does not touch"):
        check_layout(12, lines, spread)

    earlier = crowded_boards(2)[40]
    check_layout(12, earlier, lay_out(12, earlier, spread))


@pytest.mark.parametrize(
    ("other", "distance"),
    [(Spot(3, 0, 0), 1), (Spot(0, 2, 90), 0.5), (Spot(1.9, 0, 0), -1), (Spot(0, 0, 90), -1)],
)
def test_the_checks_measure_gaps_truly(other, distance):
    assert gap(Spot(0, 0, 0), other) == pytest.approx(distance)


def test_the_checks_notice_a_tile_that_is_turned_round():
    table = extremes.longest_line()
    layout = lay_out(12, table.lines)
    for tile, spot in layout.tiles.items():
        turned = {**layout.tiles, tile: spot._replace(angle=spot.angle + 180)}
        with pytest.raises(AssertionError):
            check_layout(12, table.lines, layout._replace(tiles=turned))
