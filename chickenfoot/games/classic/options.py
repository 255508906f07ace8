"""The house rules and presets of classic dominoes, and the facts that follow from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from chickenfoot.engine import GameRules, option
from chickenfoot.engine.options import Value
from chickenfoot.engine.rules import HAND_SIZE_LABEL, HAND_SIZES, SET_LABEL, SET_WORDING
from chickenfoot.language import Phrase, tr
from chickenfoot.phrases import POINTS

# Each bonus goes by the name of its option.
CAPICUA, CHUCHAZO, ALL_PASS, EARLY = BONUSES = "capicua", "chuchazo", "all_pass", "early_bonus"
EARLY_BONUSES = (100, 75, 50, 25)

_STYLES = {
    "draw": Phrase("Draw", context="style"),
    "block": Phrase("Block", context="style"),
    "fives": Phrase("All Fives", context="style"),
}
# For translators: the choices for "A round’s winner scores".
_COUNTS = {
    "opponents": Phrase("Others’ dots"),
    "all": Phrase("All dots"),
    "difference": Phrase("The difference"),
}
# For translators: the choices for "A block is won by". To be light is to hold few dots.
_BLOCKS = {"side": Phrase("The lighter side"), "hand": Phrase("The lightest hand")}
# For translators: the choices for "Who leads".
_LEADS = {"winner": Phrase("The last winner"), "rotate": Phrase("Each in turn")}
# For translators: the choices for "Play goes".
_DIRECTIONS = {"clockwise": Phrase("Clockwise"), "anticlockwise": Phrase("Anticlockwise")}
# For translators: the choices for "Scoring". Dots are counted, or else rounds that are won.
_SCORINGS = {
    "pips": Phrase("Dots", context="scoring"),
    "six": Phrase("First to six"),
    "six-love": Phrase("Six-love"),
}
_YES_OR_NO = {False: Phrase("No"), True: Phrase("Yes")}
_NO_BONUS = Phrase("No bonus")
_SIX = 6
_CARIBBEAN: dict[str, Value] = {"style": "block", "partners": True, "direction": "anticlockwise"}
_TARGETS = range(50, 501)
_USUAL_TARGETS = (50, 61, 75, 100, 150, 200, 250, 300, 500)


def _added(wording: Mapping[Any, Callable[[], str]], label: Phrase) -> Any:
    return option(next(iter(wording)), tuple(wording), label, wording, is_added=True)


def _bonus(label: Phrase, *points: int) -> Any:
    return _added({0: _NO_BONUS, **{one: partial(POINTS, one) for one in points}}, label)


@dataclass(frozen=True, kw_only=True, repr=False)
class ClassicOptions(GameRules):
    preset_changes = {
        "standard": (_STYLES["draw"], {}),
        "block": (_STYLES["block"], {"style": "block"}),
        "fives": (_STYLES["fives"], {"style": "fives"}),
        "partners": (Phrase("Partners", context="preset"), {"style": "block", "partners": True}),
        "partner-fives": (
            Phrase("Partner All Fives", context="preset"),
            {"style": "fives", "partners": True},
        ),
        "jamaican": (
            Phrase("Jamaican", context="preset"),
            _CARIBBEAN | {"scoring": "six-love", "block": "hand"},
        ),
        "dominican": (
            Phrase("Dominican", context="preset"),
            _CARIBBEAN | {"target": 200, "count": "all", "capicua": 25, "all_pass": 25},
        ),
        "puerto-rican": (
            Phrase("Puerto Rican", context="preset"),
            _CARIBBEAN
            | {"target": 500, "count": "all", "early_bonus": True, "capicua": 100, "chuchazo": 100},
        ),
        "cuban": (
            Phrase("Cuban", context="preset"),
            _CARIBBEAN | {"top": 9, "target": 150, "lead": "rotate"},
        ),
    }
    length_option, sure_bonuses = "target", (EARLY,)

    style: str = option("draw", tuple(_STYLES), Phrase("Style", context="option"), _STYLES)
    partners: bool = option(False, (False, True), Phrase("Partners", context="option"), _YES_OR_NO)
    top: int = option(6, (6, 9), SET_LABEL, SET_WORDING)
    hand_size: int | None = option(None, HAND_SIZES, HAND_SIZE_LABEL)
    target: int | None = option(None, _TARGETS, Phrase("Play to", context="option"))
    count: str = option("opponents", tuple(_COUNTS), Phrase("A round’s winner scores"), _COUNTS)
    block: str = _added(_BLOCKS, Phrase("A block is won by"))
    lead: str = _added(_LEADS, Phrase("Who leads"))
    direction: str = _added(_DIRECTIONS, Phrase("Play goes"))
    scoring: str = _added(_SCORINGS, Phrase("Scoring", context="option"))
    capicua: int = _bonus(Phrase("Capicúa"), 25, 30, 100)
    chuchazo: int = _bonus(Phrase("Chuchazo"), 25, 30, 100)
    all_pass: int = _bonus(Phrase("All pass", context="option"), 25, 30)
    early_bonus: bool = _added(_YES_OR_NO, Phrase("Early rounds’ bonus"))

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

    @property
    def knocks(self) -> bool:
        """Whether a pass is called a knock, as in the Caribbean partners' game."""
        return self.partners and self.is_anticlockwise and self.style == "block"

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
        if self.counts_wins:
            return _SCORINGS[rules.scoring]()
        # For translators: the length of a game, as the points that win it.
        return tr("To {goal}", goal=rules.goal)
