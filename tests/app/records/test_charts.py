from itertools import pairwise

import pytest

from chickenfoot import games
from chickenfoot.app.kit import charts
from tests.app.tab import text_of, walk


@pytest.mark.parametrize("game", games.TITLES)
@pytest.mark.parametrize("rating", [600, 1500, 2200])
def test_the_levels_names_are_in_order_apart_and_inside_the_chart(game, rating):
    chart = charts.rating([(rating, 300)], games.scale(game).ratings)
    heights = {text_of(node): node[1]["y"] for node in walk(chart) if node[0] == "text"}
    from_the_top = [float(heights[level]) for level in reversed(games.scale(game).ratings)]
    assert all(lower - upper >= 11 for upper, lower in pairwise([-1, *from_the_top, 164]))
