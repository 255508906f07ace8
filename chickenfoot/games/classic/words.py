"""Classic dominoes in words."""

from collections.abc import Iterator

from chickenfoot.engine import DRAW, Deed, Event, Kind, Observation, Outcome, Reason, Tile
from chickenfoot.games.classic.board import sum_of_ends
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.words import Help, Sheet, Words
from chickenfoot.phrases import counted, number

_WINNINGS = {
    "opponents": "The winner scores the dots left in the opponents’ hands.",
    "all": "The winner scores the dots left in every hand.",
    "difference": "The winner scores the dots left in the opponents’ hands, less their own side’s "
    "if the round was blocked.",
}
_COUNTS = {"opponents": "", "all": "all dots count", "difference": "a block scores the difference"}
_READING = [
    "The first tile is shown above the board. Line 1 grows from its low half, and line 2 from "
    "its high half.",
    "The round badge is the number that a line ends in.",
]


class ClassicWords(Words[ClassicRules]):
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
            "Remember which numbers the others could not match, and leave those open.",
        ]
        if rules.partners:
            playing.append("Partners sit across from each other, and score and win together.")
        if rules.is_fives:
            playing.append("The first double opens two more ends, once both its sides have a tile.")
            scoring.append("That is rounded to the nearest five.")
            scoring.append(
                "Whenever your tile makes the ends add up to a multiple of five, you score that "
                "at once. A double at an end counts both of its halves."
            )
        aim = f"Win rounds by getting rid of your tiles. The first to {rules.goal} points wins."
        example, caption = [(6, 3), (3, 3), (3, 4)], "A line that takes a 6 or a 4."
        return Help(aim, playing, example, caption, scoring, _READING, advice)

    def tips(self, seen: Observation) -> Iterator[tuple[str, str]]:
        if seen.legal_moves[0] is DRAW:
            yield "draw", "When nothing fits, draw until a tile does."
        elif seen.root and seen.legal_moves[0].tile:
            yield "ends", "Match either half of a tile to an end. Be the first to run out."
        if seen.root and self.rules.is_fives:
            yield "fives", "Make the ends add up to 5, 10, 15 or 20, and you score that much."

    def first_tile(self, seen: Observation) -> tuple[Tile | None, str]:
        return seen.root, f"First tile {seen.root}" if seen.root else ""

    def need(self, seen: Observation) -> str:
        if seen.root:
            return ""
        if len(seen.legal_moves) == 1 < len(seen.hand):
            return f"open with the {seen.legal_moves[0].tile}"
        return "open the round"

    def warning(self, seen: Observation) -> str:
        if not (seen.root and self.rules.is_fives):
            return ""
        return f"The ends add up to {sum_of_ends(seen.root, seen.lines)}."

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
        if outcome.reason is Reason.OUT:
            return super().round_reason(seen, outcome)
        if outcome.seat is None:
            return "Nobody can play, and the fewest dots are level, so nobody wins the round."
        return f"Nobody can play. {self._side_of(outcome.seat, outcome)} had the fewest dots."

    def game_reason(self, outcome: Outcome, sheet: Sheet) -> str:
        best = counted(max(outcome.points), "point")
        return f"The game was to {self.rules.goal}, and the highest total was {best}."

    def _side_of(self, seat: int, outcome: Outcome) -> str:
        return self.name_all(next(side for side in outcome.sides if seat in side))


WORDS = ClassicWords
