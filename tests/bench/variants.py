"""Do the levels keep their order under the rules that people play at home?"""

import os

from chickenfoot import Rules, TrainRules, games
from chickenfoot.lab.series import Series
from chickenfoot.lab.workers import workers
from tests.bench.ladder import told, wins

# Each table, and how many games Expert plays there. A longer game needs fewer.
TABLES = {
    "Jamaican": (games.preset("classic", "jamaican"), 40),
    "Dominican": (games.preset("classic", "dominican"), 120),
    "Puerto Rican": (games.preset("classic", "puerto-rican"), 80),
    "Cuban": (games.preset("classic", "cuban"), 200),
    "Chicken Foot, double-15": (Rules(top=15), 20),
    "Mexican Train, double-15": (TrainRules(top=15), 120),
    "Mexican Train, doubles anywhere": (TrainRules(doubles="anywhere"), 100),
}
NORMALS_GAMES = 200


def main():
    with workers(os.cpu_count()) as pool:
        for name, (rules, count) in TABLES.items():
            for bots, played in (("normal", "easy"), NORMALS_GAMES), (("expert", "normal"), count):
                won = wins(pool, Series(bots, rules, seed=1, players=rules.table_sizes[0]), played)
                print(f"{name}: {' beats '.join(bots)} in {told(won, played)}", flush=True)
