"""Making room: bend one joint at a time, always the one that disturbs the table least.

Whatever lies beyond a joint swings with it, so no nudge ever parts a tile from the one before it.
"""

from collections.abc import Iterator, Sequence
from math import ceil, degrees, inf, radians

from chickenfoot.app.layout.clashes import REACH, Clash, clashes
from chickenfoot.app.layout.pieces import Piece

# What it costs to move a piece, where a tile that the player has already seen costs 1.
_SPOT_WEIGHT = 0.015
_NEW_TILE_WEIGHT = 0.08

# A joint costs this much more each time it is bent. So a piece that is caught between two others
# does not rattle for long before they give way.
_TIRING = 6

_SLACK = 0.08  # Clearing a clash by a little extra keeps it from coming straight back.
_LONGEST_PUSH = 0.8  # Too short to push one line through another.
_WIDEST_TURN = 20
_LEAST_LEVERAGE = 0.3
_CHOOSING_EFFORT = 4


class NoRoomError(Exception):
    """The pieces are jammed, or freeing them is taking too long."""


def make_room(newcomer: Piece, laid: Sequence[Piece], effort: int) -> int:
    """Nudge until nothing clashes, and return what is left of `effort`, counted in pieces moved."""
    pending = clashes(newcomer, laid)
    fatigue: dict[Piece, float] = {}
    while pending:
        nudge = _cheapest_nudge(max(pending, key=lambda clash: round(clash.depth, 6)), fatigue)
        if nudge is None or effort < 0:
            raise NoRoomError
        hinge, bend = nudge
        hinge.bend = bend
        fatigue[hinge] = fatigue.get(hinge, 1) * _TIRING
        branch = hinge.branch()
        for piece in branch:
            piece.turn_to(piece.bend)
        pending = _clashes_after_swing(branch, laid, pending)
        effort -= len(branch) + _CHOOSING_EFFORT
    return effort


def _cheapest_nudge(clash: Clash, fatigue: dict[Piece, float]) -> tuple[Piece, int] | None:
    """The piece to bend, and its new bend."""
    best, least_cost = None, inf
    push = min(clash.depth + _SLACK, _LONGEST_PUSH)
    for hinge, sign in _hinges_between(clash.piece, clash.other):
        joint, pivot = hinge.joint, hinge.pivot
        leverage = sign * (clash.away * (clash.point - pivot).conjugate()).imag
        play = joint.most - hinge.bend if leverage > 0 else hinge.bend - joint.least
        if not play or abs(leverage) < _LEAST_LEVERAGE:
            continue
        turn = min(ceil(degrees(push / abs(leverage))), play, _WIDEST_TURN)
        bend = hinge.bend + (turn if leverage > 0 else -turn)
        gain = min(push, radians(turn) * abs(leverage))
        load = sum([_weight(piece) * abs(piece.middle - pivot) for piece in hinge.branch()])
        cost = load * turn / gain * _ugliness(hinge, bend) * fatigue.get(hinge, 1)
        if round(cost, 6) < least_cost:
            best, least_cost = (hinge, bend), round(cost, 6)
    return best


def _hinges_between(piece: Piece, other: Piece) -> Iterator[tuple[Piece, int]]:
    """The pieces whose joints swing `piece` (1) or `other` (-1), but not both."""
    while piece is not other:
        if piece.depth >= other.depth:
            yield piece, 1
            piece = piece.parent
        else:
            yield other, -1
            other = other.parent


def _weight(piece: Piece) -> float:
    if piece.tile is None:
        return _SPOT_WEIGHT
    return 1 if piece.was_shown else _NEW_TILE_WEIGHT


def _ugliness(hinge: Piece, bend: int) -> float:
    """Straightening a line is welcome, and several slight bends look better than one kink."""
    kink = abs(bend - hinge.joint.rest)
    return 0.5 if kink < abs(hinge.bend - hinge.joint.rest) else 1 + (kink / 30) ** 2


def _clashes_after_swing(
    branch: list[Piece], laid: Sequence[Piece], before: list[Clash]
) -> list[Clash]:
    moved = set(branch)
    found = []
    for clash in before:
        if clash.piece in moved and clash.other in moved:
            found += clashes(clash.piece, [clash.other])
        elif clash.piece not in moved and clash.other not in moved:
            found.append(clash)
    middle = branch[len(branch) // 2].middle
    reach = REACH + max(abs(piece.middle - middle) for piece in branch)
    near = [piece for piece in laid if abs(piece.middle - middle) < reach and piece not in moved]
    for piece in branch:
        found += clashes(piece, near)
    return found
