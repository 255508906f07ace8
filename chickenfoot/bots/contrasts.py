"""Facts that tell a worse move from a better one, as far as every game shares them."""

from collections.abc import Iterator
from typing import NamedTuple

from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import TileSet
from chickenfoot.engine import Observation, Tile
from chickenfoot.phrases import counted

NEARLY_OUT = 3  # An opponent with no more tiles than this.
_TELLING_POINTS = 4
# The habits whose fault is that the better tile stays in the hand, whatever was played for it.
KEEPING = ("blank", "double", "hurry", "weight")


class Contrast(NamedTuple):
    """Each clause completes "It ...", and is false of the other move."""

    habit: str
    gave_away: str
    kept: str


class Habit(NamedTuple):
    """`fault` completes "You ...", and `skill` completes "You are getting better at ..."."""

    fault: str
    skill: str
    advice: str


HABITS = {
    "blank": Habit(
        "hold the 0-0 too long",
        "shedding the 0-0",
        "It fits only a blank and costs more than any other tile, so play it when you can.",
    ),
    "double": Habit(
        "hold doubles too long",
        "shedding doubles",
        "A double fits only one number, and that end may be gone by your next turn.",
    ),
    "hurry": Habit(
        "keep heavy tiles when someone is nearly out",
        "shedding heavy tiles in time",
        "Watch the other hands. When one is down to three tiles, get rid of your heaviest.",
    ),
    "weight": Habit(
        "play light tiles before heavy ones",
        "shedding heavy tiles first",
        "When two plays are otherwise alike, choose the tile with more dots.",
    ),
    "block": Habit(
        "let the next player off",
        "blocking the next player",
        "A draw or a pass shows which numbers a player lacks. Leave those numbers open.",
    ),
    "outlets": Habit(
        "leave ends that do not suit your hand",
        "keeping ends for your own tiles",
        "Before you play, look at which of your other tiles will fit afterwards.",
    ),
}


def habits_but(unused: str) -> dict[str, Habit]:
    return {name: habit for name, habit in HABITS.items() if name != unused}


def shortest_rival(seen: Observation) -> int:
    own = next(side for side in seen.rules.sides(len(seen.hand_sizes)) if seen.seat in side)
    return min(size for seat, size in enumerate(seen.hand_sizes) if seat not in own)


def load(seen: Observation, tile: Tile) -> str:
    """Where the highest total wins, a tile's dots are not the player's points."""
    return counted(seen.rules.points(tile), "point" if seen.rules.lowest_wins else "dot")


def blank(seen: Observation, worse: Tile, better: Tile) -> Iterator[Contrast]:
    if better == (0, 0) != worse and seen.rules.points(better):
        yield Contrast(
            "blank",
            f"leaves you holding the 0-0, which costs {load(seen, better)} if the round ends",
            "gets rid of the 0-0 while it fits",
        )


def double(worse: Tile, better: Tile) -> Iterator[Contrast]:
    if better.is_double and not worse.is_double:
        yield Contrast(
            "double",
            f"leaves you holding the {better}, which fits only one number",
            "gets rid of that double while it fits",
        )


def hurry(seen: Observation, worse: Tile, better: Tile) -> Iterator[Contrast]:
    if (shortest := shortest_rival(seen)) <= NEARLY_OUT:
        left = counted(shortest, "tile")
        for _, gave_away, kept in weight(seen, worse, better):
            yield Contrast("hurry", f"{gave_away}, with an opponent down to {left}", kept)


def weight(seen: Observation, worse: Tile, better: Tile) -> Iterator[Contrast]:
    if seen.rules.points(better) - seen.rules.points(worse) >= _TELLING_POINTS:
        yield Contrast("weight", f"sheds only {load(seen, worse)}", f"sheds {load(seen, better)}")


def block(position: Position, name: str, worse: TileSet, better: TileSet) -> Iterator[Contrast]:
    """`worse` and `better` are the tiles that fit afterwards, and `name` is the next player's."""
    possible = position.opponents[0].slots[-1]
    if possible & worse and not possible & better:
        yield Contrast(
            "block",
            f"leaves an end that {name} may be able to match",
            f"leaves only numbers that {name} is known to lack",
        )


def outlets(worse: TileSet, better: TileSet, place: str = "an open end") -> Iterator[Contrast]:
    """Each has the tiles left in the hand that match such a `place` afterwards."""
    fewer, more = worse.bit_count(), better.bit_count()
    if more > fewer:
        yield Contrast(
            "outlets",
            f"leaves {place} for {fewer or 'none'} of your tiles",
            f"leaves {place} for {more} of them",
        )
