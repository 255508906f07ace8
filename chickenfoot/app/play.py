"""A match on screen: whose hand shows, what is expected next, and the moves made by themselves."""

from enum import StrEnum

from chickenfoot.app.effects import Effects
from chickenfoot.app.match import Match
from chickenfoot.app.pacing import Pacing
from chickenfoot.app.selection import Selection
from chickenfoot.app.slices import Job
from chickenfoot.app.storage.profile import Profile
from chickenfoot.app.turns import Turn, last_turn, since, turns_of
from chickenfoot.app.wording import narration, results
from chickenfoot.app.wording.phrases import counted, names
from chickenfoot.app.wording.tips import tips_for
from chickenfoot.bots import create_bot
from chickenfoot.engine import DRAW, PASS, Move, Round, Step, Tile


class Phase(StrEnum):
    TILE = "tile"
    LINE = "line"
    STUCK = "stuck"
    WAIT = "wait"
    HANDOVER = "handover"
    ROUND_OVER = "round-over"
    GAME_OVER = "game-over"


CHOOSING = (Phase.TILE, Phase.LINE)
ON_TURN = (*CHOOSING, Phase.STUCK)
ENDED = (Phase.ROUND_OVER, Phase.GAME_OVER)


class Play:
    def __init__(self, match: Match, profile: Profile, effects: Effects) -> None:
        self.match = match
        self._profile = profile
        self._effects = effects
        self.pacing = Pacing()
        self.viewer = match.table.you  # The seat whose hand is on screen, if any.
        self.selection = Selection()
        self.moves: tuple[Move, ...] = ()
        self.tip = ""
        self.shows_result = True
        self._seen: dict[int, int] = {}  # In company: how many turns each person has seen.
        self._drawn_for: dict[int, list[Tile]] = {}  # Since each person last moved by hand.
        self._turns: tuple[tuple[Step, ...], list[Turn]] = ((), [])
        effects.forget()
        self.begin()

    @property
    def round(self) -> Round:
        return self.match.game.round

    @property
    def turns(self) -> list[Turn]:
        """Read again only when the history has changed, since one tap asks several times."""
        if (history := self.round.history) != self._turns[0]:
            self._turns = history, turns_of(self.round)
        return self._turns[1]

    @property
    def phase(self) -> Phase:
        if self.round.is_over:
            is_final = self.match.game.is_over and not self.match.is_practice
            return Phase.GAME_OVER if is_final else Phase.ROUND_OVER
        is_stuck = self.moves[0].tile is None
        if self._level or (is_stuck and (self._draws_itself or self.round.drawn)):
            return Phase.WAIT
        if self.viewer != self.round.turn:
            return Phase.HANDOVER
        if is_stuck:
            return Phase.STUCK
        return Phase.LINE if self.selection.lifted else Phase.TILE

    @property
    def hand(self) -> list[Tile]:
        """The viewer's tiles, in the order shown."""
        if self.viewer is None:
            return []
        hand = sorted(self.round.hands[self.viewer], key=lambda tile: tile[::-1], reverse=True)
        if self._profile.settings["sort"] == "points":
            hand.sort(key=self.round.rules.points, reverse=True)
        return hand

    @property
    def playable(self) -> list[Tile]:
        fitting = {move.tile for move in self.moves} if self.phase in CHOOSING else set()
        return [tile for tile in self.hand if tile in fitting]

    @property
    def cursor(self) -> Tile | None:
        return self.selection.cursor or next(iter(self.playable or self.hand), None)

    @property
    def may_skip(self) -> bool:
        """Stuck twice running."""
        last = last_turn(self.turns, self.viewer)
        return self.phase is Phase.STUCK and last is not None and last.move is PASS

    @property
    def may_undo(self) -> bool:
        you = self.match.table.you
        has_moved = any(step.seat == you for step in self.round.history[self.match.first_step :])
        return has_moved and self.phase is not Phase.GAME_OVER

    @property
    def pause(self) -> int:
        """Milliseconds until the next automatic move, or 0 if no timer is wanted."""
        if self.phase is not Phase.WAIT:
            return 0
        table, pace = self.match.table, self._profile.settings["pace"]
        if self._is_reading_drawn_tile and pace != "instant":
            pace = "slow"
        return self.pacing.pause(pace, len(table.seats) - len(table.people))

    @property
    def has_work(self) -> bool:
        if self.phase is not Phase.WAIT:
            return self.selection.is_hinting
        thought = self.pacing.thought
        return not self.pause or (self._must_think and not (thought and thought.is_done))

    @property
    def drawn_unasked(self) -> list[Tile]:
        """The tiles that came to the viewer by Skip ahead or by the setting, in order."""
        return [] if self.viewer is None else self._drawn_for.get(self.viewer, [])

    def targets(self, tile: Tile | None) -> list[str]:
        return [move.line for move in self.moves if move.line and move.tile == tile]

    def end_of(self, label: str) -> int:
        ends = (line.end for line in self.round.lines if line.label == label)
        return next(ends, self.round.deal.center)

    def missed(self, seat: int) -> list[Turn]:
        """The turns since `seat` last looked, its own among them if they were passed for it."""
        if seat not in self._seen:
            return since(self.turns, seat)
        return [turn for turn in self.turns[self._seen[seat] :] if turn.move]

    def work(self) -> None:
        """Think for one slice, and make the automatic move if both thought and pause are done."""
        move = self.moves[0]
        if self._must_think and self._level:
            if not self.pacing.thought:
                seat = self.round.turn
                bot = create_bot(self._level, seed=seat)
                self.pacing.thought = Job(bot.think(self.round.observe(seat)))
            if not self.pacing.thought.is_done:
                self.pacing.thought.advance()
            if not self.pacing.thought.is_done:
                return
            move = self.pacing.thought.answer
        if not self.pause:
            self.make(move)

    def make(self, move: Move) -> None:
        """Every move on the page comes through here."""
        seat, was_waiting = self.round.turn, narration.empty_lines(self.round)
        is_for_a_person = not self._level and not move.tile and self._draws_itself
        self.match.play(move)
        if is_for_a_person and self.round.drawn:
            self._drawn_for.setdefault(seat, []).append(self.round.drawn)
        elif not is_for_a_person:
            self._drawn_for.pop(seat, None)
        if self.round.legal_moves() == (PASS,) and move is DRAW and not self._is_reading_drawn_tile:
            self.match.play(PASS)
        self._report(seat, move, len(was_waiting) == 1 and len(was_waiting[0].label) > 1)
        if self.match.table.is_company and (self.round.turn != seat or self.round.is_over):
            if self.viewer is not None:
                self._seen[self.viewer] = len(self.turns)
            self.viewer = None
            self._effects.forget()
        self.save()
        self.begin()
        if self._level and self.round.drawn and not self.round.is_over:
            self.pacing.has_paused = True  # A computer's draw and what follows are one beat.
            self.work()

    def save(self) -> None:
        self._profile.keep(self.match)

    def restart(self) -> None:
        """Meet a position that no move led to: a new round, or an earlier point in this one."""
        self.pacing.slow_down()
        self._drawn_for.clear()
        self.save()
        self.begin()

    def begin(self) -> None:
        """Meet a new position: forget the old selection, and call on whoever is next."""
        self.moves = self.round.legal_moves()
        self.selection, self.tip, self.shows_result = Selection(), "", True
        self.pacing.start_beat()
        if self.match.table.is_company and not self.round.history:
            self._seen = dict.fromkeys(self.match.table.people, 0)
        if self.phase is Phase.WAIT:
            return
        self.pacing.is_hurried = False
        self.pacing.skipping.discard(self.round.turn)
        self._effects.ask("focus", "turn" if self.phase in ON_TURN else "always")
        self._effects.say(self.status())
        if self.phase in ENDED:
            self._effects.say(results.round_reason(self.match))
            self._effects.say(narration.totals(self.match))
        elif self.phase in ON_TURN:
            self._call_to_turn()

    def status(self) -> str:
        phase, match = self.phase, self.match
        if phase in ENDED:
            is_final = phase is Phase.GAME_OVER
            return results.game_headline(match) if is_final else results.round_headline(match)
        name = names(match.table)[self.round.turn]
        if phase is Phase.HANDOVER:
            return f"Pass the device to {name}"
        who = "Your turn" if self.round.turn == match.table.you else f"{name}’s turn"
        what = narration.need(self.round)
        if phase is Phase.LINE:
            what = f"pick a line for {self.selection.lifted}"
        elif phase is Phase.STUCK:
            what = narration.stuck(self.round)
        elif phase is Phase.TILE and not what:
            what = "pick a tile"
        return f"{who}: {what}" if what else who

    def tell(self, turn: Turn) -> str:
        return narration.tell(self.match, turn, has_labels=self._profile.settings.has_labels)

    def drawn_note(self) -> str:
        """What became of the tiles that the viewer has just drawn."""
        last, tiles = last_turn(self.turns, self.viewer), self.drawn_unasked
        if not last or self.round.is_over:
            return ""
        is_deciding = last.move is None
        if not tiles and last.drew and (is_deciding or last.move is PASS):
            tiles = [last.drew] if is_deciding or self.phase is Phase.WAIT else []
        return narration.drawn(tiles, fits=is_deciding and self.round.legal_moves() != (PASS,))

    @property
    def _level(self) -> str | None:
        return self.match.table.seats[self.round.turn].level

    @property
    def _draws_itself(self) -> bool:
        return self.round.turn in self.pacing.skipping or self._profile.settings.is_on("auto_draw")

    @property
    def _must_think(self) -> bool:
        return len(self.moves) > 1

    @property
    def _is_reading_drawn_tile(self) -> bool:
        """In company the hand is hidden when the turn ends, so the pass has to wait a moment."""
        is_shown = self.viewer == self.round.turn and self.round.drawn is not None
        return self.match.table.is_company and is_shown

    def _report(self, seat: int, move: Move, fills_last_toe: bool) -> None:
        turn, effects = self.turns[-1], self._effects
        if move is DRAW and seat == self.viewer:
            fits = self.round.drawn is not None and self.round.legal_moves() != (PASS,)
            effects.say(narration.drawn([turn.drew] if turn.drew else [], fits=fits))
            effects.ask("travel", {"tile": str(turn.drew), "from": "boneyard"})
            effects.reveal([f"hand-{turn.drew}"])
        if turn.move or self.round.is_over:
            effects.say(self.tell(turn))
        sound = move.kind if not (move.tile and move.tile.is_double) else "double"
        moment = ""
        if move.tile:
            source = f"hand-{move.tile}" if seat == self.viewer else f"seat-{seat}"
            effects.ask("travel", {"tile": str(move.tile), "from": source})
            effects.reveal([f"line-{move.line}"])
            effects.say(narration.dropped_toes(self.round, [turn]))
            if fills_last_toe:
                effects.say("The foot is finished.")
                moment = "foot"
        if self.round.went_out is not None:
            moment = "out"
        if not self.match.is_practice and {*self.match.game.winners()} & {*self.match.table.people}:
            moment = "win"
        if moment:
            effects.ask("moment", moment)
        if self._profile.settings.is_on("sound"):
            effects.ask("sound", moment or sound)

    def _call_to_turn(self) -> None:
        settings, playable = self._profile.settings, self.playable
        if self.drawn_unasked and (len(self.drawn_unasked) > 1 or self.match.table.is_company):
            self._effects.say(self.drawn_note())
        if playable:
            fit = f"{counted(len(playable), 'tile')} {'fits' if len(playable) == 1 else 'fit'}"
            self._effects.say(f"{fit}: {', '.join(map(str, playable))}.")
        self._effects.say(narration.dead_foot(self.round))
        lines = [f"line-{line.label}" for line in narration.empty_lines(self.round)]
        self._effects.reveal([*lines, *(f"hand-{tile}" for tile in playable)])
        if settings.is_on("tips"):
            tips = (text for name, text in tips_for(self.round) if settings.first_time(name))
            self.tip = next(tips, "")
            self._effects.say(self.tip and f"Tip: {self.tip}")
