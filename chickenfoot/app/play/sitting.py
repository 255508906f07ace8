"""A match on screen: it joins the driver to the presenter, and holds what the player is doing."""

from chickenfoot.app.board.display import Display
from chickenfoot.app.model.match import Match
from chickenfoot.app.play import moments, presenter
from chickenfoot.app.play.driver import Driver
from chickenfoot.app.play.phase import ENDED, ON_TURN, Phase
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.selection import Selection
from chickenfoot.app.play.views import fitting
from chickenfoot.app.session.state import Screen, State
from chickenfoot.engine import Move, Shape


class Sitting(Screen):
    def __init__(self, state: State, match: Match) -> None:
        super().__init__(state)
        self.notices: dict[str, str] = {}  # Each that was given, with the stamp of its result.
        self.sit_at(match)

    def playing(self) -> Match:
        return self.driver.match

    @property
    def phase(self) -> Phase:
        phase = self.driver.phase
        return Phase.LINE if phase is Phase.TILE and self.selection.lifted else phase

    @property
    def display(self) -> Display:
        return Display.of(self.playing().table.rules, self.state.settings, self.state.room)

    @property
    def scene(self) -> Scene:
        driver, selection, phase = self.driver, self.selection, self.phase
        sight = driver.sight
        hand = sorted(sight.seen.hand, key=lambda tile: tile[::-1], reverse=True)
        if self.state.settings["sort"] == "points":
            hand.sort(key=sight.seen.rules.points, reverse=True)
        display, plan = self.display, None
        if display.has_plan:
            plan = driver.plan.for_hand(hand)
            hand = plan.tiles
        reader = driver.viewer
        if reader is None:
            reader = sight.table.next_person(sight.seen.turn)
        scene = Scene(
            sight=sight,
            phase=phase,
            display=display,
            hand=hand,
            news=sight.since(reader),
            forced=driver.forced,
            drawn_unasked=driver.drawn_unasked,
            chosen=selection.cursor,
            lifted=selection.lifted,
            line=selection.line,
            hinted=selection.hinted,
            note=selection.note,
            meant=selection.meant if selection.note else None,
            tip=self.tip,
            shows_result=self.shows_result,
            may_undo=driver.may_undo or bool(selection.own_plan),
            plan=plan,
            is_planning=selection.is_planning,
            may_restore_plan=bool(selection.own_plan),
            may_chain=driver.may_chain,
        )
        if not plan and fitting.fit(scene).rack.scrolls:
            playable = scene.playable
            hand.sort(key=lambda tile: tile not in playable)
        return scene

    def sit_at(self, match: Match) -> None:
        self.driver = Driver(match, self.state.profile)
        self.state.effects.forget()
        self.begin()

    def make(self, move: Move) -> None:
        effects, sight = self.state.effects, self.driver.make(move)
        presenter.present_move(sight, move, effects, has_labels=self.display.has_labels)
        self._perform(moments.of_move(sight, move, is_new_best=self.is_new_best))
        is_turn_over = sight.seen.outcome or sight.seen.turn != sight.deeds[-1].seat
        if sight.table.is_company and is_turn_over:
            effects.forget()
        self.begin()

    def move_on(self) -> None:
        """Make the automatic move, if it is due."""
        while move := self.driver.think():
            cursor = self.selection.cursor
            self.make(move)
            if self.phase is Phase.WAIT and cursor in self.driver.sight.seen.hand:
                self.selection.cursor = cursor  # The hand may be being arranged meanwhile.
            if not self.driver.is_mid_beat:
                return

    def begin(self) -> None:
        """Meet a new position: forget the old selection, and call on whoever is next."""
        self.selection, self.tip, self.shows_result = Selection(), "", True
        if (phase := self.phase) is not Phase.WAIT or self.driver.is_showing_only_play:
            presenter.present_position(self.scene, self.state.effects)
        is_a_tree = self.playing().table.rules.shape is Shape.TREE
        if phase is Phase.TILE and is_a_tree and self.display.may_show_picture:
            moves = self.driver.sight.seen.legal_moves
            ways = {(move.line, move.tile and move.tile.is_double): move for move in moves}
            self.selection.untried = [*reversed(ways.values())]
        if phase in ENDED:
            self._ask_to_keep_games()
        elif phase in ON_TURN and self.state.settings.is_on("tips"):
            self._give_a_tip()

    @property
    def par(self) -> int | None:
        return self.state.pars.of(self.game(), self.playing().deal_day)

    @property
    def is_new_best(self) -> bool:
        match = self.playing()
        if match.table.you is None or match.helped or not self.driver.sight.outcome:
            return False
        record = self.state.profile.stats(self.game()).tables.get(match.table.key)
        return record is not None and record.is_new_best(match.game.totals()[match.table.you])

    def tell(self, note: str, meant: str | None = None) -> None:
        self.selection.note, self.selection.meant = note, meant
        self.state.effects.say(note)

    def as_help(self, note: str) -> str:
        return f"{note} This game now counts as helped." if self.driver.mark_helped() else note

    def show_deal(self) -> None:
        self._perform(moments.DEAL)

    def _perform(self, cues: moments.Cues) -> None:
        for effect, value in cues.items():
            if effect != "sound" or self.state.settings.is_on("sound"):
                self.state.effects.ask(effect, value)

    def _give_a_tip(self) -> None:
        sight, first_time = self.driver.sight, self.state.settings.first_time
        tips = [*sight.table.words.tips(sight.seen)]
        if self.display.has_plan and not self.driver.plan.run:
            tips.append(
                ("plan", "Lay out a run for later: drag tiles up in your hand, or tap Plan.")
            )
        for name, text in tips:
            if first_time(f"{self.game()}:{name}"):
                self.tip = text
                self.state.effects.say(f"Tip: {text}")
                return

    def _ask_to_keep_games(self) -> None:
        """Some browsers ask the player, so this waits for a result sheet that explains why."""
        state = self.state
        if state.settings.first_time("persist"):
            self.notices["persist"] = self.playing().stamp
            state.effects.ask("persist", "quietly")
        if state.erases_idle_sites and state.settings.first_time("erasure"):
            self.notices["erasure"] = self.playing().stamp
