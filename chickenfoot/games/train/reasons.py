"""True things to say for a play in Mexican Train."""

from collections.abc import Iterator, Sequence

from chickenfoot.bots.position import Position
from chickenfoot.bots.strategy import Merits
from chickenfoot.bots.tileset import HIGHEST_OF, WITH
from chickenfoot.engine import Tile
from chickenfoot.games.train.runs import DOUBLES, RunFinder
from chickenfoot.games.train.trains import OWN, Play, Trains
from chickenfoot.phrases import a_number, spelled

_LIKELY = 0.6  # A pass is worth citing while this is the chance that it still holds.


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
    pressing = ["takes your marker off"] * (trains.is_open[OWN] and play.train == OWN)
    if OWN in trains.doubles and play.train == OWN:
        pressing += ["covers your own double before anybody else can"] * trains.goes_anywhere
    lesser = [*_about_the_run(play, position, trains, after, run_of)]
    if not after.has_doubled:
        if after.is_open[play.train] and not after.doubles:
            lesser += [f"leaves {a_number(left)} that {name} passed on" for name in stuck]
    elif kept & WITH[left]:
        pressing.append("is a double that you can cover")
    elif any(after.follow_ups(kept)):
        pressing.append("is a double, after which you have another tile to play")
    else:
        pressing += [f"leaves a double that {name} passed on" for name in stuck]
    if play.tile & DOUBLES:
        lesser.append("gets rid of a double, which fits only one number")
    return Merits(pressing, lesser)


def _about_the_run(
    play: Play, position: Position, trains: Trains, after: Trains, run_of: RunFinder
) -> Iterator[str]:
    kept, left = position.hand ^ play.tile, after.ends[play.train]
    run = run_of(kept, after.ends[OWN])
    length, longest = run.bit_count(), run_of(position.hand, trains.ends[OWN]).bit_count()
    follows = kept & ~run & WITH[left]
    if play.train == OWN and length == 1:
        yield f"leaves {a_number(left)} that you can match"
    elif play.train == OWN and length:
        yield f"leaves a run of {spelled(length)} tiles for your train"
    elif length == longest > 0 and (follows or not after.has_doubled) and not after.is_exposed:
        saved = f"your run of {spelled(length)}" if length > 1 else "a tile for your train"
        yield f"keeps {saved}"
    if play.train != OWN and after.is_open[play.train] and follows:
        _, low, high = HIGHEST_OF[follows.bit_length()]
        yield f"leaves {a_number(left)} for your spare {Tile(low, high)}"
