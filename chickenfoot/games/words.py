"""What a game says to its players, from what they can see. Facts are asked of its rules."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from chickenfoot.engine import (
    CENTER,
    DRAW,
    Deed,
    Event,
    GameRules,
    Line,
    LineState,
    Observation,
    Outcome,
    Reason,
    Tile,
    full_set,
)
from chickenfoot.engine.outcome import Sheet
from chickenfoot.games import narration, verdicts
from chickenfoot.games.subjects import Subjects
from chickenfoot.language import Phrase, Plural, tr, tr_n
from chickenfoot.phrases import DOTS, a_number, listed, number, spelled

R = TypeVar("R", bound=GameRules)
# For translators: on a score sheet, under a round that did that to the totals.
WIPED = Phrase("Back to 0")


class Help(NamedTuple):
    """The rules in full, and what Help folds away under its pictures."""

    aim: str
    playing: list[str]
    scoring: list[str]
    reading: list[str]
    advice: list[str]
    other_tables: Sequence[str] = ()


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


class Words(Subjects, ABC, Generic[R]):
    """For one table. A clause has no capital or full stop; an empty text means nothing to say."""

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
    closed_mark: Phrase | str = ""
    older_tiles = "+{}"  # In a row, for so many that it has no room for.
    option_notes: ClassVar[dict[str, Phrase]]  # A sentence on what each option does.
    more_rules = Phrase("Choose Ours for your own house rules.")  # Under a preset.
    style_lines: ClassVar[dict[str, Phrase]] = {}  # One on each preset that needs it.

    def __init__(self, rules: R, names: Sequence[str], you: int | None) -> None:
        super().__init__(names, you)
        self.rules = rules
        self.sides = rules.sides(len(names))

    @property
    def knocks(self) -> bool:
        """Whether a pass is called a knock."""
        return False

    # The rules.

    def describe_rules(self) -> str:
        return f"{self.preset_title() or self.particulars()}, {self.length()}"

    def preset_name(self) -> str:
        # Comparing the quick games leaves the length out of it.
        own = self.rules.quick().in_force(len(self.names))
        for name, preset in self.rules.presets().items():
            if preset.quick().in_force(len(self.names)) == own:
                return name
        return ""

    def preset_title(self) -> str:
        name = self.preset_name()
        return name and self.rules.preset_changes[name][0]()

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
        return tr("First to {goal} wins.", goal=self.rules.goal)

    def the_deal(self) -> str:
        top, players = self.rules.top, len(self.names)
        tiles = tr_n(
            "The set is double-{top}: {count} tile.",
            "The set is double-{top}: {count} tiles.",
            len(full_set(top)),
            top=top,
        )
        if self.rules.can_deal(players):
            return f"{tiles} {self._the_hands(self.rules.tiles_each(players))}"
        return f"{tiles} " + tr("That is few for so many players, so share them out evenly.")

    def _the_hands(self, size: int) -> str:
        return tr("Each player gets {size}, and the rest are the boneyard.", size=size)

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
        if rounds := self.rules.round_count:
            return tr("Round {round} of {rounds}", round=index + 1, rounds=rounds)
        return tr("Round {round}", round=index + 1)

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
        if seen.legal_moves[0] == DRAW:
            # For translators: this and its like follow "Your turn:" or "Ann’s turn:", in one line.
            return tr("nothing fits, so draw")
        return tr("nothing fits, so knock") if self.knocks else tr("nothing fits, so pass")

    def misfit(self, seen: Observation, tile: Tile) -> str:
        if need := self.need(seen):
            # For translators: {need} is a whole clause, such as "the foot needs three 9s".
            return tr("{tile} does not fit: {need}.", tile=tile, need=need)
        # For translators: {halves} is as in "a 4 or a 6".
        return tr(
            "{tile} does not fit: no open line ends in {halves}.", tile=tile, halves=any_of(tile)
        )

    def warning(self, seen: Observation) -> str:
        """Something about the position that a player could easily miss."""
        return ""

    def end_sum(self, parts: Sequence[int]) -> str:
        if len(parts) > 1:
            numbers = listed([*map(str, parts)])
            return tr("The ends add up to {total}: {numbers}.", total=sum(parts), numbers=numbers)
        return tr("The ends add up to {total}.", total=sum(parts)) if parts else ""

    @property
    def passes_legend(self) -> str:
        """For the numbers that each player is known to lack."""
        # For translators: a colon follows, and then each player with the numbers that they lacked.
        return tr("Passed on")

    def open_ends(self, seen: Observation) -> str:
        counts = Counter(line.end for line in seen.lines if line.state is LineState.OPEN)
        ends = ", ".join(_on_lines(end, count) for end, count in sorted(counts.items()))
        shown = tr("Open ends: {ends}.", ends=ends) if ends else tr("Open ends: none yet.")
        if need := self.need(seen):
            # For translators: {need} is a whole clause, such as "the foot needs three 9s".
            return tr("First, {need}.", need=need) + f" {shown}"
        return shown

    def caption(self, line: Line) -> str:
        """The few letters that stand beside a line in the list."""
        return line.label

    def describe_line(self, line: Line, *, has_labels: bool = True) -> str:
        end = number(line.end)
        if has_labels:
            return tr("Line {label}, ends in {number}", label=self.caption(line), number=end)
        return tr("This line ends in {number}", number=end)

    def access(self, reason: str, line: Line, turn: int) -> tuple[str, str]:
        """One of the rules' reasons, in a word for the board and a sentence."""
        return "", ""

    def place(self, label: str | None, met: int | None, *, has_labels: bool) -> str:
        """Where a tile goes, or went. On a board with no labels, the number that it meets."""
        if label == CENTER or met is None:
            # For translators: where a tile is played.
            return tr("in the center")
        if label is None or not has_labels:
            # For translators: where a tile is played. {half} is as in "a 9".
            return tr("on {half}", half=a_number(met))
        # For translators: where a tile is played. {line} is as in "leg 3", "toe 3b" or "end 1".
        return tr("on the {number} on {line}", number=number(met), line=self.name_line(label))

    def aim(self, seen: Observation, label: str | None, *, has_labels: bool) -> str:
        """The same for a tile that is yet to be laid, told apart from its other places."""
        return self.place(label, seen.end_of(label), has_labels=has_labels)

    @abstractmethod
    def name_line(self, label: str) -> str:
        """As in "leg 3" or "your train"."""

    # Events.

    def tell(self, deed: Deed, *, has_labels: bool) -> str:
        if not deed.tile:
            return narration.without_a_tile(self, deed, knocks=self.knocks)
        played = narration.play(self, deed, self._where(deed, has_labels))
        return f"{played} {self._upshot(deed)}".rstrip()

    def tell_all(self, deeds: Sequence[Deed], *, has_labels: bool) -> list[str]:
        return [self.tell(deed, has_labels=has_labels) for deed in deeds]

    def _where(self, deed: Deed, has_labels: bool) -> str:
        assert deed.act
        return self.place(deed.act.line, deed.act.number, has_labels=has_labels)

    def _upshot(self, deed: Deed) -> str:
        """What a play brought about, as a sentence that is told with it."""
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
        return self.rules.options()[name].label()

    def acclaim(self, outcome: Outcome) -> str:
        """What is called out when a round or a game is won in a way that has a name."""
        return ""

    def twist(self, seen: Observation) -> str:
        """On a round's end that has sent the totals back to 0."""
        return ""

    def dots_left(self, held: Mapping[int, int]) -> str:
        """In the hands of one side, by seat."""
        return DOTS(sum(held.values()))

    def round_headline(self, outcome: Outcome) -> str:
        return self._acclaimed(outcome, verdicts.round_headline(self, outcome))

    def round_reason(self, seen: Observation, outcome: Outcome) -> str:
        if outcome.reason is Reason.BLOCKED:
            return tr("The boneyard is empty and nobody can play.")
        return tr("The last tile was {tile}.", tile=seen.history[-1].move.tile)

    def game_headline(self, outcome: Outcome) -> str:
        return self._acclaimed(outcome, verdicts.game_headline(self, outcome))

    def verdict(self, outcome: Outcome) -> tuple[str, str]:
        """Where the player came, and by how much. In company, who won."""
        headline, lowest_wins = self.game_headline(outcome), self.rules.lowest_wins
        best, second = sorted(outcome.points, reverse=not lowest_wins)[:2]
        own = next((n for n, side in enumerate(outcome.sides) if self.you in side), None)
        if own is None or outcome.places[own] == 1:
            return headline, verdicts.margin(abs(best - second)) if best != second else ""
        gap = abs(outcome.points[own] - best)
        if len(outcome.sides) == 2:
            return headline, verdicts.margin(gap)
        beaten = verdicts.beaten_by(self, outcome, gap, lowest_wins=lowest_wins)
        return verdicts.placing(outcome, own), self._acclaimed(outcome, beaten)

    def _acclaimed(self, outcome: Outcome, headline: str) -> str:
        return f"{self.acclaim(outcome)} {headline}".lstrip()

    @abstractmethod
    def game_reason(self, outcome: Outcome, sheet: Sheet) -> str: ...

    @property
    def side_names(self) -> list[str]:
        return [*map(self.name_all, self.sides)]


def any_of(halves: Iterable[int]) -> str:
    """As in "a 4 or a 6"."""
    return listed([a_number(pips) for pips in sorted({*halves})], "or")


def tiles_each(size: int) -> str:
    return tr_n("{count} tile each", "{count} tiles each", size)


def _on_lines(end: int, count: int) -> str:
    if count == 1:
        return number(end)
    # For translators: in a list of open ends, as in "9 on three lines".
    return tr_n(
        "{number} on one line",
        "{number} on {spelled} lines",
        count,
        number=number(end),
        spelled=spelled(count),
    )
