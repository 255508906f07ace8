"""Near relations are never checked while laying out, so the joints alone must keep them apart."""

from itertools import combinations, product
from math import degrees

import pytest

from chickenfoot.games.foot.layout.joints import CROSSWISE, END_TO_END, LEGS, TOES
from chickenfoot.games.foot.layout.pieces import Piece
from chickenfoot.games.layout import Spot
from tests.games.geometry import BADGE_RADIUS, CLEARLY_APART, TOUCHING, gap

CENTER = Piece(0, None, CROSSWISE, 0, False)
LEG = Piece(1, CENTER, LEGS[6][0], 0, False)
DOUBLE = Piece(2, LEG, CROSSWISE, 0, False)

ONWARD = END_TO_END, CROSSWISE
FAMILIES = [(CENTER, LEGS[4]), (CENTER, LEGS[6]), (DOUBLE, TOES), (LEG, ONWARD)]


def swept(parent, joint, steps=12):
    """A piece on `parent` at bends from one limit of `joint` to the other."""
    bends = {joint.least + (joint.most - joint.least) * step / steps for step in range(steps + 1)}
    return [Piece(parent.index + 1, parent, joint, bend, not joint.is_double) for bend in bends]


def spot(piece):
    angle = degrees(piece.heading) + 90 * piece.joint.is_double
    return Spot(piece.middle.real, piece.middle.imag, angle)


def has_room_for_its_badge(piece, other):
    seen = (piece.head - other.middle) / other.spine
    beyond = complex(max(abs(seen.real) - 1, 0), max(abs(seen.imag) - 0.5, 0))
    return not piece.is_tip or abs(beyond) > BADGE_RADIUS


@pytest.mark.parametrize(("parent", "joints"), FAMILIES)
def test_a_piece_touches_its_parent_at_every_bend(parent, joints):
    for joint in joints:
        for piece in swept(parent, joint, steps=180):
            assert 0 < gap(spot(parent), spot(piece)) <= TOUCHING, piece.bend


@pytest.mark.parametrize(("parent", "joints"), FAMILIES[:3])
def test_siblings_and_their_badges_are_apart_at_every_bend(parent, joints):
    for pair in combinations(joints, 2):
        for one, other in product(*(swept(parent, joint) for joint in pair)):
            assert gap(spot(one), spot(other)) > TOUCHING, (one.bend, other.bend)
            assert abs(one.head - other.head) > 2 * BADGE_RADIUS
            assert has_room_for_its_badge(one, other)
            assert has_room_for_its_badge(other, one)


@pytest.mark.parametrize(("grandparent", "joints"), FAMILIES)
def test_a_piece_and_its_badge_are_clear_of_its_grandparent_at_every_bend(grandparent, joints):
    for parent in (piece for joint in joints for piece in swept(grandparent, joint)):
        for joint in TOES if parent.joint.is_double else ONWARD:
            for piece in swept(parent, joint):
                assert gap(spot(grandparent), spot(piece)) > CLEARLY_APART, piece.bend
                assert has_room_for_its_badge(piece, grandparent)
