"""What a game says to its players, from what they can see. Facts are asked of its rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from chickenfoot.engine import (
    CENTER,
    PASS,
    Deed,
    Event,
    GameRules,
    Kind,
    Line,
    LineState,
    Move,
    Observation,
    Outcome,
    Reason,
    Tile,
    full_set,
)
from chickenfoot.engine.outcome import Sheet
from chickenfoot.language import Phrase, Plural
from chickenfoot.phrases import a_number, counted, listed, number, plural, spelled, standing

R = TypeVar("R", bound=GameRules)
WIPED = "Back to 0"  # On a score sheet, under a round that did that to the totals.


class Help(NamedTuple):
    """The rules in full, and what Help folds away under its pictures."""

    aim: str
    playing: list[str]
    scoring: list[str]
    reading: list[str]
    advice: list[str]
    other_tables: Sequence[str] = ()


class Verb(NamedTuple):
    plain: str
    present: str
    past: str


class LineWords(NamedTuple):
    """What the app says of a game's lines, by the name that they have in that game."""

    pick: Phrase
    pick_glowing: Phrase
    fits: Plural
    dragging: Phrase
    choosing: Phrase
    arrow_keys: Phrase
    enter_key: Phrase
    digit_keys: Phrase


class Words(ABC, Generic[R]):
    """For one table. A clause has no capital or full stop; an empty text means nothing to say."""

    line_noun = "line"
    lines = LineWords(
        pick=Phrase("pick a line for {tile}"),
        pick_glowing=Phrase("Pick a glowing line for {tile}."),
        fits=Plural("It fits {count} line, on {numbers}.", "It fits {count} lines, on {numbers}."),
        dragging=Phrase("Tiles that fit are raised and glow. Tap one, or drag it to a line."),
        choosing=Phrase(
            "If it fits several lines, they glow. Tap one, or its button in the strip."
        ),
        arrow_keys=Phrase("Move along your hand, or among the glowing lines"),
        enter_key=Phrase("Take the tile or line; hurry the others; deal the next round"),
        digit_keys=Phrase("Pick a glowing line by its key"),
    )
    closed_mark = ""
    older_tiles = "+{}"  # In a row, for so many that it has no room for.
    option_notes: ClassVar[dict[str, str]]  # A sentence on what each option does.
    more_rules = "Choose Ours for your own house rules."  # Under a preset.
    style_lines: ClassVar[dict[str, str]] = {}  # One on each preset that needs it.

    def __init__(self, rules: R, names: Sequence[str], you: int | None) -> None:
        self.rules = rules
        self.names = names
        self.you = you
        self.sides = rules.sides(len(names))

    @property
    def a_line(self) -> str:
        return f"{'an' if self.line_noun[0] in 'aeiou' else 'a'} {self.line_noun}"

    @property
    def knocks(self) -> bool:
        """Whether a pass is called a knock."""
        return False

    @property
    def passing(self) -> Verb:
        return Verb("pass", "passes", "passed")

    def name_move(self, move: Move) -> str:
        """One that lays no tile, as an order."""
        return self.passing.plain if move is PASS else str(move)

    # The rules.

    def describe_rules(self) -> str:
        return f"{self.preset_title() or self.particulars()}, {self.length()}"

    def preset_title(self) -> str:
        # Comparing the quick games leaves the length out of it.
        own = self.rules.quick().in_force(len(self.names))
        for name, preset in self.rules.presets().items():
            if preset.quick().in_force(len(self.names)) == own:
                return self.rules.preset_changes[name][0]
        return ""

    def particulars(self) -> str:
        return ", ".join(filter(None, self._particulars()))

    @abstractmethod
    def _particulars(self) -> list[str]:
        """What sets these rules apart, when they are no preset."""

    @abstractmethod
    def length(self) -> str:
        """As in "13 rounds"."""

    @abstractmethod
    def help(self) -> Help: ...

    @abstractmethod
    def tips(self, seen: Observation) -> Iterator[tuple[str, str]]:
        """The name and text of each tip that applies to the seat to move, most pressing first."""

    @property
    def about_the_length(self) -> str:
        """For a game that is longer than it sounds."""
        return ""

    @property
    def the_race(self) -> str:
        """How a game with a goal is won."""
        return f"First to {self.rules.goal} wins."

    def the_deal(self) -> str:
        top, size = self.rules.top, self.rules.tiles_each(len(self.names))
        tiles = f"The set is double-{top}: {len(full_set(top))} tiles."
        if not self.rules.can_deal(len(self.names)):
            return f"{tiles} That is few for so many players, so share them out evenly."
        return f"{tiles} Each player gets {size}, and {self._the_rest()}."

    def _the_rest(self) -> str:
        return "the rest are the boneyard"

    # With real tiles.

    @abstractmethod
    def opening(self, index: int, leader: int | None) -> str:
        """How round `index` starts, and who starts it, if the score sheet can tell."""

    @property
    @abstractmethod
    def scored_for(self) -> str:
        """What the number is that goes on the sheet."""

    @property
    @abstractmethod
    def piles(self) -> tuple[str, ...]:
        """Whose tiles go in each of the piles that find that number."""

    # The position.

    def round_title(self, index: int) -> str:
        count = self.rules.round_count
        return f"Round {index + 1} of {count}" if count else f"Round {index + 1}"

    def round_name(self, index: int) -> str:
        """For the score sheet."""
        return str(index + 1)

    @abstractmethod
    def first_tile(self, seen: Observation) -> str:
        """What to call the tile that opens the round."""

    @abstractmethod
    def need(self, seen: Observation) -> str:
        """What the board is waiting for, as a clause."""

    def stuck(self, seen: Observation) -> str:
        """Why the seat to move has no play, and what to do, as a clause."""
        return f"nothing fits, so {self.name_move(seen.legal_moves[0])}"

    def misfit(self, seen: Observation, tile: Tile) -> str:
        if waiting := self.need(seen):
            return f"{tile} does not fit: {waiting}."
        halves = listed([a_number(pips) for pips in sorted({*tile})], "or")
        return f"{tile} does not fit: no open {self.line_noun} ends in {halves}."

    def warning(self, seen: Observation) -> str:
        """Something about the position that a player could easily miss."""
        return ""

    def end_sum(self, parts: Sequence[int]) -> str:
        working = f": {listed([*map(str, parts)])}" if len(parts) > 1 else ""
        return f"The ends add up to {sum(parts)}{working}." if parts else ""

    @property
    def passes_legend(self) -> str:
        """For the numbers that each player is known to lack."""
        return "Passed on"

    def open_ends(self, seen: Observation) -> str:
        ends = [line.end for line in seen.lines if line.state is LineState.OPEN]
        parts = [
            f"{number(end)} on {spelled(count)} {self.line_noun}s" if count > 1 else number(end)
            for end in sorted({*ends})
            for count in [ends.count(end)]
        ]
        shown, waiting = ", ".join(parts) or "none yet", self.need(seen)
        return f"First, {waiting}. Open ends: {shown}." if waiting else f"Open ends: {shown}."

    def caption(self, line: Line) -> str:
        """The few letters that stand beside a line in the list."""
        return line.label

    def describe_line(self, line: Line, *, has_labels: bool = True) -> str:
        name = f"Line {self.caption(line)}," if has_labels else "This line"
        return f"{name} ends in {number(line.end)}"

    def access(self, reason: str, line: Line, turn: int) -> tuple[str, str]:
        """One of the rules' reasons, in a word for the board and a sentence."""
        return "", ""

    def place(self, label: str | None, met: int | None, *, has_labels: bool) -> str:
        """Where a tile goes, or went. On a board with no labels, the number that it meets."""
        if label == CENTER or met is None:
            return "in the center"
        if label is None or not has_labels:
            return f"on {a_number(met)}"
        return f"on the {number(met)} on {self.name_line(label)}"

    def aim(self, seen: Observation, label: str | None, *, has_labels: bool) -> str:
        """The same for a tile that is yet to be laid, told apart from its other places."""
        return self.place(label, seen.end_of(label), has_labels=has_labels)

    def name_line(self, label: str) -> str:
        return f"{self.line_noun} {label}"

    # Events.

    def tell(self, deed: Deed, *, has_labels: bool) -> str:
        name, act, count = self.names[deed.seat], deed.act, len(deed.drew)
        drew = f"drew {spelled(count)} tiles" if count > 1 else "drew"
        if not act:
            return f"{name} {drew}."
        if act.kind is Kind.STOPPED:
            return f"{name} stopped there."
        if act.kind is Kind.PASSED:
            return f"{name} {drew} and passed." if count else f"{name} {self.passing.past}."
        where = self._where(deed, has_labels)
        if upshot := self._upshot(deed):
            where = f"{where}, {upshot}"
        if count:
            return f"{name} {drew} and played {act.tile} {where}."
        return f"{name} played {act.tile} {where}."

    def tell_all(self, deeds: Sequence[Deed], *, has_labels: bool) -> list[str]:
        return [self.tell(deed, has_labels=has_labels) for deed in deeds]

    def _where(self, deed: Deed, has_labels: bool) -> str:
        assert deed.act
        return self.place(deed.act.line, deed.act.number, has_labels=has_labels)

    def _upshot(self, deed: Deed) -> str:
        """What a play brought about, as a clause that is told with it."""
        return ""

    def remark(self, event: Event) -> str:
        """On something that a move set off, and that its upshot leaves out."""
        return ""

    def quip(self, deed: Deed) -> str:
        """What a player might call out, in a word or two."""
        return ""

    # Results.

    def sting(self, seat: int) -> str:
        """On being caught with the rules' `sting`."""
        return ""

    def name_bonus(self, name: str) -> str:
        return self.rules.options()[name].label

    def acclaim(self, outcome: Outcome) -> str:
        """What is called out when a round or a game is won in a way that has a name."""
        return ""

    def twist(self, seen: Observation) -> str:
        """On a round's end that has sent the totals back to 0."""
        return ""

    def dots_left(self, held: Mapping[int, int]) -> str:
        """In the hands of one side, by seat."""
        return counted(sum(held.values()), "dot")

    def round_headline(self, outcome: Outcome) -> str:
        if outcome.reason is Reason.BLOCKED or outcome.seat is None:
            return "The round is blocked"
        return f"{self.names[outcome.seat]} won the round"

    def round_reason(self, seen: Observation, outcome: Outcome) -> str:
        if outcome.reason is Reason.BLOCKED:
            return "The boneyard is empty and nobody can play."
        return f"The last tile was {seen.history[-1].move.tile}."

    def game_headline(self, outcome: Outcome) -> str:
        who = self.name_all(outcome.winners)
        if outcome.places.count(1) > 1:
            return f"{who} share the win"
        if self.you in outcome.winners:
            return f"{who} win!"
        return plural(f"{who} wins", f"{who} win", len(outcome.winners))

    def verdict(self, outcome: Outcome) -> tuple[str, str]:
        """Where the player came, and by how much. In company, who won."""
        headline = self.game_headline(outcome)
        best, second = sorted(outcome.points, reverse=not self.rules.lowest_wins)[:2]
        own = next((n for n, side in enumerate(outcome.sides) if self.you in side), None)
        if own is None or outcome.places[own] == 1:
            return headline, f"by {counted(abs(best - second), 'point')}" * (best != second)
        place, gap = outcome.places[own], abs(outcome.points[own] - best)
        if len(outcome.sides) == 2:
            return headline, f"by {counted(gap, 'point')}" if gap else "on the tie-break"
        title = standing(place, len(outcome.sides))
        title = f"Joint {title}" if outcome.places.count(place) > 1 else title.capitalize()
        if not gap:
            return title, f"{headline} on the tie-break"
        way = "fewer" if self.rules.lowest_wins else "more"
        return title, f"{headline}, with {counted(gap, f'{way} point')} than you"

    @abstractmethod
    def game_reason(self, outcome: Outcome, sheet: Sheet) -> str: ...

    def name_all(self, seats: Sequence[int]) -> str:
        return listed([self.names[seat] for seat in sorted(seats, key=lambda n: n != self.you)])

    @property
    def side_names(self) -> list[str]:
        return [*map(self.name_all, self.sides)]
