"""Shuffling the table: every joint gives a little, to part what clashes and to shrink the frame.

Whatever lies beyond a joint swings with it, so no shuffle parts a tile from the one before it.
"""

from math import inf

from chickenfoot.games.foot.layout.contacts import SPACING, Contact, all_contacts, contacts_of
from chickenfoot.games.foot.layout.demands import to_fit, to_part
from chickenfoot.games.foot.layout.frame import Frame
from chickenfoot.games.foot.layout.pieces import Piece, bent
from chickenfoot.games.foot.layout.turns import least_turns

_PASSES = 24
_WATCH = 0.29  # Pieces this much further apart than they must be are kept from closing in.

# The first passes press the edges in, for as long as that pays. Then the edges only hold, and at
# last they are let go.
_SQUEEZE = 1.8
_SQUEEZES = 5
_PAYS = 0.078
_HOLDS = 8
_GIVE_SQUEEZED = 0.00012
_GIVE_HELD = 0.066

# Spines that cross do not say which way to part. So a piece that lands on another starts small and
# grows, and a pass that would bring two spines too near is cut short.
_TANGLED = 0.55
_CROSSING = 0.4
_SMALL_FOOT = 0.4
_SMALL_TILE = 0.55
_GROWTH = 0.2


def shuffled(laid: list[Piece], new: list[Piece], length: float, goal: float) -> list[Piece] | None:
    """All the pieces with no clash left, on a table nearer to `goal` high. None if they jam.

    With an endless `goal` the table has no edges.
    """
    pieces = _eased_in(laid, new)
    contacts = all_contacts(pieces, SPACING + _WATCH)
    is_squeezing, before = True, inf
    for done in range(_PASSES):
        frame, nearest = Frame.around(pieces, length), _nearest(contacts)
        height = frame.height
        promise = (before - height) * (height / goal - 1)
        is_squeezing &= done < _SQUEEZES and height > goal and promise > _PAYS
        if not is_squeezing and nearest >= SPACING and pieces[-1].size == 1:
            return pieces
        if not nearest:
            return None
        demands = [to_part(pieces, contact) for contact in contacts]
        if done < _HOLDS and goal < inf:
            demands = to_fit(pieces, frame, max(goal, height - _SQUEEZE * is_squeezing)) + demands
        turns = least_turns(pieces, demands, _GIVE_SQUEEZED if is_squeezing else _GIVE_HELD)
        if not (moved := _moved(pieces, turns, nearest)):
            return None
        (pieces, contacts), before = moved, height
    return None


def _eased_in(laid: list[Piece], new: list[Piece]) -> list[Piece]:
    if not any(contacts_of(piece, laid, _TANGLED) for piece in new):
        return laid + new
    pieces, size = list(laid), _SMALL_FOOT if new[0].joint.is_double else _SMALL_TILE
    for piece in new:
        parent, straightest = pieces[piece.parent], min(piece.joint.bends, key=abs)
        pieces.append(Piece(piece.index, parent, piece.joint, straightest, piece.is_tip, size))
    return pieces


def _moved(
    pieces: list[Piece], turns: list[float], nearest: float
) -> tuple[list[Piece], list[Contact]] | None:
    """After as much of `turns` as brings no two spines near to crossing."""
    growth = _GROWTH if nearest > 2 * _CROSSING else 0
    for share in 1, 0.5, 0.2:
        moved = bent(pieces, [share * turn for turn in turns], growth if share == 1 else 0)
        found = all_contacts(moved, SPACING + _WATCH)
        if _nearest(found) >= min(nearest, _CROSSING):
            return moved, found
    return None


def _nearest(contacts: list[Contact]) -> float:
    return min([distance for _, _, distance, _, _ in contacts], default=inf)
