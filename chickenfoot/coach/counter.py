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


def numbers_lacked(observation: Observation) -> list[list[int]]:
    """For each seat, those that it passed or drew on, unless it may have drawn one since."""
    from chickenfoot.bots.position import replay  # Loaded on first use, for a quicker start.
    from chickenfoot.bots.tileset import WITH

    numbers = range(observation.rules.top + 1)
    return [
        [n for n in numbers if slots and not any(WITH[n] & ~ruled_out for ruled_out in slots)]
        for slots in replay(observation)[1]
    ]
