"""Why a round can be finished with one tap, and what that tap did."""

from chickenfoot.app.model.sight import Sight
from chickenfoot.engine import Deed, LineState, Observation
from chickenfoot.language import Phrase, Plural, tr
from chickenfoot.phrases import TILES, listed, number

OFFER = Phrase("You can finish the round now.")
OFFER_ON_TURN = Phrase("Your turn: finish the round, or make your move.")
_DREW_IN_ALL = Plural("{name} drew {count} tile in all.", "{name} drew {count} tiles in all.")
_MOST_NUMBERS, _MOST_TILES = 2, 8  # To name in one sentence.


def why(seen: Observation) -> str:
    lines = seen.waiting() or [line for line in seen.lines if line.state is LineState.OPEN]
    wanted = sorted({line.end for line in lines})
    if any(wanted[0] in tile for tile in (*seen.hand, *seen.unseen())):
        return tr(
            "Too few {numbers} are left, so nobody has a choice", numbers=number(wanted[0], 2)
        )
    if len(wanted) > _MOST_NUMBERS:
        return tr("No tile that fits is left, so nobody can play")
    # For translators: {number} is one half of a tile, or two, as in "4 or 9".
    return tr(
        "No {number} is left, so nobody can play", number=listed([*map(number, wanted)], "or")
    )


def what_followed(sight: Sight, *, has_labels: bool) -> list[str]:
    """Every play, and then each seat's draws together."""
    words, deeds = sight.words, _deeds(sight)
    said = [words.tell(deed, has_labels=has_labels) for deed in deeds if deed.tile]
    for seat, name in enumerate(words.names):
        if seat == words.you:
            said.append(own_draws(sight))
        elif count := sum(len(deed.drew) for deed in deeds if deed.seat == seat):
            said.append(_DREW_IN_ALL(count, name=name))
    return said


def own_draws(sight: Sight) -> str:
    """Empty unless a tap has finished the round."""
    own = (deed for deed in _deeds(sight) if deed.seat == sight.words.you)
    tiles = [str(tile) for deed in own for tile in deed.drew]
    drawn = listed(tiles) if len(tiles) <= _MOST_TILES else TILES(len(tiles))
    # For translators: {tiles} is a list, as in "6-4 and 9-2", or a count, as in "12 tiles".
    return tr("To finish the round, you drew {tiles}.", tiles=drawn) if tiles else ""


def _deeds(sight: Sight) -> list[Deed]:
    first = sight.finished_from
    return [] if first is None else [deed for deed in sight.deeds if deed.step >= first]
