"""True things to say for a play in Chicken Foot."""

from collections.abc import Iterator

from chickenfoot.bots.position import Position
from chickenfoot.bots.strategy import Merits
from chickenfoot.bots.tileset import BIT, DOUBLE, NUMBERS, WITH
from chickenfoot.games.foot.ends import TOES_FOR, Ends, Play
from chickenfoot.phrases import a_number, number


def merits(play: Play, position: Position, ends: Ends, after: dict[Play, Ends]) -> Merits:
    """`after` has the board that each of the seat's plays would leave."""
    pressing, lesser = [], [*_toes_kept(play, position, after)]
    if not any(slot & after[play].fits for slot in position.opponents[0].slots):
        pressing.append("leaves nothing that the next player's tiles can match")
    if not play.tile.is_double:
        lesser += _about_the_ends(play, position, ends, after)
    elif toes := (position.hand & TOES_FOR[play.end]).bit_count():
        more = f"{toes} more {number(play.end, toes)}"
        pressing.append(f"starts a foot while you hold {more}")
    else:
        pressing.append("gets rid of a double, which fits only one number")
    return Merits(pressing, lesser)


def outlet(*boards: Ends) -> str:
    """What the tiles that are `matching` have. An empty leg or toe is not yet an open end."""
    return "a place" if any(board.need for board in boards) else "an open end"


def _toes_kept(play: Play, position: Position, after: dict[Play, Ends]) -> Iterator[str]:
    """Each last tile of a number that another play would spend before its double is down."""
    spent = {BIT[other.tile] for other in after if other.tile != play.tile}
    for pips in reversed(NUMBERS):
        if position.hand & TOES_FOR[pips] in spent:
            if position.unseen & DOUBLE[pips]:
                yield f"leaves you {a_number(pips)} in case somebody plays the {pips}-{pips}"
            elif position.hand & DOUBLE[pips]:
                yield f"keeps {a_number(pips)} to go with your {pips}-{pips}"


def _about_the_ends(
    play: Play, position: Position, ends: Ends, after: dict[Play, Ends]
) -> Iterator[str]:
    left, met, kept = play.leaves, play.end, position.hand ^ BIT[play.tile]
    if kept & DOUBLE[left] and not ends.counts[left]:
        yield f"opens {a_number(left)} for your {left}-{left}"
    if kept & WITH[left] and not position.unseen & WITH[left]:
        yield f"leaves {a_number(left)} that only you can match"
    if not ends.need and ends.counts[met] == 1 and position.unseen & DOUBLE[met]:
        yield f"covers the last open {number(met)} while the {met}-{met} is still out"
    fits = {other: board.matching for other, board in after.items()}
    place = outlet(*after.values())
    own = {other: (position.hand & tiles).bit_count() for other, tiles in fits.items()}
    unseen = {other: (position.unseen & tiles).bit_count() for other, tiles in fits.items()}
    if unseen[play] == min(unseen.values()) < max(unseen.values()):
        yield f"leaves {place} for the fewest tiles others may hold"
    if own[play] == max(own.values()) > min(own.values()):
        yield f"leaves {place} for {own[play]} of your tiles, the most you can"
    if ends.counts[left]:
        yield "opens no new number for the others"
    if kept & WITH[left]:
        yield f"leaves {a_number(left)} that you can match"
