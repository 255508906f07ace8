"""Can a child beat Easy, how far apart are the levels, and does a player's rating settle?"""

import os
from itertools import accumulate, pairwise
from math import log10
from statistics import fmean, stdev

from chickenfoot import ClassicRules, Game, Rules, TrainRules, create_bot, games
from chickenfoot.app.model.rating import Rating, Showing, beaten, suggested_level
from chickenfoot.app.model.settings import Settings
from chickenfoot.bots.levels import LEVELS
from chickenfoot.lab.series import Series, share
from chickenfoot.lab.workers import workers
from tests.bots import children

TABLES = {
    "foot": [Rules()],
    "train": [TrainRules()],
    "classic": [ClassicRules(style=style) for style in ("draw", "block", "fives")],
}
GAMES = {"casual": 600, "normal": 600, "skilled": 300, "strong": 300, "expert": 300}
CAREERS, CAREER_GAMES = 6, 50


def wins(pool, series, count):
    """The first bot's share."""
    return share([one.wins[0] for one in pool.map(series.play_game, range(count))])


def told(won, count):
    return f"{won.mean:.1%} ({won.low:.1%} to {won.high:.1%}) of {count}"


def print_children(pool, name):
    """Games for two are of full length. At the table for four they are as Play deals them."""
    rules = children.GAMES[name]
    for_two, for_four = (1000, 2000) if rules.goal else (400, 600)
    matches = [("easy", *child) for child in children.at(rules).items()]
    for level, habit, child in [*matches, ("casual", "first line", "heaviest")]:
        if 2 in rules.table_sizes:
            won = wins(pool, Series((level, child), rules, seed=0, players=2), for_two)
            print(f"{name}: {level} beats heaviest, {habit}, in {told(won, for_two)}", flush=True)
        bots = child, *[level] * (len(rules.sides(4)) - 1)
        dealt = rules if rules.goal else rules.quick()
        won = wins(pool, Series(bots, dealt, seed=0, players=4), for_four)
        print(
            f"{name} for four: heaviest, {habit}, beats {level} in {told(won, for_four)}",
            flush=True,
        )


def print_steps(pool, game):
    gaps = {level: [] for level in GAMES}
    for rules in TABLES[game]:
        for lower, level in pairwise(LEVELS):
            series = Series((level, lower), rules, seed=0, players=2)
            won = wins(pool, series, GAMES[level])
            gaps[level].append(400 * log10(won.mean / (1 - won.mean)))
            print(
                f"{game} {getattr(rules, 'style', '')}: {level} beats {lower} "
                f"in {told(won, GAMES[level])}",
                flush=True,
            )
    ratings = dict(zip(LEVELS, accumulate(map(fmean, gaps.values()), initial=0), strict=True))
    anchored = {level: round(1500 + ratings[level] - ratings["normal"]) for level in ratings}
    print(f"{game} ratings: {anchored}\n  shipped: {games.scale(game).ratings}", flush=True)


def career(game, level, number, count=CAREER_GAMES):
    """The ratings of a newcomer who plays as `level` does, at the table that Play deals.

    They take every step that the page suggests.
    """
    settings, form, ratings = Settings(), [], [Rating.first(game)]
    for index in range(count):
        table = settings.standard_table(game)
        played = Game.new(len(table.seats), f"career-{level}-{number}-{index}", rules=table.rules)
        bots = [create_bot(seat.level or level, seed) for seed, seat in enumerate(table.seats)]
        while not played.is_over:
            now = played.next_round() if played.round.is_over else played.round
            now.play(bots[now.turn].choose(now.observe(now.turn)))
        ratings.append(ratings[-1].after(table, played.outcome))
        form = [*form, Showing(table.level, beaten(table, played.outcome), helped=False)][-5:]
        settings.choose_level(game, suggested_level(form, table.level) or table.level)
    return ratings[1:]


def print_careers(pool, game):
    for level in ("easy", "normal", "strong"):
        pending = [pool.submit(career, game, level, number) for number in range(CAREERS)]
        careers = [one.result() for one in pending]
        last = [ratings[-1].value for ratings in careers]
        provisional = fmean(sum(one.is_provisional for one in ratings) for ratings in careers)
        print(
            f"{game}: {level}, rated {games.scale(game).ratings[level]}, ends at {fmean(last):.0f} "
            f"with a spread of {stdev(last):.0f}; the page gives its deviation as "
            f"{careers[0][-1].deviation:.0f}, and {provisional:.0f} games are provisional",
            flush=True,
        )


def main():
    with workers(os.cpu_count()) as pool:
        for name in children.GAMES:
            print_children(pool, name)
        for game in TABLES:
            print_steps(pool, game)
            print_careers(pool, game)
