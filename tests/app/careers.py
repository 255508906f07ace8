"""Players with games behind them."""

from functools import cache

from chickenfoot import create_bot, games
from chickenfoot.app.model.daily import daily_code, daily_table
from chickenfoot.app.model.match import Match
from tests.app.saved import TODAY, finished, new_match, storage_with
from tests.app.tab import Tab


def played_by(level, match):
    """To its end, with `level` in the person's seat and the others as the page seeds them."""
    game = match.game
    while not game.is_over:
        if game.round.is_over:
            match.next_round()
        seat = game.round.turn
        bot = create_bot(match.table.seats[seat].level or level, seed=seat)
        match.play(bot.choose(game.round.observe(seat)))
    return match


def results(pattern, level="casual", game="foot"):
    """Short games for two: a win for each W in `pattern`, and a loss for each L."""
    rules = {"target": 50} if game == "classic" else {"rounds": 1, "top": 6, "hand_size": 7}
    matches = (finished(new_match(f"run-{n}", 1, level, game, **rules)) for n in range(999))
    wanted = {"W": (0,), "L": (1,)}
    return [next(m for m in matches if m.game.winners() == wanted[letter]) for letter in pattern]


def daily(day=TODAY, game="foot", *, is_late=False):
    return Match.new(daily_table(game), daily_code(day), daily=None if is_late else day)


@cache
def studied(game="foot"):
    """Storage after two careless games that the coach has been over. Copy it to change it."""
    rules = vars(games.standard(game).quick()) | ({} if game == "classic" else {"rounds": 2})
    matches = [played_by("easy", new_match(f"s{n}", 1, "normal", game, **rules)) for n in range(2)]
    if game == "train":  # Where Easy is seldom careless.
        matches = [finished(new_match(f"s{n}", 3, "normal", game, rounds=1)) for n in range(2)]
    return Tab(storage_with(*matches)).tap("more").tap("coach").settle().store
