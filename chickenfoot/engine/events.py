"""What happens in a round. Whoever tells or shows it reads these, and needs no rules."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from chickenfoot.engine.tiles import Tile


class Kind(StrEnum):
    TURN = "turn"  # `seat` is to move.
    LAID = "laid"  # `tile` on `line`, against `number` unless it is the first.
    DREW = "drew"  # `tile`, which is None in what the other seats see.
    PASSED = "passed"
    STOPPED = "stopped"
    # What a move sets off:
    ENDED = "ended"
    SCORED = "scored"  # `number` points.
    OPENED = "opened"  # New lines that start from `number` branch from `line`.
    DEMANDED = "demanded"  # Play is held up until `line`, or its branches, get `number`.
    SATISFIED = "satisfied"  # `line` has all that it demanded.
    DROPPED = "dropped"  # No tile with `number` is left for what `line` demanded.
    MARKED = "marked"
    UNMARKED = "unmarked"


class Event(NamedTuple):
    """`seat` made the move that led to it. TURN alone is about the seat that comes next."""

    kind: Kind
    seat: int
    line: str | None = None
    number: int | None = None
    tile: Tile | None = None


class Deed(NamedTuple):
    """Any draws, the move that followed them, and what that set off. Most turns are one deed."""

    turn: int  # Counted through the round.
    step: int  # Where its last move is in the round's history.
    seat: int
    drew: tuple[Tile | None, ...] = ()
    act: Event | None = None  # None until the player has done more than draw.
    effects: tuple[Event, ...] = ()

    @property
    def tile(self) -> Tile | None:
        return self.act.tile if self.act else None

    @property
    def is_pass(self) -> bool:
        return self.act is not None and self.act.kind is Kind.PASSED

    def effect(self, kind: Kind) -> Event | None:
        return next((event for event in self.effects if event.kind is kind), None)


_MOVES = frozenset((Kind.LAID, Kind.DREW, Kind.PASSED, Kind.STOPPED))


def deeds_of(events: Iterable[Event]) -> list[Deed]:
    deeds: list[Deed] = []
    turn = step = -1
    for event in events:
        if event.kind is Kind.TURN:
            turn += 1
        elif event.kind in _MOVES:
            step += 1
            drew = deeds.pop().drew if deeds and not deeds[-1].act else ()
            if event.kind is Kind.DREW:
                deeds.append(Deed(turn, step, event.seat, (*drew, event.tile)))
            else:
                deeds.append(Deed(turn, step, event.seat, drew, event))
        elif deeds:  # A round can end as it is dealt.
            deeds[-1] = deeds[-1]._replace(effects=(*deeds[-1].effects, event))
    return deeds
