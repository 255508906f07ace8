"""How each game's playout says that it plays, written against the engine."""

from collections import Counter

from chickenfoot.bots.tileset import BIT
from chickenfoot.engine import LineState
from chickenfoot.games import strategy_for
from chickenfoot.games.classic.board import counts_of_ends


def foot(seen, thinker, run):
    played = seen.played()
    ends = Counter(line.end for line in seen.lines if line.state is LineState.OPEN)

    def is_last_toe(tile):
        toes = [other for other in seen.hand if not other.is_double and other != tile]
        return not tile.is_double and any(
            (half, half) not in played and not any(half in toe for toe in toes) for half in tile
        )

    def rank(move):
        end = seen.end_of(move.line) or 0
        return not is_last_toe(move.tile), BIT[move.tile], ends[end], -end

    return rank


def train(seen, thinker, run):
    saved = [tile for tile in run if tile in seen.hand]

    def rank(move):
        owner = getattr(seen.line(move.line), "owner", None)
        place = 0 if owner is None else (owner - thinker) % len(seen.hand_sizes)
        is_own = owner == seen.seat
        is_safe = bool(saved) and not seen.own_line().is_marked and seen.own_line().state != "need"
        sheds = is_safe and not (is_own or move.tile in saved)
        soon = len(saved) - saved.index(move.tile) if is_own and move.tile in saved else 0
        return sheds, is_own, owner is None, -place, soon, BIT[move.tile]

    return rank


def classic(seen, thinker, run):
    counts = counts_of_ends(seen.root, seen.lines) if seen.root else {}
    doubles = [
        step.move.tile for step in seen.history if step.move.tile and step.move.tile.is_double
    ]

    def total(move):
        after = [line.grown(move.tile) if line.label == move.line else line for line in seen.lines]
        return sum(counts_of_ends(seen.root, after).values())

    plays = [move for move in seen.legal_moves if move.tile and seen.root and seen.rules.is_fives]
    scoring = {move.tile for move in plays if total(move) % 5 == 0}

    def rank(move):
        if not (line := seen.line(move.line)):
            return BIT[move.tile]
        opens_another = line.tiles[-1:] in [(), (*doubles[:1],)] and line.label != "4"
        lowest = -line.end, -counts.get(line.label, 0), -opens_another
        gain = seen.rules.gain(seen.root, seen.lines, move)
        return move.tile in scoring, BIT[move.tile], gain, lowest

    return rank


def play_on(table, thinker):
    """To the end of the round. `thinker` is the seat that imagines it."""
    rank = {"foot": foot, "train": train, "classic": classic}[table.rules.game]
    run = None
    while not table.is_over:
        if run is None and table.lines:
            run = strategy_for(table.observe(thinker)).longest_run()
        seen = table.observe(table.turn)
        plays = [move for move in seen.legal_moves if move.tile]
        table.play(max(plays, key=rank(seen, thinker, run or [])) if plays else seen.legal_moves[0])
    return table
