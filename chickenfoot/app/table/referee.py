"""Runs a match: whose move it waits for, its computer players, and moves that make themselves."""

from collections.abc import Callable, Iterable
from enum import Enum, auto

from chickenfoot.app.kit.slices import Job
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.plan import Plan
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.table.finishing import Finishing
from chickenfoot.app.table.pacing import (
    HANDING_MS,
    READING_MS,
    SLIP_MS,
    Pacing,
    Wishes,
    beat_after,
)
from chickenfoot.engine import DRAW, PASS, Event, IllegalMoveError, LineState, Move, Tile
from chickenfoot.games import create_bot
from chickenfoot.games.game import Round


class Change(Enum):
    """How a position came about, when no move led to it."""

    DEALT = auto()
    REWOUND = auto()
    HANDS = auto()  # They have been opened or hidden.


class Referee:
    # Where other devices work out the same moves, none is cut short and none can be taken back.
    is_alone = True

    def __init__(self, match: Match, wishes: Callable[[], Wishes] = Wishes) -> None:
        self.match = match
        self.pacing = Pacing()
        self._finishing = Finishing(match)
        self.on_change: list[Callable[[Match], None]] = []  # Of anything that a save holds.
        self.on_position: list[Callable[[Move | Change], None]] = []
        self._wishes = wishes
        self._sights: dict[int | None, Sight] = {}  # One tap asks several times.
        self._looking: set[int] = set()  # The people who have their hands up.
        self._has_begun = False  # In company: the turn is under way, and goes on while forced.
        self._drawn_for: dict[int, list[Tile]] = {}  # Since each person last moved by hand.
        self._chain: list[Move] = []  # The rest of what a person has asked to lay.
        self._meet_position()

    # What a seat may know.

    def sight(self, seat: int | None, held: tuple[int, ...]) -> Sight:
        """With the hand of `seat`, if any, for a device that holds the seats `held`."""
        if seat is not None and seat not in held:
            raise ValueError(f"seat {seat} is not one of those held")
        if (sight := self._sights.get(seat)) is None:
            sight = self._sights[seat] = self.match.sight(seat)
        drawn = dict.fromkeys(self._drawn_for.get(sight.seen.seat, ()))
        # To everybody else, somebody whose hand is up is choosing, even if they have no choice.
        is_secret = self._is_shown and seat != self._round.turn
        is_awaited = not self._round.is_over and (is_secret or not self.is_busy)
        return sight._replace(
            held=held,
            awaited=self._round.turn if is_awaited else None,
            forced=None if is_secret else self._forced,
            drawn_unasked=tuple(tile for tile in drawn if tile in sight.seen.hand),
            may_undo=self._may_undo(held),
            may_finish=self._finishing.is_offered,
            is_finish_new=self._finishing.is_new,
            finished_from=self._finishing.first_step,
        )

    def forget_sights(self) -> None:
        """They hold words, so they are also out of date when the language changes."""
        self._sights = {}

    # What a seat may do.

    def submit(self, seat: int, move: Move, stamp: str) -> tuple[Event, ...]:
        """Returns what `seat` saw happen. A move that was meant for another position is dropped."""
        if stamp != self.match.stamp:
            return ()
        if seat != self._round.turn or self._level:
            raise IllegalMoveError(f"seat {seat} is not a person whose turn it is")
        known = len(self._round.events)
        self._make(move)
        return self.sight(seat, (seat,)).seen.events[known:]

    def attend(self, held: Iterable[int], viewer: int | None) -> None:
        """Of these people, only `viewer` has a hand up. The others' draws are made for them."""
        self._looking = self._looking.difference(held) | {n for n in held if n == viewer}

    def begin_turn(self, *, is_begun: bool = True) -> None:
        """The person to move has taken their hand up, or has put it down again."""
        self._has_begun, self._chain = is_begun, []
        self._go_on(lets_slips_stand=is_begun)

    def go_on_with(self, chain: list[Move]) -> None:
        """After the next move these make themselves, for as long as the turn lasts."""
        self._chain = chain

    def skip_ahead(self) -> None:
        self.pacing.skipping.add(self._round.turn)
        self.pacing.is_hurried = True

    def finish(self) -> None:
        """Make all the moves that are left, if they are on offer."""
        if self._finishing.is_offered:
            last = self._finishing.play_out()
            self._meet_position()
            self._tell_position(last)

    def hurry(self) -> None:
        if self.is_busy:
            self.pacing.is_hurried, self.pacing.is_following = True, False

    def keep_plan(self, seat: int, plan: Plan) -> None:
        self.match.plans[seat] = plan.after(self.match.plans.get(seat, Plan()))
        self._tell_change()

    def mark_helped(self) -> bool:
        """Returns whether that is news."""
        is_news = not self.match.helped and not self.match.is_practice
        self.match.helped = True
        self._tell_change()
        return is_news

    def next_round(self) -> None:
        self.match.next_round()
        self._drawn_for.clear()
        self._start_afresh(Change.DEALT)

    def undo_step(self) -> tuple[int, bool]:
        """The step that Undo goes back to, and whether that is a slip, which is no help."""
        if self.match.table.is_company:
            return self.match.slips[-1], True
        (own,), (*earlier, last) = self.match.table.people, self._round.history
        if last.seat == own and not last.move.is_for_want_of_a_tile and not self._round.is_over:
            return len(earlier), True
        return self.match.last_choice(own) or 0, False

    def rewind(self, steps: int) -> None:
        self.match.rewind(steps)
        if not (steps and self.match.table.is_company):  # There, others may have yet to see theirs.
            self._drawn_for.clear()
        self._start_afresh(Change.REWOUND)

    def open_hands(self, are_open: bool) -> None:
        self.match.open_hands(are_open)
        self._start_afresh(Change.HANDS)

    # The moves that make themselves.

    @property
    def is_busy(self) -> bool:
        """Whether the next move is the referee's to make."""
        # While a slip can be taken back, it is a secret whether the next person is stuck.
        if self._round.is_over or (self._has_slip and not (self._level or self._is_shown)):
            return False
        is_stuck = self._moves[0].is_for_want_of_a_tile
        if self._level or self._chain or (is_stuck and (self._draws_itself or self._round.drawn)):
            return True
        is_confirmed = bool(self._moves[0].tile) and self._is_shown and self._wishes().confirms
        return self._has_begun and self._is_forced and not is_confirmed

    @property
    def moment(self) -> int:
        """The milliseconds that a person is given before the game goes on by itself, if any."""
        if not self.is_busy:
            return HANDING_MS * (self._has_slip and not self._is_shown)
        if self._chain:
            return 0
        if self._has_slip and (self._level or not self._moves[0].tile):
            return SLIP_MS
        is_put_away = self._forced or (self.match.table.is_company and self._moves[0] is PASS)
        return READING_MS * bool(self._is_shown and is_put_away)

    @property
    def pause(self) -> int:
        """Milliseconds until `wake` is due, or 0 if no timer is wanted."""
        table, pace = self.match.table, self._wishes().pace
        if moment := self.moment:
            return self.pacing.moment(pace, moment)
        if not self.is_busy:
            return 0
        if self._forced and not self._round.drawn:
            return self.pacing.notice(pace)
        return self.pacing.pause(pace, len(table.seats) - len(table.people))

    @property
    def has_work(self) -> bool:
        thought = self.pacing.thought
        is_thinking = self._level and len(self._moves) > 1 and not (thought and thought.is_done)
        return self.is_busy and bool(is_thinking or not self.pause)

    def wake(self) -> None:
        """The pause is over."""
        if self.is_busy:
            self.pacing.has_paused = True
        else:
            self._go_on(lets_slips_stand=True)

    def work(self) -> None:
        """One slice of thought, and then the move, once both that and the pause are done."""
        while self.is_busy and (move := self._thought()) and not self.pause:
            self._make(move)
            if not self._is_mid_beat:
                return

    def _thought(self) -> Move | None:
        if not self._level or len(self._moves) == 1:
            return (self._chain or self._moves)[0]
        if not (thought := self.pacing.thought):
            bot = create_bot(self._level, seed=self._round.turn)
            thinking = bot.think(self._round.observe(self._round.turn))
            thought = self.pacing.thought = Job(thinking, may_cut_short=self.is_alone)
        if not thought.is_done:
            thought.advance()
        return thought.answer if thought.is_done else None

    def _make(self, move: Move) -> None:
        """Every move on the page comes through here."""
        played, table, is_shown = self._round, self.match.table, self._is_shown
        seat, step, known = played.turn, len(played.history), len(played.events)
        is_for_a_person = not self._level and move.is_for_want_of_a_tile and self._draws_itself
        was_held_up = any(line.state is LineState.NEED for line in played.lines)
        # An only play counts too, or Take back and its pause would tell the others what it was.
        is_disguised = self._forced and not (table.has_open_hands or self._has_slip)
        is_slip = is_shown and not move.is_for_want_of_a_tile and (is_disguised or not self.is_busy)
        self.match.play(move)
        if is_slip and table.is_company and self.is_alone and not played.is_over:
            self.match.slips.append(step)
        is_turn_over = played.turn != seat or played.is_over
        self._chain = [] if is_turn_over else [later for later in self._chain if later != move]
        if is_for_a_person and played.drawn:
            self._drawn_for.setdefault(seat, []).append(played.drawn)
        elif is_shown and not is_for_a_person:
            self._drawn_for.pop(seat, None)
        # In company a hand is put away when its turn ends, so its pass waits to be read.
        if move is DRAW and played.legal_moves() == (PASS,) and not (table.is_company and is_shown):
            self.match.play(PASS)
        self._has_begun = played.turn == seat
        self._meet_position()
        self.pacing.has_paused = self._is_mid_beat
        self.pacing.beat = beat_after(
            played.events[known:], is_own=is_shown, is_expected=was_held_up or not is_turn_over
        )
        self._tell_position(move)

    @property
    def _round(self) -> Round:
        return self.match.game.round

    @property
    def _level(self) -> str | None:
        return self.match.table.seats[self._round.turn].level

    @property
    def _is_shown(self) -> bool:
        return self._round.turn in self._looking

    @property
    def _forced(self) -> Move | None:
        """In company: a hidden hand's draw or pass, or a shown one's only play, about to be made.

        That a hand has only one play is its owner's secret, so that waits until they look.
        """
        if not self._is_forced or self._chain or not self.is_busy:
            return None
        return self._moves[0] if bool(self._moves[0].tile) == self._is_shown else None

    @property
    def _draws_itself(self) -> bool:
        """Nobody takes their hand up just to draw or pass. An offer to finish waits to be seen."""
        is_asked_for = self._round.turn in self.pacing.skipping or self._wishes().draws
        return (is_asked_for and not self._finishing.is_offered) or not self._is_shown

    @property
    def _draws_on(self) -> bool:
        return self._round.rules.draw_limit > 1

    @property
    def _is_mid_beat(self) -> bool:
        """A computer's one draw and what follows it are shown together. Several come one by one."""
        played = self._round
        return bool(self._level and played.drawn and not played.is_over and not self._draws_on)

    def _may_undo(self, held: tuple[int, ...]) -> bool:
        match, history = self.match, self._round.history
        if match.table.is_company:
            return self._has_slip and history[-1].seat in held
        has_moved = any(step.seat in held for step in history[match.first_step :])
        return has_moved and (match.is_practice or not match.game.is_over)

    def _start_afresh(self, change: Change) -> None:
        self.pacing.slow_down()
        self._chain, self._has_begun = [], False
        self._meet_position()
        self._tell_position(change)

    def _go_on(self, *, lets_slips_stand: bool) -> None:
        if lets_slips_stand and self.match.slips:
            self.match.slips = []
            self._tell_change()
        self._meet_position()
        self._settle()

    def _meet_position(self) -> None:
        played = self._round
        self.forget_sights()
        self._moves, self._has_slip = played.legal_moves(), self.match.slip is not None
        is_in_company = self.match.table.is_company and not self._level
        self._is_forced = is_in_company and len(played.observe(played.turn).choices) == 1
        self.pacing.start_beat()
        self._finishing.meet_position()
        if self._finishing.is_new:
            self.pacing.slow_down()

    def _tell_change(self) -> None:
        self.forget_sights()
        for listener in self.on_change:
            listener(self.match)

    def _tell_position(self, news: Move | Change) -> None:
        self._tell_change()
        for listener in self.on_position:
            listener(news)
        self._settle()

    def _settle(self) -> None:
        """Hurrying and skipping end where a person has to act."""
        if not self.is_busy:
            self.pacing.is_hurried = self.pacing.is_catching_up = False
            self.pacing.skipping.discard(self._round.turn)
