"""Who wins a round of classic dominoes, and what that scores."""

from collections.abc import Iterator, Sequence

from chickenfoot.engine import Line, Move, Outcome, Reason
from chickenfoot.engine.outcome import Bonus, Ending, places
from chickenfoot.games.classic.options import ALL_PASS, CAPICUA, CHUCHAZO, EARLY, ClassicOptions


def judge(rules: ClassicOptions, ending: Ending) -> Outcome:
    why, hands, scored, mover, *_ = ending
    sides, held = rules.sides(len(hands)), [sum(map(rules.points, hand)) for hand in hands]
    points = sides.pick(scored)
    bonuses = [Bonus(ALL_PASS, n, won) for n, won in enumerate(points) if won and rules.all_pass]
    winner = None if why is Reason.UNFINISHED else mover
    if why in (Reason.OUT, Reason.BLOCKED):
        side = mover % len(sides) if why is Reason.OUT else block_winner(rules, held, len(sides))
        if why is Reason.BLOCKED:
            winner = None if side is None else min(sides[side], key=held.__getitem__)
        if side is not None:
            own = sum(held[side :: len(sides)])
            earned = [Bonus(name, side, won) for name, won in _earned(rules, ending)]
            points[side] += winnings(rules, own, sum(held) - own, is_out=why is Reason.OUT)
            points[side] += sum(bonus.points for bonus in earned)
            bonuses += earned
    ranked = places([(-won,) for won in points])
    return Outcome(sides, tuple(points), ranked, why, winner, tuple(bonuses))


def block_winner(rules: ClassicOptions, held: Sequence[int], sides: int) -> int | None:
    """From the pips in each seat's hand. The seats take the sides in turn."""
    weigh = min if rules.block == "hand" else sum
    weights = held if sides == len(held) else [weigh(held[::2]), weigh(held[1::2])]
    least = min(weights)
    return weights.index(least) if weights.count(least) == 1 else None


def winnings(rules: ClassicOptions, own: int, others: int, *, is_out: bool) -> int:
    """From the pips left on the winning side and on the others, before any bonus."""
    if rules.counts_wins:
        return 1
    if rules.count == "all":
        others += own
    elif rules.count == "difference" and not is_out:
        others = max(0, others - own)  # The lightest hand can be on the heavier side.
    return (others + 2) // 5 * 5 if rules.is_fives else others


def is_capicua(move: Move | None, lines: Sequence[Line]) -> bool:
    """Whether the tile that has just been laid is no double, and fitted the other end too."""
    if not (move and move.tile) or move.tile.is_double or len(lines) != 2:
        return False
    return all(line.end in move.tile for line in lines)


def _earned(rules: ClassicOptions, ending: Ending) -> Iterator[tuple[str, int]]:
    move = ending.move if ending.why is Reason.OUT else None
    deeds = {
        CAPICUA: is_capicua(move, ending.lines),
        CHUCHAZO: move is not None and move.tile == (0, 0),
        EARLY: True,
    }
    offered = rules.bonuses_on_offer(ending.round_index)
    return ((name, won) for name, won in offered.items() if deeds.get(name))
