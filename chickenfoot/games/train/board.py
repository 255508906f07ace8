"""A train for each seat and one for all, with markers, open doubles and opening chains."""

from collections.abc import Sequence

from chickenfoot.engine import CENTER, Board, Event, Kind, Line, LineState, Tile
from chickenfoot.engine.board import Refusal
from chickenfoot.engine.deal import Hands
from chickenfoot.language import Phrase

PUBLIC = "m"
_UNCOVERED = Phrase("the double on train {other} must be covered")
_CHAINING = Phrase("a chain stays on train {other}")
_UNMARKED = Phrase("train {line} has no marker")


def train_of(seat: int) -> str:
    return str(seat + 1)


def is_private(line: Line, seat: int) -> bool:
    """Whether it is closed to `seat`, but for covering a double."""
    return line.owner not in (None, seat) and not line.is_marked


class TrainBoard(Board):
    def __init__(self, top: int, players: int, *, has_chains: bool, goes_anywhere: bool) -> None:
        super().__init__(top)
        self._players = players
        self._goes_anywhere = goes_anywhere
        self.open_doubles: list[str] = []  # The labels of their trains, the oldest first.
        self.has_doubled = False  # The last tile of this turn was an open double.
        self.may_chain = set(range(players) if has_chains else ())
        self.is_chaining = False

    @property
    def lines(self) -> tuple[Line, ...]:
        """By seat, since as text train 10 would come before train 2."""
        return tuple(self._lines.values())

    @property
    def awaited(self) -> tuple[str, ...]:
        if self.is_chaining:  # Only the chain's own train can have had the double.
            return (*self.open_doubles[-1:],) * self.has_doubled
        return () if self.has_doubled and self._goes_anywhere else (*self.open_doubles[:1],)

    def begin_turn(self) -> None:
        self.is_chaining = self.has_doubled = False

    def passed(self, seat: int) -> list[Event]:
        own = self._lines.get(train_of(seat))  # There is none until a held center is laid.
        if not own or own.is_marked:
            return []
        self._lines[own.label] = own._replace(is_marked=True)
        return [Event(Kind.MARKED, seat, own.label)]

    def keeps_turn(self, seat: int, hand: Sequence[Tile]) -> bool:
        return self.has_doubled or (self.is_chaining and self.takes_any(seat, hand))

    def takes_a_chain(self, seat: int) -> bool:
        return self.is_chaining or seat in self.may_chain

    @property
    def may_stop(self) -> bool:
        return self.is_chaining and not self.has_doubled

    def is_blocked(self, hands: Hands) -> bool:
        """Every train counts, since a pass would put a marker on it."""
        ends = {line.end for line in self._lines.values()}
        return all(ends.isdisjoint(tile) for hand in hands for tile in hand)

    def _start(self, seat: int, root: Tile) -> list[Event]:
        public = Line(PUBLIC, (), root.low, LineState.OPEN, root.low, CENTER, "public")
        for owner in range(self._players):
            label = train_of(owner)
            self._lines[label] = public._replace(label=label, role="personal", owner=owner)
        self._lines[PUBLIC] = public
        return [Event(Kind.OPENED, seat, CENTER, root.low)]

    def _refusal(self, seat: int, line: Line) -> Refusal | None:
        if self.open_doubles and (due := self.awaited):
            return None if line.label in due else (_UNCOVERED, due[0])
        if line.owner == seat:
            return None
        if self.is_chaining:
            return _CHAINING, train_of(seat)
        return (_UNMARKED, "") if is_private(line, seat) else None

    def _grow(self, seat: int, tile: Tile, line: Line) -> list[Event]:
        label, events = line.label, []
        if label in self.open_doubles:
            self.open_doubles.remove(label)
            events.append(Event(Kind.SATISFIED, seat, label, line.end))
        if line.owner == seat:
            if line.is_marked:
                line = line._replace(is_marked=False)
                events.append(Event(Kind.UNMARKED, seat, label))
            self.is_chaining |= seat in self.may_chain
            self.may_chain.discard(seat)
        is_open = self.has_doubled = tile.is_double and self._off_board[line.end] > 0
        self._lines[label] = line.grown(tile, LineState.NEED if is_open else LineState.OPEN)
        if is_open:
            self.open_doubles.append(label)
            events.append(Event(Kind.DEMANDED, seat, label, line.end))
        if self._goes_anywhere:
            events += self._drop_dead_doubles(seat)
            self._number_the_doubles()
        return events

    def _drop_dead_doubles(self, seat: int) -> list[Event]:
        doubles = map(self._lines.__getitem__, self.open_doubles)
        dead = [line for line in doubles if not self._off_board[line.end]]
        for line in dead:
            self.open_doubles.remove(line.label)
            self._lines[line.label] = line._replace(state=LineState.OPEN, due=0)
        return [Event(Kind.DROPPED, seat, line.label, line.end) for line in dead]

    def _number_the_doubles(self) -> None:
        for place, label in enumerate(self.open_doubles, 1):
            due = place if len(self.open_doubles) > 1 else 0
            self._lines[label] = self._lines[label]._replace(due=due)
