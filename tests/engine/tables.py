"""Rounds with chosen tiles."""

from chickenfoot import Round, Rules
from chickenfoot.engine import full_set


def deal(*hands, draws="", center=None, first=0, **options):
    """Each hand is text. The boneyard starts with `draws`, then has the rest of the set."""
    hands = [hand.split() for hand in hands]
    rules = Rules(hand_size=len(hands[0]), **options)
    center = rules.top if center is None else center
    taken = {tile for hand in hands for tile in hand} | set(draws.split())
    if rules.opening == "set-aside":
        taken.add(f"{center}-{center}")
    rest = [str(tile) for tile in full_set(rules.top) if str(tile) not in taken]
    return Round.from_deal(center, hands, draws.split() + rest, first, rules=rules)


def play(table, moves):
    for move in moves.split():
        table.play(move)
    return table


def legal(table):
    return " ".join(map(str, table.legal_moves()))


def opened(first, second, **options):
    """Two players have filled four legs, which end in 1, 2, 3 and 4. Seat 0 is to move."""
    top = options.get("top", 12)
    table = deal(f"1-{top} 3-{top} {first}", f"2-{top} 4-{top} {second}", legs=4, **options)
    return play(table, " ".join(f"{leg}-{top}@{leg}" for leg in range(1, 5)))
