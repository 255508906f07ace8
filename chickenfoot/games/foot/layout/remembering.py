"""The tables that have been worked out lately, and one of them as text, for another start."""

import json
from typing import NamedTuple

from chickenfoot.games.foot.layout.joints import CROSSWISE, END_TO_END, LEGS, TOES
from chickenfoot.games.foot.layout.pieces import Piece
from chickenfoot.games.foot.layout.spread import Laying, Spread, after, bare_spread

_MOST_KNOWN = 160  # A round, and the plays that were tried on the way.
_JOINTS = (END_TO_END, CROSSWISE, *TOES, *(leg for legs in LEGS.values() for leg in legs))
_NUMBERS = {joint: number for number, joint in enumerate(_JOINTS)}


class Story(NamedTuple):
    """All that a table depends on."""

    legs: int
    length: float
    plays: tuple[Laying, ...]

    def up_to(self, count: int) -> "Story":
        return Story(self.legs, self.length, self.plays[:count])


_known: dict[Story, Spread] = {}  # The latest last.


def spread_of(story: Story) -> Spread:
    """From as late in it as is remembered."""
    done = len(story.plays)
    while done and story.up_to(done) not in _known:
        done -= 1
    spread = _known.pop(story.up_to(done), None) or bare_spread(story.legs, story.length)
    _keep(story.up_to(done), spread)
    for count, play in enumerate(story.plays[done:], done + 1):
        _keep(story.up_to(count), spread := after(spread, play))
    return spread


def memo_of(story: Story, spread: Spread) -> str:
    """Empty for the rare table that has jammed, whose joints are its own."""
    pieces, _, quiet_until = spread
    if any(piece.joint not in _NUMBERS for piece in pieces):
        return ""
    parts = [(one.parent, _NUMBERS[one.joint], one.bend, one.is_tip) for one in pieces]
    return json.dumps([*story, parts, quiet_until], separators=(",", ":"))


def recall(memo: str) -> None:
    legs, length, plays, parts, quiet_until = json.loads(memo)
    pieces: list[Piece] = []
    for index, (parent, joint, bend, is_tip) in enumerate(parts):
        pieces.append(Piece(index, pieces[parent] if index else None, _JOINTS[joint], bend, is_tip))
    story = Story(legs, length, tuple(Laying(*play) for play in plays))
    _keep(story, Spread(pieces, length, quiet_until))


def _keep(story: Story, spread: Spread) -> None:
    _known[story] = spread
    if len(_known) > _MOST_KNOWN:
        del _known[next(iter(_known))]
