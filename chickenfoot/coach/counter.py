"""The tile counter."""

from typing import NamedTuple

from chickenfoot.engine import Observation, Tile


class Count(NamedTuple):
    """How many unseen tiles show `number`, and whether its double is one of them."""

    number: int
    unseen: int
    double_out: bool


def count_unseen(observation: Observation) -> tuple[Count, ...]:
    unseen = observation.unseen()
    return tuple(
        Count(number, sum(number in tile for tile in unseen), Tile(number, number) in unseen)
        for number in range(observation.rules.top + 1)
    )
