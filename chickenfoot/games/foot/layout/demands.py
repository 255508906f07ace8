"""What the table asks of its joints, taking the effect of a small turn to be linear.

The unknowns are the turn of each piece's joint, where the center's turns the whole table, and then
how far the table's edges slide and grow.
"""

from collections.abc import Sequence

from chickenfoot.games.foot.layout.contacts import SPACING, Contact
from chickenfoot.games.foot.layout.frame import RIM, Frame
from chickenfoot.games.foot.layout.pieces import Piece

SLIDE_X, SLIDE_Y, GROWTH = -3, -2, -1

_SLACK = 0.11  # Asking for a little extra covers what is not linear.
_LONGEST_PUSH = 1.0
_NEAR_EDGE = 0.66

# Some unknowns, each with its effect, and the least that those effects must add up to.
Demand = tuple[list[tuple[int, float]], float]


def to_part(pieces: Sequence[Piece], contact: Contact) -> Demand:
    piece, other, distance, point, away = contact
    effects = []
    while piece is not other:  # Back to where their lines meet. A parent has the lower index.
        if piece.index > other.index:
            if piece.joint.can_turn:
                effects.append((piece.index, ((piece.pivot - point) / away).imag))
            piece = pieces[piece.parent]
        else:
            if other.joint.can_turn:
                effects.append((other.index, ((point - other.pivot) / away).imag))
            other = pieces[other.parent]
    return effects, min(SPACING + _SLACK - distance, _LONGEST_PUSH)


def to_fit(pieces: Sequence[Piece], frame: Frame, height: float) -> list[Demand]:
    """What keeps the pieces on a table that is `height` high."""
    middle, demands = frame.middle, []
    for axis, slide, stretch in (1 + 0j, SLIDE_X, frame.length), (1j, SLIDE_Y, 1):
        edge = height * stretch / 2 - RIM
        near = edge - _NEAR_EDGE
        for piece in [piece for piece in pieces if abs(((piece.head - middle) / axis).real) > near]:
            point = piece.head
            out = ((point - middle) / axis).real
            sign = 1.0 if out > 0 else -1.0
            outward = sign * axis
            effects = [(slide, sign), (GROWTH, stretch / 2), (0, (point / outward).imag)]
            while piece.index:
                if piece.joint.can_turn:
                    effects.append((piece.index, ((point - piece.pivot) / outward).imag))
                piece = pieces[piece.parent]
            demands.append((effects, abs(out) - edge))
    return demands
