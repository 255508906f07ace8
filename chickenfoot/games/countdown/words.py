"""The words for center doubles, hands that count against you, and the tie-break."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import TypeVar

from chickenfoot.engine import DRAW, Observation, Outcome, Reason, Tile
from chickenfoot.engine.outcome import Sheet
from chickenfoot.games.countdown.rules import CountdownRules, zero_rounds
from chickenfoot.games.words import Words
from chickenfoot.phrases import counted

R = TypeVar("R", bound=CountdownRules)

AIM = "Get rid of your tiles. What you still hold counts against you. Lowest total wins."
OPTION_NOTES = {
    "top": "The highest double in the set. A larger set seats more people.",
    "hand_size": "How many tiles each player is dealt.",
    "double_blank": "What it costs to be caught with the double blank.",
    "opening": "It is put out before the deal, or shuffled in for its holder to lay.",
    "rounds": "There is a round for each double, from the highest down.",
    "draws": "With no play, you draw one tile, or keep drawing until one fits.",
}


class CountdownWords(Words[R]):
    def length(self) -> str:
        return counted(self.rules.round_count, "round")

    def round_name(self, index: int) -> str:
        center = self.rules.center(index)
        return f"{center}-{center}"

    def opening(self, index: int, leader: int | None) -> str:
        double = self.round_name(index)
        if self.rules.opening == "holder" or leader is None:
            return f"Whoever holds the {double} lays it."
        return f"Start with the {double}. {self.names[leader]} leads."

    @property
    def scored_for(self) -> str:
        return "Points left in the hand"

    @property
    def piles(self) -> tuple[str, ...]:
        return ("Tiles left in the hand",)

    def first_tile(self, seen: Observation) -> str:
        return f"Center double {seen.first_tile()}{'' if seen.root else ', not laid yet'}"

    def need(self, seen: Observation) -> str:
        return "" if seen.root else f"the round opens with the {seen.center}-{seen.center}"

    def stuck(self, seen: Observation) -> str:
        if seen.root:
            return super().stuck(seen)
        return f"you lack the {seen.center}-{seen.center}, so {seen.legal_moves[0]}"

    def tips(self, seen: Observation) -> Iterator[tuple[str, str]]:
        if seen.legal_moves[0] is DRAW and self.rules.draws_on:
            yield "draw-on", "When nothing fits, draw until a tile does, and play it."
        elif seen.legal_moves[0] is DRAW:
            yield (
                "draw",
                "When nothing fits, draw one tile. If it fits you play it; if not, you pass.",
            )
        yield from self._own_tips(seen)
        if (cost := self.rules.double_blank) and Tile(0, 0) in seen.hand:
            risk = f"It costs {cost} points if you are caught with it, so play it early."
            yield "blank", f"You hold the 0-0. {risk}"

    def sting(self, seat: int) -> str:
        who = "You are" if seat == self.you else f"{self.names[seat]} is"
        return f"{who} caught with the {self.rules.sting}: {self.rules.double_blank} points."

    def game_reason(self, outcome: Outcome, sheet: Sheet) -> str:
        totals, zeros = outcome.points, zero_rounds(sheet)
        lowest = counted(min(totals), "point")
        if outcome.reason is not Reason.TIE:
            return f"The lowest total was {lowest}."
        tied = [seat for seat, total in enumerate(totals) if total == min(totals)]
        who = self.name_all(tied)
        if len(outcome.winners) == len(tied):
            return f"{who} tied on {lowest}, and on rounds scored at zero ({zeros[tied[0]]} each)."
        counts = ", ".join(f"{self.names[seat]} {zeros[seat]}" for seat in tied)
        return (
            f"{who} tied on {lowest}. The tie goes to whoever scored zero in more rounds: {counts}."
        )

    @abstractmethod
    def _own_tips(self, seen: Observation) -> Iterator[tuple[str, str]]: ...

    def _shared_particulars(self) -> list[str]:
        rules = self.rules
        is_usual = rules.double_blank == rules.options()["double_blank"].default
        return [
            f"{rules.tiles_each(len(self.names))} tiles each",
            "" if is_usual else f"0-0 scores {rules.double_blank}",
            "holder opens" if rules.opening == "holder" else "",
            "draw until a tile fits" if rules.draws_on else "",
        ]

    def _drawing(self) -> str:
        if self.rules.draws_on:
            return (
                "If nothing fits, draw until a tile does, and play it. Pass only when the "
                "boneyard is empty."
            )
        return (
            "If nothing fits, draw one tile. Play it if it fits, and otherwise pass. When the "
            "boneyard is empty, just pass."
        )

    def _the_rounds(self) -> list[str]:
        rules = self.rules
        first, last = self.round_name(0), self.round_name(rules.round_count - 1)
        centers = first if first == last else f"{first}, then each lower double down to {last}"
        return [
            self.the_deal(),
            f"The game has {self.length()}. In the center goes the {centers}.",
            "The center double is set aside before the shuffle. The lead moves on one seat each "
            "round."
            if rules.opening == "set-aside"
            else "The center double is shuffled in, and whoever holds it lays it. If nobody does, "
            + ("the leader draws" if rules.draws_on else "each player in turn draws")
            + " until it is found.",
        ]

    def _scoring(self) -> list[str]:
        cost = self.rules.double_blank
        blank = f"The 0-0 counts {cost}." if cost else "So does the 0-0."
        return [
            "A round ends when somebody lays their last tile, or when the boneyard is empty and "
            "nobody can play.",
            f"Everyone adds up the dots left in their hand. A blank half counts nothing. {blank}",
            "A tie for the lowest total goes to whoever scored zero in more rounds. If that is "
            "level too, the win is shared.",
        ]

    def _advice_on_the_blank(self) -> list[str]:
        cost = self.rules.double_blank
        return [f"Shed the 0-0 early: it costs {cost}."] if cost else []
