"""A round is foregone when all can see that nobody will have a choice again."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chickenfoot import ClassicRules, Game, IllegalMoveError, Round, Rules, TrainRules, games
from tests.games.tables import deal, legal, play
from tests.games.test_invariants import tables

OFTEN_FOREGONE = [
    (4, Rules()),
    (2, Rules(top=6, legs=4, hand_size=5)),
    (3, Rules(top=9, legs=4, hand_size=7, opening="holder")),
    (2, Rules(top=6, legs=4, hand_size=7, dead_foot="close")),
    (2, TrainRules(top=6, first_turn="chain")),
    (2, ClassicRules()),
    (2, ClassicRules(style="fives", top=9)),
]


def until_foregone(players, rules, seed):
    played, random = Game.new(players, f"foregone-{seed}", rules=rules).round, Random(seed)
    while not (played.is_over or played.is_foregone):
        played.play(random.choice(played.legal_moves()))
    return played


def check_that_the_rest_is_forced(played):
    rest = played.rewound(len(played.history))
    while not rest.is_over:
        assert rest.is_foregone
        (move,) = rest.legal_moves()
        rest.play(move)
    assert not rest.is_foregone


def with_two_hidden_tiles_swapped(played, random):
    """None if the moves that everybody saw could not have been made from that deal."""
    seen, dealt = played.watch(), played.deal
    one, other = random.sample(seen.unseen(), 2)

    def swapped(pile):
        return [{one: other, other: one}.get(tile, tile) for tile in pile]

    hands, boneyard = [*map(swapped, dealt.hands)], swapped(dealt.boneyard)
    twin = Round.from_deal(dealt.center, hands, boneyard, dealt.first, rules=played.rules)
    try:
        for step in played.history:
            twin.play(step.move)
    except IllegalMoveError:
        return None
    return twin if twin.watch() == seen else None


@pytest.mark.parametrize("game", games.TITLES)
@settings(max_examples=60, deadline=None, derandomize=True)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_under_any_rules_every_move_after_it_is_the_only_one(game, data, seed):
    check_that_the_rest_is_forced(until_foregone(*data.draw(tables(game)), seed))


@pytest.mark.parametrize(("players", "rules"), OFTEN_FOREGONE)
def test_it_holds_however_the_hidden_tiles_lie_and_is_not_known_a_move_sooner(players, rules):
    rounds = (until_foregone(players, rules, seed) for seed in range(5000))
    foregone, random, twins = (one for one in rounds if one.is_foregone), Random(0), 0
    for _ in range(6):
        played = next(foregone)
        for _ in range(15):
            if twin := with_two_hidden_tiles_swapped(played, random):
                played, twins = twin, twins + 1
                check_that_the_rest_is_forced(played)
                assert played.is_foregone
                assert not played.rewound(len(played.history) - 1).is_foregone
    assert twins >= 10


@pytest.mark.parametrize(("players", "rules"), OFTEN_FOREGONE)
def test_no_boneyard_is_drawn_on_unannounced_when_no_tile_fits_anywhere(players, rules):
    for seed in range(40):
        played = until_foregone(players, rules, seed)
        before = played.rewound(len(played.history) - 1).watch()
        lines = before.waiting() or [line for line in before.lines if line.state == "open"]
        assert any(line.end in tile for line in lines for tile in before.unseen())


def short_foot(first, second, draws="", **options):
    """Four 1s and the 1-1 are down, so the 1-0 and the 1-5 are all that is left for three toes."""
    hands = f"1-6 3-6 1-2 1-4 {first}", f"2-6 4-6 1-3 1-1 {second}"
    table = deal(*hands, draws=draws, top=6, legs=4, **options)
    return play(table, "1-6@1 2-6@2 3-6@3 4-6@4 1-2@2 1-3@3 1-4@4 1-1@1")


def test_two_tiles_for_a_dead_foot_may_be_a_choice_until_everybody_has_passed():
    assert legal(both := short_foot("0-1 1-5", "2-2 3-3")) == "0-1@1a 1-5@1a"
    neither = short_foot("0-0 5-5", "2-2 3-3", draws="4-4 2-3")
    assert not both.is_foregone
    assert not neither.is_foregone
    assert not play(neither, "draw pass").is_foregone
    assert play(neither, "draw pass").is_foregone


def test_one_tile_for_a_dead_foot_is_no_choice_unless_it_would_close_the_foot():
    assert play(short_foot("0-1 5-5", "2-2 3-3"), "0-1@1a").is_foregone
    assert not play(short_foot("0-1 5-5", "2-2 3-3", dead_foot="close"), "0-1@1a").is_foregone
