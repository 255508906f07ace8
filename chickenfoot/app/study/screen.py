"""The review screen as the page meets it: its view, its controls and its work."""

from chickenfoot.app.board.display import Display
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.slices import STUDY_SLICES
from chickenfoot.app.model.match import Match
from chickenfoot.app.play.screen import sit_down
from chickenfoot.app.session.state import Due, Page, Screen, State
from chickenfoot.app.study import view
from chickenfoot.app.study.reviewing import Reviewing
from chickenfoot.app.study.words import describe_step
from chickenfoot.language import tr


class Review(Screen):
    def __init__(self, state: State, match: Match, rounds: range) -> None:
        super().__init__(state, match.slot.game)
        self.seen = Reviewing(match, rounds, match.held[0], state.profile)

    def view(self) -> Page:
        return Page(view.screen(self.seen, self._display))

    def look(self) -> object:
        return self.seen.percent, self.seen.is_ready, self.seen.graded

    def due(self) -> Due:
        return Due(None if self.seen.job.is_done else self._work)

    def _work(self) -> None:
        was_ready = self.seen.is_ready
        self.seen.job.advance(STUDY_SLICES)
        if self.seen.is_ready and not was_ready:
            self.state.effects.say(tr("The review is ready."))

    @property
    def _display(self) -> Display:
        return Display.of(self.seen.match.table, self.state.settings, self.state.room)

    @action("review-change")
    def _change(self, choice: str) -> None:
        """Look at another round, or at another person's play."""
        name, _, number = choice.partition("=")
        if name == "seat":
            self.seen = Reviewing(
                self.seen.match, self.seen.rounds, int(number), self.state.profile
            )
        else:
            self.seen.go_to(int(number), 0)

    @action("step")
    def _step(self, where: str) -> None:
        seen, effects = self.seen, self.state.effects
        steps = {
            "back": seen.step - 1,
            "on": seen.step + 1,
            "own-back": seen.own_play(-1),
            "own-on": seen.own_play(1),
        }
        if where in steps:
            seen.go_to(seen.index, steps[where])
        else:
            seen.go_to(*map(int, where.split("/")))
            effects.reveal(["moves"])
            effects.ask("focus", "#moves-title")
        effects.say(describe_step(seen, has_labels=self._display.has_labels))
        lines = [f"line-{step.move.line}" for step in seen.played.history[seen.step :][:1]]
        effects.reveal(["shown-better", "shown-played", *lines])

    @action("try-again")
    def _try_again(self, position: str) -> None:
        index, steps = map(int, position.split("/"))
        practice = self.seen.match.practice(index, steps, self.seen.seat)
        self.state.show_over(sit_down(self.state, practice))

    @action("leave-review")
    def _leave(self) -> None:
        self.state.go_back()
