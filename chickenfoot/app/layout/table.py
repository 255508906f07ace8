"""The shape of the table: its edges turn lines back, and a long table draws them to its ends."""

from collections.abc import Sequence
from math import inf, log
from typing import NamedTuple

from chickenfoot.app.layout.pieces import Piece

_STRAYING = 0.02  # For each degree still to turn, times the distance past an edge.
_DRIFT = 0.035  # For each degree off the length of the table, times how long the table is.

_TURNING_ROOM = 3  # A line starts to turn this far inside the box around what is laid.
_FAR_OUT = 5  # Beyond this far past an edge, a line is in no greater hurry to turn.
_AROUND = 110  # Degrees from straight at an edge at which a line has turned enough.


class Push(NamedTuple):
    """A cost of `strength` for each degree by which a heading is within `spread` of `shunned`."""

    shunned: int
    spread: int
    strength: float

    def cost(self, heading: int) -> float:
        turned = abs((heading - self.shunned + 180) % 360 - 180)
        return self.strength * max(0, self.spread - turned)


def pushes_at(
    point: complex, laid: Sequence[Piece], elbow_room: float, aspect: float
) -> list[Push]:
    """What the table asks of a line at `point`.

    A square table reaches at least `elbow_room` from its middle, and grows with what is laid. Any
    other is that square widened and flattened by `aspect`. So it is longer than was asked for,
    because branches fan out sideways whatever the table asks.
    """
    if elbow_room == inf:
        return []
    xs = [piece.middle.real for piece in laid]
    ys = [piece.middle.imag for piece in laid]
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    reach = max((right - left) / aspect, (bottom - top) * aspect) / 2
    out = point - complex(left + right, top + bottom) / 2

    pushes = []
    axes = (0, out.real, point.real, aspect), (90, out.imag, point.imag, 1 / aspect)
    for heading, from_middle, from_center, stretch in axes:
        past_edge = abs(from_middle) - max(elbow_room * stretch, reach * stretch - _TURNING_ROOM)
        if past_edge > 0:
            outward = _facing(heading, from_middle)
            pushes.append(Push(outward, _AROUND, _STRAYING * min(past_edge, _FAR_OUT)))
        elif stretch > 1:
            inward = _facing(heading, -from_center)
            pushes.append(Push(inward, 180, _DRIFT * log(stretch)))
    return pushes


def _facing(heading: int, distance: float) -> int:
    """`heading`, or its opposite if `distance` along it is clearly negative."""
    return heading if round(distance, 6) >= 0 else heading + 180
