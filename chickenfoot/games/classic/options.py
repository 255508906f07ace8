"""The house rules and presets of classic dominoes, and the facts that follow from them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from chickenfoot.engine import GameRules, option
from chickenfoot.engine.options import Value
from chickenfoot.engine.rules import HAND_SIZES

# Each bonus goes by the name of its option.
CAPICUA, CHUCHAZO, ALL_PASS, EARLY = BONUSES = "capicua", "chuchazo", "all_pass", "early_bonus"
EARLY_BONUSES = (100, 75, 50, 25)

_STYLES = {"draw": "Draw", "block": "Block", "fives": "All Fives"}
_COUNTS = {"opponents": "Others’ dots", "all": "All dots", "difference": "The difference"}
_BLOCKS = {"side": "The lighter side", "hand": "The lightest hand"}
_LEADS = {"winner": "The last winner", "rotate": "Each in turn"}
_DIRECTIONS = {"clockwise": "Clockwise", "anticlockwise": "Anticlockwise"}
_SCORINGS = {"pips": "Dots", "six": "First to six", "six-love": "Six-love"}
_YES_OR_NO = {False: "No", True: "Yes"}
_SIX = 6
_CARIBBEAN: dict[str, Value] = {"style": "block", "partners": True, "direction": "anticlockwise"}
_TARGETS = range(50, 501)
_USUAL_TARGETS = (50, 61, 75, 100, 150, 200, 250, 300, 500)


def _added(wording: Mapping[Any, str], label: str) -> Any:
    return option(next(iter(wording)), tuple(wording), label, wording, is_added=True)


def _bonus(label: str, *points: int) -> Any:
    return _added({0: "No bonus"} | {one: f"{one} points" for one in points}, label)


@dataclass(frozen=True, kw_only=True, repr=False)
class ClassicOptions(GameRules):
    preset_changes = {
        "standard": ("Draw", {}),
        "block": ("Block", {"style": "block"}),
        "fives": ("All Fives", {"style": "fives"}),
        "partners": ("Partners", {"style": "block", "partners": True}),
        "partner-fives": ("Partner All Fives", {"style": "fives", "partners": True}),
        "jamaican": ("Jamaican", _CARIBBEAN | {"scoring": "six-love", "block": "hand"}),
        "dominican": (
            "Dominican",
            _CARIBBEAN | {"target": 200, "count": "all", "capicua": 25, "all_pass": 25},
        ),
        "puerto-rican": (
            "Puerto Rican",
            _CARIBBEAN
            | {"target": 500, "count": "all", "early_bonus": True, "capicua": 100, "chuchazo": 100},
        ),
        "cuban": ("Cuban", _CARIBBEAN | {"top": 9, "target": 150, "lead": "rotate"}),
    }
    length_option, sure_bonuses = "target", (EARLY,)

    style: str = option("draw", tuple(_STYLES), "Style", _STYLES)
    partners: bool = option(False, (False, True), "Partners", _YES_OR_NO)
    top: int = option(6, (6, 9), "Set", "Double-{}")
    hand_size: int | None = option(None, HAND_SIZES, "Tiles each")
    target: int | None = option(None, _TARGETS, "Play to")
    count: str = option("opponents", tuple(_COUNTS), "A round’s winner scores", _COUNTS)
    block: str = _added(_BLOCKS, "A block is won by")
    lead: str = _added(_LEADS, "Who leads")
    direction: str = _added(_DIRECTIONS, "Play goes")
    scoring: str = _added(_SCORINGS, "Scoring")
    capicua: int = _bonus("Capicúa", 25, 30, 100)
    chuchazo: int = _bonus("Chuchazo", 25, 30, 100)
    all_pass: int = _bonus("All pass", 25, 30)
    early_bonus: bool = _added(_YES_OR_NO, "Early rounds’ bonus")

    @staticmethod
    def ruled_out(values: Mapping[str, Value]) -> dict[str, str]:
        if values["style"] == "fives":
            return dict.fromkeys(("scoring", *BONUSES), "style")
        if values["scoring"] != "pips":
            return dict.fromkeys(("target", "count", *BONUSES), "scoring")
        return {}

    @property
    def is_fives(self) -> bool:
        return self.style == "fives"

    @property
    def counts_wins(self) -> bool:
        return self.scoring != "pips"

    @property
    def weighs_hands(self) -> bool:
        """Whether a block goes to a hand and not to a side, where those differ."""
        return self.partners and self.block == "hand"

    @property
    def is_anticlockwise(self) -> bool:
        return self.direction == "anticlockwise"

    def bonuses_on_offer(self, index: int) -> dict[str, int]:
        early = sum(EARLY_BONUSES[index : index + 1]) * self.early_bonus
        points = self.capicua, self.chuchazo, self.all_pass, early
        return {name: won for name, won in zip(BONUSES, points, strict=True) if won}

    @property
    def goal(self) -> int:
        if self.counts_wins:
            return _SIX
        return self.target or (150 if self.is_fives else 100)

    def menu(self, name: str, *, has_real_tiles: bool = False) -> dict[Value, str]:
        if name != "target":
            return super().menu(name)
        offered = (None, self.target, *_USUAL_TARGETS)
        return {value: text for value, text in super().menu(name).items() if value in offered}

    def in_force(self, players: int) -> dict[str, Value]:
        return super().in_force(players) | {"target": None if self.counts_wins else self.goal}

    @property
    def length(self) -> int | None:
        """A target. Where wins are counted, six-love is the game in full."""
        return _SIX if self.scoring == "six" else self.target

    @property
    def lengths(self) -> tuple[int | None, ...]:
        return (_SIX, None) if self.counts_wins else (_TARGETS[0], None, 250)

    def at_length(self, length: int | None) -> Self:
        if self.counts_wins and length in self.lengths:
            return replace(self, scoring="six" if length else "six-love")
        return replace(self, target=length)

    def quick(self) -> Self:
        return self.at_length(self.lengths[0])

    def name_length(self, length: int | None) -> str:
        rules = self.at_length(length)
        return _SCORINGS[rules.scoring] if self.counts_wins else f"To {rules.goal}"
