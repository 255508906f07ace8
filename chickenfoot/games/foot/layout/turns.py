"""The turns that meet a set of demands and disturb the table least.

Each demand is met in turn, over and over, and may take back what it pushed (Hildreth's method).
"""

from collections.abc import Sequence
from math import inf

from chickenfoot.games.foot.layout.demands import Demand
from chickenfoot.games.foot.layout.pieces import Piece

# How readily each unknown gives. A joint resists by its own stiffness and by what it swings.
_STIFFNESS = 5.2
_INERTIA = 2.4
_SPIN = 0.6
_SLIDE = 0.67

# Past these a turn is far from linear, and one line could jump over another.
_WIDEST_TURN = 0.94
_WIDEST_SPIN = 0.4
_LONG_ARM = 2.5
_LONGEST_SWING = 5.2

_SWEEPS = 20
_OVERSHOOT = 1.23
_DAMPING = 0.00099
_MET = 0.05


def least_turns(pieces: Sequence[Piece], demands: Sequence[Demand], give: float) -> list[float]:
    """A turn for each piece's joint. `give` is how readily the table grows instead."""
    ease, limits = _freedom(pieces)
    ease += _SLIDE, _SLIDE, give
    limits += [(-inf, inf)] * 3
    turns, pushes = [0.0] * len(ease), [0.0] * len(demands)
    every = list(enumerate(demands))
    pressing = every
    for _ in range(_SWEEPS):
        unmet = []
        for entry in pressing:
            number, (effects, shortfall) = entry
            for index, effect in effects:
                shortfall -= effect * turns[index]
            if shortfall < _MET and (shortfall > -_MET or not pushes[number]):
                continue
            unmet.append(entry)
            response = _DAMPING
            for index, effect in effects:
                response += ease[index] * effect * effect
            push = max(_OVERSHOOT * shortfall / response, -pushes[number])
            pushes[number] += push
            for index, effect in effects:
                turn = turns[index] + push * effect * ease[index]
                least, most = limits[index]
                if least <= turn <= most:
                    turns[index] = turn
                else:  # It stays at its limit, and leaves the rest to the others.
                    turns[index], ease[index] = least if turn < least else most, 0.0
        if pressing is not every:
            pressing = every
        elif unmet:
            pressing = unmet  # Most demands never press, so every other sweep passes them over.
        else:
            break
    share = _LONGEST_SWING / max(_LONGEST_SWING, _swing(pieces, turns))
    return [share * turn for turn in turns[: len(pieces)]]


def _freedom(pieces: Sequence[Piece]) -> tuple[list[float], list[tuple[float, float]]]:
    """How easily each joint turns, and the least and the most that it may."""
    counts, sums = [1] * len(pieces), [piece.core for piece in pieces]
    ease, limits = [0.0] * len(pieces), [(0.0, 0.0)] * len(pieces)
    for piece in pieces[:0:-1]:
        index, joint = piece.index, piece.joint
        counts[piece.parent] += counts[index]
        sums[piece.parent] += sums[index]
        if joint.can_turn:
            load = abs(sums[index] - counts[index] * piece.pivot)
            ease[index] = 1 / (_STIFFNESS + _INERTIA * load)
            widest = _WIDEST_TURN / (1 + load / counts[index] / _LONG_ARM)
            least, most = joint.least - piece.bend, joint.most - piece.bend
            limits[index] = least if least > -widest else -widest, most if most < widest else widest
    ease[0], limits[0] = _SPIN / len(pieces), (-_WIDEST_SPIN, _WIDEST_SPIN)
    return ease, limits


def _swing(pieces: Sequence[Piece], turns: Sequence[float]) -> float:
    """The furthest that `turns` take the tip of a line, the turn of the whole table aside."""
    spins, shifts, furthest = [0.0], [0j], 0.0
    for piece in pieces[1:]:
        turn = turns[piece.index]
        spins.append(spin := spins[piece.parent] + turn)
        shifts.append(shift := shifts[piece.parent] + turn * piece.pivot)
        if piece.is_tip and (swing := abs(spin * piece.head - shift)) > furthest:
            furthest = swing
    return furthest
