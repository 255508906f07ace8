"""The center doubles count down, the lead moves round the table, and hands count against you."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar, Self

from chickenfoot.engine import Deal, GameRules, Outcome, Reason, Tile, full_set, option, require
from chickenfoot.engine.options import Value
from chickenfoot.engine.outcome import Ending, Past, Sheet, Sides, places
from chickenfoot.engine.rules import SET_LABEL, SET_WORDING
from chickenfoot.engine.tiles import HIGHEST, HIGHEST_SCORED
from chickenfoot.language import Phrase, tr, tr_n
from chickenfoot.phrases import ROUNDS

QUICK_ROUNDS = 4
_SETS = (6, 9, 12, HIGHEST)
# For translators: the titles of presets.
STANDARD, DOUBLE_9 = Phrase("Standard", context="preset"), Phrase("Double-9")


def top_option() -> Any:
    return option(12, _SETS, SET_LABEL, SET_WORDING)


def double_blank_option(*values: int) -> Any:
    # For translators: the label of a house rule. Its choices are numbers of points.
    return option(values[0], values, Phrase("The 0-0 scores"))


def opening_option() -> Any:
    # For translators: the choices for "Center double".
    wording = {"set-aside": Phrase("Set aside"), "holder": Phrase("Holder lays it")}
    return option("set-aside", tuple(wording), Phrase("Center double"), wording)


def rounds_option() -> Any:
    return option(None, range(1, HIGHEST_SCORED + 2), Phrase("Rounds"), unset="all")


def draws_option() -> Any:
    # For translators: the choices for Phrase("Drawing"), which is from the boneyard.
    wording = {"one": Phrase("One tile"), "until": Phrase("Until one fits")}
    return option("one", tuple(wording), Phrase("Drawing"), wording, is_added=True)


class CountdownRules(GameRules):
    lowest_wins = all_hands_score = True
    length_option, lengths, first_length = "rounds", (1, QUICK_ROUNDS, None), QUICK_ROUNDS
    sets: ClassVar[tuple[int, ...]] = _SETS
    turns_a_round: ClassVar[dict[int, int]]  # In the standard game, by how many play.

    double_blank: int
    opening: str
    rounds: int | None
    draws: str

    @classmethod
    def made(cls, values: Mapping[str, Value]) -> Self:
        kind = next(one for one in cls.__mro__ if getattr(one, "sets", None) == _SETS)
        made: Self = (_on_paper(kind) if values.get("top") == HIGHEST_SCORED else kind)(**values)
        return made

    def allowed(self, name: str) -> Sequence[int] | Sequence[str]:
        if name == "top":
            return self.sets
        return range(1, self.top + 2) if name == "rounds" else super().allowed(name)

    def menu(self, name: str, *, has_real_tiles: bool = False) -> dict[Value, str]:
        if name == "top":
            sets = _SETS + (HIGHEST_SCORED,) * has_real_tiles
            return {top: self.options()[name].shown(top) for top in sets}
        if name != "rounds":
            return super().menu(name)
        # For translators: the last choice for "Rounds".
        every = tr("All {rounds}", rounds=self.top + 1)
        return {**{n: str(n) for n in range(1, self.top + 1)}, None: every}

    def changed(self, name: str, value: Value) -> Self:
        is_too_long = name == "top" and isinstance(value, int) and self.round_count > value
        return GameRules.changed(replace(self, rounds=None) if is_too_long else self, name, value)

    def in_force(self, players: int) -> dict[str, Value]:
        return super().in_force(players) | {"rounds": self.round_count}

    def at_length(self, length: int | None) -> Self:
        return replace(self, rounds=length)

    def quick(self) -> Self:
        return replace(self, rounds=QUICK_ROUNDS)

    def name_length(self, length: int | None) -> str:
        if length:
            return ROUNDS(length)
        return tr_n("All {count} round", "All {count} rounds", self.top + 1)

    def usual_length(self, players: int) -> tuple[float, float]:
        """A round's turns go with the tiles that are dealt."""
        known = min(players, max(self.turns_a_round))
        share = players * self.tiles_each(players) / known / type(self)().tiles_each(known)
        return self.round_count, self.turns_a_round[known] * share

    @property
    def table_sizes(self) -> range:
        return range(2, 11)

    def check_table(self, players: int) -> None:
        require("top", self.top, _SETS)
        super().check_table(players)

    @property
    def draws_on(self) -> bool:
        return self.draws == "until"

    @property
    def draw_limit(self) -> int:
        return len(full_set(self.top)) if self.draws_on else 1

    @property
    def round_count(self) -> int:
        return self.top + 1 if self.rounds is None else self.rounds

    def center(self, index: int) -> int:
        return self.top - index

    def set_aside(self, center: int | None) -> Tile | None:
        return Tile(center, center) if center is not None and self.opening == "set-aside" else None

    def leader(self, index: int, players: int, past: Past) -> int:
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

    def judge_round(self, ending: Ending) -> Outcome:
        why, hands, _, mover, *_ = ending
        points = tuple(sum(map(self.points, hand)) for hand in hands)
        ranked = places([(count,) for count in points])
        winner = mover if why is Reason.OUT else None
        return Outcome(self.sides(len(hands)), points, ranked, why, winner)

    def judge_game(self, sides: Sides, totals: Sequence[int], sheet: Sheet) -> Outcome:
        ranks = [(total, -zeros) for total, zeros in zip(totals, zero_rounds(sheet), strict=True)]
        why = Reason.TIE if totals.count(min(totals)) > 1 else Reason.TOTAL
        return Outcome(sides, tuple(totals), places(ranks), why)


@cache
def _on_paper(kind: type) -> type:
    """The same rules with the one set that no game on the screen is played with."""
    return type(kind.__name__, (kind,), {"sets": (*_SETS, HIGHEST_SCORED)})


def zero_rounds(sheet: Sheet) -> list[int]:
    """How many rounds each seat scored at zero, which breaks a tie."""
    return [column.count(0) for column in zip(*sheet, strict=True)]
