"""Laying a whole board: keep what was there, add what is new, and start over if that jams."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from chickenfoot.app.layout.clashes import clashes
from chickenfoot.app.layout.joints import Joint
from chickenfoot.app.layout.nudging import NoRoomError, make_room
from chickenfoot.app.layout.pieces import Piece, Place, pieces_of
from chickenfoot.app.layout.steering import aim
from chickenfoot.engine import Line, Tile

# All that must be remembered of a piece to lay it in the same spot again: the last is its bend.
Pose = tuple[Tile | None, Joint, int]


class Attempt(NamedTuple):
    elbow_room: float
    effort: int


# A board that jams with its lines curled one way seldom jams with them curled another.
ATTEMPTS = (
    Attempt(elbow_room=6, effort=2500),
    Attempt(elbow_room=11, effort=4000),
    Attempt(elbow_room=inf, effort=8000),
    Attempt(elbow_room=9, effort=8000),
    Attempt(elbow_room=5, effort=8000),
)
_SLIDE = 0.25


def arrange(
    center: int, lines: Sequence[Line], poses: Mapping[Place, Pose], aspect: float
) -> tuple[list[Piece], dict[Place, Pose]]:
    """The pieces of a board, all laid, and the poses to start from next time."""
    plans = [(poses, ATTEMPTS[0])] if poses else []
    plans += [({}, attempt) for attempt in ATTEMPTS]
    for start, attempt in plans:
        pieces = pieces_of(center, lines, aspect)
        try:
            _grow(pieces, start, attempt, aspect)
        except NoRoomError:
            continue
        return pieces, {piece.place: (piece.tile, piece.joint, piece.bend) for piece in pieces}
    return _spread_out(pieces_of(center, lines, aspect)), {}


def _grow(
    pieces: list[Piece], poses: Mapping[Place, Pose], attempt: Attempt, aspect: float
) -> None:
    laid, missing = _restore(pieces, poses)
    effort = attempt.effort
    for piece in missing:
        aim(piece, laid, attempt.elbow_room, aspect)
        piece.parent.children.append(piece)
        laid.append(piece)
        effort = make_room(piece, laid, effort)


def _restore(pieces: list[Piece], poses: Mapping[Place, Pose]) -> tuple[list[Piece], list[Piece]]:
    """Lay the pieces that have a pose, and return them and the rest.

    They cannot clash, since they are a part of a layout in which nothing did.
    """
    laid, missing = pieces[:1], []
    restored = set(laid)
    for piece in pieces[1:]:
        tile, joint, bend = poses.get(piece.place, (None, None, 0))
        # A tile takes over the spot that it was played on, and gives it back when it is undone.
        is_same = tile == piece.tile or tile is None or piece.tile is None
        if is_same and joint is piece.joint and piece.parent in restored:
            piece.turn_to(bend)
            piece.was_shown = tile is not None
            piece.parent.children.append(piece)
            restored.add(piece)
            laid.append(piece)
        else:
            missing.append(piece)
    return laid, missing


def _spread_out(pieces: list[Piece]) -> list[Piece]:
    """The last resort, which cannot fail: a piece with no room slides ahead until it has some.

    Nothing overlaps, but a piece that slid no longer touches the one before it.
    """
    laid = pieces[:1]
    for piece in pieces[1:]:
        aim(piece, laid, inf, aspect=1)
        while clashes(piece, laid):
            piece.middle += _SLIDE * piece.direction
        laid.append(piece)
    return laid
