from random import Random

import pytest

from chickenfoot import Game, Round, Rules, create_bot
from chickenfoot.coach.hint import hint
from chickenfoot.coach.luck import measure_luck
from chickenfoot.coach.mistakes import costliest, mistakes_in
from chickenfoot.coach.review import review_round
from chickenfoot.coach.summary import summarize
from chickenfoot.engine import full_set
from chickenfoot.games import strategy_for
from tests.bots.tables import NAMES, TABLES, finished, new_round, rearranged


def run(work):
    """The progress that a generator yields, and what it returns."""
    progress = []
    while True:
        try:
            progress.append(next(work))
        except StopIteration as end:
            return progress, end.value


def dealt(hands, rules, center, first=0):
    taken = {center, *(tile for hand in hands for tile in hand)}
    boneyard = [tile for tile in map(str, full_set(rules.top)) if tile not in taken]
    return Round.from_deal(int(center.split("-")[0]), hands, boneyard, first, rules=rules)


@pytest.mark.parametrize("name", TABLES)
def test_each_real_choice_is_graded_and_no_forced_move(name):
    table = finished(name, 2)
    progress, review = run(review_round(table, 1, strategy_for, NAMES))
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)
    seen = {step: table.rewound(step).observe(1) for step in range(len(table.history))}
    real = [step for step in seen if len(seen[step].choices) > 1]
    assert [choice.step for choice in review.choices] == real
    for choice in review.choices:
        assert choice.played == table.history[choice.step].move
        assert choice.best in seen[choice.step].legal_moves
        assert choice.cost >= 0
        assert not choice.is_mistake or choice.cost > choice.noise
    assert 1 <= len(summarize([review], table.rules)) <= 3


def test_following_the_hint_costs_nothing_on_any_equal_line():
    table, rival = new_round("double-9", 4), create_bot("normal")
    while not table.is_over:
        observation = table.observe(table.turn)
        move = (
            rival.choose(observation)
            if table.turn
            else [*hint(observation, strategy_for, NAMES)][-1].move
        )
        table.play(observation.same_as(move)[-1])
    _, review = run(review_round(table, 0, strategy_for, NAMES))
    assert review.choices
    for choice in review.choices:
        assert (choice.best, choice.cost, choice.is_mistake) == (choice.played, 0, False)


def test_keeping_the_double_blank_as_an_opponent_goes_out_is_a_mistake():
    hands = [["0-9", "2-9", "0-0", "3-4"], ["3-9", "4-9", "1-2", "5-6"]]
    table = dealt(hands, Rules(top=9, legs=4, hand_size=4), "9-9", first=1)
    for move in ["3-9@1", "0-9@2", "4-9@3", "2-9@4", "1-2@4", "3-4@1"]:
        table.play(move)
    _, review = run(review_round(table, 0, strategy_for, NAMES))
    _, mistake = costliest([review])[0]
    assert (mistake.worst.step, str(mistake.worst.best)) == (5, "0-0@2")
    assert mistake.worst.cost > 3


def test_a_forced_turn_does_not_split_a_kept_double_blank_into_two_mistakes():
    table = Game.new(2, "m9", rules=Rules(top=9, legs=4, hand_size=7)).round
    bots = create_bot("easy"), create_bot("normal")
    while not table.is_over:
        table.play(bots[table.turn].choose(table.observe(table.turn)))
    _, review = run(review_round(table, 0, strategy_for, NAMES))
    (kept,) = (mistake for mistake in mistakes_in(review) if mistake.worst.best.tile == (0, 0))
    first, *_, last = (choice.step for choice in kept.choices)
    own = {step for step in range(first, last) if table.history[step].seat == 0}
    assert own - {choice.step for choice in review.choices}


def test_a_review_repeats_and_ignores_the_hidden_tiles():
    table = finished("double-9", 0).rewound(20)
    other = rearranged(table, 0, Random(0))
    assert other.hands != table.hands
    _, review = run(review_round(table, 0, strategy_for, NAMES))
    assert any(choice.cost for choice in review.choices)
    assert run(review_round(other, 0, strategy_for, NAMES))[1] == review


def test_a_gap_within_the_noise_is_not_a_mistake(monkeypatch):
    table = finished("standard-4", 0)
    assert costliest([run(review_round(table, 0, strategy_for, NAMES))[1]])
    source = Random(0)
    monkeypatch.setattr(
        "chickenfoot.games.foot.strategy.FootStrategy.lead", lambda *_: source.gauss(0, 1000)
    )
    _, review = run(review_round(table, 0, strategy_for, NAMES))
    assert max(choice.cost for choice in review.choices) > 10
    assert not costliest([review])


def test_luck_belongs_to_the_hand_and_not_to_the_play():
    rules = Rules(top=9, legs=4, hand_size=4)
    hands = [
        ["0-0", "7-8", "6-8", "5-7"],
        ["1-9", "2-9", "1-2", "1-3"],
        ["4-5", "4-6", "2-5", "3-7"],
    ]
    table = dealt(hands, rules, "9-9")
    unlucky, lucky = (
        run(review_round(table, seat, strategy_for, NAMES))[1].luck for seat in (0, 1)
    )
    assert unlucky < -10 < 5 < lucky
    while not table.is_over:
        table.play(table.legal_moves()[-1])
    assert run(review_round(table, 0, strategy_for, NAMES))[1].luck == unlucky


@pytest.mark.parametrize("name", ["children", "holder", "train-small", "fives-3"])
def test_luck_averages_out(name, monkeypatch):
    monkeypatch.setattr("chickenfoot.coach.luck._DEALS", 20)
    tables = [new_round(name, seed) for seed in range(150)]
    lucks = [
        run(measure_luck(strategy_for(table.observe(0)), table.deal.first, Random(seed)))[1]
        for seed, table in enumerate(tables)
    ]
    assert abs(sum(lucks)) < sum(map(abs, lucks)) / 4
