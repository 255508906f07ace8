"""What is remembered of the day's puzzles."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from chickenfoot.app.model.fields import Date, GameName
from chickenfoot.app.model.streak import DailyStreak, Run, in_order


class Answer(NamedTuple):
    day: Date
    is_solved: bool  # At any try.


class Answers(NamedTuple):
    latest: Mapping[GameName, Answer] = {}
    days: Annotated[DailyStreak, in_order] = DailyStreak()  # On which any was answered.

    def on(self, game: str, day: str) -> Answer | None:
        answer = self.latest.get(game)
        return answer if answer and answer.day == day else None

    def after(self, game: str, answer: Answer) -> "Answers":
        """A puzzle that was solved stays so."""
        if self.on(game, answer.day) == Answer(answer.day, is_solved=True):
            return self
        return Answers({**self.latest, game: answer}, self.days.joined([Run(answer.day, 1)]))
