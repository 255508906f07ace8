"""Writing a reviewed round into the coach's notebook."""

from collections.abc import Iterator

from chickenfoot.app.model.match import Match
from chickenfoot.app.model.notebook import Puzzle, Studied
from chickenfoot.app.storage import puzzles
from chickenfoot.app.storage.profile import Profile
from chickenfoot.coach.comparing import stands_out
from chickenfoot.coach.habits import chances_in
from chickenfoot.coach.mistakes import mistakes_in
from chickenfoot.coach.review import RoundReview, review_round
from chickenfoot.games import strategy_for


def study_round(profile: Profile, match: Match, index: int) -> Iterator[float]:
    played, names = match.game.rounds[index], match.table.words.names
    review = yield from review_round(played, match.table.people[0], strategy_for, names)
    yield from take_notes(profile, match, index, review)


def take_notes(profile: Profile, match: Match, index: int, review: RoundReview) -> Iterator[float]:
    """In slices. A round is noted once, and a game in company never: it has no one player."""
    game, seat = match.slot.game, match.table.people[0]
    entry = entry_for(profile, game, match.id)
    if match.table.is_company or not profile.notebook(game).wants(entry, index):
        return
    found = []
    for mistake in mistakes_in(review):
        choice = mistake.worst
        played = match.game.rounds[index].rewound(choice.step)
        if choice.habit and (
            yield from stands_out(played.observe(seat), choice.best, strategy_for)
        ):
            position = puzzles.write(match.table, played, choice.played, choice.best)
            found.append(Puzzle(profile.today, mistake.points, position))
    book = profile.notebook(game)
    if book.wants(entry, index):  # Another tab may have got there meanwhile.
        book = book.with_round(entry, index, chances_in(review))
        for puzzle in found:
            book = book.with_puzzle(puzzle)
        profile.keep_notebook(game, book)


def entry_for(profile: Profile, game: str, match_id: str) -> Studied:
    """A game that is still being played comes after all that are over."""
    stats = profile.stats(game)
    numbered = enumerate(stats.past, max(0, stats.games - len(stats.past)))
    numbers = (number for number, past in numbered if past.id == match_id)
    return Studied(match_id, next(numbers, stats.games))
