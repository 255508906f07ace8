"""Choosing one true thing to say for a move, from what its seat can see."""

from collections.abc import Iterator, Sequence
from typing import Any

from chickenfoot.bots import contrasts
from chickenfoot.bots.facts import Fact
from chickenfoot.bots.strategy import Strategy
from chickenfoot.engine import CENTER, DONE, Move, Tile
from chickenfoot.language import Phrase, Plural

_STOPS = Phrase("it keeps the rest of your tiles for later")
_NOTHING_FITS = Phrase("it is all you can do, as none of your tiles fits")
_MUST_OPEN = Phrase("it is the tile that has to open the round")
_CENTER_DOUBLE = Phrase("it is the center double, which opens the round")
_LAST_TILE = Phrase("it is your last tile, and ends the round")
_ONLY_TILE = Phrase("it is the only tile that fits")
# For translators: {load} is as in "50 points" or "12 dots".
_SHEDS_THE_BLANK = Phrase("it sheds the 0-0, which would cost you {load}")
_SHEDS_IN_TIME = Plural(
    "it sheds {load} while an opponent is down to {count} tile",
    "it sheds {load} while an opponent is down to {count} tiles",
)
_SHEDS_MOST = Phrase("it sheds {load}, the most you can")
_SHEDS = Phrase("it sheds {load}")


def best_fact(strategy: Strategy[Any], move: Move, names: Sequence[str]) -> Fact:
    """The weightiest fact that sets `move` apart from the heaviest other play."""
    seen = strategy.seen
    if move == DONE:
        return Fact(_STOPS)
    if move.tile is None:
        return Fact(_NOTHING_FITS)
    if move.line == CENTER and len(seen.choices) == 1:
        return Fact(_MUST_OPEN if seen.center is None else _CENTER_DOUBLE)
    if len(seen.hand) == 1:
        return Fact(_LAST_TILE)
    others = {same[0]: tile for same in seen.choices if (tile := same[0].tile) and move not in same}
    if not others:
        return Fact(_ONLY_TILE)
    rival = max(others, key=lambda other: seen.rules.points(others[other]))
    most = max(map(seen.rules.points, (move.tile, others[rival])))
    facts = list(_facts(strategy, move, move.tile, most, names))
    shared = list(_facts(strategy, rival, others[rival], most, names))
    return next((fact for fact in facts if fact not in shared), facts[0])


def _facts(
    strategy: Strategy[Any], move: Move, tile: Tile, most: int, names: Sequence[str]
) -> Iterator[Fact]:
    """Everything that speaks for `move`, the weightiest first. There is always something."""
    seen, merits = strategy.seen, strategy.merits(move, names)
    shed = seen.rules.points(tile)
    shortest, load = contrasts.shortest_rival(seen), contrasts.load(seen, tile)
    if tile == (0, 0) and shed:
        yield Fact(_SHEDS_THE_BLANK, load=load)
    yield from merits.pressing
    if 0 < shed == most and shortest <= contrasts.NEARLY_OUT:
        yield Fact(_SHEDS_IN_TIME, shortest, load=load)
    yield from merits.lesser
    if 0 < shed == most:
        yield Fact(_SHEDS_MOST, load=load)
    yield Fact(_SHEDS, load=load)
