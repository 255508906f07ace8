"""Every reason is checked against the engine: true of its move, and untrue of the other."""

import re
from collections import Counter
from functools import cache, cached_property
from itertools import permutations

import pytest

from chickenfoot import games
from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import BIT
from chickenfoot.engine import LineState, Move, Tile
from tests.bots.tables import NAMES, choices

TABLES = {
    "foot": {"standard-2": 5, "standard-4": 6, "no-boneyard": 4},
    "train": {"train": 10, "train-chain": 6, "train-anywhere": 12},
    "classic": {
        "draw": 25,
        "block-2": 25,
        "fives-3": 20,
        "block-partners": 40,
        "dominican": 20,
        "puerto-rican": 20,
    },
}


class After:
    """What a move leaves, as the engine has it."""

    def __init__(self, table, move):
        self.seat, self.move, self.tile = table.turn, move, move.tile
        self.before = table.observe(self.seat)
        self.table = table.rewound(len(table.history))
        self.table.play(move)
        self.seen = self.table.observe(self.seat)
        self.hand, self.unseen = self.seen.hand, self.before.unseen()
        takers = (LineState.OPEN, LineState.NEED)
        self.open = {line.end for line in self.seen.lines if line.state in takers}

    def toes(self, pips):
        return sum(pips in tile and not tile.is_double for tile in self.hand)

    def matching(self, tiles):
        return sum(bool(self.open & {*tile}) for tile in tiles)

    def might_hold(self, place):
        possible = Position.of(self.before).opponents[place].slots[-1]
        return [tile for tile in self.unseen if BIT[tile] & possible]

    def might_play(self, place):
        """If not, that player really holds nothing that fits."""
        seat = (self.seat + 1 + place) % len(self.seen.hand_sizes)
        ends = {line.end for line in Position.of(self.seen).board.open_lines(seat)}
        might = any(ends & {*tile} for tile in self.might_hold(place))
        assert might or not any(ends & {*tile} for tile in self.table.hands[seat])
        return might

    def scorers(self):
        rules, lines = self.seen.rules, Position.of(self.seen).board.open_lines(0)
        return sum(
            any(
                rules.gain(self.seen.root, self.seen.lines, Move(tile, line.label))
                for line in lines
                if line.end in tile
            )
            for tile in self.might_hold(0)
        )

    @cached_property
    def run(self):
        return games.strategy_for(self.seen).longest_run()

    @property
    def spares(self):
        return [tile for tile in self.hand if tile not in self.run]

    @property
    def is_stuck_on_a_double(self):
        if self.seen.own_line():
            return self.goes_again and not self.seen.legal_moves[0].tile
        waiting = self.seen.waiting() if self.tile.is_double else []
        return bool(waiting) and not self.toes(self.tile.low)

    @property
    def goes_again(self):
        return self.seen.line(self.move.line).state is LineState.NEED

    @property
    def shed(self):
        return self.seen.rules.points(self.tile)


def n(word):
    return 0 if word in (None, "blank", "none", "no", "nothing") else int(word)


def holds(after, text):
    return Tile.parse(text) in after.hand


def check_blank(worse, better, cost):
    assert (holds(worse, "0-0"), holds(better, "0-0"), better.shed) == (True, False, n(cost))


def check_double(worse, better, double, toes=None):
    assert (holds(worse, double), holds(better, double)) == (True, False)
    assert Tile.parse(double).is_double
    assert toes is None or better.toes(better.tile.low) == n(toes)


def check_weight(worse, better, less, shortest, more):
    assert n(less) == worse.shed < better.shed == n(more)
    own = next(
        side for side in worse.seen.rules.sides(len(worse.table.hands)) if worse.seat in side
    )
    rivals = [len(hand) for seat, hand in enumerate(worse.table.hands) if seat not in own]
    assert shortest is None or n(shortest) == min(rivals)


def check_block(worse, better, name):
    assert name == NAMES[(worse.seat + 1) % len(worse.table.hands)]
    assert (worse.might_play(0), better.might_play(0)) == (True, False)


def check_partner(worse, better):
    assert (worse.might_play(1), better.might_play(1)) == (False, True)


def check_outlets(worse, better, place, fewer, more):
    assert (place == "a place") == bool(worse.seen.waiting() or better.seen.waiting())
    assert n(fewer) == worse.matching(worse.hand) < better.matching(better.hand) == n(more)


def check_unseen(worse, better, more, fewer):
    assert n(more) == worse.matching(worse.unseen) > better.matching(better.unseen) == n(fewer)


def check_possible(worse, better, more, fewer):
    tiles = worse.might_hold(0)
    assert n(more) == worse.matching(tiles) > better.matching(tiles) == n(fewer)


def check_last_toe(worse, better, pips, is_own):
    assert (worse.toes(n(pips)), better.toes(n(pips))) == (0, 1)
    assert Tile(n(pips), n(pips)) in (better.hand if is_own else better.unseen)


def check_bare(worse, better, pips, kept):
    assert (worse.is_stuck_on_a_double, better.is_stuck_on_a_double) == (True, False)
    assert worse.tile == (n(pips), n(pips))
    toes, is_waiting = better.toes(better.tile.low), bool(better.seen.waiting())
    if better.seen.own_line():
        assert better.goes_again == (kept == "is one that you have a tile to follow")
    elif kept.startswith("starts no foot"):
        assert not is_waiting
    else:
        assert (better.tile.is_double, is_waiting, toes > 0) == (True, True, True)
        assert f"hold {toes} more" in kept


def check_exposed(worse, better, pips):
    assert (n(pips) in worse.open, n(pips) in better.open) == (True, False)
    assert (worse.toes(n(pips)), Tile(n(pips), n(pips)) in worse.unseen) == (0, True)


def check_run(worse, better, short, long):
    assert n(short) == len(worse.run) < len(better.run) == n(long)


def check_spares(worse, better, more, fewer, run):
    assert worse.move.line == worse.seen.own_line().label != better.move.line
    assert n(more) == len(worse.spares) > len(better.spares) == n(fewer)
    assert len(better.run) == n(run)


def check_spare_points(worse, better, more, fewer):
    heavy, light = (sum(map(one.seen.rules.points, one.spares)) for one in (worse, better))
    assert n(more) == heavy > light == n(fewer)


def check_marker(worse, better):
    assert (worse.seen.own_line().is_marked, better.seen.own_line().is_marked) == (True, False)


def check_stop(worse, better, tile):
    assert (worse.move.kind, str(better.tile)) == ("done", tile)


def check_score(worse, better, less, more):
    low, high = (one.seen.scored[one.seat] - one.before.scored[one.seat] for one in (worse, better))
    assert n(less) == low < high == n(more)


def check_setup(worse, better, more, fewer):
    assert n(more) == worse.scorers() > better.scorers() == n(fewer)


def check_control(worse, better, pips):
    assert (n(pips) in worse.open, n(pips) in better.open) == (False, True)
    assert any(n(pips) in tile for tile in better.hand)
    assert not any(n(pips) in tile for tile in better.unseen)


def check_left_open(worse, better):
    states = [one.seen.own_line().state for one in (worse, better)]
    assert (states, worse.goes_again) == (["need", "open"], False)


def check_bonus(worse, better, chance):
    def is_set_up(after):
        if chance == "makes":
            return after.matching(after.hand) and not any(map(after.might_play, range(3)))
        last = after.hand[0] if len(after.hand) == 1 else None
        if chance == "keeps":
            return last == (0, 0) and 0 in after.open
        return last and not last.is_double and after.open <= {*last}

    assert (bool(is_set_up(worse)), bool(is_set_up(better))) == (False, True)


CHECKS = {
    r"leaves the double on your train for somebody else": check_left_open,
    r"sets up no bonus\|(\w+)": check_bonus,
    r"leaves you holding the 0-0, which costs (\d+) .*\|gets rid of the 0-0": check_blank,
    r"leaves you holding the (\S+), which fits only one number\|gets rid": check_double,
    r"leaves you holding the (\S+)\|starts a foot while you hold (\d+) more": check_double,
    r"sheds only (\d+) \w+(?:, with an opponent down to (\d) \w+)?\|sheds (\d+)": check_weight,
    r"leaves an end that (\w+) may be able to match\|leaves only numbers": check_block,
    r"leaves only ends that your partner cannot match": check_partner,
    r"leaves (an open end|a place) for (\w+) of your tiles\|leaves \1 for (\d+)": check_outlets,
    r"leaves an open end for (\d+) unseen tiles\|leaves the others (?:only )?(\w+)": check_unseen,
    r"leaves an end for (\d+) of the tiles that \w+ might hold\|.* for (\d+)": check_possible,
    r"spends (?:your|the) last (\w+) (that goes with your)?": check_last_toe,
    r"(?:starts a foot while|is a double that) you hold no (?:other )?(\w+).*\|(.*)": check_bare,
    r"leaves an? (\w+) open for the \S+, and you hold no toe for it\|leaves no": check_exposed,
    r"leaves (?:a run of only (\d+) for|you no tile that fits) .*\|keeps a run of (\d+)": check_run,
    r"goes on your own train, and leaves (\d+) .*\|leaves (\w+) .* run of (\d+)": check_spares,
    r"leaves (\d+) points in tiles that are not in .*\|leaves (?:only )?(\w+)": check_spare_points,
    r"leaves your marker on.*\|takes your marker off": check_marker,
    r"ends your turn with the (\S+) in hand": check_stop,
    r"scores (?:only )?(\w+).*\|scores (\d+)": check_score,
    r"lets \w+ score with any of (\d+) .*\|leaves (?:only )?(\w+)": check_setup,
    r"leaves no (\w+) open, although you hold the last of them": check_control,
}


def checked(table):
    """The habit of each contrast between any two of the first few choices."""
    seen = table.observe(table.turn)
    strategy, after = games.strategy_for(seen), cache(lambda move: After(table, move))
    moves = [same[0] for same in seen.choices]
    for worse, better in permutations(dict.fromkeys(moves[:3] + moves[-2:]), 2):
        for habit, *clauses in strategy.contrasts(worse, better, NAMES):
            gave_away, kept = (re.fullmatch("it (.+)", clause)[1] for clause in clauses)
            ((check, found),) = (
                (check, found)
                for pattern, check in CHECKS.items()
                if (found := re.match(pattern, f"{gave_away}|{kept}"))
            )
            check(after(worse), after(better), *found.groups())
            yield habit


@pytest.mark.parametrize("game", TABLES)
def test_every_reason_is_true_and_tells_the_two_moves_apart(game):
    habits = Counter(
        habit
        for name, rounds in TABLES[game].items()
        for table in choices(name, range(rounds))
        for habit in checked(table)
    )
    assert {*habits} == {*games.habits(game)}
    assert min(habits.values()) >= 3
