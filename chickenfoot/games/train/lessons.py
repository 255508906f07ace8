"""What tells a worse play from a better one in Mexican Train, and the habits behind that."""

from collections.abc import Iterator
from typing import NamedTuple

from chickenfoot.bots import contrasts as shared
from chickenfoot.bots.contrasts import Contrast, Habit
from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import TileSet, points
from chickenfoot.engine import Observation, Tile
from chickenfoot.games.train.reasons import MARKER_OFF
from chickenfoot.games.train.trains import OWN, Trains
from chickenfoot.language import Phrase, tr, tr_n
from chickenfoot.phrases import number

HABITS = shared.habits_but("outlets") | {
    "run": Habit(
        Phrase("You break up your run"),
        Phrase("You are getting better at keeping your run whole."),
        Phrase("Work out the longest run for your own train, and play only your spares elsewhere."),
    ),
    "spares": Habit(
        Phrase("You keep tiles that are not in your run too long"),
        Phrase("You are getting better at shedding what is not in your run."),
        Phrase(
            "Your run can wait, since nobody else can touch your train. Shed the rest "
            "while they fit."
        ),
    ),
    "marker": Habit(
        Phrase("You leave your marker on"),
        Phrase("You are getting better at taking your marker off."),
        Phrase(
            "While it is on, the others can change your train’s number. Play there as "
            "soon as you can."
        ),
    ),
    "cover": Habit(
        Phrase("You lay doubles that you cannot cover"),
        Phrase("You are getting better at covering your own doubles."),
        Phrase("With no tile to cover it you must draw, and your marker may go on."),
    ),
    "stop": Habit(
        Phrase("You stop a chain too soon"),
        Phrase("You are getting better at laying the whole chain."),
        Phrase(
            "Every tile that goes down in the first turn is one that you cannot be caught with."
        ),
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
        yield Contrast(
            "stop",
            tr("it ends your turn with the {tile} in hand", tile=better.tile),
            # For translators: the move lays that tile.
            tr("it lays it now"),
        )
        return
    yield from shared.blank(seen, worse.tile, better.tile)
    if worse.trains.is_exposed and not better.trains.is_exposed and better.train == OWN:
        yield Contrast(
            "cover",
            tr("it leaves the double on your train for somebody else to cover"),
            # For translators: the move covers that double.
            tr("it covers it"),
        )
    yield from _about_the_run(worse, better)
    if worse.trains.is_open[OWN] and not better.trains.is_open[OWN]:
        yield Contrast(
            "marker",
            tr("it leaves your marker on, so anyone may play on your train"),
            MARKER_OFF(),
        )
    if worse.is_bare and not better.is_bare:
        yield Contrast(
            "cover",
            tr("it is a double that you hold no {number} to cover", number=number(worse.tile.low)),
            tr("it is one that you have a tile to follow")
            if better.trains.has_doubled
            else tr("it leaves you no double to cover"),
        )
    yield from shared.double(worse.tile, better.tile)
    if not (worse.trains.has_doubled or better.trains.has_doubled):
        yield from shared.block(position, follower, worse.trains.fits(1), better.trains.fits(1))
    yield from shared.hurry(seen, worse.tile, better.tile)
    heavy, light = (points(one.spares, seen.rules.points(Tile(0, 0))) for one in (worse, better))
    if heavy - light >= _TELLING_POINTS:
        yield Contrast(
            "spares",
            tr_n(
                "it leaves {count} point in tiles that are not in your run",
                "it leaves {count} points in tiles that are not in your run",
                heavy,
            ),
            tr_n(
                "it leaves only {count} point outside it",
                "it leaves only {count} points outside it",
                light,
            )
            if light
            else tr("it leaves none outside"),
        )
    yield from shared.weight(seen, worse.tile, better.tile)


def _about_the_run(worse: Upshot, better: Upshot) -> Iterator[Contrast]:
    short, long = worse.run.bit_count(), better.run.bit_count()
    if long == short + 1 and worse.train == OWN != better.train:  # It only went on with the run.
        spares = better.spares.bit_count()
        gave_away = tr_n(
            "it goes on your own train, and leaves {count} tile outside your run",
            "it goes on your own train, and leaves {count} tiles outside your run",
            spares + 1,
        )
        yield Contrast("spares", gave_away, _run_saved(spares, long))
    elif long > short:
        yield Contrast(
            "run",
            tr("it leaves a run of only {length} for your train", length=short)
            if short
            else tr("it leaves you no tile that fits your train"),
            tr("it keeps a run of {length} for your train", length=long),
        )


def _run_saved(spares: int, length: int) -> str:
    if not spares:
        return tr("it leaves none outside, and saves a run of {length} for later", length=length)
    return tr_n(
        "it leaves {count} outside, and saves a run of {length} for later",
        "it leaves {count} outside, and saves a run of {length} for later",
        spares,
        length=length,
    )
