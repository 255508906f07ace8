"""Chicken Foot in words."""

from collections.abc import Iterator

from chickenfoot.engine import CENTER, Deed, Event, Kind, Line, LineState, Observation, Outcome
from chickenfoot.engine.outcome import Reason
from chickenfoot.games.countdown.words import AIM, OPTION_NOTES, CountdownWords
from chickenfoot.games.foot.board import LEG, TOES
from chickenfoot.games.foot.rules import Rules
from chickenfoot.games.words import Help
from chickenfoot.phrases import a_number, number, plural, spelled

_LONGEST_CAPTION = 4
_READING = [
    "The list gives each line a row. Legs have numbers, and toes add a letter: 3b is the second "
    "toe on leg 3. Further out, 3…9b is the second toe of the 9-9.",
    "The round badge is the number that a line ends in. FOOT marks a line closed by a double, "
    "and NEED an empty leg or toe.",
]
_OTHER_TABLES = [
    "Families differ on four legs or six, on how many tiles are dealt, and on much else. "
    "Change, on the start screen, lets you play it your way."
]


class FootWords(CountdownWords[Rules]):
    closed_mark = "FOOT"
    option_notes = OPTION_NOTES | {
        "legs": "How many tiles must match the center double before a line can grow.",
        "dead_foot": "A foot is dead when too few tiles are left to fill its toes.",
    }

    def _particulars(self) -> list[str]:
        rules = self.rules
        closing = "dead feet close" if rules.closes_dead_feet else ""
        return [f"Double-{rules.top}", f"{rules.legs} legs", *self._shared_particulars(), closing]

    def help(self) -> Help:
        rules = self.rules
        dead_foot = (
            "Once all of that number are on the board, the empty toes are dropped."
            if rules.closes_dead_feet
            else "The round then blocks, unless somebody goes out first."
        )
        playing = [
            *self._the_rounds(),
            "You play one tile a turn, and you must play if you can.",
            f"First come {spelled(rules.legs)} legs, each a tile that matches the center. After "
            "that, match either half of a tile to any open end.",
            "A double closes its line and makes a chicken foot. Its three toes must be filled, "
            "with tiles that match it, before anybody plays anywhere else.",
            f"A double may be played even when too few tiles remain for its toes. {dead_foot}",
            self._drawing(),
        ]
        advice = [
            *self._advice_on_the_blank(),
            "Play a double when you hold tiles for its toes. The others draw while you play.",
            "When an opponent is nearly out, shed your heaviest tiles.",
            "Before playing a double, count what is left of its number. Each is on "
            f"{rules.top + 1} tiles, the double included.",
        ]
        return Help(AIM, playing, self._scoring(), _READING, advice, _OTHER_TABLES)

    def _own_tips(self, seen: Observation) -> Iterator[tuple[str, str]]:
        empty, can_play = seen.waiting(), seen.legal_moves[0].tile
        if empty and empty[0].role != LEG:
            toes = f"Its three toes take {number(empty[0].end, 2)}, and all other lines wait."
            yield "foot", f"A double makes a chicken foot. {toes}"
        elif empty and can_play:
            legs = (
                f"The {seen.root} needs {spelled(self.rules.legs)} legs before any line can grow."
            )
            yield "legs", f"{legs} Pick a raised tile with {a_number(empty[0].end)}."
        elif seen.root and can_play:
            yield "ends", "Match either half of a tile to any open end. Be the first to run out."

    def need(self, seen: Observation) -> str:
        if not (empty := seen.waiting()):
            return super().need(seen)
        count, is_legs = len(empty), empty[0].role == LEG
        is_untouched = count == (self.rules.legs if is_legs else len(TOES))
        wanted = f"{spelled(count)}{'' if is_untouched else ' more'} {number(empty[0].end, count)}"
        return f"the legs need {wanted}" if is_legs else f"the foot needs {wanted}"

    def stuck(self, seen: Observation) -> str:
        if not (empty := seen.waiting()):
            return super().stuck(seen)
        part = "legs" if empty[0].role == LEG else "foot"
        return f"no {number(empty[0].end)} for the {part}, so {seen.legal_moves[0]}"

    def warning(self, seen: Observation) -> str:
        if not (empty := seen.waiting()):
            return ""
        pips = empty[0].end
        left = self.rules.top + 1 - sum(pips in tile for tile in seen.played())
        if left >= len(empty):
            return ""
        cause = f"every {number(pips)} is on the board"
        if left:
            verb = plural("is", "are", left)
            cause = f"only {spelled(left)} {number(pips, left)} {verb} not on the board"
        outcome = (
            "Its spare toes will be dropped."
            if self.rules.closes_dead_feet
            else "Unless somebody goes out, the round blocks when the boneyard is empty."
        )
        return f"This foot cannot be finished: {cause}. {outcome}"

    def caption(self, line: Line) -> str:
        """A deep toe goes by its leg, the number of its foot and its letter, which none shares."""
        label = line.label
        return label if len(label) <= _LONGEST_CAPTION else f"{label[0]}…{line.start}{label[-1]}"

    def name_line(self, label: str) -> str:
        if len(label) > _LONGEST_CAPTION:
            return f"a toe of leg {label[0]}"
        return f"toe {label}" if len(label) > 1 else f"leg {label}"

    def describe_line(self, line: Line, *, has_labels: bool = True) -> str:
        name = f"Line {self.caption(line)}" if has_labels else "This line"
        if line.state is LineState.NEED:
            return f"{name}, empty, needs {a_number(line.end)}"
        if line.state is LineState.CLOSED:
            return f"{name}, closed by a foot of {number(line.end, 2)}"
        return super().describe_line(line, has_labels=has_labels)

    def _upshot(self, deed: Deed) -> str:
        opened = deed.effect(Kind.OPENED)
        return "making a foot" if opened and opened.line != CENTER else ""

    def quip(self, deed: Deed) -> str:
        if self._upshot(deed):
            return "Foot!"
        return "Foot done!" if any(map(self._finishes_a_foot, deed.effects)) else ""

    def _finishes_a_foot(self, event: Event) -> bool:
        return event.kind is Kind.SATISFIED and event.line != CENTER

    def remark(self, event: Event) -> str:
        if event.kind is Kind.DROPPED and event.number is not None:
            return f"Every {number(event.number)} is on the board, so the empty toes were dropped."
        return "The foot is finished." if self._finishes_a_foot(event) else ""

    def round_reason(self, seen: Observation, outcome: Outcome) -> str:
        if outcome.reason is Reason.BLOCKED and (empty := seen.waiting()):
            wanted = number(empty[0].end, 2)
            return f"The boneyard is empty, and there are no {wanted} left to finish the foot."
        return super().round_reason(seen, outcome)


WORDS = FootWords
