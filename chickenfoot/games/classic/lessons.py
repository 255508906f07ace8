"""What tells a worse play from a better one in classic dominoes, and the habits behind that."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chickenfoot.bots import contrasts as shared
from chickenfoot.bots.contrasts import Contrast, Habit
from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import BIT, DOUBLE, NUMBERS, WITH, TileSet, singles
from chickenfoot.engine import Observation, Tile
from chickenfoot.games.classic.ends import Ends
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.phrases import a_number, counted, number

HABITS = shared.habits_but("blank") | {
    "score": Habit(
        "miss points that are there for the taking",
        "taking your points",
        "Add up the ends for each tile that fits, and look for a multiple of five.",
    ),
    "setup": Habit(
        "set the next player up to score",
        "giving no points away",
        "Think of what the ends will add up to, and of which unseen tiles make that a five.",
    ),
    "control": Habit(
        "give up an end that only you can match",
        "keeping an end to yourself",
        "Once you hold the last tiles of a number, that end is a play that nobody can take away.",
    ),
    "partner": Habit(
        "leave your partner stuck",
        "keeping your partner in",
        "Cover the numbers that your partner has passed on.",
    ),
    "bonus": Habit(
        "let a bonus slip",
        "playing for the bonuses",
        "With two tiles left, think which will go last. And note when all three others are stuck.",
    ),
    "gifts": Habit(
        "leave ends that are easy to match",
        "leaving scarce numbers open",
        "Count each number on the table and in your hand, and leave the one with fewest unseen.",
    ),
}
_TELLING_TILES = 2


class Upshot(NamedTuple):
    tile: Tile
    gain: int
    ends: Ends

    def scorers(self, tiles: TileSet) -> int:
        """How many of them would score next. Ends that add up to 0 score nothing."""
        return sum(self.ends[tile][0][0] > 0 for tile in singles(tiles & self.ends.scoring))

    @property
    def numbers(self) -> set[int]:
        return {pips for pips in NUMBERS if self.ends.fits & WITH[pips] == WITH[pips]}


def bonuses(rules: ClassicRules, position: Position, upshot: Upshot) -> Iterator[str]:
    """What a play sets up."""
    kept, ends = position.hand & ~BIT[upshot.tile], upshot.ends
    may_play = (hand.slots[-1] & ends.fits for hand in position.opponents)
    if rules.all_pass and kept & ends.fits and not any(may_play):
        yield f"makes all three others pass, for {counted(rules.all_pass, 'point')}"
    if rules.capicua and kept.bit_count() == 1 and kept & ends.fits_both:
        yield "leaves your last tile fitting both ends, for a capicúa"
    if rules.chuchazo and kept == DOUBLE[0] and kept & ends.fits:
        yield "keeps the 0-0 to go out with, and a blank for it"


def contrasts(
    rules: ClassicRules,
    seen: Observation,
    position: Position,
    worse: Upshot,
    better: Upshot,
    names: Sequence[str],
) -> Iterator[Contrast]:
    """`names` are the other players', in turn order."""
    if better.gain > worse.gain:
        little = f"only {counted(worse.gain, 'point')}" if worse.gain else "nothing"
        yield Contrast("score", f"scores {little}", f"scores {counted(better.gain, 'point')}")
    if not any(bonuses(rules, position, worse)):
        for chance in bonuses(rules, position, better):
            yield Contrast("bonus", "sets up no bonus", chance)
    yield from shared.block(position, names[0], worse.ends.fits, better.ends.fits)
    possible = position.opponents[0].slots[-1]
    risks, fewer = (one.scorers(possible) for one in (worse, better))
    if risks - fewer >= _TELLING_TILES:
        yield Contrast(
            "setup",
            f"lets {names[0]} score with any of {risks} unseen tiles",
            f"leaves only {counted(fewer, 'such tile')}" if fewer else "leaves no such tile",
        )
    yield from _about_the_numbers(seen, position, worse, better)
    yield from shared.double(worse.tile, better.tile)
    gifts, fewer = ((possible & one.ends.fits).bit_count() for one in (worse, better))
    if gifts > fewer > 0:
        yield Contrast(
            "gifts",
            f"leaves an end for {gifts} of the tiles that {names[0]} might hold",
            f"leaves an end for {fewer} of them",
        )
    left, kept = (position.hand & ~BIT[one.tile] & one.ends.fits for one in (worse, better))
    yield from shared.outlets(left, kept)
    yield from shared.hurry(seen, worse.tile, better.tile)
    yield from shared.weight(seen, worse.tile, better.tile)


def _about_the_numbers(
    seen: Observation, position: Position, worse: Upshot, better: Upshot
) -> Iterator[Contrast]:
    for pips in sorted(better.numbers - worse.numbers):
        if position.hand & ~BIT[better.tile] & WITH[pips] and not position.unseen & WITH[pips]:
            yield Contrast(
                "control",
                f"leaves no {number(pips)} open, although you hold the last of them",
                f"leaves {a_number(pips)} that only you can match",
            )
    if len(seen.rules.sides(len(seen.hand_sizes))) < len(seen.hand_sizes):
        possible = position.opponents[1].slots[-1]
        if possible & better.ends.fits and not possible & worse.ends.fits:
            yield Contrast(
                "partner",
                "leaves only ends that your partner cannot match",
                "leaves an end that your partner may be able to match",
            )
