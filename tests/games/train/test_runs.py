from functools import cache
from random import Random

import pytest

from chickenfoot import TrainRules
from chickenfoot.bots.tileset import tile_set
from chickenfoot.engine import full_set
from chickenfoot.games import strategy_for
from chickenfoot.games.train import runs
from tests.bots.tables import new_round
from tests.games import tables


def best_by_trying_every_order(hand, start, points):
    @cache
    def best(left, end):
        onward = ((tile, best(left - {tile}, tile.other(end))) for tile in left if end in tile)
        return max(((n + 1, shed + points(tile)) for tile, (n, shed) in onward), default=(0, 0))

    return best(frozenset(hand), start)


def laid(hand, start, double_blank=0):
    run = runs.in_order(runs.longest_run(tile_set(hand), start, double_blank), start)
    assert len(set(run)) == len(run)
    for tile in run:
        assert tile in hand
        assert start in tile
        start = tile.other(start)
    return run


@pytest.mark.parametrize(
    ("top", "size", "hands"), [(12, 4, 100), (12, 15, 200), (12, 21, 20), (9, 12, 100), (6, 12, 50)]
)
def test_the_run_has_the_most_tiles_and_then_the_most_points(top, size, hands):
    source, points = Random(size), TrainRules(double_blank=25).points
    for _ in range(hands):
        hand, start = source.sample(full_set(top), size), source.randrange(top + 1)
        run = laid(hand, start, 25)
        assert (len(run), sum(map(points, run))) == best_by_trying_every_order(hand, start, points)


@pytest.mark.parametrize("size", [27, 45, 80])
def test_a_huge_hand_still_gets_a_run_of_nearly_all_its_tiles(size):
    source = Random(size)
    for _ in range(10):
        hand = source.sample(full_set(12), size)
        assert len(laid(hand, hand[0].low)) >= size - 10


def test_a_seat_has_its_run_out_of_turn_and_from_its_own_end():
    table = tables.deal("1-12 1-2 1-1 5-6", "3-12 3-4 4-9 7-8", kind=TrainRules)

    def run_of(seat):
        return " ".join(map(str, strategy_for(table.observe(seat)).longest_run()))

    assert (run_of(0), run_of(1)) == ("1-12 1-1 1-2", "3-12 3-4 4-9")
    table.play("1-12@1")
    assert run_of(0) == "1-1 1-2"


def test_before_the_center_is_laid_the_run_starts_from_its_number_and_leaves_it_out():
    table = tables.deal("12-12 1-12 1-2", "2-12 3-4 5-6", kind=TrainRules, opening="holder")
    assert [*map(str, strategy_for(table.observe(0)).longest_run())] == ["1-12", "1-2"]


def test_a_game_without_trains_has_no_run():
    assert strategy_for(new_round("standard-2", 0).observe(0)).longest_run() == []
