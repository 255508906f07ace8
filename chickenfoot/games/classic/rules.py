"""The house rules of classic dominoes, and how it is led and scored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from chickenfoot.engine import (
    Deal,
    GameRules,
    Line,
    Move,
    Outcome,
    Reason,
    Shape,
    Tile,
    full_set,
    option,
    require,
)
from chickenfoot.engine.deal import Hands
from chickenfoot.engine.lines import Access, EndSum
from chickenfoot.engine.options import Value
from chickenfoot.engine.outcome import Sheet, Sides, places, totals_of
from chickenfoot.engine.rules import HAND_SIZES
from chickenfoot.games.classic.board import ARM, ClassicBoard, counts_of_ends, fives, waits_for

_STYLES = {"draw": "Draw", "block": "Block", "fives": "All Fives"}
_COUNTS = {"opponents": "Others’ dots", "all": "All dots", "difference": "The difference"}
_TARGETS = range(50, 501)
_USUAL_TARGETS = (50, 61, 75, 100, 150, 200, 250, 300, 500)
# Between Normal players, by how many play: rounds in a game, and turns in a round.
_LENGTHS: dict[str, dict[int, tuple[float, float]]] = {
    "draw": {2: (11, 18), 3: (7, 17), 4: (6, 20)},
    "block": {2: (16, 12), 3: (12, 14), 4: (10, 18)},
    "fives": {2: (4.5, 14), 3: (5.5, 14), 4: (5, 17)},
}
_PARTNERS_LENGTHS = {False: (8, 25), True: (2.3, 22)}  # By whether it is All Fives.


@dataclass(frozen=True, kw_only=True)
class ClassicRules(GameRules):
    """House rules. The defaults are the standard game."""

    game = "classic"
    shape = Shape.SNAKE
    labels = "[0-9]"
    lowest_wins = all_hands_score = keeps_a_boneyard = False
    is_for_two = passes_tell = True
    salt = "chickenfoot-classic"
    preset_changes = {
        "standard": ("Draw", {}),
        "block": ("Block", {"style": "block"}),
        "fives": ("All Fives", {"style": "fives"}),
        "partners": ("Partners", {"style": "block", "partners": True}),
        "partner-fives": ("Partner All Fives", {"style": "fives", "partners": True}),
    }
    length_option, lengths = "target", (_TARGETS[0], None, 250)

    style: str = option("draw", tuple(_STYLES), "Style", _STYLES)
    partners: bool = option(False, (False, True), "Partners", {False: "No", True: "Yes"})
    top: int = option(6, (6, 9), "Set", "Double-{}")
    hand_size: int | None = option(None, HAND_SIZES, "Tiles each")
    target: int | None = option(None, _TARGETS, "Play to")
    count: str = option("opponents", tuple(_COUNTS), "A round’s winner scores", _COUNTS)

    @property
    def is_fives(self) -> bool:
        return self.style == "fives"

    @property
    def scores_in_play(self) -> bool:
        return self.is_fives

    @property
    def score_step(self) -> int:
        return 5 if self.is_fives else 1

    def menu(self, name: str) -> dict[Value, str]:
        if name != "target":
            return super().menu(name)
        offered = (None, self.target, *_USUAL_TARGETS)
        return {value: text for value, text in super().menu(name).items() if value in offered}

    def in_force(self, players: int) -> dict[str, Value]:
        return super().in_force(players) | {"target": self.goal}

    def quick(self) -> Self:
        return replace(self, target=_TARGETS[0])

    def name_length(self, length: int | None) -> str:
        return f"To {replace(self, target=length).goal}"

    def usual_length(self, players: int) -> tuple[float, float]:
        alone = _LENGTHS[self.style][players]
        rounds, turns = _PARTNERS_LENGTHS[self.is_fives] if self.partners else alone
        return rounds * self.goal / replace(self, target=None).goal, turns

    @property
    def table_sizes(self) -> range:
        return range(4 if self.partners else 2, 5)

    def check_table(self, players: int) -> None:
        if self.partners and players not in self.table_sizes:
            raise ValueError(f"partners need four players, not {players!r:.40}")
        super().check_table(players)

    def sides(self, players: int) -> Sides:
        return Sides(((0, 2), (1, 3))) if self.partners else super().sides(players)

    def tiles_each(self, players: int) -> int:
        usual = 10 if self.top == 9 else 7 if players == 2 or self.partners else 5
        return self.hand_size or usual

    def center(self, index: int) -> None:
        return None

    def leader(self, index: int, players: int, winner: int | None) -> int | None:
        return winner

    def opener(self, deal: Deal) -> Tile | None:
        if deal.first is not None:
            return None
        return max((tile for hand in deal.hands for tile in hand), key=opening_rank)

    def check_start(self, deal: Deal) -> None:
        if deal.center is not None:
            raise ValueError(
                f"classic dominoes has no center double, so center is None, not {deal.center!r:.40}"
            )
        if deal.first is not None:
            require("first", deal.first, range(len(deal.hands)))

    def new_board(self, players: int) -> ClassicBoard:
        return ClassicBoard(self.top, is_fives=self.is_fives)

    @property
    def draw_limit(self) -> int:
        return 0 if self.style == "block" else len(full_set(self.top))

    @property
    def goal(self) -> int:
        return self.target or (150 if self.is_fives else 100)

    def access(
        self, line: Line, lines: Sequence[Line], seat: int, *, may_stop: bool, is_over: bool
    ) -> Access:
        return Access(False, "double") if waits_for(line, lines) else Access()

    def end_sum(self, root: Tile | None, lines: Sequence[Line]) -> EndSum:
        """Half by half, as they are seen on the table."""
        if not (self.is_fives and root):
            return EndSum()
        counts = counts_of_ends(root, lines)
        counting = (line for line in lines if line.label in counts)
        return EndSum(
            [line.end for line in counting for _ in range(1 + (counts[line.label] > line.end))],
            [line.label for line in lines if line.role == ARM and not line.tiles],
        )

    def gain(self, root: Tile | None, lines: Sequence[Line], move: Move) -> int:
        if not (self.is_fives and move.tile):
            return 0
        if root is None:
            return fives(sum(move.tile))
        after = [line.grown(move.tile) if line.label == move.line else line for line in lines]
        return fives(sum(counts_of_ends(root, after).values()))

    def winnings(self, pips: Sequence[int], went_out: int | None) -> tuple[int | None, int]:
        """From the pips left on each side: the side that wins the round, and what it scores."""
        side = went_out
        if side is None:
            if pips.count(min(pips)) > 1:
                return None, 0
            side = pips.index(min(pips))
        won = sum(pips) - pips[side]
        if self.count == "all":
            won += pips[side]
        elif self.count == "difference" and went_out is None:
            won -= pips[side]
        return side, (won + 2) // 5 * 5 if self.is_fives else won

    @property
    def pile_count(self) -> int:
        return 2 if self.count == "difference" else 1

    def worth(self, piles: Hands) -> int:
        others, own, *_ = (*(sum(map(self.points, pile)) for pile in piles), 0)
        side, won = self.winnings([own, others], None if own else 0)
        return won if side == 0 else 0

    def judge_round(self, hands: Hands, scored: Sequence[int], why: Reason, mover: int) -> Outcome:
        sides, held = self.sides(len(hands)), [sum(map(self.points, hand)) for hand in hands]
        points = [scored[side[0]] for side in sides]
        winner = None if why is Reason.UNFINISHED else mover
        if why in (Reason.OUT, Reason.BLOCKED):
            pips = [sum(held[seat] for seat in side) for side in sides]
            side, won = self.winnings(pips, mover % len(sides) if why is Reason.OUT else None)
            if side is not None:
                points[side] += won
            if why is Reason.BLOCKED:
                winner = None if side is None else min(sides[side], key=held.__getitem__)
        return Outcome(sides, tuple(points), places([(-won,) for won in points]), why, winner)

    def judge_game(self, sides: Sides, sheet: Sheet) -> Outcome:
        totals = totals_of(sheet)
        ranked = places([(-total,) for total in totals])
        return Outcome(sides, totals, ranked, Reason.TARGET)


def opening_rank(tile: Tile) -> tuple[bool, int, int]:
    """The highest in any hand opens a round that has no leader."""
    return tile.is_double, tile.low + tile.high, tile.high


RULES = ClassicRules
