"""Rounds with chosen tiles."""

from chickenfoot import Round, Rules


def deal(*hands, draws="", center=None, first=0, kind=Rules, **options):
    """Each hand is text. The boneyard starts with `draws`, then has the rest of the set."""
    hands = [hand.split() for hand in hands]
    rules = kind(hand_size=len(hands[0]), **options)
    center = rules.center(0) if center is None else center
    taken = {tile for hand in hands for tile in hand} | set(draws.split())
    rest = [str(tile) for tile in rules.tiles_to_deal(center) if str(tile) not in taken]
    return Round.from_deal(center, hands, draws.split() + rest, first, rules=rules)


def play(table, moves):
    for move in moves.split():
        table.play(move)
    return table


def legal(table):
    return " ".join(map(str, table.legal_moves()))


def told(table, count):
    """The last events, each as its facts joined by spaces."""
    return [" ".join(str(fact) for fact in e if fact is not None) for e in table.events[-count:]]


def finish_round(game):
    while not game.round.is_over:
        game.round.play(game.round.legal_moves()[0])
    return game


def finish(game):
    while not finish_round(game).is_over:
        game.next_round()
    return game
