"""Every reason is checked by making the move in the engine and looking at the table."""

import re
from collections import Counter

from chickenfoot.coach.reasons import best_fact
from chickenfoot.engine import DONE, PASS, LineState
from chickenfoot.games import strategy_for, words_type
from chickenfoot.phrases import spelled
from tests.bots.tables import NAMES, TABLES, turns
from tests.games.train.test_runs import best_by_trying_every_order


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
        self.shed = move.tile and table.rules.points(move.tile)
        self.own = [
            next((line for line in one.lines if line.owner == self.seat), None)
            for one in (table, self.after)
        ]
        ends = self.now_open | {line.end for line in self.after.watch().waiting()}
        self.own_fits = sum(bool(ends & {*tile}) for tile in self.kept)
        self.unseen_fits = sum(bool(ends & {*tile}) for tile in self.unseen)
        self.everything = []

    def holds(self, number):
        return sum(number in tile for tile in self.kept)

    def could_have_spent_the_last(self, number):
        (toe,) = (tile for tile in self.kept if number in tile and not tile.is_double)
        return any(other.tile == toe for other in self.everything)

    def next_player_is_stuck(self):
        return self.after.is_over or not self.after.legal_moves()[0].tile

    def scored_next(self):
        later = self.after.rewound(len(self.after.history))
        while not (move := later.legal_moves()[0]).tile:
            later.play(move)
        later.play(move)
        return later.scored[self.seat] - self.after.scored[self.seat]

    def passed_on(self, seat, number):
        table = self.before.rewound(0)
        for step in self.before.history:
            lines = table.watch().waiting() or [
                line for line in table.lines if line.owner in (None, seat) or line.is_marked
            ]
            if step == (seat, PASS) and any(line.end == number for line in lines):
                return seat != self.seat
            table.play(step.move)
        return False

    def shortest_opponent(self):
        hands = self.before.hands
        others = (side for side in self.before.rules.sides(len(hands)) if self.seat not in side)
        return min(len(hands[seat]) for side in others for seat in side)


def longest_run(tiles, end):
    return best_by_trying_every_order(tiles, end, sum)[0]


def value(word):
    """A number, in figures or in words, or the seat that has this name."""
    words = NAMES if word in NAMES else [*map(spelled, range(11))]
    return int(word) if word.isdigit() else words.index(word)


def open_ends(table):
    return {line.end for line in table.lines if line.state is LineState.OPEN}


CLAIMS = {
    r"is all you can do, as none of your tiles fits": lambda o: (
        o.tile is None and len(o.before.legal_moves()) == 1
    ),
    r"is the center double, which opens the round": lambda o: not o.before.lines and o.after.lines,
    r"is your last tile, and ends the round": lambda o: o.after.is_over and not o.kept,
    r"is the only tile that fits": lambda o: {other.tile for other in o.everything} == {o.tile},
    r"is the tile that has to open the round": lambda o: (
        not o.before.lines and len(o.before.legal_moves()) == 1
    ),
    r"keeps the rest of your tiles for later": lambda o: o.move == DONE,
    r"takes your marker off": lambda o: [line.is_marked for line in o.own] == [True, False],
    r"is a double that you can cover": lambda o: o.tile.is_double and o.holds(o.tile.low),
    r"is a double, after which you have another tile to play": lambda o: (
        o.tile.is_double and o.after.turn == o.seat and o.after.legal_moves()[0].tile
    ),
    r"covers your own double before anybody else can": lambda o: (
        [line.state for line in o.own] == ["need", "open"]
    ),
    r"makes all three others pass, for (\d+) points": lambda o, n: o.scored_next() == n,
    r"leaves your last tile fitting both ends, for a capicúa": lambda o: (
        len(o.kept) == 1 and o.now_open <= {*o.kept[0]} and not o.kept[0].is_double
    ),
    r"keeps the 0-0 to go out with, and a 0 for it": lambda o: (
        o.kept == ((0, 0),) and 0 in o.now_open
    ),
    r"leaves a run of (\w+) tiles for your train": lambda o, n: (
        o.move.line == o.own[1].label and longest_run(o.kept, o.own[1].end) == n
    ),
    r"keeps your run of (\w+)": lambda o, n: all(
        longest_run(hand, o.own[0].end) == n for hand in (o.kept, o.before.hands[o.seat])
    ),
    r"keeps a tile for your train": lambda o: o.holds(o.own[1].end),
    r"leaves a double that (\w+) passed on": lambda o, seat: (
        o.tile.is_double and not o.holds(o.left) and o.passed_on(seat, o.left)
    ),
    r"leaves an? (\d+) that (\w+) passed on": lambda o, n, seat: (
        o.left == n and o.passed_on(seat, n)
    ),
    r"covers the (\d+) that your partner passed on": lambda o, n: (
        n in o.tile and o.left != n and o.passed_on((o.seat + 2) % 4, n) and o.before.rules.partners
    ),
    r"leaves an? (\d+) for your spare (\d+)-(\d+)": lambda o, n, *tile: (
        o.left == n
        and n in tile
        and tile in o.kept
        and longest_run(set(o.kept) - {tile}, o.own[1].end) == longest_run(o.kept, o.own[1].end)
    ),
    r"scores (\d+) points": lambda o, n: o.after.scored[o.seat] - o.before.scored[o.seat] == n,
    r"leaves an open end for (\d+) of your tiles": lambda o, n: o.own_fits == n,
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
    r"leaves you an? (\d+) in case somebody plays the \1-\1": lambda o, n: (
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
    r"leaves (?:an open end|a place) for the fewest tiles others may hold": lambda o: (
        o.unseen_fits == min(other.unseen_fits for other in o.everything)
    ),
    r"leaves (?:an open end|a place) for (\d+) of your tiles, the most you can": lambda o, n: (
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
        for table in turns(
            name, range(40 if name == "puerto-rican" else 1 if rules.top >= 12 else 8)
        ):
            observation = table.observe(table.turn)
            outcomes = [Outcome(table, same[0]) for same in observation.choices]
            strategy = strategy_for(observation)
            knocks = words_type(rules.game)(rules, NAMES[: len(table.hands)], None).knocks
            for outcome in outcomes:
                outcome.everything = [other for other in outcomes if other.tile]
                clause = str(best_fact(strategy, outcome.move, NAMES))
                assert not re.search("pass" if knocks else "knock", clause)
                reason = re.fullmatch("it (.+)", clause)[1].replace("blank", "0")
                reason = reason.replace("knock", "pass")
                assert not reason.startswith("sheds") or ("point" in reason) == rules.lowest_wins
                reason = reason.replace(" dot", " point")
                (claim,) = (claim for claim in CLAIMS if re.fullmatch(claim, reason))
                numbers = map(value, re.fullmatch(claim, reason).groups())
                assert CLAIMS[claim](outcome, *numbers), (name, str(outcome.move), reason)
                assert len(reason) <= 60
                assert not re.search(r"\b(a (8|11)|an (?!8|11)\d+|1 (points|tiles))\b", reason)
                given[claim] += 1
    assert set(given) == set(CLAIMS)
