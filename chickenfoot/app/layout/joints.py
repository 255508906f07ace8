"""The ways in which a tile can rest against the one before it.

Points are complex numbers. A joint is described from the middle of the earlier tile, looking along
its line: the real axis runs ahead and the imaginary axis to the right. Bends are whole degrees,
clockwise. At every bend that a joint allows, a tile touches its parent and is clear of its parent,
its grandparent and its siblings, so none of that is ever checked while laying out.
"""

from collections.abc import Callable
from math import cos, radians, sin
from typing import NamedTuple

HAIRLINE = 0.02

# Rounded, since the last digit of a sine differs from one platform to the next.
DIRECTIONS = [
    complex(round(cos(radians(angle)), 12), round(sin(radians(angle)), 12)) for angle in range(360)
]

# A side branch rests on the double's corner a little off its own middle, to clear the middle one.
_BRANCH_OFFSET = 0.05


class Seat(NamedTuple):
    """Where a tile lies at one bend, and the point about which it turns."""

    middle: complex
    pivot: complex


class Joint:
    """A tile may bend from `least` to `most`, and looks best at `rest`."""

    def __init__(self, least: int, rest: int, most: int, seat: Callable[[int], Seat]) -> None:
        self.least, self.rest, self.most = least, rest, most
        self.seats = {bend: seat(bend) for bend in range(least, most + 1)}


def _hinge(limit: int, edge: float = 1, half_depth: float = 1, rest: int = 0) -> Joint:
    """Flat against the parent, `edge` from its middle. At a bend the inner corner still touches."""

    def seat(bend: int) -> Seat:
        side = 0.5j if bend > rest else -0.5j
        corner = (edge + HAIRLINE + side) * DIRECTIONS[rest]
        return Seat(corner + (half_depth - side) * DIRECTIONS[bend], corner)

    return Joint(rest - limit, rest, rest + limit, seat)


def _on_corner(corner: complex, least: int, rest: int, most: int) -> Joint:
    """With its end resting on a corner of a double."""
    outward = 1j if corner.real * corner.imag > 0 else -1j
    reach = 1 + HAIRLINE + _BRANCH_OFFSET * outward
    return Joint(least, rest, most, lambda bend: Seat(corner + reach * DIRECTIONS[bend], corner))


END_TO_END = _hinge(45)
CROSSWISE = _hinge(35, half_depth=0.5)
# For the lines that branch from a double, in order.
BRANCH_JOINTS = [
    _on_corner(0.5 - 1j, -80, -40, -22),
    _hinge(12, edge=0.5),
    _on_corner(0.5 + 1j, 22, 40, 80),
]
# For those that start from the center, by how many there are.
ROOT_JOINTS = {
    4: [_hinge(12, edge, rest=rest) for rest, edge in ((0, 0.5), (90, 1), (180, 0.5), (270, 1))],
    6: [
        _hinge(12, edge=0.5),
        _on_corner(0.5 + 1j, 30, 60, 60),
        _on_corner(-0.5 + 1j, 120, 120, 150),
        _hinge(12, edge=0.5, rest=180),
        _on_corner(-0.5 - 1j, 210, 240, 240),
        _on_corner(0.5 - 1j, 300, 300, 330),
    ],
}
