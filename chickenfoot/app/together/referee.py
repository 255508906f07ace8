"""The referee of a shared table. It shows the log's moves at a pace that can be followed, and works
out for itself, as every other device does, the moves that nobody has to choose."""

from collections.abc import Callable

from chickenfoot.app.model.match import Match
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.table.pacing import Wishes
from chickenfoot.app.table.referee import Change, Referee
from chickenfoot.app.together.log import plain
from chickenfoot.engine import Event, Move

STAND_IN = "normal"  # The level that plays for somebody who is away.


class SharedReferee(Referee):
    is_alone = False

    def __init__(self, match: Match, wishes: Callable[[], Wishes] = Wishes) -> None:
        self.on_choice: list[Callable[[], None]] = []  # Of a person at this device.
        self._moves_logged: tuple[str, ...] = ()
        self._away = frozenset[int]()
        self._is_a_choice = False
        super().__init__(match, wishes)

    def expect(self, moves: tuple[str, ...], away: frozenset[int]) -> None:
        """The log's moves, which agree with the match. One that was being waited for is due now."""
        was_busy, is_changed = self.is_busy, away != self._away
        self._moves_logged, self._away = moves, away
        if is_changed:
            self._meet_position()
        self._sights, self._logged = {}, self._next_logged()
        if self._logged and not was_busy:
            self.pacing.has_paused = True

    def sight(self, seat: int | None, held: tuple[int, ...]) -> Sight:
        sight = super().sight(seat, held)
        if sight.seen.legal_moves and (self._level or self._logged) and not sight.forced:
            return sight._replace(seen=sight.seen._replace(legal_moves=(), choices=()))
        return sight

    def submit(self, seat: int, move: Move, stamp: str) -> tuple[Event, ...]:
        if self._logged or seat not in self.match.held:
            return ()
        return super().submit(seat, move, stamp)

    @property
    def is_busy(self) -> bool:
        if self._round.is_over:
            return False
        if self._logged or self._level or self._chain or self._has_no_choice:
            return True
        return self._is_passed_round and super().is_busy

    @property
    def moment(self) -> int:
        return super().moment if self._is_passed_round else 0

    @property
    def has_work(self) -> bool:
        return not self.pause if self._logged else super().has_work

    def _thought(self) -> Move | None:
        return self._logged or super()._thought()

    def _make(self, move: Move) -> None:
        self._is_a_choice = not (self._logged or self._level or self._has_no_choice)
        super()._make(move)

    def _meet_position(self) -> None:
        self._logged = self._next_logged()
        super()._meet_position()

    def _tell_position(self, news: Move | Change) -> None:
        is_a_choice, self._is_a_choice = self._is_a_choice, False
        for listener in self.on_choice * is_a_choice:
            listener()
        super()._tell_position(news)

    def _next_logged(self) -> Move | None:
        index, step = len(self.match.game.rounds) - 1, len(self._round.history)
        moves = plain("".join(self._moves_logged[index : index + 1]))
        return Move.parse(moves[step]) if step < len(moves) else None

    @property
    def _has_no_choice(self) -> bool:
        """By what every device can be sure of. An only play still waits for its owner."""
        return self._moves[0].is_for_want_of_a_tile or self._round.is_foregone

    @property
    def _is_passed_round(self) -> bool:
        """Whether the seat to move is one of several at this device, with the usual handover."""
        return len(self.match.held) > 1 and self._round.turn in self.match.held

    @property
    def _level(self) -> str | None:
        return STAND_IN if self._round.turn in self._away else super()._level

    @property
    def _forced(self) -> Move | None:
        if self._round.is_over or self._level or self._round.turn not in self.match.held:
            return None
        if self._has_no_choice and self._is_shown and not self._is_passed_round:
            return self._moves[0]
        return None if self._logged and self._logged.tile else super()._forced

    @property
    def _draws_itself(self) -> bool:
        return True
