"""One round, from the deal until it ends. It keeps the hands and the turn for any game."""

from bisect import insort
from collections.abc import Hashable
from typing import Self

from chickenfoot.engine.deal import Deal
from chickenfoot.engine.events import Event, Kind
from chickenfoot.engine.lines import CENTER, Line
from chickenfoot.engine.moves import DONE, DRAW, PASS, IllegalMoveError, Move, Step
from chickenfoot.engine.observation import ONLOOKER, Observation
from chickenfoot.engine.options import require
from chickenfoot.engine.outcome import Ending, Outcome, Reason, by_seat
from chickenfoot.engine.rules import GameRules
from chickenfoot.engine.tiles import Tile
from chickenfoot.language import tr


class BaseRound:
    def __init__(
        self, deal: Deal, rules: GameRules, totals: tuple[int, ...] | None = None, index: int = 0
    ) -> None:
        """`deal` has passed `dealing.check`. `totals` and `index` place it in its game."""
        players = len(deal.hands)
        self.deal = deal
        self.rules = rules
        self.outcome: Outcome | None = None
        self._totals = totals or (0,) * players
        self._index = index
        self._scored = [0] * players
        self._hands = [sorted(hand) for hand in deal.hands]
        self._boneyard = list(reversed(deal.boneyard))
        self._history: list[Step] = []
        self._events: list[Event] = []  # As everyone sees them.
        self._secrets: list[dict[int, Event]] = [{} for _ in deal.hands]  # As one seat does.
        self._drawn: list[Tile] = []  # Since the last move of another kind.
        self._turn_events = [Event(Kind.TURN, seat) for seat in range(players)]
        self._goal, self._draw_limit = rules.goal, rules.draw_limit
        self._opener = rules.opener(deal)
        self._board = rules.new_board(players)
        holders = (seat for seat, hand in enumerate(deal.hands) if self._opener in hand)
        first = next(holders, deal.first or 0)
        if aside := rules.set_aside(deal.center):
            self._board.lay(first, aside, CENTER)
        self._begin_turn(first)
        self._end_if_over()

    @property
    def turn(self) -> int:
        """The seat to move. Once the round is over, the seat that moved last."""
        return self._turn

    @property
    def is_over(self) -> bool:
        return self.outcome is not None

    @property
    def drawn(self) -> Tile | None:
        """The tile that the last move drew."""
        return self._drawn[-1] if self._drawn else None

    @property
    def may_chain(self) -> bool:
        """Whether the seat to move may lay one tile after another on its own line."""
        return not self.outcome and self._board.takes_a_chain(self._turn)

    @property
    def is_foregone(self) -> bool:
        """Whether the round goes on, and all can see that each move left in it is forced."""
        return not self.outcome and self._board.is_foregone

    @property
    def hands(self) -> tuple[tuple[Tile, ...], ...]:
        return tuple(map(tuple, self._hands))

    @property
    def boneyard(self) -> tuple[Tile, ...]:
        return tuple(reversed(self._boneyard))

    @property
    def lines(self) -> tuple[Line, ...]:
        return self._board.lines

    @property
    def history(self) -> tuple[Step, ...]:
        return tuple(self._history)

    @property
    def events(self) -> tuple[Event, ...]:
        """As everyone sees them. An observation's also name the tiles that its seat drew."""
        return tuple(self._events)

    @property
    def scored(self) -> tuple[int, ...]:
        """What each seat's side has scored in the play, before any hand is counted."""
        return tuple(self._scored)

    def scores(self) -> tuple[int, ...]:
        """Each seat's points from this round, as they stand."""
        outcome = self.outcome or self._judge(Reason.UNFINISHED)
        return by_seat(outcome.sides, outcome.points)

    def legal_moves(self) -> tuple[Move, ...]:
        if self.outcome:
            return ()
        hand = self._hands[self._turn]
        if self._board.root:
            lines = self._board.open_lines(self._turn)
            plays = [Move(tile, line.label) for tile in hand for line in lines if line.end in tile]
        else:
            plays = [Move(tile, CENTER) for tile in hand if self._opener in (None, tile)]
        if not plays:
            return (DRAW if self._may_draw() else PASS,)
        return (*plays, DONE) if self._board.may_stop else tuple(plays)

    def play(self, move: Move | str) -> None:
        """Make a move for the seat whose turn it is. On an error nothing changes."""
        # A Move is parsed as well, since anyone can build one out of anything.
        move = Move.parse(str(move) if isinstance(move, Move) else move)
        if self.outcome:
            raise IllegalMoveError(tr("{move} comes too late: the round is over", move=move))
        seat = self._turn
        if move.tile and move.line:
            self._lay(seat, move.tile, move.line)
            goes_again = self._board.keeps_turn(seat, self._hands[seat])
        else:
            self._go_without_a_tile(seat, move)
            goes_again = move is DRAW
        if move is not DRAW:
            self._drawn.clear()
        self._history.append(Step(seat, move))
        self._end_if_over()
        if not goes_again and not self.outcome:
            self._begin_turn((seat + 1) % len(self._hands))

    def observe(self, seat: int) -> Observation:
        require("seat", seat, range(len(self._hands)))
        moves = self.legal_moves() if seat == self._turn else ()
        events = self._events.copy()
        for place, event in self._secrets[seat].items():
            events[place] = event
        return self.watch()._replace(
            seat=seat,
            hand=tuple(self._hands[seat]),
            legal_moves=moves,
            choices=self._grouped(moves),
            events=tuple(events),
        )

    def watch(self) -> Observation:
        """What somebody with no hand sees."""
        return Observation(
            seat=ONLOOKER,
            rules=self.rules,
            center=self.deal.center,
            hand=(),
            legal_moves=(),
            lines=self.lines,
            hand_sizes=tuple(map(len, self._hands)),
            boneyard_size=len(self._boneyard),
            totals=self._totals,
            history=self.history,
            turn=self._turn,
            root=self._board.root,
            choices=(),
            scored=self.scored,
            events=self.events,
            outcome=self.outcome,
            round_index=self._index,
            awaited=self._board.awaited,
        )

    def rewound(self, steps: int) -> Self:
        """A new round with the same deal and the first `steps` moves of this one."""
        earlier = type(self)(self.deal, self.rules, self._totals, self._index)
        for step in self._history[:steps]:
            earlier.play(step.move)
        return earlier

    def _begin_turn(self, seat: int) -> None:
        self._turn = seat
        self._board.begin_turn()
        self._events.append(self._turn_events[seat])

    def _lay(self, seat: int, tile: Tile, label: str) -> None:
        if tile not in self._hands[seat]:
            # For translators: {seat} is a number, here and in the other faults of a saved game.
            raise IllegalMoveError(tr("seat {seat} does not hold {tile}", seat=seat, tile=tile))
        if not self._board.root and (label != CENTER or self._opener not in (None, tile)):
            opening = Move(self._opener or tile, CENTER)
            raise IllegalMoveError(tr("the round opens with {move}", move=opening))
        events = self._board.lay(seat, tile, label)
        self._hands[seat].remove(tile)
        self._events += events
        for event in events[1:]:
            if event.kind is Kind.SCORED:
                side = self.rules.sides(len(self._hands)).of(seat)
                for member in side:
                    self._scored[member] += event.number or 0

    def _go_without_a_tile(self, seat: int, move: Move) -> None:
        self._check_without_a_tile(seat, move)
        if move is DRAW:
            tile = self._boneyard.pop()
            insort(self._hands[seat], tile)
            self._drawn.append(tile)
            self._secrets[seat][len(self._events)] = Event(Kind.DREW, seat, None, None, tile)
            self._events.append(Event(Kind.DREW, seat))
        elif move is PASS:
            self._events += (Event(Kind.PASSED, seat), *self._board.passed(seat))
        else:
            self._events.append(Event(Kind.STOPPED, seat))

    def _check_without_a_tile(self, seat: int, move: Move) -> None:
        if move is DONE:
            if not self._board.may_stop:
                raise IllegalMoveError(
                    tr("seat {seat} is not in a run of tiles that it may stop", seat=seat)
                )
        elif self._has_play(seat):
            raise IllegalMoveError(tr("seat {seat} has a tile that fits, and must play", seat=seat))
        elif move is PASS and self._may_draw():
            raise IllegalMoveError(tr("seat {seat} must draw before passing", seat=seat))
        elif move is DRAW and not self._may_draw():
            if not self._draw_limit:
                raise IllegalMoveError(tr("nobody draws in this game"))
            raise IllegalMoveError(
                tr("only one tile is drawn in a turn")
                if self._boneyard
                else tr("the boneyard is empty")
            )

    def _has_play(self, seat: int) -> bool:
        if self._board.root:
            return self._board.takes_any(seat, self._hands[seat])
        return self._opener is None or self._opener in self._hands[seat]

    def _may_draw(self) -> bool:
        return bool(self._boneyard) and len(self._drawn) < self._draw_limit

    def _grouped(self, moves: tuple[Move, ...]) -> tuple[tuple[Move, ...], ...]:
        if len(moves) < 2:
            return (moves,) if moves else ()
        likeness = {line.label: self._board.likeness(line) for line in self.lines}
        groups: dict[Hashable, list[Move]] = {}
        for move in moves:
            groups.setdefault((move.tile, likeness.get(move.line or "")), []).append(move)
        return tuple(map(tuple, groups.values()))

    def _end_if_over(self) -> None:
        seat, goal, board = self._turn, self._goal, self._board
        if goal and self._scored[seat] and self._totals[seat] + self._scored[seat] >= goal:
            why = Reason.TARGET
        elif not self._hands[seat]:
            why = Reason.OUT
        elif self._boneyard and self._draw_limit:
            return
        elif board.root and board.is_blocked(self._hands):
            why = Reason.BLOCKED
        else:
            return
        self.outcome = self._judge(why)
        self._events.append(Event(Kind.ENDED, seat))

    def _judge(self, why: Reason) -> Outcome:
        move = self._history[-1].move if self._history else None
        return self.rules.judge_round(
            Ending(why, self._hands, self._scored, self._turn, move, self.lines, self._index)
        )
