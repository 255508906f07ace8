"""Which way a new piece points: straight on if it can, toward room, and not off the table."""

from collections.abc import Sequence
from math import inf, log, sqrt

from chickenfoot.games.foot.layout.contacts import SPACING, contacts_of
from chickenfoot.games.foot.layout.frame import RIM, Frame
from chickenfoot.games.foot.layout.joints import CROSSWISE, END_TO_END, TOES, Joint
from chickenfoot.games.foot.layout.pieces import Piece

# What a choice costs: for each radian of bend,
_BENDING = 0.4
_TOE_BENDING = 1.1
_DOUBLE_BENDING = 1.5
# for any clash, and for each unit of its depth,
_CLASH = 2.8
_CLASHING = 8.8
# for pieces near the point that it is heading for,
_CROWDING = 3.1
# and for each unit by which its badge, or that point, is off the table.
_OVERHANG = 0.69
_STRAYING = 1.8

# A long table draws lines toward its ends, and every table draws them back from its edges.
_DRIFT = 0.57
_HOME_X = 0.29
_HOME_Y = 1.5

# Lines turn as if the table had at least this area.
_BARE_AREA = 23.0
_AREA_EACH = 5.7

_LOOK_AHEAD = 2.2
_SOFTENING = 1.4
_SIGHT = 8.0  # No piece further from the tip than this can clash with a new one.
_FELT = 6.0


class Steering:
    """Chooses the bends for what is played on `parent`, while all else stays where it is."""

    def __init__(self, parent: Piece, laid: Sequence[Piece], frame: Frame) -> None:
        self._parent, self._index = parent, len(laid)
        ahead = parent.middle + 2 * parent.direction
        self._near = [piece for piece in laid if abs(piece.core - ahead) < _SIGHT]
        self._cores = [piece.core for piece in self._near if abs(piece.core - ahead) < _FELT]
        left, top, right, bottom, length = frame
        # The box can slide, so each edge may go as far out as the opposite one allows.
        height = max(sqrt((_BARE_AREA + _AREA_EACH * len(laid)) / length), frame.height)
        across, down = height * length - 2 * RIM, height - 2 * RIM
        self._edges = right - across, bottom - down, left + across, top + down
        self._length = length
        out = parent.middle - frame.middle
        self._pull = complex(
            _DRIFT * log(length) * (1 if out.real > 0 else -1) - _HOME_X * out.real / across,
            -_HOME_Y * out.imag / down,
        )

    def tile(self) -> tuple[list[Piece], bool]:
        """The new piece, and whether it clashes."""
        _, piece, clashes = self._best(self._index, self._parent, END_TO_END, _BENDING, inf)
        return [piece], clashes

    def foot(self) -> tuple[list[Piece], bool]:
        """The new double and its toes, and whether any of them clashes."""
        best: tuple[float, list[Piece], bool] = (inf, [], True)
        for bend in CROSSWISE.bends:
            double = Piece(self._index, self._parent, CROSSWISE, bend, False)
            clashing = self._clashing(double)
            cost, pieces, clashes = _DOUBLE_BENDING * abs(bend) + clashing, [double], clashing > 0
            for index, joint in enumerate(TOES, self._index + 1):
                if cost >= best[0]:
                    break
                more, toe, toe_clashes = self._best(
                    index, double, joint, _TOE_BENDING, best[0] - cost
                )
                cost, clashes = cost + more, clashes or toe_clashes
                pieces.append(toe)
            if cost < best[0]:
                best = cost, pieces, clashes
        return best[1:]

    def _best(
        self, index: int, parent: Piece, joint: Joint, stiffness: float, ceiling: float
    ) -> tuple[float, Piece, bool]:
        choices = []
        for bend in joint.bends:
            piece = Piece(index, parent, joint, bend, True)
            choices.append((stiffness * abs(bend - joint.rest) + self._prospects(piece), piece))
        choices.sort(key=lambda choice: choice[0])
        # Clashes are slow to find, so they are sought only for a bend that could still win.
        best = ceiling + 1, choices[0][1], True
        for cost, piece in choices:
            if cost >= best[0]:
                break
            clashing = self._clashing(piece)
            if cost + clashing < best[0]:
                best = cost + clashing, piece, clashing > 0
        return best

    def _prospects(self, piece: Piece) -> float:
        ahead = piece.middle + _LOOK_AHEAD * piece.direction
        crowding = sum(
            [1 / (_SOFTENING + (gap := abs(core - ahead)) * gap) for core in self._cores]
        )
        straying = _OVERHANG * self._overhang(piece.head) + _STRAYING * self._overhang(ahead)
        return (
            _CROWDING * crowding + straying + abs(self._pull) - (self._pull / piece.direction).real
        )

    def _overhang(self, point: complex) -> float:
        """How much higher the table must be to hold `point`."""
        left, top, right, bottom = self._edges
        x, y = point.real, point.imag
        across = left - x if x < left else x - right if x > right else 0
        return across / self._length + (top - y if y < top else y - bottom if y > bottom else 0)

    def _clashing(self, piece: Piece) -> float:
        contacts = contacts_of(piece, self._near, SPACING)
        if not contacts:
            return 0
        return _CLASH + _CLASHING * sum([SPACING - contact[2] for contact in contacts])
