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
from chickenfoot.games.words import Help, LineWords, Words, any_of, tiles_each
from chickenfoot.language import Phrase, Plural, tr, tr_in, tr_n
from chickenfoot.phrases import a_number, listed, number


class ClassicWords(Words[ClassicRules]):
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
    more_rules = Phrase("The list has four Caribbean games, and Ours for your own rules.")

    @property
    def knocks(self) -> bool:
        return self.rules.knocks

    @property
    def about_the_length(self) -> str:
        return tr("Six-love is long: a game to come back to.") * (self.rules.scoring == "six-love")

    @property
    def the_race(self) -> str:
        if self.rules.counts_wins:
            return results.the_race(self.rules, len(self.sides))
        return super().the_race

    @property
    def passes_legend(self) -> str:
        if self.rules.may_draw(len(self.names)):
            # For translators: a colon follows, and then each player with the numbers they lacked.
            return tr("Passed or drew on")
        return tr("Knocked on") if self.knocks else super().passes_legend

    def _particulars(self) -> list[str]:
        rules = self.rules
        return [
            rules.options()["style"].shown(rules.style),
            # For translators: these are listed, with commas, to sum up a table’s own rules.
            tr_in("house rule", "partners") * rules.partners,
            tr("double-{top}", top=rules.top),
            tiles_each(rules.tiles_each(len(self.names))),
            tr("all dots count") * (rules.count == "all"),
            tr("a block scores the difference") * (rules.count == "difference"),
            tr("the lightest hand wins a block") * (rules.block == "hand"),
            tr("the lead goes round") * (rules.lead == "rotate"),
            tr("anticlockwise") * rules.is_anticlockwise,
            tr("capicúa {points}", points=rules.capicua) * bool(rules.capicua),
            tr("chuchazo {points}", points=rules.chuchazo) * bool(rules.chuchazo),
            tr("all pass {points}", points=rules.all_pass) * bool(rules.all_pass),
            tr("early rounds’ bonus") * rules.early_bonus,
        ]

    def length(self) -> str:
        if not self.rules.counts_wins:
            # For translators: these three give a game’s length, as in "Block, to 100".
            return tr("to {goal}", goal=self.rules.goal)
        return tr("first to six") if self.rules.scoring == "six" else tr("six-love")

    def help(self) -> Help:
        return help_for(self)

    def _the_hands(self, size: int) -> str:
        if self.rules.may_draw(len(self.names)):
            return super()._the_hands(size)
        if self.rules.left_over(len(self.names)):
            return tr("Each player gets {size}, and the rest are not used.", size=size)
        return tr("Each player gets {size}, and none is left over.", size=size)

    def tips(self, seen: Observation) -> Iterator[tuple[str, str]]:
        if seen.legal_moves[0] == DRAW:
            yield "draw", tr("When nothing fits, draw until a tile does.")
        elif seen.legal_moves[0] == PASS and self.knocks:
            yield "knock", tr("When nothing fits, you knock on the table, and the turn moves on.")
        elif seen.legal_moves[0] == PASS:
            yield "pass", tr("When nothing fits and there is nothing to draw, you pass.")
        elif seen.root:
            yield "ends", tr("Match either half of a tile to an end. Be the first to run out.")
        if self.rules.is_fives:
            yield "fives", tr("Make the ends add up to 5, 10, 15 or 20, and you score that much.")
        if len(seen.lines) > 2:
            yield (
                "spinner",
                tr("The first double has opened two more ends. Empty ones count nothing."),
            )
        if self.rules.scoring == "six-love":
            yield "six-love", self.the_race
        if self.rules.partners:
            (partner,) = (self.names[n] for n in self.sides.of(seen.seat) if n != seen.seat)
            yield (
                "partners",
                tr("{name} is your partner. You win rounds and score together.", name=partner),
            )

    def opening(self, index: int, leader: int | None) -> str:
        if index and self.rules.lead == "rotate":
            rule = tr("The lead moves on to the next player, with any tile.")
            again = tr("Once the score is back to 0, the highest double opens.")
            return f"{rule} {again}" if self.rules.scoring == "six-love" else rule
        if index and self.rules.scores_in_play:
            return tr("Whoever won the last round leads. If nobody did, the highest double opens.")
        if leader is None:
            return tr("The highest double opens, or failing that the heaviest tile.")
        if self.rules.partners:
            either = listed([self.names[seat] for seat in self.sides.of(leader)], "or")
            # For translators: {names} is as in "Ann or Bo".
            return tr("{names} leads, with any tile: whichever won the last round.", names=either)
        return tr("{name} leads, with any tile.", name=self.names[leader])

    @property
    def scored_for(self) -> str:
        return (
            tr("Points scored") if self.rules.scores_in_play else tr("Points for winning the round")
        )

    @property
    def piles(self) -> tuple[str, ...]:
        if self.rules.count == "all":
            return (tr("Tiles left in every hand"),)
        theirs = tr("The opponents’ tiles")
        if self.rules.count == "difference":
            return theirs, tr("The winner’s own, after a block")
        return (theirs,)

    def first_tile(self, seen: Observation) -> str:
        return tr("First tile {tile}", tile=seen.root)

    def need(self, seen: Observation) -> str:
        if seen.root:
            return ""
        if len(seen.legal_moves) == 1 < len(seen.hand):
            # For translators: these two follow "Your turn:" or "Ann’s turn:", in one line.
            return tr("open with the {tile}", tile=seen.legal_moves[0].tile)
        return tr("open the round")

    def misfit(self, seen: Observation, tile: Tile) -> str:
        if not seen.root:
            return super().misfit(seen, tile)
        return tr("{tile} does not fit: the ends take {halves}.", tile=tile, halves=_wanted(seen))

    def open_ends(self, seen: Observation) -> str:
        if not seen.root:
            return super().open_ends(seen)
        return tr("The ends take {halves}.", halves=_wanted(seen))

    def aim(self, seen: Observation, label: str | None, *, has_labels: bool) -> str:
        line = seen.line(label)
        is_one_of_two = line and sum(other.end == line.end for other in seen.lines) > 1
        if has_labels or not (line and is_one_of_two and self.rules.is_fives):
            return super().aim(seen, label, has_labels=has_labels)
        if line.role == ARM and not line.tiles:
            return tr("on an empty arm")
        return tr("next to the {tile}", tile=line.tiles[-1] if line.tiles else seen.root)

    def name_line(self, label: str) -> str:
        # For translators: it names an end inside a sentence, as after "on".
        return tr("end {label}", label=label)

    def describe_line(self, line: Line, *, has_labels: bool = True) -> str:
        if has_labels:
            return tr("End {label} takes {half}", label=line.label, half=a_number(line.end))
        return tr("This end takes {half}", half=a_number(line.end))

    def access(self, reason: str, line: Line, turn: int) -> tuple[str, str]:
        return "", tr("It opens once the other side of the double has a tile.")

    def quip(self, deed: Deed) -> str:
        if deed.is_pass and self.knocks:
            return tr("Knock, knock!")
        if not (scored := deed.effect(Kind.SCORED)):
            return ""
        if not self.rules.all_pass:
            # For translators: these three are called out, in a small bubble.
            return tr("Scores {points}!", points=scored.number)
        if self.knocks:
            return tr("All knocked: {points}!", points=scored.number)
        return tr("All passed: {points}!", points=scored.number)

    def _upshot(self, deed: Deed) -> str:
        if not (scored := deed.effect(Kind.SCORED)):
            return ""
        points = scored.number
        if not self.rules.all_pass:
            return tr("That scores {points}.", points=points)
        if self.knocks:
            return tr("That scores {points}, because all the others knocked.", points=points)
        return tr("That scores {points}, because all the others passed.", points=points)

    def remark(self, event: Event) -> str:
        if event.kind is Kind.OPENED and event.number is not None:
            return tr(
                "Two more ends open from the first double, and take {numbers}.",
                numbers=number(event.number, 2),
            )
        return ""

    def name_bonus(self, name: str) -> str:
        return results.BONUS_NAMES[name]()

    def acclaim(self, outcome: Outcome) -> str:
        return results.acclaim(self.rules, outcome)

    def twist(self, seen: Observation) -> str:
        return results.twist(seen)

    def dots_left(self, held: Mapping[int, int]) -> str:
        dots = super().dots_left
        if not self.rules.weighs_hands:
            return dots(held)
        return ", ".join(f"{self.names[seat]} {dots({seat: n})}" for seat, n in held.items())

    def round_headline(self, outcome: Outcome) -> str:
        if outcome.reason is Reason.TARGET and outcome.seat is not None:
            return self.of_side(self.sides.of(outcome.seat), results.REACHED, goal=self.rules.goal)
        return super().round_headline(outcome)

    def round_reason(self, seen: Observation, outcome: Outcome) -> str:
        return results.round_reason(self, seen, outcome, super().round_reason(seen, outcome))

    def verdict(self, outcome: Outcome) -> tuple[str, str]:
        title, margin = super().verdict(outcome)
        if self.rules.counts_wins and len(outcome.sides) == 2:
            # For translators: the final score in rounds, as in "6 to 2".
            margin = tr("{won} to {lost}", won=max(outcome.points), lost=min(outcome.points))
        return title, margin

    def game_reason(self, outcome: Outcome, sheet: Sheet) -> str:
        return tr_n(
            "The game was to {goal}, and the highest total was {count} point.",
            "The game was to {goal}, and the highest total was {count} points.",
            max(outcome.points),
            goal=self.rules.goal,
        )


def _wanted(seen: Observation) -> str:
    return any_of(line.end for line in seen.lines)


WORDS = ClassicWords
