"""Runs a match's turns: who is to act, whose hand may show, and the moves that make themselves.

It knows no screen, and says nothing.
"""

from chickenfoot.app.kit.slices import Job
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.plan import Plan
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.play.pacing import HANDING_MS, NOTICING_PERCENT, READING_MS, SLIP_MS, Pacing
from chickenfoot.app.play.phase import Phase
from chickenfoot.app.storage.profile import Profile
from chickenfoot.engine import DRAW, PASS, Move, Tile
from chickenfoot.games import create_bot
from chickenfoot.games.game import Round


class Driver:
    def __init__(self, match: Match, profile: Profile) -> None:
        self.match = match
        self.pacing = Pacing()
        self.viewer = match.table.you  # The seat whose hand is on screen, if any.
        self._profile = profile
        self._has_begun = False  # In company: the turn is under way, and goes on while forced.
        self._drawn_for: dict[int, list[Tile]] = {}  # Since each person last moved by hand.
        self._chain: list[Move] = []  # The rest of what a person has asked to lay.
        self._sight: tuple[object, Sight] | None = None
        self._meet_position()

    @property
    def phase(self) -> Phase:
        """Never LINE: what is picked up is the screen's business."""
        if self._round.is_over:
            is_final = self.match.game.is_over and not self.match.is_practice
            return Phase.GAME_OVER if is_final else Phase.ROUND_OVER
        if self._has_slip and not (self._level or self._is_shown):
            return Phase.HANDOVER  # Whether or not they are stuck, which is a secret until then.
        is_stuck = self._moves[0].is_for_want_of_a_tile
        if self._level or self._chain or (is_stuck and (self._draws_itself or self._round.drawn)):
            return Phase.WAIT
        if self._has_begun and self._is_forced and not self._wants_confirming:
            return Phase.WAIT
        if self.viewer != self._round.turn:
            return Phase.HANDOVER
        return Phase.STUCK if is_stuck else Phase.TILE

    @property
    def sight(self) -> Sight:
        """The viewer's. It is made once for each position, since one tap asks several times."""
        key = self.match.revision, self.match.helped, self.viewer
        if not self._sight or self._sight[0] != key:
            self._sight = key, self.match.sight(self.viewer)
        return self._sight[1]

    @property
    def drawn_unasked(self) -> list[Tile]:
        """The tiles that came to the viewer by Skip ahead, by the setting or unseen, in order."""
        drawn = [] if self.viewer is None else self._drawn_for.get(self.viewer, [])
        return [tile for tile in dict.fromkeys(drawn) if tile in self.sight.seen.hand]

    @property
    def forced(self) -> Move | None:
        """In company: a hidden hand's draw or pass, or a shown one's only play, about to be made.

        That a hand has only one play is its owner's secret, so that waits until they look.
        """
        if not self._is_forced or self._chain or self.phase is not Phase.WAIT:
            return None
        move = self._moves[0]
        return move if bool(move.tile) == self._is_shown else None

    @property
    def is_showing_only_play(self) -> bool:
        return bool(self.forced) and self._is_shown

    @property
    def plan(self) -> Plan:
        """The viewer's, which can still have tiles that have left the hand."""
        return Plan() if self.viewer is None else self.match.plans.get(self.viewer, Plan())

    def keep_plan(self, plan: Plan) -> None:
        if self.viewer is not None:
            self.match.plans[self.viewer] = plan.after(self.plan)
            self._profile.keep(self.match)

    @property
    def may_chain(self) -> bool:
        return self._round.may_chain

    def go_on_with(self, chain: list[Move]) -> None:
        """After the next move these make themselves, for as long as the turn lasts."""
        self._chain = chain

    @property
    def moment(self) -> int:
        """The milliseconds that a person is given before the game goes on by itself, if any."""
        phase, move = self.phase, self._moves[0] if self._moves else None
        if phase is Phase.HANDOVER:
            return HANDING_MS * self._has_slip
        if phase is not Phase.WAIT or self._chain:
            return 0
        if self._has_slip and (self._level or not (move and move.tile)):
            return SLIP_MS
        is_put_away = self.forced or (self.match.table.is_company and move is PASS)
        return READING_MS * bool(self._is_shown and is_put_away)

    @property
    def pause(self) -> int:
        """Milliseconds until `wake` is due, or 0 if no timer is wanted."""
        table, pace = self.match.table, self._profile.settings["pace"]
        if moment := self.moment:
            return self.pacing.moment(pace, moment)
        if self.phase is not Phase.WAIT:
            return 0
        if self.forced and not self._round.drawn:
            return self.pacing.pause(pace, 0, NOTICING_PERCENT)
        return self.pacing.pause(pace, len(table.seats) - len(table.people))

    @property
    def has_work(self) -> bool:
        thought = self.pacing.thought
        is_thinking = self._is_a_choice and not (thought and thought.is_done)
        return self.phase is Phase.WAIT and (is_thinking or not self.pause)

    @property
    def is_mid_beat(self) -> bool:
        """A computer's one draw and what follows it are shown together. Several come one by one."""
        played = self._round
        return bool(self._level and played.drawn and not played.is_over and not self._draws_on)

    def think(self) -> Move | None:
        """One slice. Returns the automatic move once both the thought and the pause are done."""
        move = (self._chain or self._moves)[0]
        if self._is_a_choice and self._level:
            if not self.pacing.thought:
                seat = self._round.turn
                bot = create_bot(self._level, seed=seat)
                self.pacing.thought = Job(bot.think(self._round.observe(seat)))
            if not self.pacing.thought.is_done:
                self.pacing.thought.advance()
            if not self.pacing.thought.is_done:
                return None
            move = self.pacing.thought.answer
        return None if self.pause else move

    def make(self, move: Move) -> Sight:
        """Every move on the page comes through here. Returns what its viewer saw of it."""
        seat, table = self._round.turn, self.match.table
        is_for_a_person = not self._level and move.is_for_want_of_a_tile and self._draws_itself
        is_forced = self._is_shown and len(self.sight.seen.choices) == 1
        # An only play counts too, or Take back and its pause would tell the others what it was.
        is_disguised = table.has_handovers and self.is_showing_only_play and not self._has_slip
        if table.is_company and (self.phase is Phase.TILE or is_disguised):
            self.match.slips.append(len(self._round.history))
        self.match.play(move)
        is_turn_over = self._round.turn != seat or self._round.is_over
        self._chain = [] if is_turn_over else [later for later in self._chain if later != move]
        if is_for_a_person and self._round.drawn:
            self._drawn_for.setdefault(seat, []).append(self._round.drawn)
        elif not is_for_a_person and self.viewer == seat:
            self._drawn_for.pop(seat, None)
        if (
            move is DRAW
            and self._round.legal_moves() == (PASS,)
            and not self._is_reading_drawn_tile
        ):
            self.match.play(PASS)
        sight = self.sight
        self._has_begun = self._round.turn == seat
        self._profile.keep(self.match)
        self._meet_position()
        self.pacing.has_paused = self.is_mid_beat
        is_plain = is_forced or sight.deeds[-1].is_pass or (self.may_chain and not is_turn_over)
        self.pacing.is_brisk = self._draws_on if self._round.drawn else is_plain
        return sight

    def show_hand(self) -> None:
        self.viewer, self._has_begun = self._round.turn, True
        self._let_slips_stand()

    def hide_hand(self) -> None:
        self.viewer, self._has_begun, self._chain = None, False, []
        self._meet_position()

    def open_hands(self, are_open: bool) -> None:
        self.match.table = self.match.table._replace(has_open_hands=are_open)
        self.match.revision += 1
        self.viewer, self.match.slips = None, []
        self._start_afresh()

    def wake(self) -> None:
        """The pause is over. From now on a handover tells that the next person has a play."""
        if self.phase is Phase.HANDOVER:
            self._let_slips_stand()
        else:
            self.pacing.has_paused = True

    def hurry(self) -> None:
        if self.phase is Phase.WAIT:
            self.pacing.is_hurried, self.pacing.is_following = True, False

    def skip_ahead(self) -> None:
        self.pacing.skipping.add(self._round.turn)
        self.pacing.is_hurried = True

    def next_round(self) -> None:
        self.match.next_round()
        self._drawn_for.clear()
        self._start_afresh()

    @property
    def may_undo(self) -> bool:
        if (you := self.match.table.you) is None:
            return self._has_slip
        has_moved = any(step.seat == you for step in self._round.history[self.match.first_step :])
        return has_moved and self.phase is not Phase.GAME_OVER

    def undo_step(self) -> tuple[int, bool] | None:
        """The step that Undo goes back to, and whether that is a slip, which is no help."""
        if not self.may_undo:
            return None
        if (you := self.match.table.you) is None:
            return self.match.slips[-1], True
        *earlier, last = self._round.history
        if last.seat == you and not last.move.is_for_want_of_a_tile and not self._round.is_over:
            return len(earlier), True
        return self.match.last_choice(you) or 0, False

    def rewind(self, steps: int) -> None:
        self.match.rewind(steps)
        if not (steps and self.match.table.is_company):  # There, others may have yet to see theirs.
            self._drawn_for.clear()
        self._start_afresh()

    def mark_helped(self) -> bool:
        """Returns whether that is news."""
        is_news = not self.match.helped and not self.match.is_practice
        self.match.helped = True
        self._profile.keep(self.match)
        return is_news

    @property
    def _round(self) -> Round:
        return self.match.game.round

    @property
    def _level(self) -> str | None:
        return self.match.table.seats[self._round.turn].level

    @property
    def _is_a_choice(self) -> bool:
        """For a computer player."""
        return bool(self._level) and len(self._moves) > 1

    @property
    def _draws_itself(self) -> bool:
        """Nobody is handed the device just to draw or pass."""
        is_asked_for = self._round.turn in self.pacing.skipping or not self._is_shown
        return is_asked_for or self._profile.settings.is_on("auto_draw")

    @property
    def _draws_on(self) -> bool:
        return self._round.rules.draw_limit > 1

    @property
    def _is_reading_drawn_tile(self) -> bool:
        """In company the hand is hidden when the turn ends, so the pass has to wait a moment."""
        return self.match.table.is_company and self._is_shown and self._round.drawn is not None

    @property
    def _is_shown(self) -> bool:
        return self.viewer == self._round.turn

    @property
    def _wants_confirming(self) -> bool:
        is_a_play = self._moves[0].tile is not None
        return is_a_play and self._is_shown and self._profile.settings.is_on("confirm")

    def _let_slips_stand(self) -> None:
        if self.match.slips:
            self.match.slips = []
            self._profile.keep(self.match)
        self._meet_position()

    def _start_afresh(self) -> None:
        """Meet a position that no move led to: a new round, or an earlier point in this one."""
        self.pacing.slow_down()
        self._chain, self._has_begun = [], False
        self._profile.keep(self.match)
        self._meet_position()

    def _meet_position(self) -> None:
        self._moves = self._round.legal_moves()
        self.pacing.start_beat()
        self._is_forced, self._has_slip = False, self.match.slip is not None
        if self.match.table.is_company:
            self._meet_company()
        if self.phase is not Phase.WAIT:
            self.pacing.is_hurried = False
            self.pacing.skipping.discard(self._round.turn)

    def _meet_company(self) -> None:
        played, table = self._round, self.match.table
        if played.is_over:
            self.viewer = None
            return
        self._is_forced = not self._level and len(played.observe(played.turn).choices) == 1
        if not table.has_open_hands:
            self.viewer = self.viewer if self._is_shown else None
        elif self.viewer is None or not self._level:
            self.viewer = table.next_person(played.turn)
