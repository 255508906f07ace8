"""About how long a game of classic dominoes lasts, as fitted to games between Normal players."""

from dataclasses import replace

from chickenfoot.games.classic.options import EARLY_BONUSES, ClassicOptions

# By how many play: rounds in a game, and turns in a round.
_LENGTHS: dict[str, dict[int, tuple[float, float]]] = {
    "draw": {2: (11, 18), 3: (7, 17), 4: (6, 20)},
    "block": {2: (16, 12), 3: (12, 14), 4: (10, 18)},
    "fives": {2: (4.5, 14), 3: (5.5, 14), 4: (5, 17)},
}
_PARTNERS_LENGTHS = {False: (8, 25), True: (2.3, 22)}  # By whether it is All Fives.
_ROUNDS_TO_SIX = {"six": 10, "six-love": 45}
_FOR_ALL_DOTS, _FOR_DOUBLE_9 = 1.6, 1.75  # How much more a round scores.


def usual_length(rules: ClassicOptions, players: int) -> tuple[float, float]:
    alone, sides = _LENGTHS[rules.style][players], len(rules.sides(players))
    rounds, turns = _PARTNERS_LENGTHS[rules.is_fives] if rules.partners else alone
    turns *= rules.tiles_each(players) / replace(rules, top=6, hand_size=None).tiles_each(players)
    if rules.counts_wins:
        return _ROUNDS_TO_SIX[rules.scoring], turns
    pace = rules.at_length(None).goal / rounds  # What the winner gains in a round.
    pace *= _FOR_ALL_DOTS ** (rules.count == "all") * _FOR_DOUBLE_9 ** (rules.top == 9)
    pace += (rules.capicua + rules.all_pass) / 4 / sides
    early = rules.early_bonus * sum(EARLY_BONUSES) / sides
    return max(1, (rules.goal - early) / pace), turns
