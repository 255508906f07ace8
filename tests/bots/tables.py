"""Seeded rounds under every house rule, for the tests of the bots and the coach."""

from random import Random

from chickenfoot import ClassicRules, Round, Rules, TrainRules
from chickenfoot.engine import dealing

# Between them: every value of every option, every number of seats, and empty boneyards.
FOOT_TABLES = {
    "standard-2": (Rules.presets()["standard"], 2),
    "standard-4": (Rules.presets()["standard"], 4),
    "double-9": (Rules.presets()["double-9"], 3),
    "children": (Rules.presets()["children"], 2),
    "holder": (Rules(top=9, hand_size=4, opening="holder", double_blank=25), 5),
    "no-boneyard": (Rules(top=9, legs=4, hand_size=9, dead_foot="close"), 6),
    "holder-no-boneyard": (Rules(top=6, hand_size=4, opening="holder", dead_foot="close"), 7),
    "eight": (Rules(hand_size=11, legs=4, double_blank=0), 8),
    "long-hands": (Rules(top=9, hand_size=21, dead_foot="close"), 2),
    "short-hands": (Rules(top=6, legs=4, hand_size=3), 2),
}
TABLES = FOOT_TABLES | {
    "ten": (Rules(top=15, hand_size=6, draws="until", opening="holder"), 10),
    "until": (Rules(top=6, legs=4, hand_size=5, draws="until", dead_foot="close"), 3),
    "train-anywhere": (TrainRules(top=6, hand_size=8, doubles="anywhere"), 3),
    "train-anywhere-chain": (TrainRules(top=9, doubles="anywhere", first_turn="chain"), 3),
    "train-ten": (TrainRules(top=15, hand_size=5, doubles="anywhere", draws="until"), 10),
    **{name: (ClassicRules.presets()[name], 4) for name in ("jamaican", "dominican", "cuban")},
    "puerto-rican": (ClassicRules.presets()["puerto-rican"], 4),
    "draw-bonuses": (ClassicRules(partners=True, hand_size=5, block="hand", all_pass=25), 4),
    "bonuses": (ClassicRules(hand_size=7, count="difference", all_pass=30, capicua=30), 4),
    "train": (TrainRules(), 4),
    "train-chain": (TrainRules(top=9, first_turn="chain", double_blank=50), 2),
    "train-small": (TrainRules(top=6, first_turn="chain", opening="holder"), 3),
    "train-eight": (TrainRules(top=9, double_blank=25), 8),
    "draw": (ClassicRules(), 2),
    "block-partners": (ClassicRules(style="block", partners=True, count="all"), 4),
    "block-2": (ClassicRules(style="block"), 2),
    "block-4": (ClassicRules(style="block"), 4),
    "fives-for-four": (ClassicRules(style="fives", partners=True, target=50), 4),
    "block-3": (ClassicRules(style="block", top=9, count="difference"), 3),
    "fives-3": (ClassicRules(style="fives"), 3),
    "fives-partners": (ClassicRules(style="fives", partners=True, top=9, target=50), 4),
}
NAMES = ("Ann", "Rusty", "Bo", "Cleo", "Dot", "Eve", "Flo", "Gus", "Hal", "Ivy")


def new_round(name, seed):
    rules, players = TABLES[name]
    index = seed % (rules.round_count or 1)
    deal = dealing.cut(dealing.shuffle(f"{name}-{seed}", rules, index), rules, players, index)
    # A game to a target has a leader in all but its first round.
    return Round(deal._replace(first=seed % players) if seed % 2 and rules.goal else deal, rules)


def turns(name, seeds):
    """One round for each seed, played at random, and yielded before every move."""
    for seed in seeds:
        table, source = new_round(name, seed), Random(seed)
        while not table.is_over:
            yield table
            moves = table.legal_moves()
            table.play(moves[int(source.random() * len(moves))])


def choices(name, seeds):
    """The turns that offer two or more different plays."""
    for table in turns(name, seeds):
        if len(table.legal_moves()) > 1 and len(table.observe(table.turn).choices) > 1:
            yield table


def finished(name, seed):
    *_, table = turns(name, [seed])
    return table


def rearranged(table, seat, source):
    """The same moves from another deal: tiles that `seat` has not seen change places."""
    unseen = table.observe(seat).unseen()
    best = table
    for _ in range(30):
        one, other = source.choice(unseen), source.choice(unseen)
        swap = {one: other, other: one}
        deal = best.deal
        trial = Round.from_deal(
            deal.center,
            [[swap.get(tile, tile) for tile in hand] for hand in deal.hands],
            [swap.get(tile, tile) for tile in deal.boneyard],
            deal.first,
            rules=table.rules,
        )
        if (
            trial.turn == table.rewound(0).turn
            and _follows(trial, table.history)
            and not trial.is_over
            and trial.turn == table.turn
        ):
            best = trial
    return best


def _follows(table, history):
    for seat, move in history:
        if table.turn != seat or move not in table.legal_moves():
            return False
        table.play(move)
    return True
