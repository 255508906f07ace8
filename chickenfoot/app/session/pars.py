"""The pars of daily deals. They are found between taps, whatever screen is up by then."""

from collections.abc import Generator, Iterator

from chickenfoot.app.kit.slices import Job
from chickenfoot.app.model.daily import daily_code, daily_table
from chickenfoot.app.model.match import Match
from chickenfoot.app.storage.profile import Profile
from chickenfoot.games import create_bot
from chickenfoot.games.game import Game

Daily = tuple[str, str]  # A game and a date.


class Pars:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._jobs: dict[Daily, Job[int | None]] = {}
        self.news = 0  # Goes up whenever one is found or kept.

    def of(self, match: Match) -> int | None:
        """None until it is known."""
        return self._known(match.slot.game, match.deal_day or "")

    def _known(self, game: str, day: str) -> int | None:
        kept, job = self._profile.stats(game).days.get(day), self._jobs.get((game, day))
        return kept.par if kept and kept.par is not None else job.answer if job else None

    def due(self, shown: list[Daily]) -> Daily | None:
        """The next to work on: one on screen, or one that was, and whose day has a result."""
        for daily in shown:
            if daily not in self._jobs:
                self._jobs[daily] = Job(_par(*daily), may_cut_short=False)
        for game, day in (*shown, *self._jobs):
            kept = self._profile.stats(game).days.get(day)
            if (
                kept.par is None
                if kept
                else (game, day) in shown and self._known(game, day) is None
            ):
                return game, day
        return None

    def work(self, daily: Daily) -> None:
        """One slice. A par is kept with its day's result, once there is one."""
        job, (game, day) = self._jobs[daily], daily
        if job.answer is None:
            job.advance()
        if job.answer is not None:
            self.news += 1
            if day in self._profile.stats(game).days:
                self._profile.keep_par(game, day, job.answer)


def _par(game: str, day: str) -> Iterator[int | None]:
    """`daily.about_par` says what it is."""
    yield None
    table = daily_table(game)
    totals = [(yield from _expert_total(game, day, table.people[0]))]
    if not (table.rules.all_hands_score or totals[0]):
        for seat in range(1, len(table.seats)):
            totals.append((yield from _expert_total(game, day, seat)))
        yield max(1, sum(totals) // len(totals))
    else:
        yield totals[0]


def _expert_total(name: str, day: str, own: int) -> Generator[None, None, int]:
    """The other seats are seeded as the referee seeds them. No thought is cut short."""
    table = daily_table(name)
    game, seats = Game.new(len(table.seats), daily_code(day), rules=table.rules), len(table.seats)
    levels = ["expert" if seat == own else table.level or "" for seat in range(seats)]
    bots = [create_bot(level, seed=seat) for seat, level in enumerate(levels)]
    while not game.is_over:
        played = game.next_round() if game.round.is_over else game.round
        for thought in bots[played.turn].think(played.observe(played.turn)):
            move = thought
            yield None
        played.play(move)
    return game.totals()[own]
