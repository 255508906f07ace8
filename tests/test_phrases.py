import pytest

from chickenfoot.phrases import rounded


@pytest.mark.parametrize(
    ("value", "whole"),
    [(0, 0), (0.49999999999999994, 0), (0.5, 1), (1.5, 2), (2.4, 2), (2.5, 3), (2.99, 3), (7, 7)],
)
def test_halves_round_away_from_zero(value, whole):
    assert (rounded(value), rounded(-value)) == (whole, -whole)
