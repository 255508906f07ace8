"""Chicken Foot in words."""

from collections.abc import Iterator

from chickenfoot.engine import (
    CENTER,
    DRAW,
    Deed,
    Event,
    Kind,
    Line,
    LineState,
    Observation,
    Outcome,
)
from chickenfoot.engine.outcome import Reason
from chickenfoot.games.countdown.words import AIM, OPTION_NOTES, CountdownWords
from chickenfoot.games.foot.board import LEG, TOES
from chickenfoot.games.foot.rules import Rules
from chickenfoot.games.words import Help
from chickenfoot.language import Phrase, Plural, tr, tr_n
from chickenfoot.phrases import a_number, number, spelled

_LONGEST_CAPTION = 4
_READING = [
    Phrase(
        "The list gives each line a row. Legs have numbers, and toes add a letter: 3b is the "
        "second toe on leg 3. Further out, 3…9b is the second toe of the 9-9."
    ),
    Phrase(
        "The round badge is the number that a line ends in. FOOT marks a line closed by a double, "
        "and NEED an empty leg or toe."
    ),
]
_OTHER_TABLES = Phrase(
    "Families differ on four legs or six, on how many tiles are dealt, and on much else. "
    "Change, on the start screen, lets you play it your way."
)
# Each is for when none has been laid, and then for when some have.
_LEGS_NEED = (
    # For translators: {number} is a half of a tile, as in "six 12s" or "one more 12".
    Plural("the legs need one {number}", "the legs need {spelled} {number}"),
    Plural("the legs need one more {number}", "the legs need {spelled} more {number}"),
)
_FOOT_NEEDS = (
    Plural("the foot needs one {number}", "the foot needs {spelled} {number}"),
    Plural("the foot needs one more {number}", "the foot needs {spelled} more {number}"),
)


class FootWords(CountdownWords[Rules]):
    # For translators: a mark of about four letters, on a line that a double has closed.
    closed_mark = Phrase("FOOT")
    option_notes = OPTION_NOTES | {
        "legs": Phrase("How many tiles must match the center double before a line can grow."),
        "dead_foot": Phrase("A foot is dead when too few tiles are left to fill its toes."),
    }

    def _particulars(self) -> list[str]:
        rules = self.rules
        return [
            tr("Double-{top}", top=rules.top),
            tr_n("{count} leg", "{count} legs", rules.legs),
            *self._shared_particulars(),
            tr("dead feet close") if rules.closes_dead_feet else "",
        ]

    def help(self) -> Help:
        rules = self.rules
        dead_foot = (
            tr("Once all of that number are on the board, the empty toes are dropped.")
            if rules.closes_dead_feet
            else tr("The round then blocks, unless somebody goes out first.")
        )
        playing = [
            *self._the_rounds(),
            tr("You play one tile a turn, and you must play if you can."),
            tr_n(
                "First comes one leg, a tile that matches the center. After that, match either "
                "half of a tile to any open end.",
                "First come {spelled} legs, each a tile that matches the center. After that, "
                "match either half of a tile to any open end.",
                rules.legs,
                spelled=spelled(rules.legs),
            ),
            tr(
                "A double closes its line and makes a chicken foot. Its three toes must be filled, "
                "with tiles that match it, before anybody plays anywhere else."
            ),
            tr("A double may be played even when too few tiles remain for its toes.")
            + f" {dead_foot}",
            self._drawing(),
        ]
        advice = [
            *self._advice_on_the_blank(),
            tr("Play a double when you hold tiles for its toes. The others draw while you play."),
            tr("When an opponent is nearly out, shed your heaviest tiles."),
            tr_n(
                "Before playing a double, count what is left of its number. Each is on "
                "{count} tile, the double included.",
                "Before playing a double, count what is left of its number. Each is on "
                "{count} tiles, the double included.",
                rules.top + 1,
            ),
        ]
        reading = [text() for text in _READING]
        return Help(AIM(), playing, self._scoring(), reading, advice, [_OTHER_TABLES()])

    def _own_tips(self, seen: Observation) -> Iterator[tuple[str, str]]:
        empty, can_play = seen.waiting(), seen.legal_moves[0].tile
        if empty and empty[0].role != LEG:
            yield (
                "foot",
                tr(
                    "A double makes a chicken foot. Its three toes take {numbers}, and all other "
                    "lines wait.",
                    numbers=number(empty[0].end, 2),
                ),
            )
        elif empty and can_play:
            legs = tr_n(
                "The {tile} needs one leg before any line can grow.",
                "The {tile} needs {spelled} legs before any line can grow.",
                self.rules.legs,
                tile=seen.root,
                spelled=spelled(self.rules.legs),
            )
            pick = tr("Pick a raised tile with {half}.", half=a_number(empty[0].end))
            yield "legs", f"{legs} {pick}"
        elif seen.root and can_play:
            yield (
                "ends",
                tr("Match either half of a tile to any open end. Be the first to run out."),
            )

    def need(self, seen: Observation) -> str:
        if not (empty := seen.waiting()):
            return super().need(seen)
        count, is_legs = len(empty), empty[0].role == LEG
        untouched, begun = _LEGS_NEED if is_legs else _FOOT_NEEDS
        wanted = untouched if count == (self.rules.legs if is_legs else len(TOES)) else begun
        return wanted(count, spelled=spelled(count), number=number(empty[0].end, count))

    def stuck(self, seen: Observation) -> str:
        if not (empty := seen.waiting()):
            return super().stuck(seen)
        wanted, may_draw = number(empty[0].end), seen.legal_moves[0] == DRAW
        if empty[0].role == LEG:
            if may_draw:
                return tr("no {number} for the legs, so draw", number=wanted)
            return tr("no {number} for the legs, so pass", number=wanted)
        if may_draw:
            return tr("no {number} for the foot, so draw", number=wanted)
        return tr("no {number} for the foot, so pass", number=wanted)

    def warning(self, seen: Observation) -> str:
        if not (empty := seen.waiting()):
            return ""
        pips = empty[0].end
        left = self.rules.top + 1 - sum(pips in tile for tile in seen.played())
        if left >= len(empty):
            return ""
        if left:
            cause = tr_n(
                "This foot cannot be finished: only one {number} is not on the board.",
                "This foot cannot be finished: only {spelled} {number} are not on the board.",
                left,
                spelled=spelled(left),
                number=number(pips, left),
            )
        else:
            cause = tr(
                "This foot cannot be finished: every {number} is on the board.", number=number(pips)
            )
        outcome = (
            tr("Its spare toes will be dropped.")
            if self.rules.closes_dead_feet
            else tr("Unless somebody goes out, the round blocks when the boneyard is empty.")
        )
        return f"{cause} {outcome}"

    def caption(self, line: Line) -> str:
        """A deep toe goes by its leg, the number of its foot and its letter, which none shares."""
        label = line.label
        return label if len(label) <= _LONGEST_CAPTION else f"{label[0]}…{line.start}{label[-1]}"

    def name_line(self, label: str) -> str:
        if len(label) > _LONGEST_CAPTION:
            # For translators: these three name a line inside a sentence, as after "on".
            return tr("a toe of leg {label}", label=label[0])
        return tr("toe {label}", label=label) if len(label) > 1 else tr("leg {label}", label=label)

    def describe_line(self, line: Line, *, has_labels: bool = True) -> str:
        if line.state is LineState.NEED:
            half = a_number(line.end)
            if has_labels:
                return tr("Line {label}, empty, needs {half}", label=self.caption(line), half=half)
            return tr("This line, empty, needs {half}", half=half)
        if line.state is LineState.CLOSED:
            numbers = number(line.end, 2)
            if has_labels:
                return tr(
                    "Line {label}, closed by a foot of {numbers}",
                    label=self.caption(line),
                    numbers=numbers,
                )
            return tr("This line, closed by a foot of {numbers}", numbers=numbers)
        return super().describe_line(line, has_labels=has_labels)

    def _upshot(self, deed: Deed) -> str:
        opened = deed.effect(Kind.OPENED)
        return tr("That makes a foot.") if opened and opened.line != CENTER else ""

    def quip(self, deed: Deed) -> str:
        if self._upshot(deed):
            # For translators: this and the next are called out, in a small bubble.
            return tr("Foot!")
        return tr("Foot done!") if any(map(self._finishes_a_foot, deed.effects)) else ""

    def _finishes_a_foot(self, event: Event) -> bool:
        return event.kind is Kind.SATISFIED and event.line != CENTER

    def remark(self, event: Event) -> str:
        if event.kind is Kind.DROPPED and event.number is not None:
            return tr(
                "Every {number} is on the board, so the empty toes were dropped.",
                number=number(event.number),
            )
        return tr("The foot is finished.") if self._finishes_a_foot(event) else ""

    def round_reason(self, seen: Observation, outcome: Outcome) -> str:
        if outcome.reason is Reason.BLOCKED and (empty := seen.waiting()):
            return tr(
                "The boneyard is empty, and there are no {numbers} left to finish the foot.",
                numbers=number(empty[0].end, 2),
            )
        return super().round_reason(seen, outcome)


WORDS = FootWords
