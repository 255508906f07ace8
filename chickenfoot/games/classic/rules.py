"""How classic dominoes is seated, led, played and judged."""

from collections.abc import Sequence
from dataclasses import dataclass

from chickenfoot.engine import (
    Deal,
    Line,
    Move,
    Outcome,
    Reason,
    Shape,
    Tile,
    full_set,
    require,
)
from chickenfoot.engine.deal import Hands
from chickenfoot.engine.lines import Access, EndSum, TurnState
from chickenfoot.engine.outcome import Ending, Past, Sheet, Sides, places
from chickenfoot.games.classic.board import ARM, ClassicBoard, counts_of_ends, fives, waits_for
from chickenfoot.games.classic.lengths import usual_length
from chickenfoot.games.classic.options import ClassicOptions
from chickenfoot.games.classic.scoring import judge, winnings
from chickenfoot.language import tr


@dataclass(frozen=True, kw_only=True, repr=False)
class ClassicRules(ClassicOptions):
    """House rules. The defaults are the standard game."""

    game = "classic"
    shape = Shape.SNAKE
    labels = "[0-9]"
    lowest_wins = all_hands_score = keeps_a_boneyard = False
    is_for_two = passes_tell = True
    salt = "chickenfoot-classic"

    @property
    def scores_in_play(self) -> bool:
        return self.is_fives or bool(self.all_pass)

    @property
    def sums_the_ends(self) -> bool:
        return self.is_fives

    @property
    def score_step(self) -> int:
        return 5 if self.is_fives else 1

    def usual_length(self, players: int) -> tuple[float, float]:
        return usual_length(self, players)

    @property
    def table_sizes(self) -> range:
        return range(4 if self.partners or self.all_pass else 2, 5)

    def check_table(self, players: int) -> None:
        if (self.partners or self.all_pass) and players not in self.table_sizes:
            value = f"{players!r:.40}"
            if self.partners:
                raise ValueError(tr("partners need four players, not {value}", value=value))
            # For translators: all_pass is the house rule "All pass", as a link writes it.
            raise ValueError(tr("all_pass needs four players, not {value}", value=value))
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
                tr(
                    "classic dominoes has no center double, so center is None, not {value}",
                    value=f"{deal.center!r:.40}",
                )
            )
        if deal.first is not None:
            require("first", deal.first, range(len(deal.hands)))

    def new_board(self, players: int) -> ClassicBoard:
        return ClassicBoard(self.top, is_fives=self.is_fives, all_pass=self.all_pass)

    @property
    def draw_limit(self) -> int:
        return 0 if self.style == "block" else len(full_set(self.top))

    def access(self, line: Line, seat: int, turn: TurnState) -> Access:
        return Access(False, "double") if waits_for(line, turn.lines) else Access()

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
