"""A review on screen: its progress, and the position being looked at."""

from collections.abc import Iterator
from functools import partial

from chickenfoot.app.kit.slices import Job
from chickenfoot.app.model.match import Match
from chickenfoot.app.storage.profile import Profile
from chickenfoot.app.study.notes import take_notes
from chickenfoot.coach.mistakes import Mistake, mistakes_in, slip_of
from chickenfoot.coach.progress import within
from chickenfoot.coach.review import Choice, RoundReview, review_round
from chickenfoot.engine import Observation
from chickenfoot.games import strategy_for
from chickenfoot.games.game import Round


class Reviewing:
    def __init__(self, match: Match, rounds: range, seat: int, profile: Profile) -> None:
        self.match = match
        self.rounds = rounds
        self.seat = seat
        self._positions: dict[tuple[int, int], Observation] = {}
        self._profile = profile
        self._reviews: dict[int, RoundReview] = {}
        self._graded: dict[int, list[Choice]] = {index: [] for index in rounds}
        self.found: list[tuple[int, Choice]] = []  # The slips so far, with their rounds.
        self.job = Job(self._review_all(), may_cut_short=False)
        self.go_to(rounds[0], 0)

    @property
    def played(self) -> Round:
        return self.match.game.rounds[self.index]

    @property
    def percent(self) -> int:
        """In fives, since drawing the screen takes longer than several slices of the work."""
        return 100 if self.is_ready else 5 * int(self.job.answer * 20)

    @property
    def is_ready(self) -> bool:
        """The job goes on after this, to write the coach's notes."""
        return len(self._reviews) == len(self.rounds)

    @property
    def reviews(self) -> dict[int, RoundReview]:
        """Of the rounds that are done, in order."""
        return dict(sorted(self._reviews.items()))

    @property
    def graded(self) -> int:
        return sum(map(len, self._graded.values()))

    @property
    def choices(self) -> dict[int, Choice]:
        """Those of the round in view that have been graded, by step."""
        return {choice.step: choice for choice in self._graded[self.index]}

    @property
    def mistakes(self) -> list[Mistake]:
        """In the round in view, so far."""
        return mistakes_in(RoundReview(tuple(sorted(self._graded[self.index], key=_step)), 0))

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
        """The round that went worst goes first, as the likeliest to have something to find."""
        yield 0.0
        rounds, names = self.match.game.rounds, self.match.table.words.names
        scores = {index: rounds[index].scores()[self.seat] for index in self.rounds}
        worst_first = sorted(scores, key=scores.__getitem__, reverse=self.played.rules.lowest_wins)
        for done, index in enumerate(worst_first):
            note = partial(self._note, index)
            steps = review_round(rounds[index], self.seat, strategy_for, names, note)
            share = 1 / len(self.rounds)
            self._reviews[index] = yield from within(steps, done / len(self.rounds), share)
        yield 1.0
        for index, review in self.reviews.items():
            yield from take_notes(self._profile, self.match, index, review)

    def _note(self, index: int, choice: Choice) -> None:
        self._graded[index].append(choice)
        is_new = all((n, slip_of(one)) != (index, slip_of(choice)) for n, one in self.found)
        if choice.is_mistake and is_new:
            self.found.append((index, choice))


def _step(choice: Choice) -> int:
    return choice.step
