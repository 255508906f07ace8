"""The exact result of an ending in which every hand is known and nothing can be drawn."""

from math import inf

from chickenfoot.bots.tileset import HIGHEST_OF, TileSet
from chickenfoot.games.classic.ends import Ends
from chickenfoot.games.classic.playout import Play, pips_by_side
from chickenfoot.games.classic.stakes import Stakes


def solve(dealt: list[TileSet], first: Play, stakes: Stakes) -> tuple[float, int]:
    """Place 0's lead with best play, by alpha-beta, and how many plays were tried to find it.

    A partner plays for that lead, and everyone else against it. The arguments are `play_out`'s.
    """
    hands, players, sides = dealt.copy(), len(dealt), stakes.sides
    pips, scored, tried = pips_by_side(hands, sides), [0] * sides, 0
    weights = [1.0] + [-1 / (sides - 1)] * (sides - 1)
    wanted, all_pass = stakes.wanted, stakes.rules.all_pass

    def after(
        turn: int,
        tile: TileSet,
        before: Ends,
        gain: int,
        ends: Ends,
        lead: float,
        least: float,
        most: float,
    ) -> float:
        nonlocal tried
        tried += 1
        side = turn % sides
        if gain:
            lead += gain * weights[side]
            if scored[side] + gain >= wanted[side]:
                return lead
        _, low, high = HIGHEST_OF[tile.bit_length()]
        hands[turn] ^= tile
        pips[side] -= low + high
        scored[side] += gain
        if hands[turn]:
            value = best(turn, ends, lead, least, most)
        else:
            won = stakes.for_going_out(pips[side], sum(pips) - pips[side], tile, before)
            value = lead + won * weights[side]
        hands[turn] ^= tile
        pips[side] += low + high
        scored[side] -= gain
        return value

    def best(turn: int, ends: Ends, lead: float, least: float, most: float) -> float:
        """For the first after `turn` who can play. Results beyond `least` or `most` are cut off."""
        last = turn
        for _ in range(players):
            turn = (turn + 1) % players
            if playable := hands[turn] & ends.fits:
                break
        else:
            winner, won = stakes.for_a_block(hands)
            return lead + won * weights[winner]
        is_ours, bonus = not turn % sides, all_pass if turn == last else 0
        while playable:
            tile = HIGHEST_OF[playable.bit_length()][0]
            playable ^= tile
            for gain, later in ends[tile]:
                value = after(turn, tile, ends, gain + bonus, later, lead, least, most)
                if is_ours:
                    least = value if value > least else least
                elif value < most:
                    most = value
                if least >= most:
                    return value
        return least if is_ours else most

    return after(*first, 0.0, -inf, inf), tried
