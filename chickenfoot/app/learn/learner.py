"""A player who is led through a lesson. No move is made but the script's."""

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.slices import Job
from chickenfoot.app.play import turn
from chickenfoot.app.play.phase import ENDED, ON_TURN
from chickenfoot.app.play.player import Player
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.session.state import News, State
from chickenfoot.app.table.referee import Referee
from chickenfoot.engine import Move
from chickenfoot.games.tutorial import Step, Tutorial
from chickenfoot.language import Phrase, tr

OWN, BIRD = 0, 1


class Learner(Player):
    def __init__(self, state: State, referee: Referee, tutorial: Tutorial) -> None:
        self.tutorial, self._script = tutorial, tutorial.script()
        self.number = 0  # Of the step that is on, or that the moves being made follow.
        self._view = ""  # Chosen during the lesson, and for that alone.
        super().__init__(state, referee, (OWN,))

    @property
    def scene(self) -> Scene:
        """With no race to a target, and no result. So few tiles are a clear picture anywhere."""
        scene = super().scene
        view = self._view or ("list" if self.state.settings["view"] == "list" else "table")
        return scene._replace(
            display=scene.display._replace(view=view, has_race=False),
            selection=scene.selection._replace(shows_result=False),
        )

    @property
    def step(self) -> Step:
        return self.tutorial.steps[self.number]

    @property
    def progress(self) -> str:
        return tr(
            "Step {number} of {total}", number=self.number + 1, total=len(self.tutorial.steps)
        )

    @property
    def idea(self) -> str:
        return self._filled(self.step.idea)

    @property
    def task(self) -> str:
        step = self.step
        return self._filled(step.where if step.where and self.selection.lifted else step.task)

    def begin(self) -> None:
        super().begin()
        if self.phase in ENDED:
            self._note_as_known("lesson")
            return
        self.number, self._wanted = self._script[len(self.sight.seen.history)]
        if self.sight.seen.turn == BIRD:
            self.referee.pacing.thought = Job(iter([self._wanted]))
        elif self.phase in ON_TURN:
            self.select(cursor=self._wanted.tile)
            self.repeat()

    def repeat(self) -> None:
        if self.phase in ON_TURN:
            self.effects.say(f"{self.progress}. {self.idea} {self.task}")

    def make(self, move: Move) -> None:
        if move != self._wanted:
            self.select(line=self._wanted.line if self.selection.lifted else None)
            self._nudge(tr("It fits there too, but let’s try the other place."))
            return
        if self.step.tip:
            self._note_as_known(self.step.tip)
        super().make(move)

    @action("tile", Trait.POSITIONAL)
    def _take_tile(self, text: str) -> None:
        if not self._turns_down(text):
            turn.take_tile(self, text)
            if self.selection.lifted:
                self.effects.say(self.task)

    @action("drag", Trait.POSITIONAL)
    def _drag_tile(self, text: str) -> None:
        if not self._turns_down(text):
            turn.drag_tile(self, text)

    @action("line", Trait.POSITIONAL)
    def _pick_line(self, label: str) -> None:
        if not self._turns_down(str(self.scene.sole_tile(label))):
            turn.pick_line(self, label)

    @action("view", Trait.CLOSES_MENU)
    def _switch_view(self) -> None:
        self._view = "list" if self.scene.display.is_table else "table"
        is_table = self._view == "table"
        self.effects.say(tr("The board is a table.") if is_table else tr("The board is a list."))
        self.state.screen.hear(News.VIEW)

    def _turns_down(self, text: str) -> bool:
        """Any tile but the step's stays in the hand, and the cursor goes back to that one."""
        scene = self.scene
        tile = scene.in_hand(text)
        if not tile or tile == self._wanted.tile or scene.phase not in ON_TURN:
            return False
        self.select(cursor=self._wanted.tile, lifted=None, line=None)
        if scene.targets(tile):
            self._nudge(tr("Good eye: {tile} fits too. Let’s save it for later.", tile=tile))
        else:
            self._nudge(tr("Not yet.") + f" {scene.words.misfit(scene.seen, tile)}")
        return True

    def _nudge(self, note: str) -> None:
        self.tell(note)
        self.effects.say(self.task)
        self.effects.ask("focus", "always")

    def _filled(self, text: Phrase) -> str:
        return text(tile=self.step.moves[0].tile, name=self.sight.words.names[BIRD])

    def _note_as_known(self, name: str) -> None:
        self.state.settings.first_time(f"{self.tutorial.rules.game}:{name}")

    def _give_a_tip(self) -> None:
        """One idea at a time."""

    def _ask_to_keep_games(self) -> None:
        """There is no game to keep."""
