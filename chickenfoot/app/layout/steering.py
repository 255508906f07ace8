"""Which way a new piece points: straight on if it can, toward room, and not off the table."""

from collections.abc import Sequence
from math import atan2, degrees, inf

from chickenfoot.app.layout.clashes import clashes
from chickenfoot.app.layout.pieces import Piece

# What each turn away from a joint's rest costs, against the weights below. Left is a shade
# cheaper, so that rounding never has to settle a choice between mirror images.
_TURN_COSTS = {0: 0.0, -15: 0.25, 15: 0.253, -30: 0.52, 30: 0.526}
# A foot looks like one only while its double is nearly square and its toes nearly even.
_TOE_TURN_COSTS = {0: 0.0, -15: 0.5, 15: 0.506}
_DOUBLE_STIFFNESS = 2

_CROWDING = 4.5  # For pieces near the point that the line is heading for.
_STRAYING = 0.013  # For each degree still to turn, times the distance past the rim.
_CLASHING = 4  # For each unit that something would have to be pushed.

_LOOK_AHEAD = 3.5
_SIGHT = 8
_TURNING_ROOM = 3  # A line starts to turn this far inside the edge of what is on the table.
_FAR_OUT = 4  # Beyond this far past the rim, a line is in no greater hurry to turn.
_AROUND = 100  # Degrees from straight outward at which a line has turned enough.


def aim(piece: Piece, laid: Sequence[Piece], elbow_room: float) -> None:
    """Turn `piece` to its best bend, at which it may still clash.

    Within `elbow_room` of the middle of the table, nothing bends for the sake of compactness.
    """
    joint = piece.joint
    piece.turn_to(joint.rest)
    turn_costs = _TOE_TURN_COSTS if piece.parent.is_double else _TURN_COSTS
    turns = [turn for turn in turn_costs if joint.rest + turn in joint.seats]
    is_leg = piece.depth == 1
    if is_leg or turns == [0]:
        return
    in_sight = [other for other in laid if abs(other.middle - piece.middle) < _SIGHT]
    outward, past_rim = _bearings(piece.middle, laid, elbow_room)
    stiffness = _DOUBLE_STIFFNESS if piece.is_double else 1

    choices = []
    for turn in turns:
        piece.turn_to(joint.rest + turn)
        ahead = piece.middle + _LOOK_AHEAD * piece.direction
        crowding = sum([1 / (1 + abs(other.middle - ahead) ** 2) for other in in_sight])
        turned = abs((piece.heading - outward + 180) % 360 - 180)
        straying = past_rim * max(0, _AROUND - turned)
        cost = stiffness * turn_costs[turn] + _CROWDING * crowding + _STRAYING * straying
        choices.append((cost, piece.bend))

    # Clashes are slow to find, so they are sought only for a bend that could still win.
    best = (inf, joint.rest)
    for cost, bend in sorted(choices):
        if cost < best[0]:
            piece.turn_to(bend)
            depth = sum(clash.depth for clash in clashes(piece, in_sight))
            best = min(best, (cost + _CLASHING * depth, bend))
    piece.turn_to(best[1])


def _bearings(point: complex, laid: Sequence[Piece], elbow_room: float) -> tuple[float, float]:
    """The heading straight off the table from `point`, and how far past the rim it is."""
    xs = [piece.middle.real for piece in laid]
    ys = [piece.middle.imag for piece in laid]
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    rim = max(elbow_room, max(right - left, bottom - top) / 2 - _TURNING_ROOM)
    out = point - complex(left + right, top + bottom) / 2
    return degrees(atan2(out.imag, out.real)), min(max(0, abs(out) - rim), _FAR_OUT)
