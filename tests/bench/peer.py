"""Two Experts against two players from the `dominoes` package, in partner Block."""

import random
from math import sqrt
from statistics import fmean, quantiles, stdev
from time import process_time

import dominoes

from chickenfoot import ClassicRules, Round, create_bot
from chickenfoot.engine import dealing
from chickenfoot.lab.workers import workers

DEALS = 1000
# No round reaches the target, so each stands alone.
RULES = ClassicRules(style="block", partners=True, count="all", target=500)


def play_round(number, expert_side, expert):
    """The package keeps a game of its own in step, which also checks every move and the score.

    Returns the Experts' points and the peers', and the seconds of each side's choices.
    """
    random.seed(f"peer-{number}")  # The package samples with the module's generator.
    deal = dealing.cut(dealing.shuffle(f"peer-{number}", RULES, 0), RULES, 4, 0)
    table = Round(deal._replace(first=number % 4), RULES)
    twin = dominoes.Game.new(starting_player=table.turn)
    twin.hands = [dominoes.Hand(dominoes.Domino(*tile) for tile in hand) for hand in deal.hands]
    twin.valid_moves = tuple((tile, True) for tile in twin.hands[table.turn])
    search = dominoes.players.probabilistic_alphabeta(start_move=12, sample_size=20)
    seconds = ([], [])
    while not table.is_over:
        seen = table.observe(table.turn)
        if not seen.legal_moves[0].tile:
            table.play("pass")
            continue
        assert twin.turn == table.turn
        ends = (twin.board.right_end(), twin.board.left_end()) if twin.board else (None, None)
        theirs = {
            (frozenset((d.first, d.second)), ends[left]): (d, left) for d, left in twin.valid_moves
        }
        plays = {m: theirs[frozenset(m.tile), seen.end_of(m.line)] for m in seen.legal_moves}
        is_peer, start = table.turn % 2 != expert_side, process_time()
        if is_peer:
            dominoes.players.bota_gorda(twin)
            search(twin)
            move = next(move for move in plays if plays[move] == twin.valid_moves[0])
        else:
            move = expert.choose(seen)
        if len(seen.choices) > 1:
            seconds[is_peer].append(process_time() - start)
        table.play(move)
        twin.make_move(*plays[move])
    scores = table.scores()
    assert twin.result.points == scores[0] - scores[1]
    return (scores[expert_side], scores[1 - expert_side]), seconds


def play_deal(number):
    return [play_round(number, side, create_bot("expert")) for side in (0, 1)]


def report(deals):
    rounds = [played for deal in deals for played in deal]
    print(f"{len(deals)} deals, each played from both sides; times are CPython's, for real choices")
    for side, name in enumerate(("Expert", "dominoes")):
        points = fmean(scores[side] for scores, _ in rounds)
        times = [time for _, seconds in rounds for time in seconds[side]]
        print(
            f"  {name:8}: {points:.2f} points a round; {fmean(times):.3f} s a move, "
            f"95th percentile {quantiles(times, n=20)[-1]:.3f}"
        )
    leads = [fmean(ours - theirs for (ours, theirs), _ in deal) for deal in deals]
    lead, error = fmean(leads), stdev(leads) / sqrt(len(leads))
    print(f"  Expert leads by {lead:.2f} a round, standard error {error:.2f} (budget: twice that)")


def main():
    with workers(2) as pool:
        report([*pool.map(play_deal, range(DEALS))])
