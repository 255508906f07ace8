"""Classic dominoes in words."""

from collections.abc import Iterator, Mapping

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
from chickenfoot.engine.outcome import Sheet
from chickenfoot.games.classic import notes, results
from chickenfoot.games.classic.board import ARM
from chickenfoot.games.classic.help import help_for
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.words import Help, LineWords, Verb, Words
from chickenfoot.language import Phrase, Plural
from chickenfoot.phrases import a_number, counted, listed, number

_COUNTS = {"opponents": "", "all": "all dots count", "difference": "a block scores the difference"}


class ClassicWords(Words[ClassicRules]):
    line_noun = "end"
    lines = LineWords(
        pick=Phrase("pick an end for {tile}"),
        pick_glowing=Phrase("Pick a glowing end for {tile}."),
        fits=Plural("It fits {count} end, on {numbers}.", "It fits {count} ends, on {numbers}."),
        dragging=Phrase("Tiles that fit are raised and glow. Tap one, or drag it to an end."),
        choosing=Phrase("If it fits several ends, they glow. Tap one, or its button in the strip."),
        arrow_keys=Phrase("Move along your hand, or among the glowing ends"),
        enter_key=Phrase("Take the tile or end; hurry the others; deal the next round"),
        digit_keys=Phrase("Pick a glowing end by its key"),
    )
    older_tiles = "…"  # A plus sign means points here.
    option_notes, style_lines = notes.OPTIONS, notes.PRESETS
    more_rules = "The list has four Caribbean games, and Ours for your own rules."

    @property
    def knocks(self) -> bool:
        """As in the Caribbean, where the partners' game goes anticlockwise."""
        return self.rules.partners and self.rules.is_anticlockwise and not self.rules.draw_limit

    @property
    def passing(self) -> Verb:
        return Verb("knock", "knocks", "knocked") if self.knocks else super().passing

    @property
    def about_the_length(self) -> str:
        return "Six-love is long: a game to come back to." * (self.rules.scoring == "six-love")

    @property
    def the_race(self) -> str:
        if self.rules.counts_wins:
            return results.the_race(self.rules, len(self.sides))
        return super().the_race

    @property
    def passes_legend(self) -> str:
        return (
            "Passed or drew on"
            if self.rules.may_draw(len(self.names))
            else f"{self.passing.past.title()} on"
        )

    def _particulars(self) -> list[str]:
        rules = self.rules
        return [
            rules.options()["style"].shown(rules.style),
            "partners" if rules.partners else "",
            f"double-{rules.top}",
            f"{rules.tiles_each(len(self.names))} tiles each",
            _COUNTS[rules.count],
            "the lightest hand wins a block" * (rules.block == "hand"),
            "the lead goes round" * (rules.lead == "rotate"),
            "anticlockwise" * rules.is_anticlockwise,
            f"capicúa {rules.capicua}" * bool(rules.capicua),
            f"chuchazo {rules.chuchazo}" * bool(rules.chuchazo),
            f"all pass {rules.all_pass}" * bool(rules.all_pass),
            "early rounds’ bonus" * rules.early_bonus,
        ]

    def length(self) -> str:
        return self.rules.name_length(self.rules.length).lower()

    def help(self) -> Help:
        return help_for(self)

    def _the_rest(self) -> str:
        if self.rules.may_draw(len(self.names)):
            return super()._the_rest()
        is_any_left = self.rules.left_over(len(self.names))
        return "the rest are not used" if is_any_left else "none is left over"

    def tips(self, seen: Observation) -> Iterator[tuple[str, str]]:
        if seen.legal_moves[0] is DRAW:
            yield "draw", "When nothing fits, draw until a tile does."
        elif seen.legal_moves[0] is PASS and self.knocks:
            yield "knock", "When nothing fits, you knock on the table, and the turn moves on."
        elif seen.legal_moves[0] is PASS:
            yield "pass", "When nothing fits and there is nothing to draw, you pass."
        elif seen.root:
            yield "ends", "Match either half of a tile to an end. Be the first to run out."
        if self.rules.is_fives:
            yield "fives", "Make the ends add up to 5, 10, 15 or 20, and you score that much."
        if len(seen.lines) > 2:
            yield "spinner", "The first double has opened two more ends. Empty ones count nothing."
        if self.rules.scoring == "six-love":
            yield "six-love", self.the_race
        if self.rules.partners:
            (partner,) = (self.names[n] for n in self.sides.of(seen.seat) if n != seen.seat)
            yield "partners", f"{partner} is your partner. You win rounds and score together."

    def opening(self, index: int, leader: int | None) -> str:
        if index and self.rules.lead == "rotate":
            again = " Once the score is back to 0, the highest double opens."
            rule = "The lead moves on to the next player, with any tile."
            return rule + again * (self.rules.scoring == "six-love")
        if index and self.rules.scores_in_play:
            return "Whoever won the last round leads. If nobody did, the highest double opens."
        if leader is None:
            return "The highest double opens, or failing that the heaviest tile."
        if self.rules.partners:
            either = listed([self.names[seat] for seat in self.sides.of(leader)], "or")
            return f"{either} leads, with any tile: whichever won the last round."
        return f"{self.names[leader]} leads, with any tile."

    @property
    def scored_for(self) -> str:
        return "Points scored" if self.rules.scores_in_play else "Points for winning the round"

    @property
    def piles(self) -> tuple[str, ...]:
        if self.rules.count == "difference":
            return "The opponents’ tiles", "The winner’s own, after a block"
        return (
            "Tiles left in every hand" if self.rules.count == "all" else "The opponents’ tiles",
        )

    def first_tile(self, seen: Observation) -> str:
        return f"First tile {seen.root}"

    def need(self, seen: Observation) -> str:
        if seen.root:
            return ""
        if len(seen.legal_moves) == 1 < len(seen.hand):
            return f"open with the {seen.legal_moves[0].tile}"
        return "open the round"

    def misfit(self, seen: Observation, tile: Tile) -> str:
        if not seen.root:
            return super().misfit(seen, tile)
        return f"{tile} does not fit: the ends take {_wanted(seen)}."

    def open_ends(self, seen: Observation) -> str:
        return f"The ends take {_wanted(seen)}." if seen.root else super().open_ends(seen)

    def aim(self, seen: Observation, label: str | None, *, has_labels: bool) -> str:
        line = seen.line(label)
        is_one_of_two = line and sum(other.end == line.end for other in seen.lines) > 1
        if has_labels or not (line and is_one_of_two and self.rules.is_fives):
            return super().aim(seen, label, has_labels=has_labels)
        if line.role == ARM and not line.tiles:
            return "on an empty arm"
        return f"next to the {line.tiles[-1] if line.tiles else seen.root}"

    def describe_line(self, line: Line, *, has_labels: bool = True) -> str:
        return f"{f'End {line.label}' if has_labels else 'This end'} takes {a_number(line.end)}"

    def access(self, reason: str, line: Line, turn: int) -> tuple[str, str]:
        return "", "It opens once the other side of the double has a tile."

    def quip(self, deed: Deed) -> str:
        if deed.is_pass and self.knocks:
            return "Knock, knock!"
        scored = deed.effect(Kind.SCORED)
        if scored and self.rules.all_pass:
            return f"All {self.passing.past}: {scored.number}!"
        return f"Scores {scored.number}!" if scored else ""

    def _upshot(self, deed: Deed) -> str:
        scored = deed.effect(Kind.SCORED)
        if scored and self.rules.all_pass:
            return f"scoring {scored.number} because all the others {self.passing.past}"
        return f"scoring {scored.number}" if scored else ""

    def remark(self, event: Event) -> str:
        if event.kind is Kind.OPENED and event.number is not None:
            return f"Two more ends open from the first double, and take {number(event.number, 2)}."
        return ""

    def name_bonus(self, name: str) -> str:
        return results.BONUS_NAMES[name]

    def acclaim(self, outcome: Outcome) -> str:
        return results.acclaim(self.rules, outcome)

    def twist(self, seen: Observation) -> str:
        return results.twist(seen)

    def dots_left(self, held: Mapping[int, int]) -> str:
        if not self.rules.weighs_hands:
            return super().dots_left(held)
        return ", ".join(f"{self.names[seat]} {counted(n, 'dot')}" for seat, n in held.items())

    def round_headline(self, outcome: Outcome) -> str:
        if outcome.reason is Reason.TARGET and outcome.seat is not None:
            return f"{self.name_all(self.sides.of(outcome.seat))} reached {self.rules.goal}"
        return f"{self.acclaim(outcome)} {super().round_headline(outcome)}".lstrip()

    def round_reason(self, seen: Observation, outcome: Outcome) -> str:
        return results.round_reason(self, seen, outcome, super().round_reason(seen, outcome))

    def game_headline(self, outcome: Outcome) -> str:
        return f"{self.acclaim(outcome)} {super().game_headline(outcome)}".lstrip()

    def verdict(self, outcome: Outcome) -> tuple[str, str]:
        title, margin = super().verdict(outcome)
        if self.rules.counts_wins and len(outcome.sides) == 2:
            margin = f"{max(outcome.points)} to {min(outcome.points)}"
        return title, margin

    def game_reason(self, outcome: Outcome, sheet: Sheet) -> str:
        best = counted(max(outcome.points), "point")
        return f"The game was to {self.rules.goal}, and the highest total was {best}."


def _wanted(seen: Observation) -> str:
    return listed([*map(a_number, sorted({line.end for line in seen.lines}))], "or")


WORDS = ClassicWords
