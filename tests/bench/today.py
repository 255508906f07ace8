"""How hard is each trophy? Are the daily puzzles sound, and how long does one take to open?"""

import json
import subprocess
from collections import Counter
from datetime import date, timedelta
from statistics import median
from time import process_time

from chickenfoot import ClassicRules, Rules, TrainRules, create_bot
from chickenfoot.app.model.feats import done_in, trophies
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.table import Table
from chickenfoot.app.today.puzzles import Puzzle
from chickenfoot.games import TITLES
from tests.app.today import proof
from tests.bench.coach import IN_PYODIDE, ROOT

YEAR = [str(date(2027, 1, 1) + timedelta(days)) for days in range(365)]
GAMES = 200
TABLES = [
    Table.solo(Rules().quick(), 3, "normal"),
    Table.solo(Rules().quick(), 1, "normal"),
    Table.solo(TrainRules().quick(), 3, "normal"),
    Table.solo(ClassicRules(), 1, "normal"),
    Table.solo(ClassicRules(style="fives"), 1, "normal"),
]


def played_out(table, code):
    """Normal plays every seat."""
    match, bot = Match.new(table, code), create_bot("normal")
    while not match.game.is_over:
        if match.game.round.is_over:
            match.next_round()
        else:
            match.play(bot.choose(match.game.round.observe(match.game.round.turn)))
    return match


def print_trophies():
    print(f"The share of {GAMES} games between Normal players that is good for each trophy")
    for table in TABLES:
        counts, slowest = Counter(), 0
        for number in range(GAMES):
            match, start = played_out(table, f"trophy-{number}"), process_time()
            counts.update(done_in(match))
            slowest = max(slowest, process_time() - start)
        every = trophies(None) | trophies(table.rules.game)
        shares = ", ".join(f"{one.title} {counts[name] / GAMES:.1%}" for name, one in every.items())
        print(f"  {table.describe()}: {shares}. Judged in at most {1000 * slowest:.1f} ms.")


def timings(clock):
    """For each game and day: the puzzle, and the seconds to set it and to solve it."""

    def measure(game, day):
        start, puzzle, middle = clock(), Puzzle.of(game, day), clock()
        found = [str(puzzle.played.hands), str(puzzle.best), puzzle.reason()]
        return found, middle - start, clock() - middle

    return {game: [measure(game, day) for day in YEAR] for game in TITLES}


def print_puzzles():
    script = IN_PYODIDE.replace("tests.bench.coach", "tests.bench.today")
    command = ["node", "--input-type=module", "--eval", script]
    there, here = json.loads(subprocess.check_output(command, cwd=ROOT)), timings(process_time)
    print("A year of puzzles: processor time in Pyodide under Node, the median and the most")
    for game, title in TITLES.items():
        found, *seconds = zip(*there[game], strict=True)
        if [*found] != [one[0] for one in here[game]]:
            raise SystemExit(f"CPython and Pyodide set DIFFERENT puzzles for {title}.")
        setting, solving = (f"{1000 * median(s):.0f} and {1000 * max(s):.0f} ms" for s in seconds)
        print(f"  {title}: set in {setting}, solved in {solving}")
    print("CPython and Pyodide agree on every position, answer and reason.")


def print_proofs():
    print("The whole book, with every legal move tried by a separate search")
    for game, title in TITLES.items():
        puzzles = [*proof.book(game)]
        sound = sum(map(proof.is_sound, puzzles))
        heaviest = sum(
            one.best == max(one.choices, key=lambda move: sum(move.tile)) for one in puzzles
        )
        print(f"  {title}: {sound} of {len(puzzles)} hold; the heaviest play solves {heaviest}")
        if sound < len(puzzles):
            raise SystemExit("A puzzle does NOT have one clearly best play.")


def main():
    print_trophies()
    print_proofs()
    print_puzzles()
