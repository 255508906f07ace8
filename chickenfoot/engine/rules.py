"""The numbers and options that a table agrees on."""

from collections.abc import Sequence
from dataclasses import dataclass

from chickenfoot.engine.tiles import Tile, full_set

PLAYERS = range(2, 9)
CHOICES: dict[str, Sequence[int] | Sequence[str]] = {
    "top": (6, 9, 12),
    "legs": (4, 6),
    "hand_size": range(3, 22),
    "double_blank": (50, 25, 0),
    "opening": ("set-aside", "holder"),
    "dead_foot": ("block", "close"),
}


def require(name: str, value: object, allowed: Sequence[object]) -> None:
    """Refuse a value that is not among `allowed`. True is not 1 here, and 6.0 is not 6."""
    if type(value) is type(allowed[0]) and value in allowed:
        return
    if isinstance(allowed, range):
        wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
    else:
        wanted = f"{', '.join(map(str, allowed[:-1]))} or {allowed[-1]}"
    raise ValueError(f"{name} must be {wanted}, not {value!r:.40}")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """House rules. The defaults are the standard game."""

    top: int = 12
    legs: int = 6
    hand_size: int = 15
    double_blank: int = 50
    opening: str = "set-aside"
    dead_foot: str = "block"
    rounds: int | None = None

    def __post_init__(self) -> None:
        for name, allowed in CHOICES.items():
            require(name, getattr(self, name), allowed)
        if self.rounds is not None:
            require("rounds", self.rounds, range(1, self.top + 2))

    @property
    def round_count(self) -> int:
        return self.top + 1 if self.rounds is None else self.rounds

    @property
    def centers(self) -> range:
        """The center double of each round, in order."""
        return range(self.top, self.top - self.round_count, -1)

    @property
    def tiles_dealt(self) -> int:
        """How many tiles are shuffled into the hands and the boneyard."""
        return len(full_set(self.top)) - (self.opening == "set-aside")

    def points(self, tile: Tile) -> int:
        """What `tile` costs when it is left in a hand."""
        return tile.low + tile.high or self.double_blank

    def check_table(self, players: int) -> None:
        """Refuse a number of players that these rules cannot deal to."""
        require("the number of players", players, PLAYERS)
        if players * self.hand_size > self.tiles_dealt:
            raise ValueError(
                f"{players} hands of {self.hand_size} need {players * self.hand_size} tiles, "
                f"but a double-{self.top} set has {self.tiles_dealt} to deal; "
                f"the largest hand for {players} players is {self.tiles_dealt // players}"
            )


STANDARD = Rules()
PRESETS = {
    "standard": STANDARD,
    "double-9": Rules(top=9, legs=4, hand_size=7),
    "children": Rules(top=6, legs=4, hand_size=5, double_blank=0, dead_foot="close", rounds=4),
}


def rules_or_standard(rules: object) -> Rules:
    """Only None means the standard game: `{}` is the same mistake as `{"top": 9}`."""
    if rules is None:
        return STANDARD
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be a Rules, such as Rules(top=9), or None, not {rules!r:.40}")
    return rules
