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

# A side toe rests on the double's corner a little off its own middle, to clear the middle toe.
_TOE_OFFSET = 0.05


class Seat(NamedTuple):
    """Where a tile lies at one bend, and the point about which it turns."""

    middle: complex
    pivot: complex


class Joint:
    """A tile may bend from `least` to `most`, and looks best at `rest`."""

    def __init__(self, least: int, rest: int, most: int, seat: Callable[[int], Seat]) -> None:
        self.least, self.rest, self.most = least, rest, most
        self.seats = {bend: seat(bend) for bend in range(least, most + 1)}


def _hinge(limit: int, half_depth: float) -> Joint:
    """Against the end of a tile. At a bend the two keep touching at the inner corner."""

    def seat(bend: int) -> Seat:
        side = 0.5j if bend > 0 else -0.5j
        corner = 1 + HAIRLINE + side
        return Seat(corner + (half_depth - side) * DIRECTIONS[bend], corner)

    return Joint(-limit, 0, limit, seat)


def _square_on(bend: int) -> Joint:
    """Flat against the middle of a double's side or end."""
    edge = 1 if bend % 180 else 0.5
    seat = Seat((edge + HAIRLINE + 1) * DIRECTIONS[bend], 0j)
    return Joint(bend, bend, bend, lambda _: seat)


def _on_corner(corner: complex, least: int, rest: int, most: int) -> Joint:
    """With its end resting on a corner of a double."""
    outward = 1j if corner.real * corner.imag > 0 else -1j
    reach = 1 + HAIRLINE + _TOE_OFFSET * outward
    return Joint(least, rest, most, lambda bend: Seat(corner + reach * DIRECTIONS[bend], corner))


END_TO_END = _hinge(40, half_depth=1)
CROSSWISE = _hinge(30, half_depth=0.5)
TOE_JOINTS = {
    "a": _on_corner(0.5 - 1j, -70, -40, -24),
    "b": _square_on(0),
    "c": _on_corner(0.5 + 1j, 24, 40, 70),
}
LEG_JOINTS = {
    4: [_square_on(bend) for bend in (0, 90, 180, 270)],
    6: [
        _square_on(0),
        _on_corner(0.5 + 1j, 60, 60, 60),
        _on_corner(-0.5 + 1j, 120, 120, 120),
        _square_on(180),
        _on_corner(-0.5 - 1j, 240, 240, 240),
        _on_corner(0.5 - 1j, 300, 300, 300),
    ],
}
