"""Classic dominoes in words."""

from collections.abc import Iterator, Sequence

from chickenfoot.engine import (
    DRAW,
    PASS,
    Deed,
    Event,
    Kind,
    Line,
    Observation,
    Outcome,
    Reason,
    Tile,
)
from chickenfoot.engine.outcome import by_seat
from chickenfoot.games.classic.board import counts_of_ends, waits_for
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.words import Access, EndSum, Help, Sheet, Words
from chickenfoot.phrases import a_number, counted, listed, number

_WINNINGS = {
    "opponents": "The winner scores the dots left in the opponents’ hands.",
    "all": "The winner scores the dots left in every hand.",
    "difference": "The winner scores the dots left in the opponents’ hands, less their own side’s "
    "if the round was blocked.",
}
_COUNTS = {"opponents": "", "all": "all dots count", "difference": "a block scores the difference"}
# Between Normal players, by how many play: rounds in a game, and turns in a round.
_LENGTHS: dict[str, dict[int, tuple[float, float]]] = {
    "draw": {2: (11, 18), 3: (7, 17), 4: (6, 20)},
    "block": {2: (16, 12), 3: (12, 14), 4: (10, 18)},
    "fives": {2: (4.5, 14), 3: (5.5, 14), 4: (5, 17)},
}
_PARTNERS_LENGTH = 11, 26
_READING = [
    "The tiles make one line, which turns at the edge of the table. Doubles lie crosswise.",
    "The round badge at each end is the number that it takes.",
    "The bars show how near each side is to the target.",
    "View shows the ends as a list. End 1 grows from the first tile’s low half, and end 2 from its "
    "high half.",
]


class ClassicWords(Words[ClassicRules]):
    line_noun = "end"
    options_note = "With partners, seats 1 and 3 play against seats 2 and 4."
    styles = {
        "standard": "Stuck? Draw until a tile fits.",
        "block": "No drawing. Stuck? You pass.",
        "fives": "Score when the ends make 5, 10, 15…",
        "partners": "Block, two against two.",
    }

    def __init__(self, rules: ClassicRules, names: Sequence[str], you: int | None) -> None:
        super().__init__(rules, names, you)
        self.passes_legend = "Passed or drew on" if rules.draw_limit else "Passed on"

    def _particulars(self) -> list[str]:
        rules = self.rules
        return [
            rules.options()["style"].shown(rules.style),
            "partners" if rules.partners else "",
            f"double-{rules.top}",
            f"{rules.tiles_each(len(self.names))} tiles each",
            _COUNTS[rules.count],
        ]

    def length(self) -> str:
        return f"to {self.rules.goal}"

    def usual_length(self) -> tuple[float, float]:
        rules = self.rules
        return _PARTNERS_LENGTH if rules.partners else _LENGTHS[rules.style][len(self.names)]

    def _the_deal(self) -> str:
        rules, size = self.rules, self.rules.tiles_each(len(self.names))
        tiles = len(rules.tiles_to_deal(None))
        if rules.draw_limit and tiles > size * len(self.names):
            return super()._the_deal()
        rest = "none is left over" if tiles == size * len(self.names) else "the rest are not used"
        return f"The set is double-{rules.top}: {tiles} tiles. Each player gets {size}, and {rest}."

    def help(self) -> Help:
        rules = self.rules
        playing = [
            self._the_deal(),
            "The highest double opens the first round, or failing that the heaviest tile. After "
            "that, whoever won a round opens the next with any tile.",
            "You play one tile a turn, on either end, and you must play if you can.",
            "If nothing fits, draw until a tile does, and play it. With no tile to draw, pass."
            if rules.draw_limit
            else "If nothing fits, pass. Nobody draws.",
        ]
        scoring = [
            "Whoever lays their last tile wins the round. If play is blocked, the fewest dots win "
            "it, and a tie wins nothing.",
            _WINNINGS[rules.count],
        ]
        advice = [
            "Shed doubles and heavy tiles early, and keep many different numbers.",
            "Remember which numbers the others could not match, and leave those open. The "
            "tile counter, in Settings, lists them.",
        ]
        if rules.partners:
            playing.append(
                "Partners sit across from each other, and score and win together. Neither sees "
                "the other’s tiles."
            )
            advice.append("Keep your partner’s numbers open, and cover those that they passed on.")
        if rules.is_fives:
            playing.append(
                "The first double is the spinner. Once both of its sides have a tile, two more "
                "ends open from it."
            )
            advice.append("Before you score, think what the next player could make of that sum.")
            scoring.append("That is rounded to the nearest five.")
            scoring.append(
                "Whenever your tile makes the ends add up to a multiple of five, you score that "
                "at once. A double at an end counts both of its halves, and an empty arm of the "
                "spinner counts nothing."
            )
        aim = f"Win rounds by getting rid of your tiles. The first to {rules.goal} points wins."
        example, caption = [(6, 3), (3, 3), (3, 4)], "A line that takes a 6 or a 4."
        return Help(aim, playing, example, caption, scoring, _READING, advice)

    def tips(self, seen: Observation) -> Iterator[tuple[str, str]]:
        if seen.legal_moves[0] is DRAW:
            yield "draw", "When nothing fits, draw until a tile does."
        elif seen.legal_moves[0] is PASS:
            yield "pass", "When nothing fits and there is nothing to draw, you pass."
        elif seen.root:
            yield "ends", "Match either half of a tile to an end. Be the first to run out."
        if self.rules.is_fives:
            yield "fives", "Make the ends add up to 5, 10, 15 or 20, and you score that much."
        if len(seen.lines) > 2:
            yield "spinner", "The first double has opened two more ends. Empty ones count nothing."
        if self.rules.partners:
            partner = self.names[(seen.seat + 2) % 4]
            yield "partners", f"{partner} is your partner. If either of you goes out, you both win."

    def first_tile(self, seen: Observation) -> tuple[Tile | None, str]:
        return seen.root, f"First tile {seen.root}" if seen.root else ""

    def need(self, seen: Observation) -> str:
        if seen.root:
            return ""
        if len(seen.legal_moves) == 1 < len(seen.hand):
            return f"open with the {seen.legal_moves[0].tile}"
        return "open the round"

    def misfit(self, seen: Observation, tile: Tile) -> str:
        if not seen.root:
            return super().misfit(seen, tile)
        wanted = listed([*map(a_number, sorted({line.end for line in seen.lines}))], "or")
        return f"{tile} does not fit: the ends take {wanted}."

    def end_sum(self, seen: Observation) -> EndSum | None:
        if not self.rules.is_fives:
            return None
        parts = [*counts_of_ends(seen.root, seen.lines).values()] if seen.root else []
        working = f": {listed([*map(str, parts)])}" if len(parts) > 1 else ""
        return EndSum(parts, f"The ends add up to {sum(parts)}{working}." if parts else "")

    def describe_line(self, line: Line, *, has_labels: bool = True) -> str:
        return f"{f'End {line.label}' if has_labels else 'This end'} takes {a_number(line.end)}"

    def access(self, seen: Observation, line: Line, seat: int) -> Access:
        if not waits_for(line, seen.lines):
            return Access()
        return Access(False, why="It opens once the other side of the double has a tile.")

    def quip(self, deed: Deed) -> str:
        scored = deed.effect(Kind.SCORED)
        return f"Scores {scored.number}!" if scored else ""

    def _upshot(self, deed: Deed) -> str:
        scored = deed.effect(Kind.SCORED)
        return f"scoring {scored.number}" if scored else ""

    def remark(self, event: Event) -> str:
        if event.kind is Kind.OPENED and event.number is not None:
            return f"Two more ends open from the first double, and take {number(event.number, 2)}."
        return ""

    def round_headline(self, outcome: Outcome) -> str:
        if outcome.reason is Reason.TARGET and outcome.seat is not None:
            return f"{self._side_of(outcome.seat, outcome)} reached {self.rules.goal}"
        return super().round_headline(outcome)

    def round_reason(self, seen: Observation, outcome: Outcome) -> str:
        if outcome.reason is Reason.TARGET:
            return "The round ends there, and no hand is counted."
        if outcome.seat is None:
            return "Nobody can play, and the fewest dots are level, so nobody wins the round."
        winners, count = self._side_of(outcome.seat, outcome), self.rules.count
        won = by_seat(outcome.sides, outcome.points)[outcome.seat] - seen.scored[outcome.seat]
        source = "all the dots left" if count == "all" else "the opponents’ dots"
        how = super().round_reason(seen, outcome)
        if outcome.reason is Reason.BLOCKED:
            how = f"Nobody can play. {winners} had the fewest dots."
            source = "the difference in dots" if count == "difference" else source
        rounding = ", to the nearest five" * self.rules.is_fives
        return f"{how} {winners} scored {won} for {source}{rounding}."

    def game_reason(self, outcome: Outcome, sheet: Sheet) -> str:
        best = counted(max(outcome.points), "point")
        return f"The game was to {self.rules.goal}, and the highest total was {best}."

    def _side_of(self, seat: int, outcome: Outcome) -> str:
        return self.name_all(next(side for side in outcome.sides if seat in side))


WORDS = ClassicWords
