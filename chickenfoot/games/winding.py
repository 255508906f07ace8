"""A line of tiles that winds to and fro, and never touches itself.

Places are complex numbers. Lanes run along the real axis, and each is further up the imaginary
one. A place depends only on the tiles before it, so a tile that is down never moves.
"""

from math import inf
from typing import NamedTuple

GAP = 0.04  # At a joint.
CLEAR = 0.4  # Between tiles that are not joined.
_STEP = 2 + GAP
_CORNER = 1.5 + GAP  # What a turn needs beyond the last tile, if a double follows it.
_ONWARD = 1j


def room_for(tiles: int) -> float:
    """The length of a lane that holds so many tiles, and the turn after them."""
    return tiles * _STEP + _CORNER + GAP


class Place(NamedTuple):
    middle: complex
    way: complex  # From the tile's near half to its far one.


class Winding:
    """It starts from `tip` along `way`, and keeps between `left` and `right`.

    A double always lies crosswise, so a turn that is due waits for the tile after, which leaves
    from its end. Lanes are too close for two doubles to face each other: the later one stands
    aside, and the next lane keeps further off.
    """

    def __init__(self, tip: complex, way: complex, left: float, right: float) -> None:
        self.tip, self.way = tip, way
        self.next_lane = tip.imag + 2 if way != _ONWARD else inf  # It is no nearer than this.
        self.doubles: list[complex] = []  # The middles of those that stand across a lane.
        self._edges = {1: right, -1: -left}
        self._side = 1  # The way that this lane runs, or that the next will.
        self._double: complex | None = None  # The last tile's middle, if it is a double.

    def lay(self, *, is_double: bool) -> Place:
        if is_double:
            return self._lay_double()
        place = self.next_place()
        if place.way == _ONWARD != self.way:
            self._side = -self._side
        elif self.way == _ONWARD != place.way:
            self.next_lane = place.middle.imag + 2
        self.tip, self.way, self._double = place.middle + place.way, place.way, None
        return place

    def next_place(self) -> Place:
        """For a tile that is not a double."""
        side, edge = self._side, self._edges[self._side]
        if self.way != _ONWARD:
            if side * self.tip.real + _STEP + _CORNER <= edge:
                return self._straight_on()
            is_wide = self.next_lane > self.tip.imag + _STEP
            return self._turns(_ONWARD)[0 if is_wide else -1]
        for place in self._turns(side):
            has_room = side * place.middle.real + 1 + _CORNER <= edge
            if has_room and place.middle.imag >= self.next_lane:
                return place
        return self._straight_on()

    def badge_place(self) -> Place:
        """The next place, unless it turns past the tip: a badge there would cover the last tile."""
        place = self.next_place()
        return self._straight_on() if ((place.middle - self.tip) / self.way).real > 0 else place

    def _straight_on(self) -> Place:
        return Place(self.tip + self.way * (GAP + 1), self.way)

    def _turns(self, way: complex) -> list[Place]:
        """From a double's end. After any other tile, from beside its far half or past its tip."""
        if self._double is not None:
            return [Place(self._double + way * _STEP, way)]
        beside = self.tip - self.way / 2 + way * _CORNER
        return [Place(beside, way), Place(self.tip + self.way * (GAP + 0.5) + way / 2, way)]

    def _lay_double(self) -> Place:
        middle = self.tip + self.way * (GAP + 0.5)
        if self.way != _ONWARD:
            for other in self.doubles:
                if abs(other.real - middle.real) < 1 + CLEAR and other.imag < middle.imag:
                    middle = complex(middle.real, max(middle.imag, other.imag + 2 + CLEAR))
            if middle.imag > self.tip.imag:
                self.next_lane = middle.imag + 2 + CLEAR
            self.doubles.append(middle)
        self.tip, self._double = self.tip + self.way * (GAP + 1), middle
        return Place(middle, self.way * 1j)
