"""True things to say for a play in Chicken Foot."""

from collections.abc import Iterator

from chickenfoot.bots import facts
from chickenfoot.bots.facts import Fact
from chickenfoot.bots.position import Position
from chickenfoot.bots.strategy import Merits
from chickenfoot.bots.tileset import BIT, DOUBLE, NUMBERS, WITH
from chickenfoot.games.foot.ends import TOES_FOR, Ends, Play
from chickenfoot.language import Phrase, Plural

_STARTS_A_FOOT = Plural(
    "it starts a foot while you hold {count} more {number}",
    "it starts a foot while you hold {count} more {number}",
)
_TOE_IN_CASE = Phrase("it leaves you {a_number} in case somebody plays the {double}")
_TOE_FOR_YOURS = Phrase("it keeps {a_number} to go with your {double}")
_OPENS_FOR_YOURS = Phrase("it opens {a_number} for your {double}")
_COVERS_THE_LAST = Phrase("it covers the last open {number} while the {double} is still out")
_NO_NEW_NUMBER = Phrase("it opens no new number for the others")
# These two go by `are_open`.
_FEWEST_FOR_OTHERS = {
    True: Phrase("it leaves an open end for the fewest tiles others may hold"),
    False: Phrase("it leaves a place for the fewest tiles others may hold"),
}
_MOST_FOR_YOU = {
    True: Plural(
        "it leaves an open end for {count} of your tiles, the most you can",
        "it leaves an open end for {count} of your tiles, the most you can",
    ),
    False: Plural(
        "it leaves a place for {count} of your tiles, the most you can",
        "it leaves a place for {count} of your tiles, the most you can",
    ),
}


def merits(play: Play, position: Position, ends: Ends, after: dict[Play, Ends]) -> Merits:
    """`after` has the board that each of the seat's plays would leave."""
    pressing, lesser = [], [*_toes_kept(play, position, after)]
    if not any(slot & after[play].fits for slot in position.opponents[0].slots):
        pressing.append(Fact(facts.SHUTS_OUT))
    if not play.tile.is_double:
        lesser += _about_the_ends(play, position, ends, after)
    elif toes := (position.hand & TOES_FOR[play.end]).bit_count():
        pressing.append(starts_a_foot(play, toes))
    else:
        pressing.append(Fact(facts.SHEDS_A_DOUBLE))
    return Merits(pressing, lesser)


def starts_a_foot(play: Play, toes: int) -> Fact:
    return Fact(_STARTS_A_FOOT, toes, pips=play.end)


def are_open(*boards: Ends) -> bool:
    """Whether the `matching` tiles have open ends. An empty leg or toe is not yet one."""
    return not any(board.need for board in boards)


def _toes_kept(play: Play, position: Position, after: dict[Play, Ends]) -> Iterator[Fact]:
    """Each last tile of a number that another play would spend before its double is down."""
    spent = {BIT[other.tile] for other in after if other.tile != play.tile}
    for pips in reversed(NUMBERS):
        if position.hand & TOES_FOR[pips] in spent:
            if position.unseen & DOUBLE[pips]:
                yield Fact(_TOE_IN_CASE, pips=pips)
            elif position.hand & DOUBLE[pips]:
                yield Fact(_TOE_FOR_YOURS, pips=pips)


def _about_the_ends(
    play: Play, position: Position, ends: Ends, after: dict[Play, Ends]
) -> Iterator[Fact]:
    left, met, kept = play.leaves, play.end, position.hand ^ BIT[play.tile]
    if kept & DOUBLE[left] and not ends.counts[left]:
        yield Fact(_OPENS_FOR_YOURS, pips=left)
    if kept & WITH[left] and not position.unseen & WITH[left]:
        yield Fact(facts.ONLY_YOU_CAN_MATCH, pips=left)
    if not ends.need and ends.counts[met] == 1 and position.unseen & DOUBLE[met]:
        yield Fact(_COVERS_THE_LAST, pips=met)
    fits = {other: board.matching for other, board in after.items()}
    all_open = are_open(*after.values())
    own = {other: (position.hand & tiles).bit_count() for other, tiles in fits.items()}
    unseen = {other: (position.unseen & tiles).bit_count() for other, tiles in fits.items()}
    if unseen[play] == min(unseen.values()) < max(unseen.values()):
        yield Fact(_FEWEST_FOR_OTHERS[all_open])
    if own[play] == max(own.values()) > min(own.values()):
        yield Fact(_MOST_FOR_YOU[all_open], own[play])
    if ends.counts[left]:
        yield Fact(_NO_NEW_NUMBER)
    if kept & WITH[left]:
        yield Fact(facts.YOU_CAN_MATCH, pips=left)
