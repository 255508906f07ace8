"""True things to say for a move, from what its seat can see."""

from collections.abc import Iterator
from functools import cached_property

from chickenfoot.bots.plays import Play, distinct_plays, play_of
from chickenfoot.bots.position import Ends, Position
from chickenfoot.bots.tileset import BIT, DOUBLE, NUMBERS, TOES_FOR, WITH
from chickenfoot.coach.words import counted
from chickenfoot.engine import CENTER, Move, Observation

# An opponent with no more tiles than this is nearly out.
_NEARLY_OUT = 3


class Reasons:
    def __init__(self, observation: Observation) -> None:
        self._observation = observation
        self._plays = list(distinct_plays(observation))
        self._points = observation.rules.points

    def explain(self, move: Move) -> str:
        """The weightiest fact that sets `move` apart from the heaviest other play."""
        if move.tile is None:
            return "is all you can do, as none of your tiles fits"
        if move.line == CENTER:
            return "is the center double, which opens the round"
        if len(self._observation.hand) == 1:
            return "is your last tile, and ends the round"
        if len(self._plays) == 1:
            return "is the only tile that fits"
        play = play_of(move, self._observation)
        others = [other for other in self._plays if other != play]
        rival = max(others, key=lambda other: self._points(other.tile))
        facts, shared = list(self._facts(play)), list(self._facts(rival))
        return next((fact for fact in facts if fact not in shared), facts[0])

    @cached_property
    def _position(self) -> Position:
        return Position.of(self._observation)

    @cached_property
    def _ends(self) -> dict[Play, Ends]:
        position = self._position
        return {play: position.ends.after(play, position.rules) for play in self._plays}

    @cached_property
    def _fitting(self) -> dict[Play, tuple[int, int]]:
        """How many of the seat's own tiles, and of the unseen, match an open end after a play."""
        hand, unseen = self._position.hand, self._position.unseen
        fitting = {}
        for play, ends in self._ends.items():
            fits = ends.open & ends.off_board
            fitting[play] = (hand & fits).bit_count(), (unseen & fits).bit_count()
        return fitting

    def _facts(self, play: Play) -> Iterator[str]:
        """Everything that speaks for `play`, the weightiest first. There is always something."""
        position, shed = self._position, self._points(play.tile)
        sheds = f"sheds {counted(shed, 'point')}"
        is_heaviest = shed == max(self._points(other.tile) for other in self._plays)
        if play.tile == (0, 0) and shed:
            yield f"sheds the 0-0, which would cost you {shed} points"
        if not any(slot & self._ends[play].fits for slot in position.opponents[0].slots):
            yield "leaves nothing that the next player's tiles can match"
        if play.tile.is_double:
            yield self._about_the_foot(play)
        shortest = min(hand.size for hand in position.opponents)
        if is_heaviest and shed and shortest <= _NEARLY_OUT:
            yield f"{sheds} while an opponent is down to {counted(shortest, 'tile')}"
        yield from self._toes_kept(play)
        if not play.tile.is_double:
            yield from self._about_the_ends(play)
        if is_heaviest and shed:
            yield f"{sheds}, the most you can"
        yield sheds

    def _about_the_foot(self, play: Play) -> str:
        toes = (self._position.hand & TOES_FOR[play.end]).bit_count()
        if toes:
            return f"starts a foot while you hold {counted(toes, f'more {play.end}')}"
        return "gets rid of a double, which fits only one number"

    def _toes_kept(self, play: Play) -> Iterator[str]:
        """Each last tile of a number that another play would spend before its double is down."""
        position = self._position
        spent = {BIT[other.tile] for other in self._plays if other.tile != play.tile}
        for number in reversed(NUMBERS):
            if position.hand & TOES_FOR[number] in spent:
                if position.unseen & DOUBLE[number]:
                    yield f"keeps {_a(number)} for the {number}-{number} that is still out"
                elif position.hand & DOUBLE[number]:
                    yield f"keeps {_a(number)} to go with your {number}-{number}"

    def _about_the_ends(self, play: Play) -> Iterator[str]:
        position, left = self._position, play.leaves
        kept = position.hand ^ BIT[play.tile]
        if kept & DOUBLE[left] and not position.ends.counts[left]:
            yield f"opens {_a(left)} for your {left}-{left}"
        if kept & WITH[left] and not position.unseen & WITH[left]:
            yield f"leaves {_a(left)} that only you can match"
        covers_the_last = not position.ends.need and position.ends.counts[play.end] == 1
        if covers_the_last and position.unseen & DOUBLE[play.end]:
            yield f"covers the last open {play.end} while the {play.end}-{play.end} is still out"
        own, unseen = self._fitting[play]
        owns, unseens = zip(*self._fitting.values(), strict=True)
        if unseen == min(unseens) < max(unseens):
            yield "leaves the fewest unseen tiles that match an open end"
        if own == max(owns) > min(owns):
            yield f"leaves an open end for {own} of your tiles, the most you can"
        if position.ends.counts[left]:
            yield "opens no new number for the others"
        if kept & WITH[left]:
            yield f"leaves {_a(left)} that you can match"


def _a(number: int) -> str:
    return f"an {number}" if number in (8, 11) else f"a {number}"
