"""Facts that tell a worse move from a better one, as far as every game shares them."""

from collections.abc import Iterator
from typing import NamedTuple

from chickenfoot.bots import facts
from chickenfoot.bots.facts import Fact
from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import TileSet
from chickenfoot.engine import Observation, Tile
from chickenfoot.language import Phrase, Plural, tr, tr_n
from chickenfoot.phrases import DOTS, POINTS

NEARLY_OUT = 3  # An opponent with no more tiles than this.
_TELLING_POINTS = 4
# The habits whose fault is that the better tile stays in the hand, whatever was played for it.
KEEPING = ("blank", "double", "hurry", "weight")
_OPEN_ENDS = (
    Phrase("it leaves an open end for none of your tiles"),
    facts.AN_END_FOR_YOURS,
    # For translators: "them" is your tiles.
    Plural(
        "it leaves an open end for {count} of them", "it leaves an open end for {count} of them"
    ),
)
_PLACES = (
    Phrase("it leaves a place for none of your tiles"),
    Plural(
        "it leaves a place for {count} of your tiles", "it leaves a place for {count} of your tiles"
    ),
    Plural("it leaves a place for {count} of them", "it leaves a place for {count} of them"),
)


class Contrast(NamedTuple):
    """Each clause is false of the other move. They are in words, so only `habit` may be kept."""

    habit: str
    gave_away: str
    kept: str


class Habit(NamedTuple):
    """`fault` is a heading, and the others are sentences."""

    fault: Phrase
    skill: Phrase
    advice: Phrase


HABITS = {
    "blank": Habit(
        Phrase("You hold the 0-0 too long"),
        Phrase("You are getting better at shedding the 0-0."),
        Phrase("It fits only a blank and costs more than any other tile, so play it when you can."),
    ),
    "double": Habit(
        Phrase("You hold doubles too long"),
        Phrase("You are getting better at shedding doubles."),
        Phrase("A double fits only one number, and that end may be gone by your next turn."),
    ),
    "hurry": Habit(
        Phrase("You keep heavy tiles when someone is nearly out"),
        Phrase("You are getting better at shedding heavy tiles in time."),
        Phrase("Watch the other hands. When one is down to three tiles, get rid of your heaviest."),
    ),
    "weight": Habit(
        Phrase("You play light tiles before heavy ones"),
        Phrase("You are getting better at shedding heavy tiles first."),
        Phrase("When two plays are otherwise alike, choose the tile with more dots."),
    ),
    "block": Habit(
        Phrase("You let the next player off"),
        Phrase("You are getting better at blocking the next player."),
        Phrase("A player who cannot play shows which numbers they lack. Leave those open."),
    ),
    "outlets": Habit(
        Phrase("You leave ends that do not suit your hand"),
        Phrase("You are getting better at keeping ends for your own tiles."),
        Phrase("Before you play, look at which of your other tiles will fit afterwards."),
    ),
}


def habits_but(unused: str) -> dict[str, Habit]:
    return {name: habit for name, habit in HABITS.items() if name != unused}


def shortest_rival(seen: Observation) -> int:
    own = next(side for side in seen.rules.sides(len(seen.hand_sizes)) if seen.seat in side)
    return min(size for seat, size in enumerate(seen.hand_sizes) if seat not in own)


def load(seen: Observation, tile: Tile) -> Fact:
    """Where the highest total wins, a tile's dots are not the player's points."""
    return Fact(POINTS if seen.rules.lowest_wins else DOTS, seen.rules.points(tile))


def blank(seen: Observation, worse: Tile, better: Tile) -> Iterator[Contrast]:
    if better == (0, 0) != worse and seen.rules.points(better):
        yield Contrast(
            "blank",
            # For translators: {load} is as in "50 points" or "12 dots".
            tr(
                "it leaves you holding the 0-0, which costs {load} if the round ends",
                load=load(seen, better),
            ),
            tr("it gets rid of the 0-0 while it fits"),
        )


def double(worse: Tile, better: Tile) -> Iterator[Contrast]:
    if better.is_double and not worse.is_double:
        yield Contrast(
            "double",
            tr("it leaves you holding the {tile}, which fits only one number", tile=better),
            tr("it gets rid of that double while it fits"),
        )


def hurry(seen: Observation, worse: Tile, better: Tile) -> Iterator[Contrast]:
    if (shortest := shortest_rival(seen)) <= NEARLY_OUT:
        for contrast in weight(seen, worse, better):
            gave_away = tr_n(
                "it sheds only {load}, with an opponent down to {count} tile",
                "it sheds only {load}, with an opponent down to {count} tiles",
                shortest,
                load=load(seen, worse),
            )
            yield Contrast("hurry", gave_away, contrast.kept)


def weight(seen: Observation, worse: Tile, better: Tile) -> Iterator[Contrast]:
    if seen.rules.points(better) - seen.rules.points(worse) >= _TELLING_POINTS:
        yield Contrast(
            "weight",
            tr("it sheds only {load}", load=load(seen, worse)),
            tr("it sheds {load}", load=load(seen, better)),
        )


def block(position: Position, name: str, worse: TileSet, better: TileSet) -> Iterator[Contrast]:
    """`worse` and `better` are the tiles that fit afterwards, and `name` is the next player's."""
    possible = position.opponents[0].slots[-1]
    if possible & worse and not possible & better:
        yield Contrast(
            "block",
            tr("it leaves an end that {name} may be able to match", name=name),
            tr("it leaves only numbers that {name} is known to lack", name=name),
        )


def outlets(worse: TileSet, better: TileSet, *, are_open: bool = True) -> Iterator[Contrast]:
    """Each has the tiles left in the hand that match afterwards: open ends, or any place."""
    fewer, more = worse.bit_count(), better.bit_count()
    if more > fewer:
        none, some, others = _OPEN_ENDS if are_open else _PLACES
        yield Contrast("outlets", some(fewer) if fewer else none(), others(more))
