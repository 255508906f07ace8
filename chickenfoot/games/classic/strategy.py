"""Classic dominoes for the bot: rules of thumb, playouts, and endings that are solved."""

from collections.abc import Iterator, Sequence
from typing import cast

from chickenfoot.bots import facts
from chickenfoot.bots.contrasts import Contrast
from chickenfoot.bots.facts import Fact
from chickenfoot.bots.strategy import Merits, Strategy
from chickenfoot.bots.tileset import BIT, HIGHEST_OF, WITH, singles
from chickenfoot.bots.worlds import World
from chickenfoot.engine import Kind, Move, Observation
from chickenfoot.games.classic import lessons
from chickenfoot.games.classic.board import OTHERS, ClassicBoard, fives
from chickenfoot.games.classic.ends import Chart, Layout, laid
from chickenfoot.games.classic.ladder import LADDERS
from chickenfoot.games.classic.playout import Play, play_out
from chickenfoot.games.classic.rules import ClassicRules, opening_rank
from chickenfoot.games.classic.solver import solve
from chickenfoot.games.classic.stakes import Stakes
from chickenfoot.language import Phrase

# What each rule of thumb is worth, in points shed.
_POINT_SCORED = 3
_OWN_FIT = 3
_DOUBLE = 4
_SHUTTING_OUT = 20  # If the next player is sure to pass.
_FOR_THE_PARTNER = 3
_PIP_FOR_A_WIN = 0.5  # Where wins are counted, and pips matter only after a block.
_BONUS_IN_SIGHT = 5
# Where wins are counted, so that a point of lead is one chance in a hundred of winning the round.
_A_WIN = 50

# The most tiles in all hands that a few thousand plays can solve, for two players and for more.
_SOLVED_TILES = {False: (14, 18), True: (9, 13)}  # By whether there are four ends.

_PLACES = {"0": 0, "1": 0, "2": 1, "3": 2, "4": 3}
_OPENING_RANK = {bit: opening_rank(tile) for tile, bit in BIT.items()}

# What a rival and what a partner could not play on, by whether a pass is called a knock.
_LACKED = {
    False: (facts.PASSED_ON, Phrase("it covers the {number} that your partner passed on")),
    True: (
        Phrase("it leaves {a_number} that {name} knocked on"),
        Phrase("it covers the {number} that your partner knocked on"),
    ),
}


class ClassicStrategy(Strategy[ClassicRules]):
    """Its effort is counted in plays that the solver tries, or what takes as long."""

    candidates = 7
    most_worlds = 3000
    most_effort = 75_000

    def __init__(self, seen: Observation) -> None:
        super().__init__(seen)
        rules, players = self.rules, len(seen.hand_sizes)
        self.ladder = LADDERS[rules.style]
        is_fives, chart = rules.is_fives, Chart(is_fives=rules.is_fives)
        layout: Layout = (), is_fives
        for event in seen.events:
            if event.kind is Kind.LAID and event.tile and event.line:
                layout = laid(layout, *event.tile, _PLACES[event.line], is_fives=is_fives)
        self._ends = chart.find(layout)
        has_passed = cast(ClassicBoard, self.position.board).passes == OTHERS
        self._plays: dict[Move, Play] = {}
        for move in seen.legal_moves:
            if move.tile and move.line:
                ends = chart.find(laid(layout, *move.tile, _PLACES[move.line], is_fives=is_fives))
                gain = fives(ends.total) + rules.all_pass * has_passed
                self._plays[move] = 0, BIT[move.tile], self._ends, gain, ends
        self._stakes = Stakes(rules, seen)
        self._point = _A_WIN if rules.counts_wins else 1
        held, may_draw = sum(seen.hand_sizes), bool(rules.draw_limit and seen.boneyard_size)
        self.is_solved = not may_draw and held <= _SOLVED_TILES[is_fives][players > 2]
        self._playout_effort = (held // 2 + 6) * (2 if is_fives else 1)

    def rate(self, move: Move) -> float:
        """Score, shed doubles and heavy tiles, and leave ends that suit this hand.

        It only orders the moves for search, which finds for itself what passes give away.
        """
        tile, gain, ends = upshot = self._after(move)
        shed = self.rules.points(tile) * (_PIP_FOR_A_WIN if self.rules.counts_wins else 1)
        bonuses = lessons.bonuses(self.rules, self.position, upshot)
        worth = shed + _DOUBLE * tile.is_double + _POINT_SCORED * gain
        worth += _BONUS_IN_SIGHT * any(bonuses)
        return worth + _OWN_FIT * (self.position.hand & ~BIT[tile] & ends.fits).bit_count()

    def rule_of_thumb(self, move: Move) -> float:
        """A partner also tries to make the next player pass, and to keep the other partner in."""
        if not self.rules.partners or (met := self.seen.end_of(move.line)) is None:
            return self.rate(move)
        (tile, _, ends), (follower, partner, _) = self._after(move), self.position.opponents
        helps = (met in partner.passed_on) - (tile.other(met) in partner.passed_on)
        shuts_out = round(_SHUTTING_OUT * follower.odds(ends.fits)[1])
        return self.rate(move) + shuts_out + _FOR_THE_PARTNER * helps

    def merits(self, move: Move, names: Sequence[str]) -> Merits:
        tile, gain, ends = upshot = self._after(move)
        seen, position = self.seen, self.position
        kept, met = position.hand & ~BIT[tile], seen.end_of(move.line)
        pressing = [Fact(lessons.SCORES, gain)] * (gain > 0)
        if not any(slot & ends.fits for slot in position.opponents[0].slots):
            pressing.append(Fact(facts.SHUTS_OUT))
        pressing += lessons.bonuses(self.rules, position, upshot)
        lesser = [Fact(facts.SHEDS_A_DOUBLE)] * tile.is_double
        if met is not None:
            left, sides = tile.other(met), self._stakes.sides
            by_rival, by_partner = _LACKED[self.rules.knocks]
            if kept & WITH[left] and not position.unseen & WITH[left]:
                pressing.append(Fact(facts.ONLY_YOU_CAN_MATCH, pips=left))
            for place, hand in enumerate(position.opponents, start=1):
                name = names[(seen.seat + place) % len(seen.hand_sizes)]
                if place % sides and left in hand.passed_on:
                    lesser.append(Fact(by_rival, pips=left, name=name))
                elif not place % sides and met != left and met in hand.passed_on:
                    lesser.append(Fact(by_partner, pips=met))
        if own := (kept & ends.fits).bit_count():
            lesser.append(Fact(facts.AN_END_FOR_YOURS, own))
        return Merits(pressing, lesser)

    def contrasts(self, worse: Move, better: Move, names: Sequence[str]) -> Iterator[Contrast]:
        left, kept = self._after(worse), self._after(better)
        return lessons.contrasts(
            self.rules, self.seen, self.position, left, kept, self.others(names)
        )

    def lead_after(self, move: Move, world: World) -> float:
        if not self.is_solved:
            self.effort += self._playout_effort
            return super().lead_after(move, world)
        lead, tried = solve(world.hands, self._plays[move], self._stakes)
        self.effort += (tried + 10) * (2 if self.rules.is_fives else 1)
        return lead * self._point

    def lead(self, points: list[int]) -> float:
        return super().lead(points) * self._point

    def play_out(self, move: Move, world: World) -> list[int]:
        return play_out(world, self._plays[move], self._stakes)

    def play_deal(self, world: World, leader: int | None) -> list[int]:
        hands = world.hands
        if leader is None:
            tile = max(singles(sum(hands)), key=_OPENING_RANK.__getitem__)
            leader = next(place for place, hand in enumerate(hands) if hand & tile)
        else:
            tile = HIGHEST_OF[hands[leader].bit_length()][0]
        return play_out(world, (leader, tile, self._ends, *self._ends[tile][0]), self._stakes)

    def _after(self, move: Move) -> lessons.Upshot:
        assert move.tile
        ends = self._plays[move][-1]
        return lessons.Upshot(move.tile, fives(ends.total), ends)


STRATEGY = ClassicStrategy
