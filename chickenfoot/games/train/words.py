"""Mexican Train in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from chickenfoot.engine import DONE, ONLOOKER, Deed, Event, Kind, Line, LineState, Observation, Tile
from chickenfoot.games.countdown.words import AIM, OPTION_NOTES, CountdownWords
from chickenfoot.games.train.board import PUBLIC, train_of
from chickenfoot.games.train.rules import TrainRules
from chickenfoot.games.words import Help, LineWords
from chickenfoot.language import Phrase, Plural
from chickenfoot.phrases import a_number, listed, number, ordinal, plural, spelled

_READING = [
    "Each train has its owner’s face, and a round badge with the number that it ends in. In the "
    "list, yours comes first, and then the Mexican Train.",
    "A red engine is a marker: anybody may play on that train. One with a padlock is private.",
    "An open double is marked in orange, with the face of the player who must cover it.",
]
_CHAINS = "When you start your train, Lay puts down your planned run, and Done stops early."
_SEVERAL = "When several doubles are open, 1st, 2nd and so on show the order of covering them."
_COVERING = [
    "After a double you go again, and must cover it. If you cannot, the next player must, and so "
    "on. A double that no tile is left to cover is like any other tile."
]
_GOING_ANYWHERE = [
    "After a double you go again, on any train that is open to you. Another double gives you "
    "another tile. If nothing fits, you draw as on any turn.",
    "Doubles that are still open when a turn ends must be covered before anything else: one a "
    "turn, the oldest first. A double that no tile is left to cover is like any other tile.",
]
_OTHER_TABLES = [
    "Many families let you lay a whole chain when you start your train. Change, on the start "
    "screen, has that, other sets, and seats for up to ten."
]


class TrainWords(CountdownWords[TrainRules]):
    line_noun = "train"
    lines = LineWords(
        pick=Phrase("pick a train for {tile}"),
        pick_glowing=Phrase("Pick a glowing train for {tile}."),
        fits=Plural(
            "It fits {count} train, on {numbers}.", "It fits {count} trains, on {numbers}."
        ),
        dragging=Phrase("Tiles that fit are raised and glow. Tap one, or drag it to a train."),
        choosing=Phrase(
            "If it fits several trains, they glow. Tap one, or its button in the strip."
        ),
        arrow_keys=Phrase("Move along your hand, or among the glowing trains"),
        enter_key=Phrase("Take the tile or train; hurry the others; deal the next round"),
        digit_keys=Phrase("Pick a glowing train by its key"),
    )
    option_notes = OPTION_NOTES | {
        "first_turn": "With a chain, your first turn on your train lasts while you can add to it.",
        "doubles": "Your extra tile must cover it, or may go anywhere and leave it to the others.",
    }

    def _particulars(self) -> list[str]:
        chains = "trains start with a chain" if self.rules.has_chains else ""
        doubles = "after a double, go again anywhere" if self.rules.goes_anywhere else ""
        return [f"Double-{self.rules.top}", *self._shared_particulars(), chains, doubles]

    def help(self) -> Help:
        playing = [
            *self._the_rounds(),
            "Every player has a train, and the Mexican Train belongs to all. Each starts from the "
            "center double.",
            "You play one tile a turn, and you must play if you can: on your own train, on the "
            "Mexican Train, or on any train with a marker.",
            self._drawing(),
            "A pass puts a marker on your train. It comes off when you next play there.",
            *(_GOING_ANYWHERE if self.rules.goes_anywhere else _COVERING),
        ]
        if self.rules.has_chains:
            playing.append(
                "The first time you play on your own train, you may go on playing there for as "
                "long as you can."
                + " Open doubles on other trains wait meanwhile."
                * self.rules.goes_anywhere
            )
        advice = [
            *self._advice_on_the_blank(),
            "Plan the longest run for your own train, and shed your other tiles elsewhere.",
            "Take your marker off as soon as you can, or the others will spoil your run.",
            "A double that the next player cannot cover costs them a draw and a marker. Note "
            "which numbers they pass on.",
            "When an opponent is nearly out, shed your heaviest tiles.",
        ]
        scoring = self._scoring()
        reading = (
            _READING + [_SEVERAL] * self.rules.goes_anywhere + [_CHAINS] * self.rules.has_chains
        )
        return Help(AIM, playing, scoring, reading, advice, _OTHER_TABLES)

    def _own_tips(self, seen: Observation) -> Iterator[tuple[str, str]]:
        own = seen.own_line()
        if own and not own.tiles and self.rules.has_chains:
            yield "chain", "Your train can start with a whole chain. Plan a run, then tap Lay."
        if seen.waiting() and self.rules.goes_anywhere:
            yield "doubles", "Doubles that a turn leaves open are covered first, oldest to newest."
        elif seen.waiting():
            yield "double", "A double must be covered before anybody plays anywhere else."
        elif own and seen.legal_moves[0].tile and DONE not in seen.legal_moves:
            yield "trains", "Play on your own train, the Mexican Train, or any with a red engine."
        if own and own.is_marked:
            yield "marker", "The engine is your marker: anybody may use your train until you do."

    def need(self, seen: Observation) -> str:
        if double := seen.waiting():
            return f"cover the {double[0].tiles[-1]} on {self.name_line(double[0].label)}"
        if DONE in seen.legal_moves:
            return "add to your train, or stop"
        if seen.legal_moves and any(line.state is LineState.NEED for line in seen.lines):
            return "go again, on any open train"
        return super().need(seen)

    def stuck(self, seen: Observation) -> str:
        if double := seen.waiting():
            return f"no {number(double[0].end)} to cover the double, so {seen.legal_moves[0]}"
        return super().stuck(seen)

    def misfit(self, seen: Observation, tile: Tile) -> str:
        if DONE in seen.legal_moves and (own := seen.own_line()):
            wanted = a_number(own.end)
            return f"{tile} does not fit: a chain stays on your train, which needs {wanted}."
        if double := seen.waiting():
            wanted = a_number(double[0].end)
            return f"{tile} does not fit: the open {double[0].tiles[-1]} needs {wanted} first."
        if not seen.root:
            return super().misfit(seen, tile)
        if closed := [self.name_line(line.label) for line in seen.lines if line.end in tile]:
            have = plural("has", "have", len(closed))
            which = listed(closed) if len(closed) < 3 else "other players’ trains"
            return f"{tile} matches only {which}, which {have} no marker."
        halves = listed([a_number(pips) for pips in sorted({*tile})], "or")
        return f"{tile} does not fit: no train that is open to you ends in {halves}."

    def open_ends(self, seen: Observation) -> str:
        seat = seen.turn if seen.seat == ONLOOKER else seen.seat
        groups: dict[bool, list[str]] = {True: [], False: []}
        for line in seen.lines:
            groups[seen.access(line, seat).is_open].append(f"{self.describe_line(line)}.")
        titled = zip(("Open:", "Closed:"), groups.values(), strict=True)
        told = " ".join(" ".join([title, *trains]) for title, trains in titled if trains)
        return told or super().open_ends(seen)

    def caption(self, line: Line) -> str:
        return "Mexican Train" if line.owner is None else self.names[line.owner]

    def access(self, reason: str, line: Line, turn: int) -> tuple[str, str]:
        return {
            "cover": ("Cover", f"{self.names[turn]} must cover it."),
            "private": (
                "Private",
                f"It has no marker, so only {self.caption(line)} may play there.",
            ),
            "queued": ("Wait", "An older double comes first."),
            "double": ("Wait", "It waits until the double is covered."),
            "chain": ("Wait", "A chain stays on your own train."),
            "marked": ("Open", "Anybody may play there."),
            "own": ("Yours", ""),
            "public": ("Open", ""),
        }[reason]

    def describe_line(self, line: Line, *, has_labels: bool = True) -> str:
        name = self.name_line(line.label)
        name = f"{name[0].upper()}{name[1:]}{', with a marker' if line.is_marked else ''}"
        if line.state is LineState.NEED:
            order = f", {ordinal(line.due)} to be covered" if line.due else ""
            return f"{name}, ends in a double that needs {a_number(line.end)}{order}"
        return f"{name}, ends in {number(line.end)}"

    def place(self, label: str | None, met: int | None, *, has_labels: bool) -> str:
        if label is None or met is None:
            return super().place(label, met, has_labels=has_labels)
        return f"on {self.name_line(label)}"

    def tell_all(self, deeds: Sequence[Deed], *, has_labels: bool) -> list[str]:
        """A chain is one sentence."""
        told = []
        for _, group in groupby(deeds, key=lambda deed: (deed.turn, deed.act and deed.act.line)):
            *earlier, last = chain = list(group)
            if len(earlier) > 1 and last.tile:
                laid = f"{self.names[last.seat]} laid {spelled(len(chain))} tiles"
                told.append(f"{laid} {self._where(last, has_labels)}, ending with {last.tile}.")
            else:
                told += super().tell_all(chain, has_labels=has_labels)
        return told

    def _where(self, deed: Deed, has_labels: bool) -> str:
        if deed.act and deed.act.line == train_of(deed.seat) and deed.seat != self.you:
            return "on their own train"
        return super()._where(deed, has_labels)

    def _upshot(self, deed: Deed) -> str:
        if deed.effect(Kind.DEMANDED) and not deed.effect(Kind.ENDED):
            return "an open double" if self.rules.goes_anywhere else "a double that must be covered"
        return "covering the double" if deed.effect(Kind.SATISFIED) else ""

    def remark(self, event: Event) -> str:
        if event.kind is Kind.MARKED:
            return f"A marker goes on {self.name_line(train_of(event.seat))}."
        if event.kind is Kind.DROPPED and event.number is not None:
            pips = event.number
            return f"No {number(pips)} is left to cover the {pips}-{pips}, so it is no longer open."
        if event.kind is Kind.UNMARKED:
            return f"The marker comes off {self.name_line(train_of(event.seat))}."
        return ""

    def name_line(self, label: str) -> str:
        if label == PUBLIC:
            return "the Mexican Train"
        owner = next(seat for seat in range(len(self.names)) if train_of(seat) == label)
        return "your train" if owner == self.you else f"{self.names[owner]}’s train"


WORDS = TrainWords
