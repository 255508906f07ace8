"""Near relations are never checked while laying out, so the joints alone must keep them apart."""

from itertools import product

import pytest

from chickenfoot import Rules
from chickenfoot.app.layout import Spot
from chickenfoot.app.layout.pieces import pieces_of
from chickenfoot.engine import Tile
from tests.app.layout.geometry import CLEARLY_APART, TOUCHING, gap
from tests.games.foot.tables import started_board


def every_kind_of_joint(legs):
    """Two boards with a foot on leg 1: after its first tile, and after its second."""
    for stem in [], [Tile(0, 7)]:
        board = started_board(12, Rules(legs=legs))
        for leg in range(legs):
            board.lay(0, Tile(leg, 12), str(leg + 1))
        number = 7 if stem else 0
        for tile in *stem, Tile(number, number):
            board.lay(0, tile, "1")
        for toe, far in zip("abc", (8, 9, 10), strict=True):
            board.lay(0, Tile(number, far), "1" + toe)
        yield pieces_of(12, board.lines, aspect=1)


def limits(piece):
    return {piece.joint.least, piece.joint.rest, piece.joint.most} if piece.depth else [None]


def spots_at(*bent):
    spots = []
    for piece, bend in bent:
        if piece.depth:
            piece.turn_to(bend)
        angle = piece.heading + 90 * piece.is_double
        spots.append(Spot(piece.middle.real, piece.middle.imag, angle))
    return spots


@pytest.fixture(params=[4, 6])
def pieces(request):
    return [piece for board in every_kind_of_joint(request.param) for piece in board[1:]]


def test_a_piece_touches_its_parent_at_every_bend(pieces):
    for piece in pieces:
        for bend in piece.joint.seats:
            spots = spots_at((piece.parent, piece.parent.joint.rest), (piece, bend))
            assert 0 < gap(*spots) <= TOUCHING, (piece.place, bend)


def test_siblings_are_apart_at_the_limits_of_their_joints(pieces):
    for one, other in product(pieces, pieces):
        if one is not other and one.parent is other.parent:
            for bends in product(limits(one), limits(other)):
                spots = spots_at((one, bends[0]), (other, bends[1]))
                assert gap(*spots) > TOUCHING, (one.place, other.place, bends)


def test_a_piece_is_clear_of_its_grandparent_at_the_limits_of_their_joints(pieces):
    for piece in pieces:
        if piece.depth > 1:
            family = piece.parent.parent, piece.parent, piece
            for bends in product(*map(limits, family)):
                grandparent, _, spot = spots_at(*zip(family, bends, strict=True))
                assert gap(grandparent, spot) > CLEARLY_APART, (piece.place, bends)
