"""What `lay_out` promises about its start, its memory and its last resort."""

from itertools import count, pairwise
from math import inf, nan
from random import Random

import pytest

from chickenfoot import Rules
from chickenfoot.engine import Tile
from chickenfoot.games.foot import layout as package
from chickenfoot.games.foot.layout import lay_out, remembering, spread
from chickenfoot.games.layout import Spot
from tests.games.foot import extremes
from tests.games.foot.layout.boards import (
    ASPECTS,
    HOUSE_RULES,
    TALL,
    WIDE,
    boards_of,
    crowded_boards,
    seeded_round,
    standard_round,
)
from tests.games.foot.tables import started_board
from tests.games.geometry import check_apart, check_layout, gap, moved_tiles


def forget():
    package._layout.cache_clear()
    remembering._known.clear()


def afresh(board, aspect):
    forget()
    return board.layout(aspect)


def test_the_center_double_lies_alone_before_there_are_legs():
    assert lay_out(9, (), (), 1)[:5] == ({Tile(9, 9): (0, 0, 0)}, {}, (-1, -0.5, 1, 0.5), {}, ())


@pytest.mark.parametrize(
    ("legs", "aspect", "center_angle", "leg_angles"),
    [
        (4, 1, 0, [-90, 0, 90, 180]),
        (6, TALL, 0, [-90, -40, 40, 90, 140, 220]),
        (6, WIDE, -90, [-180, -130, -50, 0, 50, 130]),
    ],
)
def test_legs_radiate_clockwise_and_lean_along_the_table(legs, aspect, center_angle, leg_angles):
    layout = lay_out(12, started_board(12, Rules(legs=legs)).lines, (), aspect)
    assert layout.tiles[Tile(12, 12)] == (0, 0, center_angle)
    assert [spot.angle for spot in layout.ends.values()] == leg_angles


@pytest.mark.parametrize("aspect", [0, -1, inf, nan])
def test_an_aspect_that_is_no_shape_is_refused(aspect):
    with pytest.raises(ValueError, match="aspect must be a positive number"):
        lay_out(12, (), (), aspect)


def test_an_order_that_is_not_the_boards_is_refused():
    center, lines, order = boards_of(extremes.most_lines())[30]
    for wrong in order[:-1], order[::-1], (*order, order[-1]):
        with pytest.raises(ValueError, match="order"):
            lay_out(center, lines, wrong, 1)


def test_the_order_may_start_with_the_center_double():
    center, lines, order = board = boards_of(extremes.most_lines())[-1]
    assert lay_out(center, lines, (Tile(12, 12), *order), WIDE) == board.layout(WIDE)


def test_a_foot_with_room_is_square_and_its_toes_fan_evenly():
    board, order = started_board(12, Rules()), [Tile(leg, 12) for leg in range(6)]
    for leg, tile in enumerate(order, 1):
        board.lay(0, tile, str(leg))
    board.lay(0, Tile(0, 0), "1")
    layout = lay_out(12, board.lines, [*order, Tile(0, 0)], WIDE)
    assert layout.tiles[Tile(0, 0)] == (-3.04, 0, -90)
    assert [layout.ends[toe].angle for toe in ("1a", "1b", "1c")] == [-213, -180, -147]


def test_a_tile_that_is_needed_lands_on_its_spot_and_moves_nothing():
    for earlier, board in pairwise(boards_of(extremes.most_lines())):
        [line] = [line for line in board.lines if board.order[-1] in line.tiles]
        if len(line.tiles) == 1:
            before, after = earlier.layout(TALL), board.layout(TALL)
            assert after.tiles[board.order[-1]] == before.ends[line.label]
            assert moved_tiles(before, after) == []


@pytest.mark.parametrize("toes", [0, 1, 2])
def test_a_closed_foot_may_have_too_few_toes(toes):
    rounds = (seeded_round(seed, Rules.presets()["children"]) for seed in count())
    boards = boards_of(next(played for played in rounds if toes in toe_counts(played.lines)))
    forget()
    layouts = [board.layout(TALL) for board in boards]
    for board, layout in zip(boards, layouts, strict=True):
        check_layout(board, layout)
        assert afresh(board, TALL) == layout


def toe_counts(lines):
    feet = [line.label for line in lines if line.state == "foot"]
    return [sum(line.parent == foot for line in lines) for foot in feet]


@pytest.mark.parametrize("rules", [Rules(), *HOUSE_RULES])
def test_a_reload_and_an_undo_lay_the_board_as_play_did(rules):
    for seed, aspect in enumerate(ASPECTS):
        boards = boards_of(seeded_round(seed, rules))
        played = [board.layout(aspect) for board in boards]
        assert afresh(boards[-1], aspect) == played[-1]
        assert [board.layout(aspect) for board in reversed(boards)] == played[::-1]
        assert afresh(boards[len(boards) // 2], aspect) == played[len(boards) // 2]


def test_no_call_depends_on_those_before_it():
    """The rounds of one seed share a deal, so they are ways in which one round could have gone."""
    random = Random(1)
    rounds = [standard_round(seed, policy) for seed in (0, 1) for policy in ("random", "easy")]
    boards = [board for played in rounds for board in boards_of(played)]
    calls = [(random.choice(boards), random.choice([*ASPECTS, 1, 0.5])) for _ in range(60)]
    in_turn = [board.layout(aspect) for board, aspect in calls]
    assert in_turn == [afresh(board, aspect) for board, aspect in calls]


def test_only_a_play_that_is_new_is_worked_out(monkeypatch):
    boards, plays = boards_of(extremes.longest_line()), []
    layout = afresh(boards[-2], WIDE)
    monkeypatch.setattr(
        remembering, "after", lambda *given: plays.append(given) or spread.after(*given)
    )
    center, lines, order = boards[-2]
    assert lay_out(center, list(lines), list(order), WIDE) is layout
    for board in boards[-1], boards[10], boards[-1]:
        board.layout(WIDE)
    assert len(plays) == 1


def test_the_last_resort_overlaps_nothing(monkeypatch):
    board = crowded_boards(2)[-1]
    monkeypatch.setattr(spread, "shuffled", lambda *given: None)
    layout = afresh(board, 1)
    forget()
    check_apart(board, layout, {*layout.tiles, *layout.ends})
    with pytest.raises(AssertionError, match="does not touch"):
        check_layout(board, layout)


@pytest.mark.parametrize(
    ("other", "distance"),
    [(Spot(3, 0, 0), 1), (Spot(0, 2, 90), 0.5), (Spot(1.9, 0, 0), -1), (Spot(0, 0, 90), -1)],
)
def test_the_checks_measure_gaps_truly(other, distance):
    assert gap(Spot(0, 0, 0), other) == pytest.approx(distance)


def test_the_checks_notice_a_tile_that_is_turned_round():
    board = boards_of(extremes.longest_line())[-1]
    layout = board.layout(1)
    for tile in board.order:
        spot = layout.tiles[tile]
        turned = {**layout.tiles, tile: spot._replace(angle=spot.angle + 180)}
        with pytest.raises(AssertionError):
            check_layout(board, layout._replace(tiles=turned))


def test_the_checks_notice_a_badge_on_a_tile():
    board = boards_of(extremes.longest_line())[-1]
    layout = board.layout(1)
    label, end = next(iter(layout.ends.items()))
    turned = {**layout.ends, label: end._replace(angle=end.angle + 60)}
    with pytest.raises(AssertionError, match="badge"):
        check_apart(board, layout._replace(ends=turned), {label})
