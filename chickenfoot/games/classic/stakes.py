"""What an imagined round is played for. Sides and places count from the thinking seat."""

from chickenfoot.bots.tileset import DOUBLE, TileSet, points
from chickenfoot.engine import Observation
from chickenfoot.games.classic.ends import Ends
from chickenfoot.games.classic.options import EARLY
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.classic.scoring import block_winner, winnings


class Stakes:
    def __init__(self, rules: ClassicRules, seen: Observation) -> None:
        players = len(seen.hand_sizes)
        self.rules, self.sides = rules, len(rules.sides(players))
        seats = [(seen.seat + place) % players for place in range(self.sides)]
        # How far each side is from the target.
        self.wanted = [rules.goal - seen.totals[seat] - seen.scored[seat] for seat in seats]
        self._early = rules.bonuses_on_offer(seen.round_index).get(EARLY, 0)

    def for_going_out(self, own: int, others: int, tile: TileSet, ends: Ends) -> int:
        """From the pips left on that side and on the others, the last tile, and where it went."""
        won = winnings(self.rules, own, others, is_out=True) + self._early
        if tile & ends.fits_both:
            return won + self.rules.capicua
        return won + self.rules.chuchazo if tile == DOUBLE[0] else won

    def for_a_block(self, hands: list[TileSet]) -> tuple[int, int]:
        """The side that wins it and what that scores, which is nothing after a tie."""
        held = [*map(points, hands)]
        if (side := block_winner(self.rules, held, self.sides)) is None:
            return 0, 0
        own = sum(held[side :: self.sides])
        return side, winnings(self.rules, own, sum(held) - own, is_out=False) + self._early
