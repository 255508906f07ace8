"""Which way a new piece points: straight on if it can, toward room, and not off the table."""

from collections.abc import Sequence
from math import inf

from chickenfoot.app.layout.clashes import clashes
from chickenfoot.app.layout.pieces import Piece
from chickenfoot.app.layout.table import pushes_at

# What each turn away from a joint's rest costs, against the weights below. Left is a shade
# cheaper, so that rounding never has to settle a choice between mirror images.
_TURN_COSTS = {0: 0.0, -15: 0.25, 15: 0.253, -30: 0.52, 30: 0.526}
# A fork looks like one only while its double is nearly square and its branches nearly even.
_BRANCH_TURN_COSTS = {0: 0.0, -15: 0.5, 15: 0.506}
_DOUBLE_STIFFNESS = 2

_CROWDING = 4.5  # For pieces near the point that the line is heading for.
_CLASHING = 4  # For each unit that something would have to be pushed.

_LOOK_AHEAD = 3.5
_SIGHT = 8


def aim(piece: Piece, laid: Sequence[Piece], elbow_room: float, aspect: float) -> None:
    """Turn `piece` to its best bend, at which it may still clash."""
    joint = piece.joint
    piece.turn_to(joint.rest)
    turn_costs = _BRANCH_TURN_COSTS if piece.parent.is_double else _TURN_COSTS
    turns = [turn for turn in turn_costs if joint.rest + turn in joint.seats]
    if turns == [0]:
        return
    if piece.depth == 1:
        # A line on a corner of the center double can turn only toward the length of the table.
        if aspect != 1:
            piece.turn_to(joint.rest + turns[1])
        return
    in_sight = [other for other in laid if abs(other.middle - piece.middle) < _SIGHT]
    pushes = pushes_at(piece.middle, laid, elbow_room, aspect)
    stiffness = _DOUBLE_STIFFNESS if piece.is_double else 1

    choices = []
    for turn in turns:
        piece.turn_to(joint.rest + turn)
        ahead = piece.middle + _LOOK_AHEAD * piece.direction
        crowding = sum([1 / (1 + abs(other.middle - ahead) ** 2) for other in in_sight])
        straying = sum([push.cost(piece.heading) for push in pushes])
        cost = stiffness * turn_costs[turn] + _CROWDING * crowding + straying
        choices.append((cost, piece.bend))

    # Clashes are slow to find, so they are sought only for a bend that could still win.
    best = (inf, joint.rest)
    for cost, bend in sorted(choices):
        if cost < best[0]:
            piece.turn_to(bend)
            depth = sum(clash.depth for clash in clashes(piece, in_sight))
            best = min(best, (cost + _CLASHING * depth, bend))
    piece.turn_to(best[1])
