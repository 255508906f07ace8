"""The coach's screen: a player's habits in one game, and their puzzles."""

from collections.abc import Iterator

from chickenfoot import games
from chickenfoot.app.kit import html
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.errors import as_clause
from chickenfoot.app.kit.html import el
from chickenfoot.app.kit.slices import STUDY_SLICES, Job
from chickenfoot.app.model.notebook import Puzzle
from chickenfoot.app.model.table import Table
from chickenfoot.app.session.state import Due, Page, Screen, State
from chickenfoot.app.storage import saves
from chickenfoot.app.study import lessons
from chickenfoot.app.study.notes import entry_for, study_round
from chickenfoot.app.study.puzzle import set_puzzle
from chickenfoot.app.study.seeding import seeded_puzzle
from chickenfoot.language import tr


class Coach(Screen):
    """While it is open, it goes over any recent games that were never reviewed."""

    def __init__(self, state: State, game: str) -> None:
        super().__init__(state, game)
        self._studying = Job(self._study(), may_cut_short=False)
        self._seeding: Job[float] | None = None

    def view(self) -> Page:
        book = self.state.profile.notebook(self.game)
        progress = None if self._studying.is_done else self._studying.answer
        cards = el(
            "div.pair",  # The button is first, where no finding can push it from under a finger.
            lessons.puzzles(book, is_seeding=bool(self._seeding)),
            lessons.habits(book, games.habits(self.game), progress),
        )
        title = tr("{game} coach", game=games.TITLES[self.game]())
        return Page(html.screen("coach", title, "up", cards))

    def look(self) -> object:
        return self._studying.answer, self._studying.is_done, self._seeding

    def due(self) -> Due:
        has_work = not self.state.dialog and (self._seeding or not self._studying.is_done)
        return Due(self._work if has_work else None)

    def _work(self) -> None:
        if self._seeding:
            self._seeding.advance(STUDY_SLICES)
        else:
            self._studying.advance(STUDY_SLICES)
            if self._studying.is_done and self._studying.answer:
                self.state.effects.say(tr("The coach has been over your recent games."))

    def _study(self) -> Iterator[lessons.Progress | None]:
        """Yields how far it has got. The latest game comes first."""
        yield None
        profile, game = self.state.profile, self.game
        recent = [*reversed(profile.stats(game).past)]
        for number, past in enumerate(recent, 1):
            moves, entry = past.save.get("moves"), entry_for(profile, game, past.id)
            rounds = range(len(moves) if isinstance(moves, list) else 0)
            wanted = [n for n in rounds if profile.notebook(game).wants(entry, n)]
            if not wanted or Table.from_key(past.table).is_company:
                continue
            try:
                match = saves.open_past(past)
            except ValueError:
                continue  # Its Review button says why.
            for index in wanted:
                progress = lessons.Progress(number, len(recent), index + 1)
                yield from (progress for _ in study_round(profile, match, index))

    @action("puzzle")
    def _set_puzzle(self) -> None:
        book = self.state.profile.notebook(self.game)
        if book.puzzles:
            self._open(book.puzzles[0])
        elif not self._seeding:
            self._seeding = Job(self._seed(book.seeded), may_cut_short=False)
            self.state.effects.say(tr("Setting up a puzzle."))

    def _seed(self, number: int) -> Iterator[float]:
        yield 0.0
        puzzle = yield from seeded_puzzle(self.state.settings.standard_table(self.game), number)
        self._seeding = None
        self._open(puzzle)

    def _open(self, puzzle: Puzzle) -> None:
        state = self.state
        try:
            set_puzzle(state, self.game, puzzle, self._set_puzzle)
        except ValueError as error:
            book = state.profile.notebook(self.game)
            state.profile.keep_notebook(self.game, book.without(puzzle))
            state.error = tr(
                "That puzzle is damaged, and has been dropped: {cause}.", cause=as_clause(error)
            )
