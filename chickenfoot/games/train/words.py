"""Mexican Train in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from chickenfoot.engine import (
    DONE,
    DRAW,
    ONLOOKER,
    Deed,
    Event,
    Kind,
    Line,
    LineState,
    Observation,
    Tile,
)
from chickenfoot.games.countdown.words import OPTION_NOTES, CountdownWords
from chickenfoot.games.subjects import Forms
from chickenfoot.games.train.board import PUBLIC, train_of
from chickenfoot.games.train.help import help_for
from chickenfoot.games.train.rules import TrainRules
from chickenfoot.games.words import Help, LineWords, any_of
from chickenfoot.language import Phrase, Plural, tr, tr_in, tr_n
from chickenfoot.phrases import a_number, capitalized, listed, number, ordinal, spelled

_SIGNS = {
    # For translators: these stand beside a train, in about seven letters.
    "cover": Phrase("Cover", context="train sign"),
    "private": Phrase("Private", context="train sign"),
    "own": Phrase("Yours", context="train sign"),
    **dict.fromkeys(("queued", "double", "chain"), Phrase("Wait", context="train sign")),
    **dict.fromkeys(("marked", "public"), Phrase("Open", context="train sign")),
}
_WHY = {
    "queued": Phrase("An older double comes first."),
    # For translators: "it" is a train.
    "double": Phrase("It waits until the double is covered."),
    "chain": Phrase("A chain stays on your own train."),
    "marked": Phrase("Anybody may play there."),
}
# For translators: "it" is a double.
_MUST_COVER = Forms(Phrase("You must cover it."), Phrase("{name} must cover it."))
_PRIVATE = Forms(
    # For translators: "it" is a train.
    Phrase("It has no marker, so only you may play there."),
    Phrase("It has no marker, so only {name} may play there."),
)
# For translators: these name a train inside a sentence, as after "on".
_TRAIN = Forms(Phrase("your train"), Phrase("{name}’s train"))
_LAID = Forms(
    # For translators: {place} is as in "on your train".
    Plural(
        "You laid one tile {place}, ending with {tile}.",
        "You laid {spelled} tiles {place}, ending with {tile}.",
    ),
    Plural(
        "{name} laid one tile {place}, ending with {tile}.",
        "{name} laid {spelled} tiles {place}, ending with {tile}.",
    ),
)


class TrainWords(CountdownWords[TrainRules]):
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
        "first_turn": Phrase(
            "With a chain, your first turn on your train lasts while you can add to it."
        ),
        "doubles": Phrase(
            "Your extra tile must cover it, or may go anywhere and leave it to the others."
        ),
    }

    def _particulars(self) -> list[str]:
        chains = tr("trains start with a chain") if self.rules.has_chains else ""
        doubles = tr("after a double, go again anywhere") if self.rules.goes_anywhere else ""
        return [
            tr("Double-{top}", top=self.rules.top),
            *self._shared_particulars(),
            chains,
            doubles,
        ]

    def help(self) -> Help:
        return help_for(
            self.rules,
            rounds=self._the_rounds(),
            drawing=self._drawing(),
            scoring=self._scoring(),
            advice=self._advice_on_the_blank(),
        )

    def _own_tips(self, seen: Observation) -> Iterator[tuple[str, str]]:
        own = seen.own_line()
        if own and not own.tiles and self.rules.has_chains:
            yield "chain", tr("Your train can start with a whole chain. Plan a run, then tap Lay.")
        if seen.waiting() and self.rules.goes_anywhere:
            yield (
                "doubles",
                tr("Doubles that a turn leaves open are covered first, oldest to newest."),
            )
        elif seen.waiting():
            yield "double", tr("A double must be covered before anybody plays anywhere else.")
        elif own and seen.legal_moves[0].tile and DONE not in seen.legal_moves:
            yield (
                "trains",
                tr("Play on your own train, the Mexican Train, or any with a red engine."),
            )
        if own and own.is_marked:
            yield (
                "marker",
                tr("The engine is your marker: anybody may use your train until you do."),
            )

    def need(self, seen: Observation) -> str:
        if double := seen.waiting():
            train = self.name_line(double[0].label)
            # For translators: these three follow "Your turn:" or "Ann’s turn:", in one line.
            return tr("cover the {tile} on {train}", tile=double[0].tiles[-1], train=train)
        if DONE in seen.legal_moves:
            return tr("add to your train, or stop")
        if seen.legal_moves and any(line.state is LineState.NEED for line in seen.lines):
            return tr("go again, on any open train")
        return super().need(seen)

    def stuck(self, seen: Observation) -> str:
        if not (double := seen.waiting()):
            return super().stuck(seen)
        if seen.legal_moves[0] == DRAW:
            return tr("no {number} to cover the double, so draw", number=number(double[0].end))
        return tr("no {number} to cover the double, so pass", number=number(double[0].end))

    def misfit(self, seen: Observation, tile: Tile) -> str:
        if DONE in seen.legal_moves and (own := seen.own_line()):
            return tr(
                "{tile} does not fit: a chain stays on your train, which needs {half}.",
                tile=tile,
                half=a_number(own.end),
            )
        if double := seen.waiting():
            return tr(
                "{tile} does not fit: the open {double} needs {half} first.",
                tile=tile,
                double=double[0].tiles[-1],
                half=a_number(double[0].end),
            )
        if not seen.root:
            return super().misfit(seen, tile)
        closed = [self.name_line(line.label) for line in seen.lines if line.end in tile]
        if len(closed) > 2:
            return tr("{tile} matches only other players’ trains, which have no marker.", tile=tile)
        if closed:
            return tr_n(
                "{tile} matches only {trains}, which has no marker.",
                "{tile} matches only {trains}, which have no marker.",
                len(closed),
                tile=tile,
                trains=listed(closed),
            )
        return tr(
            "{tile} does not fit: no train that is open to you ends in {halves}.",
            tile=tile,
            halves=any_of(tile),
        )

    def open_ends(self, seen: Observation) -> str:
        seat = seen.turn if seen.seat == ONLOOKER else seen.seat
        groups: dict[bool, list[str]] = {True: [], False: []}
        for line in seen.lines:
            groups[seen.access(line, seat).is_open].append(f"{self.describe_line(line)}.")
        titled = zip(
            (tr_in("trains", "Open:"), tr_in("trains", "Closed:")), groups.values(), strict=True
        )
        told = " ".join(" ".join([title, *trains]) for title, trains in titled if trains)
        return told or super().open_ends(seen)

    def caption(self, line: Line) -> str:
        return tr("Mexican Train") if line.owner is None else self.names[line.owner]

    def access(self, reason: str, line: Line, turn: int) -> tuple[str, str]:
        if reason == "cover":
            why = self.of_seat(turn, _MUST_COVER)
        elif reason == "private" and line.owner is not None:
            why = self.of_seat(line.owner, _PRIVATE)
        else:
            why = str(_WHY.get(reason, ""))
        return _SIGNS[reason](), why

    def describe_line(self, line: Line, *, has_labels: bool = True) -> str:
        facts = [capitalized(self.name_line(line.label))]
        if line.is_marked:
            # For translators: these describe a train, in a list that starts with its name.
            facts.append(tr("with a marker"))
        if line.state is not LineState.NEED:
            facts.append(tr("ends in {number}", number=number(line.end)))
        else:
            facts.append(tr("ends in a double that needs {half}", half=a_number(line.end)))
            if line.due:
                facts.append(tr("{ordinal} to be covered", ordinal=ordinal(line.due)))
        return ", ".join(facts)

    def place(self, label: str | None, met: int | None, *, has_labels: bool) -> str:
        if label is None or met is None:
            return super().place(label, met, has_labels=has_labels)
        # For translators: where a tile is played. {train} is as in "your train".
        return tr("on {train}", train=self.name_line(label))

    def tell_all(self, deeds: Sequence[Deed], *, has_labels: bool) -> list[str]:
        """A chain is one sentence."""
        told = []
        for _, group in groupby(deeds, key=lambda deed: (deed.turn, deed.act and deed.act.line)):
            *earlier, last = chain = list(group)
            if len(earlier) > 1 and last.tile:
                count, place = len(chain), self._where(last, has_labels)
                parts = {"spelled": spelled(count), "place": place, "tile": last.tile}
                told.append(self.of_seat(last.seat, _LAID, count, **parts))
            else:
                told += super().tell_all(chain, has_labels=has_labels)
        return told

    def _where(self, deed: Deed, has_labels: bool) -> str:
        if deed.act and deed.act.line == train_of(deed.seat) and deed.seat != self.you:
            return tr("on their own train")
        return super()._where(deed, has_labels)

    def _upshot(self, deed: Deed) -> str:
        if not deed.effect(Kind.DEMANDED) or deed.effect(Kind.ENDED):
            return tr("That covers the double.") if deed.effect(Kind.SATISFIED) else ""
        if self.rules.goes_anywhere:
            return tr("That double is open.")
        return tr("That double must be covered.")

    def remark(self, event: Event) -> str:
        if event.kind is Kind.MARKED:
            return tr("A marker goes on {train}.", train=self.of_seat(event.seat, _TRAIN))
        if event.kind is Kind.DROPPED and event.number is not None:
            return tr(
                "No {number} is left to cover the {tile}, so it is no longer open.",
                number=number(event.number),
                tile=Tile(event.number, event.number),
            )
        if event.kind is Kind.UNMARKED:
            return tr("The marker comes off {train}.", train=self.of_seat(event.seat, _TRAIN))
        return ""

    def name_line(self, label: str) -> str:
        if label == PUBLIC:
            return tr("the Mexican Train")
        owner = next(seat for seat in range(len(self.names)) if train_of(seat) == label)
        return self.of_seat(owner, _TRAIN)


WORDS = TrainWords
