"""Expert's judgment at a glance: a small learned network that rates plays."""

from itertools import islice, pairwise
from operator import mul

from chickenfoot.games.foot.weights import LAYERS, THOUSANDTHS

# The sums are of whole numbers, because Python 3.12 changed how sum() rounds floats.
_ONE = 1000


def _load() -> list[list[list[int]]]:
    values = map(int, THOUSANDTHS.split())
    return [
        [list(islice(values, inputs + 1)) for _ in range(units)]
        for inputs, units in pairwise(LAYERS)
    ]


*_HIDDEN, (_OUTPUT,) = _load()


def rating(features: list[float]) -> float:
    """Higher is better. Only differences between the plays of one position have a meaning."""
    # The nudge keeps a feature such as 1/16 off the boundary, where its last bit would matter.
    signals = [int(feature * _ONE + 0.499) for feature in features]
    for layer in _HIDDEN:
        signals.append(_ONE)
        signals = [max(0, sum(map(mul, unit, signals)) // _ONE) for unit in layer]
    return sum(map(mul, _OUTPUT, [*signals, _ONE])) / _ONE**2
