"""A puzzle: one position at the table, where a move is judged and not made."""

from collections.abc import Callable
from functools import partial
from typing import Any

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.notebook import Puzzle
from chickenfoot.app.play.player import Player
from chickenfoot.app.play.screen import sit_down
from chickenfoot.app.session.state import State
from chickenfoot.app.storage import puzzles
from chickenfoot.app.storage.puzzles import Problem
from chickenfoot.app.study import comparison
from chickenfoot.app.study.words import move_words, sentence
from chickenfoot.bots.contrasts import Contrast
from chickenfoot.coach.counter import numbers_lacked
from chickenfoot.engine import Move
from chickenfoot.games import habits, strategy_for
from chickenfoot.language import Phrase, tr
from chickenfoot.phrases import listed, number


def set_puzzle(state: State, game: str, puzzle: Puzzle, go_on: Callable[[], None]) -> None:
    """Raises ValueError if the puzzle is damaged. `go_on` sets the next one."""
    problem, played = puzzles.read(game, puzzle.position)
    match = Match.at(problem.table, played, Phrase("Puzzle"))
    state.show_over(sit_down(state, match, partial(Solver, puzzle, problem, go_on)))


class Solver(Player):
    def __init__(
        self, puzzle: Puzzle, problem: Problem, go_on: Callable[[], None], *seat: Any
    ) -> None:
        self._puzzle, self._problem, self._go_on = puzzle, problem, go_on
        self._is_marked = self._comes_back = self._was_nudged = False
        self._game = problem.table.rules.game
        super().__init__(*seat)
        self._set_the_task()

    def reword(self) -> None:
        super().reword()
        self._set_the_task()

    def _set_the_task(self) -> None:
        has_labels = self.scene.display.has_labels
        played = move_words(
            self.sight.words, self.sight.seen, self._problem.mistake, has_labels=has_labels
        )
        # For translators: {move} is as in "6-4 on a 4", or is "Stopping".
        own = tr("Find the better play. In your game it was {move}.", move=played)
        task = own if self._puzzle.day else tr("Find the best play.")
        self.tell(f"{task} {self._clue()}".strip())

    def make(self, move: Move) -> None:
        seen, (*_, mistake, best) = self.sight.seen, self._problem
        is_right = move in seen.same_as(best)
        self._mark(is_solved=is_right)
        self.select(lifted=None, line=None)
        self.referee.go_on_with([])  # Of a whole run that is laid, the first tile is the answer.
        if is_right:
            self._explain(tr("That’s it!"), mistake, move)
            self.perform({"sound": "cheer"})
            return
        self.state.open_dialog("verdict", Phrase("Not that one"), partial(self._verdict, move))

    def _verdict(self, move: Move) -> list[Node]:
        fault, scene = self._reason(move, self._problem.best), self.scene
        told = (
            sentence(fault.gave_away)
            if fault
            else tr("By search, another play does clearly better.")
        )
        return [
            comparison.play(scene.words, scene.seen, move, comparison.TRIED, told, scene.display),
            el(
                "div.actions",
                button(tr("Try again"), "close", kind="primary", autofocus=True),
                button(tr("Show me"), "answer"),
            ),
        ]

    def _give_a_tip(self) -> None:
        """A tip could give the answer away, and would be used up."""

    def _clue(self) -> str:
        """What the round has shown of the next player, which the position alone does not."""
        seen = self.sight.seen
        follower = (seen.seat + 1) % len(seen.hand_sizes)
        lacked = listed([*map(number, numbers_lacked(seen)[follower])], "or")
        name = self.scene.words.names[follower]
        # For translators: {numbers} is as in "3, 5 or blank".
        return lacked and tr("{name} is known to hold no {numbers}.", name=name, numbers=lacked)

    def _reason(self, worse: Move, better: Move) -> Contrast | None:
        strategy = strategy_for(self.sight.seen)
        return next(strategy.contrasts(worse, better, self.scene.words.names), None)

    @action("hint", Trait.POSITIONAL, Trait.CLOSES_MENU)
    def _hint(self) -> None:
        """First the advice that applies, which is free, and then the answer."""
        reason = self._reason(self._problem.mistake, self._problem.best)
        if self._was_nudged or not reason:
            self._show_answer()
        else:
            self._was_nudged = True
            advice = habits(self._game)[reason.habit].advice()
            self.tell(" ".join([advice, tr("Hint again gives the answer.")]))

    def _mark(self, *, is_solved: bool) -> None:
        """Only the first answer counts."""
        profile, game = self.state.profile, self._game
        if not self._is_marked:
            book = profile.notebook(game).after(self._puzzle, is_solved=is_solved)
            profile.keep_notebook(game, book)
            self._is_marked, self._comes_back = True, bool(self._puzzle.day) and not is_solved

    def _explain(self, title: str, worse: Move, better: Move) -> None:
        self.state.open_dialog("answer", title, partial(self._answer, worse, better))

    def _answer(self, worse: Move, better: Move) -> list[Node]:
        seen, words = self.sight.seen, self.scene.words
        reason = self._reason(worse, better)
        captions = (comparison.PLAYED if self._puzzle.day else comparison.WEAKER, comparison.BEST)
        return [
            *comparison.both(words, seen, (worse, better), captions, reason, self.scene.display),
            *[el("p.quiet", tr("It will come back, for you to solve at the first try."))]
            * self._comes_back,
            el(
                "div.actions",
                button(tr("Next puzzle"), "next-puzzle", kind="primary", autofocus=True),
                button(tr("Done"), "review"),
            ),
        ]

    @action("answer")
    def _show_answer(self) -> None:
        self._mark(is_solved=False)
        self._explain(tr("The answer"), self._problem.mistake, self._problem.best)

    @action("next-puzzle")
    def _next(self) -> None:
        self.state.dialog = None
        self.state.go_back()
        self._go_on()
