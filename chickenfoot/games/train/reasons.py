"""True things to say for a play in Mexican Train."""

from collections.abc import Iterator, Sequence

from chickenfoot.bots import facts
from chickenfoot.bots.facts import Fact
from chickenfoot.bots.position import Position
from chickenfoot.bots.strategy import Merits
from chickenfoot.bots.tileset import HIGHEST_OF, WITH
from chickenfoot.engine import Tile
from chickenfoot.games.train.runs import DOUBLES, RunFinder
from chickenfoot.games.train.trains import OWN, Play, Trains
from chickenfoot.language import Phrase, Plural

_LIKELY = 0.6  # A pass is worth citing while this is the chance that it still holds.

MARKER_OFF = Phrase("it takes your marker off")
_COVERS_YOURS = Phrase("it covers your own double before anybody else can")
_CAN_COVER = Phrase("it is a double that you can cover")
_CAN_FOLLOW = Phrase("it is a double, after which you have another tile to play")
_DOUBLE_PASSED_ON = Phrase("it leaves a double that {name} passed on")
_LEAVES_A_RUN = Plural(
    "it leaves a run of one tile for your train",
    "it leaves a run of {spelled} tiles for your train",
)
_KEEPS_THE_RUN = Plural("it keeps a tile for your train", "it keeps your run of {spelled}")
_FOR_A_SPARE = Phrase("it leaves {a_number} for your spare {tile}")


def merits(
    play: Play, position: Position, trains: Trains, run_of: RunFinder, opponents: Sequence[str]
) -> Merits:
    """`opponents` are named in turn order."""
    kept, after = position.hand ^ play.tile, trains.after(play, position.hand | position.unseen)
    left = after.ends[play.train]
    stuck = [
        name
        for name, hand in zip(opponents, position.opponents, strict=True)
        if left in hand.passed_on and hand.odds(WITH[left])[1] >= _LIKELY
    ]
    pressing = [Fact(MARKER_OFF)] * (trains.is_open[OWN] and play.train == OWN)
    if OWN in trains.doubles and play.train == OWN:
        pressing += [Fact(_COVERS_YOURS)] * trains.goes_anywhere
    lesser = [*_about_the_run(play, position, trains, after, run_of)]
    if not after.has_doubled:
        if after.is_open[play.train] and not after.doubles:
            lesser += [Fact(facts.PASSED_ON, pips=left, name=name) for name in stuck]
    elif kept & WITH[left]:
        pressing.append(Fact(_CAN_COVER))
    elif any(after.follow_ups(kept)):
        pressing.append(Fact(_CAN_FOLLOW))
    else:
        pressing += [Fact(_DOUBLE_PASSED_ON, name=name) for name in stuck]
    if play.tile & DOUBLES:
        lesser.append(Fact(facts.SHEDS_A_DOUBLE))
    return Merits(pressing, lesser)


def _about_the_run(
    play: Play, position: Position, trains: Trains, after: Trains, run_of: RunFinder
) -> Iterator[Fact]:
    kept, left = position.hand ^ play.tile, after.ends[play.train]
    run = run_of(kept, after.ends[OWN])
    length, longest = run.bit_count(), run_of(position.hand, trains.ends[OWN]).bit_count()
    follows = kept & ~run & WITH[left]
    if play.train == OWN and length == 1:
        yield Fact(facts.YOU_CAN_MATCH, pips=left)
    elif play.train == OWN and length:
        yield Fact(_LEAVES_A_RUN, length)
    elif length == longest > 0 and (follows or not after.has_doubled) and not after.is_exposed:
        yield Fact(_KEEPS_THE_RUN, length)
    if play.train != OWN and after.is_open[play.train] and follows:
        _, low, high = HIGHEST_OF[follows.bit_length()]
        yield Fact(_FOR_A_SPARE, pips=left, tile=Tile(low, high))
