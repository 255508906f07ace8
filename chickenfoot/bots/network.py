"""Expert's judgment at a glance: a small learned network that rates plays."""

from functools import cache
from itertools import islice, pairwise
from operator import mul

# The sums are of whole numbers, because Python 3.12 changed how sum() rounds floats.
_ONE = 1000


@cache
def _load(sizes: tuple[int, ...], thousandths: str) -> list[list[list[int]]]:
    values = map(int, thousandths.split())
    return [
        [list(islice(values, inputs + 1)) for _ in range(units)]
        for inputs, units in pairwise(sizes)
    ]


def rating(sizes: tuple[int, ...], thousandths: str, features: list[float]) -> float:
    """By the network in a game's `weights` module. Higher is better."""
    *hidden, (output,) = _load(sizes, thousandths)
    # The nudge keeps a feature such as 1/16 off the boundary, where its last bit would matter.
    signals = [int(feature * _ONE + 0.499) for feature in features]
    for layer in hidden:
        signals.append(_ONE)
        signals = [max(0, sum(map(mul, unit, signals)) // _ONE) for unit in layer]
    return sum(map(mul, output, [*signals, _ONE])) / _ONE**2
