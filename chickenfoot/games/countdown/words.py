"""The words for center doubles, hands that count against you, and the tie-break."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import TypeVar

from chickenfoot.engine import DRAW, Observation, Outcome, Reason, Tile
from chickenfoot.engine.outcome import Sheet
from chickenfoot.games.countdown.rules import CountdownRules, zero_rounds
from chickenfoot.games.subjects import Forms
from chickenfoot.games.words import Words, tiles_each
from chickenfoot.language import Phrase, Plural, tr, tr_n
from chickenfoot.phrases import ROUNDS

R = TypeVar("R", bound=CountdownRules)

AIM = Phrase("Get rid of your tiles. What you still hold counts against you. Lowest total wins.")
OPTION_NOTES = {
    "top": Phrase("The highest double in the set. A larger set seats more people."),
    "hand_size": Phrase("How many tiles each player is dealt."),
    "double_blank": Phrase("What it costs to be caught with the double blank."),
    "opening": Phrase("It is put out before the deal, or shuffled in for its holder to lay."),
    "rounds": Phrase("There is a round for each double, from the highest down."),
    "draws": Phrase("With no play, you draw one tile, or keep drawing until one fits."),
}
_CAUGHT = Forms(
    Plural(
        "You are caught with the {tile}: {count} point.",
        "You are caught with the {tile}: {count} points.",
    ),
    Plural(
        "{name} is caught with the {tile}: {count} point.",
        "{name} is caught with the {tile}: {count} points.",
    ),
)
_TIED = Forms(
    # For translators: {who} is a list that starts with the label "You", as in "You and Ann".
    Plural("{who} tied on {count} point.", "{who} tied on {count} points."),
    Plural("{names} tied on {count} point.", "{names} tied on {count} points."),
)
_TIED_ON_BOTH = Forms(
    # For translators: {who} is a list that starts with the label "You", as in "You and Ann".
    Plural(
        "{who} tied on {count} point, and on rounds scored at zero ({zeros} each).",
        "{who} tied on {count} points, and on rounds scored at zero ({zeros} each).",
    ),
    Plural(
        "{names} tied on {count} point, and on rounds scored at zero ({zeros} each).",
        "{names} tied on {count} points, and on rounds scored at zero ({zeros} each).",
    ),
)


class CountdownWords(Words[R]):
    def length(self) -> str:
        return ROUNDS(self.rules.round_count)

    def round_name(self, index: int) -> str:
        center = self.rules.center(index)
        return f"{center}-{center}"

    def opening(self, index: int, leader: int | None) -> str:
        tile = self.round_name(index)
        if self.rules.opening == "holder" or leader is None:
            return tr("Whoever holds the {tile} lays it.", tile=tile)
        return tr("Start with the {tile}. {name} leads.", tile=tile, name=self.names[leader])

    @property
    def scored_for(self) -> str:
        return tr("Points left in the hand")

    @property
    def piles(self) -> tuple[str, ...]:
        return (tr("Tiles left in the hand"),)

    def first_tile(self, seen: Observation) -> str:
        if seen.root:
            return tr("Center double {tile}", tile=seen.first_tile())
        return tr("Center double {tile}, not laid yet", tile=seen.first_tile())

    def need(self, seen: Observation) -> str:
        # For translators: this and its like follow "Your turn:" or "Ann’s turn:", in one line.
        return "" if seen.root else tr("the round opens with the {tile}", tile=_center(seen))

    def stuck(self, seen: Observation) -> str:
        if seen.root:
            return super().stuck(seen)
        if seen.legal_moves[0] == DRAW:
            return tr("you lack the {tile}, so draw", tile=_center(seen))
        return tr("you lack the {tile}, so pass", tile=_center(seen))

    def tips(self, seen: Observation) -> Iterator[tuple[str, str]]:
        if seen.legal_moves[0] == DRAW and self.rules.draws_on:
            yield "draw-on", tr("When nothing fits, draw until a tile does, and play it.")
        elif seen.legal_moves[0] == DRAW:
            yield (
                "draw",
                tr("When nothing fits, draw one tile. If it fits you play it; if not, you pass."),
            )
        yield from self._own_tips(seen)
        if (cost := self.rules.double_blank) and Tile(0, 0) in seen.hand:
            yield (
                "blank",
                tr_n(
                    "You hold the 0-0. It costs {count} point if you are caught with it, so play "
                    "it early.",
                    "You hold the 0-0. It costs {count} points if you are caught with it, so play "
                    "it early.",
                    cost,
                ),
            )

    def sting(self, seat: int) -> str:
        return self.of_seat(seat, _CAUGHT, self.rules.double_blank, tile=self.rules.sting)

    def game_reason(self, outcome: Outcome, sheet: Sheet) -> str:
        lowest, zeros = min(outcome.points), zero_rounds(sheet)
        if outcome.reason is not Reason.TIE:
            return tr_n(
                "The lowest total was {count} point.",
                "The lowest total was {count} points.",
                lowest,
            )
        tied = [seat for seat, total in enumerate(outcome.points) if total == lowest]
        if len(outcome.winners) == len(tied):
            return self.of_several(tied, _TIED_ON_BOTH, lowest, zeros=zeros[tied[0]])
        counts = ", ".join(f"{self.names[seat]} {zeros[seat]}" for seat in tied)
        # For translators: {counts} is as in "Ann 2, Bo 1".
        rule = tr("The tie goes to whoever scored zero in more rounds: {counts}.", counts=counts)
        return f"{self.of_several(tied, _TIED, lowest)} {rule}"

    @abstractmethod
    def _own_tips(self, seen: Observation) -> Iterator[tuple[str, str]]: ...

    def _shared_particulars(self) -> list[str]:
        rules = self.rules
        is_usual = rules.double_blank == rules.options()["double_blank"].default
        return [
            tiles_each(rules.tiles_each(len(self.names))),
            "" if is_usual else tr("0-0 scores {points}", points=rules.double_blank),
            tr("holder opens") if rules.opening == "holder" else "",
            tr("draw until a tile fits") if rules.draws_on else "",
        ]

    def _drawing(self) -> str:
        if self.rules.draws_on:
            return tr(
                "If nothing fits, draw until a tile does, and play it. Pass only when the "
                "boneyard is empty."
            )
        return tr(
            "If nothing fits, draw one tile. Play it if it fits, and otherwise pass. When the "
            "boneyard is empty, just pass."
        )

    def _the_rounds(self) -> list[str]:
        count = self.rules.round_count
        first, last = self.round_name(0), self.round_name(count - 1)
        length = tr_n("The game has {count} round.", "The game has {count} rounds.", count)
        centers = (
            tr("In the center goes the {tile}.", tile=first)
            if first == last
            else tr(
                "In the center goes the {first}, then each lower double down to {last}.",
                first=first,
                last=last,
            )
        )
        return [self.the_deal(), f"{length} {centers}", self._the_center()]

    def _the_center(self) -> str:
        if self.rules.opening == "set-aside":
            return tr(
                "The center double is set aside before the shuffle. The lead moves on one seat "
                "each round."
            )
        shuffled = tr("The center double is shuffled in, and whoever holds it lays it.")
        search = (
            tr("If nobody does, the leader draws until it is found.")
            if self.rules.draws_on
            else tr("If nobody does, each player in turn draws until it is found.")
        )
        return f"{shuffled} {search}"

    def _scoring(self) -> list[str]:
        cost = self.rules.double_blank
        adding = tr("Everyone adds up the dots left in their hand. A blank half counts nothing.")
        # For translators: either follows "A blank half counts nothing."
        blank = tr("The 0-0 counts {points}.", points=cost) if cost else tr("So does the 0-0.")
        return [
            tr(
                "A round ends when somebody lays their last tile, or when the boneyard is empty "
                "and nobody can play."
            ),
            f"{adding} {blank}",
            tr(
                "A tie for the lowest total goes to whoever scored zero in more rounds. If that is "
                "level too, the win is shared."
            ),
        ]

    def _advice_on_the_blank(self) -> list[str]:
        cost = self.rules.double_blank
        return [tr("Shed the 0-0 early: it costs {points}.", points=cost)] if cost else []


def _center(seen: Observation) -> str:
    return f"{seen.center}-{seen.center}"
