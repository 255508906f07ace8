"""The table after each play, worked out from the table before it and from nothing else."""

from math import inf, sqrt
from typing import NamedTuple

from chickenfoot.games.foot.layout.contacts import SPACING, contacts_of
from chickenfoot.games.foot.layout.frame import Frame
from chickenfoot.games.foot.layout.joints import CROSSWISE, LEGS
from chickenfoot.games.foot.layout.pieces import Piece
from chickenfoot.games.foot.layout.shuffling import shuffled
from chickenfoot.games.foot.layout.steering import Steering

# The area of table that a shuffle aims for.
_BARE_AREA = 85.0
_AREA_EACH = 4.5

# Tiles are shuffled for size alone only if the table is this much too high, and if that mends it.
_TOO_HIGH = 1.2
_MENDED = 0.93

# Counted in pieces laid: the wait for the first such shuffle, what each shuffle adds to the wait,
# and the least wait after one that was kept and after one that was not.
_FIRST_WAIT = 34
_WAIT_EACH = 15
_LEAST_WAIT = 7
_RETRY_WAIT = 4


class Laying(NamedTuple):
    """A tile laid on the tip of a line. Filling a leg or a toe is none: its piece is there."""

    parent: int
    is_double: bool


class Spread(NamedTuple):
    """It is `length` times as wide as it is high.

    Until it has `quiet_until` pieces, they move only to make room.
    """

    pieces: list[Piece]
    length: float
    quiet_until: int


def bare_spread(legs: int, length: float) -> Spread:
    center = Piece(0, None, CROSSWISE, 0, False)
    spots = [Piece(n, center, joint, joint.rest, True) for n, joint in enumerate(LEGS[legs], 1)]
    return Spread([center, *spots], length, _FIRST_WAIT)


def after(spread: Spread, play: Laying) -> Spread:
    laid, length, quiet_until = list(spread.pieces), spread.length, spread.quiet_until
    tip = laid[play.parent]
    tip = laid[tip.index] = Piece(tip.index, laid[tip.parent], tip.joint, tip.bend, False)
    steering = Steering(tip, laid, Frame.around(spread.pieces, length))
    new, clashes = steering.foot() if play.is_double else steering.tile()
    count = len(laid) + len(new)
    goal = sqrt((_BARE_AREA + _AREA_EACH * count) / length)
    if clashes:
        pieces = (
            shuffled(laid, new, length, goal)
            or shuffled(laid, new, length, inf)
            or _slid(laid, tip, new)
        )
    else:
        height = Frame.around(laid + new, length).height
        if count < quiet_until or height < _TOO_HIGH * goal:
            return Spread(laid + new, length, quiet_until)
        pieces = shuffled(laid, new, length, goal) or laid + new
        if Frame.around(pieces, length).height > _MENDED * height:
            return Spread(laid + new, length, count + _RETRY_WAIT)
    return Spread(pieces, length, max(quiet_until + _WAIT_EACH, count + _LEAST_WAIT))


def _slid(laid: list[Piece], tip: Piece, new: list[Piece]) -> list[Piece]:
    """The last resort, which cannot fail: what has no room slides ahead until it has some.

    Nothing overlaps, but the tile no longer touches the one before it.
    """
    gap = 0.0
    while True:
        gap += 0.5
        first = Piece(len(laid), tip, new[0].joint.loosened(gap), 0, new[0].is_tip)
        slid = [first, *(Piece(toe.index, first, toe.joint, toe.bend, True) for toe in new[1:])]
        if not any(contacts_of(piece, laid, SPACING) for piece in slid):
            return laid + slid
