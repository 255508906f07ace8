"""A review on screen: its progress, and the position being looked at."""

from collections.abc import Iterator

from chickenfoot.app.kit.slices import Job
from chickenfoot.app.model.match import Match
from chickenfoot.coach.mistakes import Mistake, mistakes_in
from chickenfoot.coach.review import Choice, RoundReview, review_round
from chickenfoot.engine import Observation
from chickenfoot.games import strategy_for
from chickenfoot.games.game import Round


class Reviewing:
    def __init__(self, match: Match, rounds: range, seat: int) -> None:
        self.match = match
        self.rounds = rounds
        self.seat = seat
        self._positions: dict[tuple[int, int], Observation] = {}
        self.reviews: list[RoundReview] = []
        self.job = Job(self._review_all(), may_cut_short=False)
        self.go_to(rounds[0], 0)

    @property
    def played(self) -> Round:
        return self.match.game.rounds[self.index]

    @property
    def percent(self) -> int:
        return 100 if self.job.is_done else int(self.job.answer * 100)

    @property
    def review(self) -> RoundReview | None:
        """Of the round in view. None until that round is reviewed."""
        place = self.rounds.index(self.index)
        return self.reviews[place] if place < len(self.reviews) else None

    @property
    def choices(self) -> dict[int, Choice] | None:
        """The graded choices of the round in view, by step. None until that round is reviewed."""
        return {choice.step: choice for choice in self.review.choices} if self.review else None

    @property
    def mistakes(self) -> list[Mistake]:
        return mistakes_in(self.review) if self.review else []

    def go_to(self, index: int, step: int) -> None:
        """Show round `index` as it stood just before move number `step`."""
        self.index = index
        self.step = max(0, min(step, len(self.played.history)))
        self.position = self.played.rewound(self.step).observe(self.seat)

    def position_at(self, index: int, step: int) -> Observation:
        """For the few positions that every view shows."""
        if (index, step) not in self._positions:
            self._positions[index, step] = (
                self.match.game.rounds[index].rewound(step).observe(self.seat)
            )
        return self._positions[index, step]

    def own_play(self, direction: int) -> int:
        """The step of this seat's next or previous play, or else that end of the round."""
        history = self.played.history
        steps = range(self.step + direction, len(history) if direction > 0 else -1, direction)
        own = (n for n in steps if history[n].seat == self.seat and history[n].move.tile)
        return next(own, len(history) if direction > 0 else 0)

    def _review_all(self) -> Iterator[float]:
        yield 0.0
        for done, index in enumerate(self.rounds):
            steps = review_round(self.match.game.rounds[index], self.seat, strategy_for)
            try:
                while True:
                    yield (done + next(steps)) / len(self.rounds)
            except StopIteration as finished:
                self.reviews.append(finished.value)
