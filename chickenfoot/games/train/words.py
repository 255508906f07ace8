"""Mexican Train in words."""

from collections.abc import Iterator

from chickenfoot.engine import DONE, Deed, Event, Kind, Line, LineState, Observation, Tile
from chickenfoot.games.countdown.words import AIM, DRAWING, CountdownWords
from chickenfoot.games.train.board import PUBLIC, train_of
from chickenfoot.games.train.rules import TrainRules
from chickenfoot.games.words import Help
from chickenfoot.phrases import a_number, listed, number

_MARKER = "●"
_READING = [
    f"The list gives each train a row, under its owner’s name. {_MARKER} is a marker.",
    "The round badge is the number that a train ends in. NEED marks an open double.",
]


class TrainWords(CountdownWords[TrainRules]):
    line_noun = "train"

    def _particulars(self) -> list[str]:
        chains = "trains start with a chain" if self.rules.has_chains else ""
        return [f"Double-{self.rules.top}", *self._shared_particulars(), chains]

    def help(self) -> Help:
        playing = [
            *self._the_rounds(),
            "Every player has a train, and one public train belongs to all. Each starts from the "
            "center double.",
            "You play one tile a turn, and you must play if you can: on your own train, on the "
            "public one, or on any train with a marker.",
            DRAWING,
            "A pass puts a marker on your train. It comes off when you next play there.",
            "After a double you go again, and must cover it. If you cannot, the next player must, "
            "and so on. A double that no tile is left to cover is like any other tile.",
        ]
        if self.rules.has_chains:
            playing.append(
                "The first time you play on your own train, you may go on playing there for as "
                "long as you can. Done stops early."
            )
        advice = [
            *self._advice_on_the_blank(),
            "Plan the longest run for your own train, and shed your other tiles elsewhere.",
            "Take your marker off as soon as you can, or the others will spoil your run.",
            "When an opponent is nearly out, shed your heaviest tiles.",
        ]
        example = [(self.rules.top, 3), (3, 5), (5, 5)]
        caption = "A train that ends in a double, which a 5 must cover."
        return Help(AIM, playing, example, caption, self._scoring(), _READING, advice)

    def _own_tips(self, seen: Observation) -> Iterator[tuple[str, str]]:
        own = seen.line(train_of(seen.seat))
        if seen.waiting():
            yield "double", "A double must be covered before anybody plays anywhere else."
        elif own and seen.legal_moves[0].tile:
            yield "trains", "Play on your own train, the public one, or any that has a marker."
        if own and own.is_marked:
            yield "marker", "Your train has a marker, so anybody may use it until you play there."

    def need(self, seen: Observation) -> str:
        if double := seen.waiting():
            return f"the double on {self._train(double[0].label)} needs {a_number(double[0].end)}"
        return "go on along your train, or stop" if DONE in seen.legal_moves else super().need(seen)

    def stuck(self, seen: Observation) -> str:
        if double := seen.waiting():
            return f"no {number(double[0].end)} to cover the double, so {seen.legal_moves[0]}"
        return super().stuck(seen)

    def misfit(self, seen: Observation, tile: Tile) -> str:
        if DONE in seen.legal_moves and (own := seen.line(train_of(seen.seat))):
            wanted = a_number(own.end)
            return f"{tile} does not fit: a chain stays on your train, which needs {wanted}."
        if self.need(seen):
            return super().misfit(seen, tile)
        halves = listed([a_number(pips) for pips in sorted({*tile})], "or")
        return f"{tile} does not fit: no train that is open to you ends in {halves}."

    def open_ends(self, seen: Observation) -> str:
        trains = " ".join(f"{self.describe_line(line)}." for line in seen.lines)
        return trains or super().open_ends(seen)

    def caption(self, line: Line) -> str:
        name = "Public" if line.owner is None else self.names[line.owner]
        return f"{_MARKER} {name}" if line.is_marked else name

    def describe_line(self, line: Line, *, has_labels: bool = True) -> str:
        name = self._train(line.label)
        name = f"{name[0].upper()}{name[1:]}{', with a marker' if line.is_marked else ''}"
        if line.state is LineState.NEED:
            return f"{name}, ends in a double that needs {a_number(line.end)}"
        return f"{name}, ends in {number(line.end)}"

    def place(self, label: str | None, met: int | None, *, has_labels: bool) -> str:
        if label is None or met is None:
            return super().place(label, met, has_labels=has_labels)
        return f"on {self._train(label)}"

    def _upshot(self, deed: Deed) -> str:
        if deed.effect(Kind.DEMANDED) and not deed.effect(Kind.ENDED):
            return "a double that must be covered"
        return "covering the double" if deed.effect(Kind.SATISFIED) else ""

    def remark(self, event: Event) -> str:
        if event.kind is Kind.MARKED:
            return f"A marker goes on {self._train(train_of(event.seat))}."
        if event.kind is Kind.UNMARKED:
            return f"The marker comes off {self._train(train_of(event.seat))}."
        return ""

    def _train(self, label: str) -> str:
        if label == PUBLIC:
            return "the public train"
        owner = next(seat for seat in range(len(self.names)) if train_of(seat) == label)
        return "your train" if owner == self.you else f"{self.names[owner]}’s train"


WORDS = TrainWords
