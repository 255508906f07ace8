"""Every reason is checked by making the move in the engine and looking at the table."""

import re
from collections import Counter

import pytest

from chickenfoot import IllegalMoveError, create_bot
from chickenfoot.bots.plays import distinct_plays
from chickenfoot.coach.hint import hint
from chickenfoot.coach.reasons import Reasons
from chickenfoot.engine import LineState
from tests.bots.tables import TABLES, new_round, turns


class Outcome:
    """The table before and after a move."""

    def __init__(self, table, move):
        self.before, self.move, self.tile, self.seat = table, move, move.tile, table.turn
        self.after = table.rewound(len(table.history))
        self.after.play(move)
        self.kept = self.after.hands[self.seat]
        self.unseen = table.observe(self.seat).unseen()
        self.was_open, self.now_open = open_ends(table), open_ends(self.after)
        self.left = next((line.end for line in self.after.lines if line.label == move.line), None)
        self.shed = table.scores()[self.seat] - self.after.scores()[self.seat]
        self.own_fits = sum(bool(self.now_open & {*tile}) for tile in self.kept)
        self.unseen_fits = sum(bool(self.now_open & {*tile}) for tile in self.unseen)
        self.everything = []

    def holds(self, number):
        return sum(number in tile for tile in self.kept)

    def could_have_spent_the_last(self, number):
        (toe,) = (tile for tile in self.kept if number in tile and not tile.is_double)
        return any(other.tile == toe for other in self.everything)

    def next_player_is_stuck(self):
        return self.after.is_over or not self.after.legal_moves()[0].tile

    def shortest_opponent(self):
        return min(len(hand) for seat, hand in enumerate(self.before.hands) if seat != self.seat)


def open_ends(table):
    return {line.end for line in table.lines if line.state is LineState.OPEN}


CLAIMS = {
    r"is all you can do, as none of your tiles fits": lambda o: (
        o.tile is None and len(o.before.legal_moves()) == 1
    ),
    r"is the center double, which opens the round": lambda o: not o.before.lines and o.after.lines,
    r"is your last tile, and ends the round": lambda o: o.after.went_out == o.seat,
    r"is the only tile that fits": lambda o: {m.tile for m in o.before.legal_moves()} == {o.tile},
    r"sheds the 0-0, which would cost you (\d+) points": lambda o, n: (
        o.tile == (0, 0) and o.shed == n > 0
    ),
    r"leaves nothing that the next player's tiles can match": Outcome.next_player_is_stuck,
    r"starts a foot while you hold (\d+) more (\d+)s?": lambda o, count, n: (
        o.tile == (n, n) and o.holds(n) == count and len(o.after.lines) > len(o.before.lines)
    ),
    r"gets rid of a double, which fits only one number": lambda o: o.tile.is_double,
    r"sheds (\d+) points? while an opponent is down to (\d+) tiles?": lambda o, n, tiles: (
        o.shed == n and o.shortest_opponent() == tiles
    ),
    r"keeps an? (\d+) for the \1-\1 that is still out": lambda o, n: (
        (n, n) in o.unseen and o.could_have_spent_the_last(n)
    ),
    r"keeps an? (\d+) to go with your \1-\1": lambda o, n: (
        (n, n) in o.kept and o.could_have_spent_the_last(n)
    ),
    r"opens an? (\d+) for your \1-\1": lambda o, n: (
        (n, n) in o.kept and n in o.now_open - o.was_open
    ),
    r"leaves an? (\d+) that only you can match": lambda o, n: (
        o.left == n and o.holds(n) and not any(n in tile for tile in o.unseen)
    ),
    r"covers the last open (\d+) while the \1-\1 is still out": lambda o, n: (
        (n, n) in o.unseen and n in o.was_open - o.now_open
    ),
    r"leaves the fewest unseen tiles that match an open end": lambda o: (
        o.unseen_fits == min(other.unseen_fits for other in o.everything)
    ),
    r"leaves an open end for (\d+) of your tiles, the most you can": lambda o, n: (
        o.own_fits == n == max(other.own_fits for other in o.everything)
    ),
    r"opens no new number for the others": lambda o: o.now_open <= o.was_open,
    r"leaves an? (\d+) that you can match": lambda o, n: o.left == n and o.holds(n),
    r"sheds (\d+) points?, the most you can": lambda o, n: (
        o.shed == n == max(other.shed for other in o.everything)
    ),
    r"sheds (\d+) points?": lambda o, n: o.shed == n,
}


def test_every_reason_for_any_move_is_true_and_short():
    given = Counter()
    for name, (rules, _) in TABLES.items():
        for table in turns(name, range(1 if rules.top == 12 else 8)):
            observation = table.observe(table.turn)
            moves = distinct_plays(observation).values() or observation.legal_moves
            outcomes = [Outcome(table, move) for move in moves]
            reasons = Reasons(observation)
            for outcome in outcomes:
                outcome.everything = outcomes
                reason = reasons.explain(outcome.move)
                (claim,) = (claim for claim in CLAIMS if re.fullmatch(claim, reason))
                numbers = map(int, re.fullmatch(claim, reason).groups())
                assert CLAIMS[claim](outcome, *numbers), (name, str(outcome.move), reason)
                assert len(reason) <= 60
                assert not re.search(r"\b(a (8|11)|an (?!8|11)\d+|1 (points|tiles))\b", reason)
                given[claim] += 1
    assert set(given) == set(CLAIMS)


@pytest.mark.parametrize("name", ["children", "holder"])
def test_the_hint_is_experts_move_with_its_own_reason(name):
    for table in turns(name, [0]):
        observation = table.observe(table.turn)
        *_, final = hint(observation)
        assert final.move == create_bot("expert").choose(observation)
        assert final.reason == Reasons(observation).explain(final.move)


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(IllegalMoveError, match="not their turn"):
        next(hint(new_round("standard-2", 0).observe(1)))
