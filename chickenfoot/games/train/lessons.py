"""What tells a worse play from a better one in Mexican Train, and the habits behind that."""

from collections.abc import Iterator
from typing import NamedTuple

from chickenfoot.bots import contrasts as shared
from chickenfoot.bots.contrasts import Contrast, Habit
from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import TileSet, points
from chickenfoot.engine import Observation, Tile
from chickenfoot.games.train.trains import OWN, Trains
from chickenfoot.phrases import counted, number

HABITS = shared.habits_but("outlets") | {
    "run": Habit(
        "break up your run",
        "keeping your run whole",
        "Work out the longest run for your own train, and play only your spares elsewhere.",
    ),
    "spares": Habit(
        "keep tiles that are not in your run too long",
        "shedding what is not in your run",
        "Your run can wait, since nobody else can touch your train. Shed the rest while they fit.",
    ),
    "marker": Habit(
        "leave your marker on",
        "taking your marker off",
        "While it is on, the others can change your train’s number. Play there as soon as you can.",
    ),
    "cover": Habit(
        "lay doubles that you cannot cover",
        "covering your own doubles",
        "With no tile to cover it you must draw, and your marker may go on.",
    ),
    "stop": Habit(
        "stop a chain too soon",
        "laying the whole chain",
        "Every tile that goes down in the first turn is one that you cannot be caught with.",
    ),
}
_TELLING_POINTS = 3


class Upshot(NamedTuple):
    """Of a move. With no tile, it stops a chain."""

    tile: Tile | None
    train: int
    kept: TileSet
    run: TileSet
    trains: Trains

    @property
    def spares(self) -> TileSet:
        return self.kept ^ self.run

    @property
    def is_bare(self) -> bool:
        """Whether it leaves a double open that the hand has no tile to follow."""
        return self.trains.has_doubled and not any(self.trains.follow_ups(self.kept))


def contrasts(
    seen: Observation, position: Position, worse: Upshot, better: Upshot, follower: str
) -> Iterator[Contrast]:
    if not better.tile:
        return
    if not worse.tile:
        yield Contrast("stop", f"ends your turn with the {better.tile} in hand", "lays it now")
        return
    yield from shared.blank(seen, worse.tile, better.tile)
    if worse.trains.is_exposed and not better.trains.is_exposed and better.train == OWN:
        yield Contrast(
            "cover", "leaves the double on your train for somebody else to cover", "covers it"
        )
    yield from _about_the_run(worse, better)
    if worse.trains.is_open[OWN] and not better.trains.is_open[OWN]:
        yield Contrast(
            "marker",
            "leaves your marker on, so anyone may play on your train",
            "takes your marker off",
        )
    if worse.is_bare and not better.is_bare:
        yield Contrast(
            "cover",
            f"is a double that you hold no {number(worse.tile.low)} to cover",
            "is one that you have a tile to follow"
            if better.trains.has_doubled
            else "leaves you no double to cover",
        )
    yield from shared.double(worse.tile, better.tile)
    if not (worse.trains.has_doubled or better.trains.has_doubled):
        yield from shared.block(position, follower, worse.trains.fits(1), better.trains.fits(1))
    yield from shared.hurry(seen, worse.tile, better.tile)
    heavy, light = (points(one.spares, seen.rules.points(Tile(0, 0))) for one in (worse, better))
    if heavy - light >= _TELLING_POINTS:
        yield Contrast(
            "spares",
            f"leaves {counted(heavy, 'point')} in tiles that are not in your run",
            f"leaves only {counted(light, 'point')} outside it" if light else "leaves none outside",
        )
    yield from shared.weight(seen, worse.tile, better.tile)


def _about_the_run(worse: Upshot, better: Upshot) -> Iterator[Contrast]:
    short, long = worse.run.bit_count(), better.run.bit_count()
    if long == short + 1 and worse.train == OWN != better.train:  # It only went on with the run.
        spares = better.spares.bit_count()
        yield Contrast(
            "spares",
            f"goes on your own train, and leaves {counted(spares + 1, 'tile')} outside your run",
            f"leaves {spares or 'none'} outside, and saves a run of {long} for later",
        )
    elif long > short:
        run = f"a run of only {short} for" if short else "you no tile that fits"
        yield Contrast("run", f"leaves {run} your train", f"keeps a run of {long} for your train")
