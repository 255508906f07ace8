"""What tells a worse play from a better one in Chicken Foot, and the habits behind that."""

from collections.abc import Iterator

from chickenfoot.bots import contrasts as shared
from chickenfoot.bots.contrasts import Contrast, Habit
from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import BIT, DOUBLE, NUMBERS
from chickenfoot.engine import Observation
from chickenfoot.games.foot.ends import TOES_FOR, Ends, Play
from chickenfoot.games.foot.reasons import outlet
from chickenfoot.phrases import a_number, counted, number

HABITS = shared.HABITS | {
    "toe": Habit(
        "spend your last tile of a number before its double is down",
        "keeping a tile for each double",
        "When that double starts a foot, you draw on every turn until its toes are filled.",
    ),
    "bare": Habit(
        "start feet that you cannot play on",
        "choosing when to start a foot",
        "Lay a double while you hold more of its number, so that the others draw and you do not.",
    ),
    "exposed": Habit(
        "leave an end open for a double that would stop you",
        "covering ends that could become a foot",
        "If you hold none of a number and its double is still out, keep that number off the ends.",
    ),
    "gifts": Habit(
        "open too many ends for the others",
        "keeping the ends few",
        "Leave a number that is already open, or one that has nearly all been played.",
    ),
}
_TELLING_GIFTS = 3


def contrasts(
    seen: Observation,
    position: Position,
    after: dict[Play, Ends],
    plays: tuple[Play, Play],
    follower: str,
) -> Iterator[Contrast]:
    """For the worse of `plays` and then the better. `after` has the board that each leaves."""
    worse, better = (play.tile for play in plays)
    left, kept = (after[play] for play in plays)
    hand, unseen = position.hand, position.unseen
    yield from shared.blank(seen, worse, better)
    yield from _feet(position, *plays, left)
    yield from shared.double(worse, better)
    yield from _last_toes(position, *plays)
    yield from shared.block(position, follower, left.fits, kept.fits)
    yield from _exposed(position, left, kept)
    yield from shared.outlets(hand & left.matching, hand & kept.matching, outlet(left, kept))
    gifts, fewer = ((unseen & ends.open).bit_count() for ends in (left, kept))
    if gifts - fewer >= _TELLING_GIFTS and not kept.need and not left.need:
        yield Contrast(
            "gifts",
            f"leaves an open end for {counted(gifts, 'unseen tile')}",
            f"leaves the others only {fewer} to play"
            if fewer
            else "leaves the others none to play",
        )
    yield from shared.hurry(seen, worse, better)
    yield from shared.weight(seen, worse, better)


def _feet(position: Position, worse: Play, better: Play, left: Ends) -> Iterator[Contrast]:
    toes, more = ((position.hand & TOES_FOR[play.end]).bit_count() for play in (worse, better))
    held = f"starts a foot while you hold {more} more {number(better.end, more)}"
    if worse.tile.is_double and left.need and not toes and (more or not better.tile.is_double):
        yield Contrast(
            "bare",
            f"starts a foot while you hold no other {number(worse.end)}",
            held if better.tile.is_double else "starts no foot, so you are not left waiting on one",
        )
    elif better.tile.is_double and more and not worse.tile.is_double:
        yield Contrast("double", f"leaves you holding the {better.tile}", held)


def _last_toes(position: Position, worse: Play, better: Play) -> Iterator[Contrast]:
    for pips in reversed(NUMBERS):
        if position.hand & TOES_FOR[pips] == BIT[worse.tile] != BIT[better.tile]:
            if position.unseen & DOUBLE[pips]:
                yield Contrast(
                    "toe",
                    f"spends your last {number(pips)} before the {pips}-{pips} has been played",
                    f"keeps {a_number(pips)} for when that double starts a foot",
                )
            elif position.hand & DOUBLE[pips] & ~BIT[better.tile]:
                yield Contrast(
                    "toe",
                    f"spends the last {number(pips)} that goes with your {pips}-{pips}",
                    f"keeps {a_number(pips)} for that double’s foot",
                )


def _exposed(position: Position, left: Ends, kept: Ends) -> Iterator[Contrast]:
    for pips in reversed(NUMBERS):
        is_bare = not position.hand & left.off_board & TOES_FOR[pips]
        if (
            is_bare
            and position.unseen & DOUBLE[pips]
            and left.counts[pips] > 0 == kept.counts[pips]
        ):
            yield Contrast(
                "exposed",
                f"leaves {a_number(pips)} open for the {pips}-{pips}, and you hold no toe for it",
                f"leaves no {number(pips)} open",
            )
