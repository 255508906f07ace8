"""The house rules of classic dominoes, and how it is led and scored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from chickenfoot.engine import (
    Deal,
    GameRules,
    Line,
    Move,
    Observation,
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
from chickenfoot.engine.outcome import Ending, Past, Sheet, Sides, places
from chickenfoot.engine.rules import HAND_SIZES
from chickenfoot.games.classic.board import ARM, ClassicBoard, counts_of_ends, fives, waits_for
from chickenfoot.games.classic.lengths import usual_length
from chickenfoot.games.classic.scoring import BONUSES, EARLY, EARLY_BONUSES, judge, winnings

_STYLES = {"draw": "Draw", "block": "Block", "fives": "All Fives"}
_COUNTS = {"opponents": "Others’ dots", "all": "All dots", "difference": "The difference"}
_BLOCKS = {"side": "The lighter side", "hand": "The lightest hand"}
_LEADS = {"winner": "The last winner", "rotate": "Each in turn"}
_DIRECTIONS = {"clockwise": "Clockwise", "anticlockwise": "Anticlockwise"}
_SCORINGS = {"pips": "Dots", "six": "First to six", "six-love": "Six-love"}
_YES_OR_NO = {False: "No", True: "Yes"}
_SIX = 6
_CARIBBEAN: dict[str, Value] = {"style": "block", "partners": True, "direction": "anticlockwise"}
_TARGETS = range(50, 501)
_USUAL_TARGETS = (50, 61, 75, 100, 150, 200, 250, 300, 500)


def _added(wording: Mapping[Any, str], label: str) -> Any:
    return option(next(iter(wording)), tuple(wording), label, wording, is_added=True)


def _bonus(label: str, *points: int) -> Any:
    return _added({0: "No bonus"} | {one: f"{one} points" for one in points}, label)


@dataclass(frozen=True, kw_only=True, repr=False)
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
        "jamaican": ("Jamaican", _CARIBBEAN | {"scoring": "six-love", "block": "hand"}),
        "dominican": (
            "Dominican",
            _CARIBBEAN | {"target": 200, "count": "all", "capicua": 25, "all_pass": 25},
        ),
        "puerto-rican": (
            "Puerto Rican",
            _CARIBBEAN
            | {"target": 500, "count": "all", "early_bonus": True, "capicua": 100, "chuchazo": 100},
        ),
        "cuban": ("Cuban", _CARIBBEAN | {"top": 9, "target": 150, "lead": "rotate"}),
    }
    length_option, sure_bonuses = "target", (EARLY,)

    style: str = option("draw", tuple(_STYLES), "Style", _STYLES)
    partners: bool = option(False, (False, True), "Partners", _YES_OR_NO)
    top: int = option(6, (6, 9), "Set", "Double-{}")
    hand_size: int | None = option(None, HAND_SIZES, "Tiles each")
    target: int | None = option(None, _TARGETS, "Play to")
    count: str = option("opponents", tuple(_COUNTS), "A round’s winner scores", _COUNTS)
    block: str = _added(_BLOCKS, "A block is won by")
    lead: str = _added(_LEADS, "Who leads")
    direction: str = _added(_DIRECTIONS, "Play goes")
    scoring: str = _added(_SCORINGS, "Scoring")
    capicua: int = _bonus("Capicúa", 25, 30, 100)
    chuchazo: int = _bonus("Chuchazo", 25, 30, 100)
    all_pass: int = _bonus("All pass", 25, 30)
    early_bonus: bool = _added(_YES_OR_NO, "Early rounds’ bonus")

    @staticmethod
    def ruled_out(values: Mapping[str, Value]) -> dict[str, str]:
        if values["style"] == "fives":
            return dict.fromkeys(("scoring", *BONUSES), "style")
        if values["scoring"] != "pips":
            return dict.fromkeys(("target", "count", *BONUSES), "scoring")
        return {}

    @property
    def is_fives(self) -> bool:
        return self.style == "fives"

    @property
    def scores_in_play(self) -> bool:
        return self.is_fives or bool(self.all_pass)

    @property
    def sums_the_ends(self) -> bool:
        return self.is_fives

    @property
    def counts_wins(self) -> bool:
        return self.scoring != "pips"

    @property
    def weighs_hands(self) -> bool:
        """Whether a block goes to a hand and not to a side, where those differ."""
        return self.partners and self.block == "hand"

    @property
    def is_anticlockwise(self) -> bool:
        return self.direction == "anticlockwise"

    def bonuses_on_offer(self, index: int) -> dict[str, int]:
        early = sum(EARLY_BONUSES[index : index + 1]) * self.early_bonus
        points = self.capicua, self.chuchazo, self.all_pass, early
        return {name: won for name, won in zip(BONUSES, points, strict=True) if won}

    @property
    def score_step(self) -> int:
        return 5 if self.is_fives else 1

    def menu(self, name: str, *, has_real_tiles: bool = False) -> dict[Value, str]:
        if name != "target":
            return super().menu(name)
        offered = (None, self.target, *_USUAL_TARGETS)
        return {value: text for value, text in super().menu(name).items() if value in offered}

    def in_force(self, players: int) -> dict[str, Value]:
        return super().in_force(players) | {"target": None if self.counts_wins else self.goal}

    @property
    def length(self) -> int | None:
        """A target. Where wins are counted, six-love is the game in full."""
        return _SIX if self.scoring == "six" else self.target

    @property
    def lengths(self) -> tuple[int | None, ...]:
        return (_SIX, None) if self.counts_wins else (_TARGETS[0], None, 250)

    def at_length(self, length: int | None) -> Self:
        if self.counts_wins and length in self.lengths:
            return replace(self, scoring="six" if length else "six-love")
        return replace(self, target=length)

    def quick(self) -> Self:
        return self.at_length(self.lengths[0])

    def name_length(self, length: int | None) -> str:
        rules = self.at_length(length)
        return _SCORINGS[rules.scoring] if self.counts_wins else f"To {rules.goal}"

    def usual_length(self, players: int) -> tuple[float, float]:
        return usual_length(self, players)

    @property
    def table_sizes(self) -> range:
        return range(4 if self.partners or self.all_pass else 2, 5)

    def check_table(self, players: int) -> None:
        if (self.partners or self.all_pass) and players not in self.table_sizes:
            cause = "partners need" if self.partners else "all_pass needs"
            raise ValueError(f"{cause} four players, not {players!r:.40}")
        super().check_table(players)

    def sides(self, players: int) -> Sides:
        return Sides(((0, 2), (1, 3))) if self.partners else super().sides(players)

    def tiles_each(self, players: int) -> int:
        usual = 10 if self.top == 9 else 7 if players == 2 or self.partners else 5
        return self.hand_size or usual

    def center(self, index: int) -> None:
        return None

    def leader(self, index: int, players: int, past: Past) -> int | None:
        if past.is_wiped:
            return None
        if self.lead == "winner":
            return past.winner
        return None if past.leader is None else (past.leader + 1) % players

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
        return ClassicBoard(self.top, is_fives=self.is_fives, all_pass=self.all_pass)

    @property
    def draw_limit(self) -> int:
        return 0 if self.style == "block" else len(full_set(self.top))

    @property
    def goal(self) -> int:
        if self.counts_wins:
            return _SIX
        return self.target or (150 if self.is_fives else 100)

    def access(self, seen: Observation, line: Line, seat: int) -> Access:
        return Access(False, "double") if waits_for(line, seen.lines) else Access()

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

    @property
    def pile_count(self) -> int:
        return 2 if self.count == "difference" else 1

    def worth(self, piles: Hands) -> int:
        others, own, *_ = (*(sum(map(self.points, pile)) for pile in piles), 0)
        return winnings(self, own, others, is_out=not own)

    def judge_round(self, ending: Ending) -> Outcome:
        return judge(self, ending)

    def wipes(self, totals: Sequence[int]) -> bool:
        return self.scoring == "six-love" and len(totals) > 1 and all(totals)

    def judge_game(self, sides: Sides, totals: Sequence[int], sheet: Sheet) -> Outcome:
        ranked = places([(-total,) for total in totals])
        return Outcome(sides, tuple(totals), ranked, Reason.TARGET)


def opening_rank(tile: Tile) -> tuple[bool, int, int]:
    """The highest in any hand opens a round that has no leader."""
    return tile.is_double, tile.low + tile.high, tile.high


RULES = ClassicRules
