"""The center doubles count down, the lead moves round the table, and hands count against you."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, Self

from chickenfoot.engine import Deal, GameRules, Outcome, Reason, Tile, option, require
from chickenfoot.engine.deal import Hands
from chickenfoot.engine.options import Value
from chickenfoot.engine.outcome import Sheet, Sides, places, totals_of
from chickenfoot.phrases import counted

QUICK_ROUNDS = 4


def top_option() -> Any:
    return option(12, (6, 9, 12), "Set", "Double-{}")


def double_blank_option(*values: int) -> Any:
    return option(values[0], values, "The 0-0 scores")


def opening_option() -> Any:
    wording = {"set-aside": "Set aside", "holder": "Holder lays it"}
    return option("set-aside", tuple(wording), "Center double", wording)


def rounds_option() -> Any:
    return option(None, range(1, 14), "Rounds", unset="all")


class CountdownRules(GameRules):
    lowest_wins = all_hands_score = True
    length_option, lengths, first_length = "rounds", (1, QUICK_ROUNDS, None), QUICK_ROUNDS
    turns_a_round: ClassVar[dict[int, int]]  # In the standard game, by how many play.

    double_blank: int
    opening: str
    rounds: int | None

    def allowed(self, name: str) -> Sequence[int] | Sequence[str]:
        return range(1, self.top + 2) if name == "rounds" else super().allowed(name)

    def menu(self, name: str) -> dict[Value, str]:
        if name != "rounds":
            return super().menu(name)
        return {**{n: str(n) for n in range(1, self.top + 1)}, None: f"All {self.top + 1}"}

    def changed(self, name: str, value: Value) -> Self:
        is_too_long = name == "top" and isinstance(value, int) and self.round_count > value
        return GameRules.changed(replace(self, rounds=None) if is_too_long else self, name, value)

    def in_force(self, players: int) -> dict[str, Value]:
        return super().in_force(players) | {"rounds": self.round_count}

    def quick(self) -> Self:
        return replace(self, rounds=QUICK_ROUNDS)

    def name_length(self, length: int | None) -> str:
        return counted(length, "round") if length else f"All {self.top + 1} rounds"

    def usual_length(self, players: int) -> tuple[float, float]:
        """A round's turns go with the tiles that are dealt."""
        known = min(players, max(self.turns_a_round))
        share = players * self.tiles_each(players) / known / type(self)().tiles_each(known)
        return self.round_count, self.turns_a_round[known] * share

    @property
    def table_sizes(self) -> range:
        return range(2, 9)

    @property
    def round_count(self) -> int:
        return self.top + 1 if self.rounds is None else self.rounds

    def center(self, index: int) -> int:
        return self.top - index

    def set_aside(self, center: int | None) -> Tile | None:
        return Tile(center, center) if center is not None and self.opening == "set-aside" else None

    def leader(self, index: int, players: int, winner: int | None) -> int:
        return index % players

    def opener(self, deal: Deal) -> Tile | None:
        return None if deal.center is None else Tile(deal.center, deal.center)

    def check_start(self, deal: Deal) -> None:
        require("center", deal.center, range(self.top + 1))
        require("first", deal.first, range(len(deal.hands)))

    def points(self, tile: Tile) -> int:
        return tile.low + tile.high or self.double_blank

    @property
    def sting(self) -> Tile | None:
        return Tile(0, 0) if self.double_blank else None

    def judge_round(self, hands: Hands, scored: Sequence[int], why: Reason, mover: int) -> Outcome:
        points = tuple(sum(map(self.points, hand)) for hand in hands)
        ranked = places([(count,) for count in points])
        winner = mover if why is Reason.OUT else None
        return Outcome(self.sides(len(hands)), points, ranked, why, winner)

    def judge_game(self, sides: Sides, sheet: Sheet) -> Outcome:
        totals = totals_of(sheet)
        ranks = [(total, -zeros) for total, zeros in zip(totals, zero_rounds(sheet), strict=True)]
        why = Reason.TIE if totals.count(min(totals)) > 1 else Reason.TOTAL
        return Outcome(sides, totals, places(ranks), why)


def zero_rounds(sheet: Sheet) -> list[int]:
    """How many rounds each seat scored at zero, which breaks a tie."""
    return [column.count(0) for column in zip(*sheet, strict=True)]
