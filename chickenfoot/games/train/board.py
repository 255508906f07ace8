"""A train for each seat and one for all, with markers, open doubles and opening chains."""

from collections.abc import Sequence

from chickenfoot.engine import CENTER, Board, Event, Kind, Line, LineState, Tile
from chickenfoot.engine.deal import Hands

PUBLIC = "m"


def train_of(seat: int) -> str:
    return str(seat + 1)


def is_private(line: Line, seat: int) -> bool:
    """Whether it is closed to `seat`, but for covering a double."""
    return line.owner not in (None, seat) and not line.is_marked


class TrainBoard(Board):
    def __init__(self, top: int, players: int, *, has_chains: bool) -> None:
        super().__init__(top)
        self._players = players
        self.open_double: str | None = None  # The label of its train.
        self.may_chain = set(range(players) if has_chains else ())
        self.is_chaining = False

    def begin_turn(self) -> None:
        self.is_chaining = False

    def passed(self, seat: int) -> list[Event]:
        own = self._lines.get(train_of(seat))  # There is none until a held center is laid.
        if not own or own.is_marked:
            return []
        self._lines[own.label] = own._replace(is_marked=True)
        return [Event(Kind.MARKED, seat, own.label)]

    def keeps_turn(self, seat: int, hand: Sequence[Tile]) -> bool:
        return self.open_double is not None or (self.is_chaining and self.takes_any(seat, hand))

    def takes_a_chain(self, seat: int) -> bool:
        return self.is_chaining or seat in self.may_chain

    @property
    def may_stop(self) -> bool:
        return self.is_chaining and self.open_double is None

    def is_blocked(self, hands: Hands) -> bool:
        """Every train counts, since a pass would put a marker on it."""
        ends = {line.end for line in self._lines.values()}
        return all(ends.isdisjoint(tile) for hand in hands for tile in hand)

    def _start(self, seat: int, root: Tile) -> list[Event]:
        public = Line(PUBLIC, (), root.low, LineState.OPEN, root.low, CENTER, "public")
        self._lines[PUBLIC] = public
        for owner in range(self._players):
            label = train_of(owner)
            self._lines[label] = public._replace(label=label, role="personal", owner=owner)
        return [Event(Kind.OPENED, seat, CENTER, root.low)]

    def _refusal(self, seat: int, line: Line) -> str:
        if self.open_double:
            is_there = line.label == self.open_double
            return "" if is_there else f"the double on train {self.open_double} must be covered"
        if line.owner == seat:
            return ""
        if self.is_chaining:
            return f"a chain stays on train {train_of(seat)}"
        return f"train {line.label} has no marker" if is_private(line, seat) else ""

    def _grow(self, seat: int, tile: Tile, line: Line) -> list[Event]:
        label, events = line.label, []
        if self.open_double:
            events.append(Event(Kind.SATISFIED, seat, label, line.end))
        if line.owner == seat:
            if line.is_marked:
                line = line._replace(is_marked=False)
                events.append(Event(Kind.UNMARKED, seat, label))
            self.is_chaining |= seat in self.may_chain
            self.may_chain.discard(seat)
        is_open = tile.is_double and self._off_board[line.end] > 0
        self.open_double = label if is_open else None
        self._lines[label] = line.grown(tile, LineState.NEED if is_open else LineState.OPEN)
        if is_open:
            events.append(Event(Kind.DEMANDED, seat, label, line.end))
        return events
