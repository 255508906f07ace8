"""A puzzle: one position at the table, where a move is judged and not made."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.notebook import Puzzle
from chickenfoot.app.play.screen import Play
from chickenfoot.app.session.state import State
from chickenfoot.app.storage import puzzles
from chickenfoot.app.study import comparison
from chickenfoot.app.study.words import move_words
from chickenfoot.bots.contrasts import Contrast
from chickenfoot.coach.counter import numbers_lacked
from chickenfoot.engine import Move
from chickenfoot.games import habits, strategy_for
from chickenfoot.phrases import listed, number


class Puzzling(Play):
    def __init__(self, state: State, game: str, puzzle: Puzzle, go_on: Callable[[], None]) -> None:
        """Raises ValueError if the puzzle is damaged. `go_on` sets the next one."""
        self._puzzle, self._go_on = puzzle, go_on
        self._is_marked = self._comes_back = self._was_nudged = False
        self._position, round_ = puzzles.read(game, puzzle.position)
        super().__init__(state, Match.at(self._position.table, round_, "Puzzle"))
        played = self._words(self._position.mistake)
        task = f"Find the better play. In your game it was {played}."
        self.tell(f"{task if puzzle.day else 'Find the best play.'} {self._clue()}".strip())

    def make(self, move: Move) -> None:
        seen, (*_, mistake, best) = self.driver.sight.seen, self._position
        is_right = move in seen.same_as(best)
        self._mark(is_solved=is_right)
        self.selection.lifted = self.selection.line = None
        self.driver.go_on_with([])  # Of a whole run that is laid, the first tile is the answer.
        if is_right:
            self._explain("That’s it!", mistake, move)
            self._perform({"sound": "cheer"})
            return
        fault = self._reason(move, best)
        told = f"It {fault.gave_away}." if fault else "By search, another play does clearly better."
        body = [
            comparison.play(self.scene.words, seen, move, "You tried", told, self.display),
            el(
                "div.actions",
                button("Try again", "close", kind="primary", autofocus=True),
                button("Show me", "answer"),
            ),
        ]
        self.state.open_dialog("verdict", "Not that one", lambda: body)

    def _give_a_tip(self) -> None:
        """A tip could give the answer away, and would be used up."""

    def _clue(self) -> str:
        """What the round has shown of the next player, which the position alone does not."""
        seen = self.driver.sight.seen
        follower = (seen.seat + 1) % len(seen.hand_sizes)
        lacked = listed([*map(number, numbers_lacked(seen)[follower])], "or")
        return lacked and f"{self.scene.words.names[follower]} is known to hold no {lacked}."

    def _reason(self, worse: Move, better: Move) -> Contrast | None:
        strategy = strategy_for(self.driver.sight.seen)
        return next(strategy.contrasts(worse, better, self.scene.words.names), None)

    def _hint(self, _: str) -> None:
        """First the advice that applies, which is free, and then the answer."""
        reason = self._reason(self._position.mistake, self._position.best)
        if self._was_nudged or not reason:
            self._show_answer("")
        else:
            self._was_nudged = True
            self.tell(f"{habits(self.game())[reason.habit].advice} Hint again gives the answer.")

    def _words(self, move: Move) -> str:
        seen, has_labels = self.driver.sight.seen, self.display.has_labels
        return move_words(self.scene.words, seen, move, has_labels=has_labels)

    def _mark(self, *, is_solved: bool) -> None:
        """Only the first answer counts."""
        profile, game = self.state.profile, self.game()
        if not self._is_marked:
            book = profile.notebook(game).after(self._puzzle, is_solved=is_solved)
            profile.keep_notebook(game, book)
            self._is_marked, self._comes_back = True, bool(self._puzzle.day) and not is_solved

    def _explain(self, title: str, worse: Move, better: Move) -> None:
        seen, words = self.driver.sight.seen, self.scene.words
        reason = self._reason(worse, better)
        verbs = ("You played" if self._puzzle.day else "Weaker:", "Best:")
        body: list[Node] = [
            *comparison.both(words, seen, (worse, better), verbs, reason, self.display),
            *[el("p.quiet", "It will come back, for you to solve at the first try.")]
            * self._comes_back,
            el(
                "div.actions",
                button("Next puzzle", "next-puzzle", kind="primary", autofocus=True),
                button("Done", "review"),
            ),
        ]
        self.state.open_dialog("answer", title, lambda: body)

    def _show_answer(self, _: str) -> None:
        self._mark(is_solved=False)
        self._explain("The answer", self._position.mistake, self._position.best)

    def _next(self, _: str) -> None:
        self.state.dialog = None
        self.state.go_back()
        self._go_on()

    actions: ClassVar[Mapping[str, Callable[[Any, str], None]]] = {
        **Play.actions,
        "hint": _hint,
        "answer": _show_answer,
        "next-puzzle": _next,
    }
