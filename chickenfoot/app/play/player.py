"""Whoever is at this device: the seats that it holds at a table, and what they are doing there."""

from typing import TYPE_CHECKING, Any

from chickenfoot.app.board.display import Display, usual_view
from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.slices import Job
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.play import handover, moments, presenter
from chickenfoot.app.play.phase import ENDED, ON_TURN, Phase, phase_of
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.selection import Selection
from chickenfoot.app.play.staging import scene_of
from chickenfoot.app.session.state import News, State
from chickenfoot.app.table.referee import Change, Referee
from chickenfoot.engine import Move
from chickenfoot.language import tr

if TYPE_CHECKING:
    from chickenfoot.coach.hint import Hint


def perform(state: State, cues: moments.Cues) -> None:
    for effect, value in cues.items():
        if effect != "sound" or state.settings.is_on("sound"):
            state.effects.ask(effect, value)


class Player:
    def __init__(self, state: State, referee: Referee, held: tuple[int, ...]) -> None:
        self.state, self.effects = state, state.effects
        self.notices: dict[str, str] = {}  # Each that was given, with the stamp of its result.
        self._tip_name = ""  # Of the last that was given.
        self._staged: tuple[object, Scene] | None = None
        self.sit_at(referee, held)

    def sit_at(self, referee: Referee, held: tuple[int, ...]) -> None:
        self.referee, self.held = referee, held
        referee.on_position.append(self._hear)
        self.effects.forget()
        self.show(handover.viewer_after(referee.sight(None, held)))
        self.begin()

    @property
    def sight(self) -> Sight:
        return self.referee.sight(self.viewer, self.held)

    @property
    def phase(self) -> Phase:
        return phase_of(self.sight, self.selection)

    @property
    def scene(self) -> Scene:
        settings, room, sight = self.state.settings, self.state.room, self.sight
        key = sight, self.selection, room, *settings.options.values()
        if not self._staged or self._staged[0] != key:
            self._staged = key, scene_of(sight, self.selection, settings, room)
        return self._staged[1]

    @property
    def is_hinting(self) -> bool:
        return self.hint is not None and not self.hint.is_done

    @property
    def is_new_best(self) -> bool:
        sight, table = self.sight, self.sight.table
        if table.is_company or sight.helped or not sight.outcome:
            return False
        record = self.state.profile.stats(table.rules.game).tables.get(table.key)
        return record is not None and record.is_new_best(sight.card.total)

    def show(self, viewer: int | None) -> None:
        self.viewer = viewer  # The seat whose hand is on screen, if any.
        self.referee.attend(self.held, viewer)

    def select(self, **changes: Any) -> None:
        self.selection: Selection = self.selection._replace(**changes)

    def make(self, move: Move) -> None:
        sight = self.sight
        self.referee.submit(sight.seen.seat, move, sight.stamp)

    def tell(self, note: str, meant: str | None = None) -> None:
        self.select(note=note, meant=meant)
        self.effects.say(note)

    def as_help(self, note: str) -> str:
        is_news = self.referee.mark_helped()
        return f"{note} {tr('This game now counts as helped.')}" if is_news else note

    def reword(self) -> None:
        """The language has changed."""
        self.referee.forget_sights()
        if self.selection.tip:
            self.select(tip=dict(self._tips()).get(self._tip_name, ""))

    def perform(self, cues: moments.Cues) -> None:
        perform(self.state, cues)

    def begin(self) -> None:
        """Meet a new position: forget the old selection, and call on whoever is next."""
        self.selection = Selection()
        self.hint: Job[Hint] | None = None
        scene = self.scene
        if scene.phase is not Phase.WAIT or scene.only_play:
            presenter.present_position(scene, self.effects)
        if scene.phase in ENDED:
            self._ask_to_keep_games()
            for trophy in self.state.profile.trophies_of(self.referee.match):
                news = tr("New trophy: {title}", title=trophy.title)
                self.effects.say(f"{news}. {trophy.feat}")
        elif scene.phase in ON_TURN and self.state.settings.is_on("tips"):
            self._give_a_tip()

    @action("view", Trait.CLOSES_MENU)
    def _switch_view(self) -> None:
        state = self.state
        usual = usual_view(self.sight.table, state.room, state.settings.scale)
        is_table = state.settings.switch_view(is_auto_a_table=usual == "table")
        self.effects.say(tr("The board is a table.") if is_table else tr("The board is a list."))
        state.screen.hear(News.VIEW)

    def _hear(self, news: Move | Change) -> None:
        """A move is told with the hand that was showing when it was made."""
        sight, effects = self.sight, self.effects
        is_put_away = news is Change.REWOUND
        if isinstance(news, Move):
            display = Display.of(sight.table, self.state.settings, self.state.room)
            presenter.present_move(sight, news, effects, has_labels=display.has_labels)
            self.perform(moments.of_move(sight, news, is_new_best=self.is_new_best))
            is_put_away = bool(sight.seen.outcome) or sight.seen.turn != sight.deeds[-1].seat
        elif news is Change.DEALT:
            effects.say(f"{sight.round_title}.")
            self.perform(moments.DEAL)
        elif news is Change.HANDS:
            sight = self.referee.sight(None, self.held)
        if is_put_away and len(self.held) > 1:
            effects.forget()
        self.show(handover.viewer_after(sight))
        self.begin()
        if news in (Change.DEALT, Change.REWOUND):
            effects.ask("focus", "always")

    def _tips(self) -> list[tuple[str, str]]:
        sight = self.sight
        tips = [*sight.words.tips(sight.seen)]
        if self.scene.plan and not sight.plan.run and sight.round_index:  # Not in a first round.
            tip = tr("Line up tiles that match for later turns: drag them, or tap Plan.")
            tips.append(("plan", tip))
        return tips

    def _give_a_tip(self) -> None:
        for name, text in self._tips():
            if self.state.settings.first_time(f"{self.sight.table.rules.game}:{name}"):
                self._tip_name = name
                self.select(tip=text)
                self.effects.say(f"{tr('Tip:')} {text}")
                return

    def _ask_to_keep_games(self) -> None:
        """Some browsers ask the player, so this waits for a result sheet that explains why."""
        state = self.state
        if state.settings.first_time("persist"):
            self.notices["persist"] = self.sight.stamp
            state.effects.ask("persist", "quietly")
        if state.erases_idle_sites and state.settings.first_time("erasure"):
            self.notices["erasure"] = self.sight.stamp
