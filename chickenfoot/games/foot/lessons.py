"""What tells a worse play from a better one in Chicken Foot, and the habits behind that."""

from collections.abc import Iterator

from chickenfoot.bots import contrasts as shared
from chickenfoot.bots.contrasts import Contrast, Habit
from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import BIT, DOUBLE, NUMBERS
from chickenfoot.engine import Observation, Tile
from chickenfoot.games.foot.ends import TOES_FOR, Ends, Play
from chickenfoot.games.foot.reasons import are_open, starts_a_foot
from chickenfoot.language import Phrase, tr, tr_n
from chickenfoot.phrases import a_number, number

HABITS = shared.HABITS | {
    "toe": Habit(
        Phrase("You spend your last tile of a number before its double is down"),
        Phrase("You are getting better at keeping a tile for each double."),
        Phrase("When that double starts a foot, you draw on every turn until its toes are filled."),
    ),
    "bare": Habit(
        Phrase("You start feet that you cannot play on"),
        Phrase("You are getting better at choosing when to start a foot."),
        Phrase(
            "Lay a double while you hold more of its number, so that the others draw and "
            "you do not."
        ),
    ),
    "exposed": Habit(
        Phrase("You leave an end open for a double that would stop you"),
        Phrase("You are getting better at covering ends that could become a foot."),
        Phrase(
            "If you hold none of a number and its double is still out, keep that number "
            "off the ends."
        ),
    ),
    "gifts": Habit(
        Phrase("You open too many ends for the others"),
        Phrase("You are getting better at keeping the ends few."),
        Phrase("Leave a number that is already open, or one that has nearly all been played."),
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
    yield from shared.outlets(
        hand & left.matching, hand & kept.matching, are_open=are_open(left, kept)
    )
    gifts, fewer = ((unseen & ends.open).bit_count() for ends in (left, kept))
    if gifts - fewer >= _TELLING_GIFTS and not kept.need and not left.need:
        yield Contrast(
            "gifts",
            tr_n(
                "it leaves an open end for {count} unseen tile",
                "it leaves an open end for {count} unseen tiles",
                gifts,
            ),
            tr_n(
                "it leaves the others only {count} to play",
                "it leaves the others only {count} to play",
                fewer,
            )
            if fewer
            else tr("it leaves the others none to play"),
        )
    yield from shared.hurry(seen, worse, better)
    yield from shared.weight(seen, worse, better)


def _feet(position: Position, worse: Play, better: Play, left: Ends) -> Iterator[Contrast]:
    toes, more = ((position.hand & TOES_FOR[play.end]).bit_count() for play in (worse, better))
    held = starts_a_foot(better, more)
    if worse.tile.is_double and left.need and not toes and (more or not better.tile.is_double):
        yield Contrast(
            "bare",
            tr("it starts a foot while you hold no other {number}", number=number(worse.end)),
            str(held)
            if better.tile.is_double
            else tr("it starts no foot, so you are not left waiting on one"),
        )
    elif better.tile.is_double and more and not worse.tile.is_double:
        yield Contrast(
            "double", tr("it leaves you holding the {tile}", tile=better.tile), str(held)
        )


def _last_toes(position: Position, worse: Play, better: Play) -> Iterator[Contrast]:
    for pips in reversed(NUMBERS):
        if position.hand & TOES_FOR[pips] == BIT[worse.tile] != BIT[better.tile]:
            last, one, double = number(pips), a_number(pips), Tile(pips, pips)
            if position.unseen & DOUBLE[pips]:
                yield Contrast(
                    "toe",
                    tr(
                        "it spends your last {number} before the {double} has been played",
                        number=last,
                        double=double,
                    ),
                    tr("it keeps {a_number} for when that double starts a foot", a_number=one),
                )
            elif position.hand & DOUBLE[pips] & ~BIT[better.tile]:
                yield Contrast(
                    "toe",
                    tr(
                        "it spends the last {number} that goes with your {double}",
                        number=last,
                        double=double,
                    ),
                    tr("it keeps {a_number} for that double’s foot", a_number=one),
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
                tr(
                    "it leaves {a_number} open for the {double}, and you hold no toe for it",
                    a_number=a_number(pips),
                    double=Tile(pips, pips),
                ),
                tr("it leaves no {number} open", number=number(pips)),
            )
