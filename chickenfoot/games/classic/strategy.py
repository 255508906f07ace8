"""Classic dominoes for the bot: rules of thumb, and playouts."""

from collections.abc import Sequence

from chickenfoot.bots.strategy import Merits, Strategy
from chickenfoot.bots.tileset import BIT, WITH, TileSet, singles
from chickenfoot.bots.worlds import World
from chickenfoot.engine import Kind, Move, Observation, Tile
from chickenfoot.games.classic.playout import Ends, play_out
from chickenfoot.games.classic.rules import ClassicRules, opening_rank
from chickenfoot.phrases import counted

# What each rule of thumb is worth, in points shed.
_POINT_SCORED = 3
_OWN_FIT = 3
_DOUBLE = 4

_LINES = {"0": 0, "1": 0, "2": 1, "3": 2, "4": 3}
_OPENING_RANK = {bit: opening_rank(tile) for tile, bit in BIT.items()}


class ClassicStrategy(Strategy[ClassicRules]):
    def __init__(self, seen: Observation) -> None:
        super().__init__(seen)
        self._ends = Ends(self.rules.is_fives)
        for event in seen.events:
            if event.kind is Kind.LAID and event.tile and event.line:
                self._ends.lay(*event.tile, _LINES[event.line])
        self._plays = {m: (m.tile, _LINES[m.line]) for m in seen.legal_moves if m.tile and m.line}
        players = len(seen.hand_sizes)
        seats = [(seen.seat + place) % players for place in range(len(self.rules.sides(players)))]
        self._wanted = [self.rules.goal - seen.totals[seat] - seen.scored[seat] for seat in seats]

    def rule_of_thumb(self, move: Move) -> float:
        """Score, shed doubles and heavy tiles, and leave ends that suit this hand."""
        tile, scored, fits = self._after(move)
        worth = self.rules.points(tile) + _DOUBLE * tile.is_double + _POINT_SCORED * scored
        return worth + _OWN_FIT * (self.position.hand & ~BIT[tile] & fits).bit_count()

    def merits(self, move: Move, names: Sequence[str]) -> Merits:
        tile, scored, fits = self._after(move)
        pressing = [f"scores {counted(scored, 'point')}"] * (scored > 0)
        if not any(slot & fits for slot in self.position.opponents[0].slots):
            pressing.append("leaves nothing that the next player's tiles can match")
        own = (self.position.hand & ~BIT[tile] & fits).bit_count()
        lesser = ["gets rid of a double, which fits only one number"] * tile.is_double
        lesser += [f"leaves an open end for {own} of your tiles"] * (own > 0)
        return Merits(pressing, lesser)

    def play_out(self, move: Move, world: World) -> list[int]:
        tile, line = self._plays[move]
        first = 0, BIT[tile], line
        return play_out(world, self._ends, self.rules, self._wanted, first)

    def play_deal(self, world: World, leader: int | None) -> list[int]:
        hands = world.hands
        if leader is None:
            opener = max(singles(sum(hands)), key=_OPENING_RANK.__getitem__)
            first = next(place for place, hand in enumerate(hands) if hand & opener), opener, 0
        else:
            first = leader, hands[leader], 0
        return play_out(world, self._ends, self.rules, self._wanted, first)

    def _after(self, move: Move) -> tuple[Tile, int, TileSet]:
        """The tile, what it scores, and the tiles that then fit."""
        (tile, line), ends, fits = self._plays[move], self._ends.copy(), 0
        scored = ends.lay(*tile, line)
        for end in ends.numbers:
            fits |= WITH[end]
        return tile, scored, fits


STRATEGY = ClassicStrategy
