"""Does the review rank the levels in order, and how long does Expert think?"""

import json
import subprocess
from pathlib import Path
from statistics import fmean, quantiles

from chickenfoot import ClassicRules, Game, Rules, TrainRules, create_bot
from chickenfoot.app.model.table import Table
from chickenfoot.bots.position import Position
from chickenfoot.coach.mistakes import mistakes_in, points_lost
from chickenfoot.coach.review import review_round
from chickenfoot.engine import Move
from chickenfoot.games import strategy_for
from chickenfoot.lab.series import average
from tests.bots.tables import NAMES

ROOT = Path(__file__).parents[2]
TABLES = [(rules, players) for rules in (Rules(), TrainRules()) for players in (2, 4)]
TABLES += [(rules, rules.table_sizes[0]) for rules in ClassicRules.presets().values()]
TABLES += [(ClassicRules(style="fives", partners=True), 4), (ClassicRules(top=9), 4)]
# These are only timed.
BIG_TABLES = [
    (Rules(top=15, hand_size=12), 10),
    (Rules(top=15, draws="until"), 2),
    (TrainRules(top=15), 10),
    (TrainRules(top=15, draws="until", doubles="anywhere"), 2),
]
ROUNDS = 13

# Processor time, unlike the time on the wall, hardly depends on what else the machine is doing.
IN_PYODIDE = """
import { loadPyodide } from "pyodide";
const env = { PYTHONDONTWRITEBYTECODE: "1" };
const pyodide = await loadPyodide({ env, indexURL: "node_modules/pyodide/" });
pyodide.mountNodeFS("/project", ".");
pyodide.FS.chdir("/project");
pyodide.globals.set("clock", () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6);
console.log(pyodide.runPython("from tests.bench.coach import *; json.dumps(timings(clock))"));
"""


def rounds_played(choose, rules, players, count=ROUNDS):
    """Rounds in which `choose` moves for seat 0 against Normal, from as many games as it takes."""
    rounds, normal, code = [], create_bot("normal"), "coach-bench"
    while len(rounds) < count:
        game = Game.new(players, code, rules=rules)
        while not (game.is_over or (game.round.is_over and len(game.rounds) == count)):
            table = game.next_round() if game.round.is_over else game.round
            table.play((normal.choose if table.turn else choose)(table.observe(table.turn)))
        rounds, code = [*rounds, *game.rounds], f"coach-bench-{len(rounds)}"
    return rounds[:count]


def title(rules, players):
    return Table.solo(rules, players - 1, "normal").describe()


def enough_rounds(rules):
    """A round of classic dominoes has few choices."""
    return 3 * ROUNDS if rules.goal else ROUNDS


def large_hands(size=27):
    """The turns of a game of Mexican Train, each with its hand topped up from the boneyard."""
    for played in rounds_played(create_bot("normal").choose, TrainRules(), 2):
        table = played.rewound(0)
        for seat, move in played.history:
            seen, missing = table.observe(seat), size - len(table.hands[seat])
            if seat == 0 and missing <= seen.boneyard_size:
                hand = (*seen.hand, *table.boneyard[:missing])
                lines = Position.of(seen).board.open_lines(seat)
                moves = [Move(t, line.label) for t in hand for line in lines if line.end in t]
                if len(moves) > 1:
                    yield seen._replace(
                        hand=hand,
                        hand_sizes=(size, seen.hand_sizes[1]),
                        boneyard_size=seen.boneyard_size - missing,
                        legal_moves=tuple(moves),
                        choices=tuple(zip(moves)),
                    )
            table.play(move)


def reviewed(table):
    work = review_round(table, 0, strategy_for, NAMES)
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value


def timings(clock):
    """For each table: the seconds of each Expert move that is not forced."""
    expert = create_bot("expert")

    def timed(work, argument, seconds):
        start = clock()
        result = work(argument)
        seconds.append(clock() - start)
        return result

    def measure(rules, players):
        moves = []

        def choose(observation):
            return timed(expert.choose, observation, moves if observation.legal_moves[1:] else [])

        rounds_played(choose, rules, players, enough_rounds(rules))
        return moves

    with_large_hands = []
    for seen in large_hands():
        timed(expert.choose, seen, with_large_hands)
    return [measure(*table) for table in TABLES + BIG_TABLES], with_large_hands


def print_ranking():
    print("Review of rounds against Normal; means a round, with the 95% interval of the cost")
    for rules, players in TABLES:
        print(title(rules, players))
        costs = []
        for level in ("easy", "normal", "expert"):
            # Not the coach's own seed, with which Expert would agree with it by definition.
            tables = rounds_played(
                create_bot(level, seed=1).choose, rules, players, enough_rounds(rules)
            )
            reviews = [reviewed(table) for table in tables]
            choices = fmean(len(review.choices) for review in reviews)
            mistakes = fmean(len(mistakes_in(review)) for review in reviews)
            cost = average([points_lost([review]) for review in reviews])
            print(
                f"  {level:6}: {choices:4.1f} choices, "
                f"{mistakes:4.1f} mistakes, {cost.mean:4.1f} points lost "
                f"({cost.low:.1f} to {cost.high:.1f})",
                flush=True,
            )
            costs.append(cost.mean)
        if not costs[0] > costs[1] > costs[2]:
            raise SystemExit("The review does NOT rank Easy below Normal below Expert.")
    print("The review ranks Easy below Normal below Expert.")


def summed_up(moves):
    return (
        f"{len(moves)} Expert moves, mean {fmean(moves):.3f} s, "
        f"95th percentile {quantiles(moves, n=20)[-1]:.2f} s, most {max(moves):.2f} s"
    )


def print_timings():
    command = ["node", "--input-type=module", "--eval", IN_PYODIDE]
    measured, with_large_hands = json.loads(subprocess.check_output(command, cwd=ROOT))
    print("Processor time in Pyodide under Node")
    for (rules, players), moves in zip(TABLES + BIG_TABLES, measured, strict=True):
        print(f"  {title(rules, players)}: {summed_up(moves)}")
    print(f"  Mexican Train, 27 tiles in hand: {summed_up(with_large_hands)}")


def main():
    print_ranking()
    print_timings()
