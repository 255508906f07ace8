import pytest

from chickenfoot.coach.counter import count_unseen
from tests.bots.tables import TABLES, turns


@pytest.mark.parametrize("name", TABLES)
def test_the_counts_are_those_of_the_other_hands_and_the_boneyard(name):
    for table in turns(name, [0]):
        hidden = [tile for pile in (*table.hands[1:], table.boneyard) for tile in pile]
        assert count_unseen(table.observe(0)) == tuple(
            (number, sum(number in tile for tile in hidden), (number, number) in hidden)
            for number in range(table.rules.top + 1)
        )
