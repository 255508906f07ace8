"""What the weaker levels overlook, and what they never do."""

from statistics import fmean

import pytest

from chickenfoot import ClassicRules, Round, create_bot, games
from chickenfoot.bots.levels import LEVELS
from chickenfoot.lab.series import Series
from tests.bots import children
from tests.bots.tables import choices, new_round


@pytest.mark.parametrize("name", ["standard-4", "train", "fives-3"])
def test_each_level_finds_the_better_judged_move_more_often_than_the_one_below(name):
    tables = choices(name, range(30 if name == "fives-3" else 3))
    positions = [table.observe(table.turn) for table in tables]

    def agreement(level, teacher):
        return fmean(
            create_bot(level, seed).choose(seen) == best
            for seen, best in zip(positions, teacher, strict=True)
            for seed in range(3)
        )

    normal = [create_bot("normal").choose(seen) for seen in positions]
    assert agreement("easy", normal) < agreement("casual", normal) < 1
    if name != "fives-3":  # Where they differ by search, which is too slow to repeat here.
        assert 1 > agreement("skilled", normal) > agreement("strong", normal)


@pytest.mark.parametrize("name", children.GAMES)
def test_a_child_beats_easy_more_often_than_not_but_does_not_always_win(name):
    """`bench ladder` plays enough games for intervals, and at more tables."""
    rules = children.GAMES[name]
    rules, count = (rules, 150) if rules.goal else (rules.quick(), 40)
    wins = [
        Series(("easy", child), rules, seed=1, players=rules.table_sizes[0]).play_game(game).wins[0]
        for child in children.at(rules).values()
        for game in range(count)
    ]
    assert 0.15 < fmean(wins) <= 0.5


@pytest.mark.parametrize("name", ["train", "draw", "fives-3"])
def test_easy_saves_its_doubles_more_than_chance_would_but_still_lays_some(name):
    laid, by_chance = [], []
    for table in choices(name, range(12 if name == "train" else 60)):
        seen = table.observe(table.turn)
        doubles = fmean(same[0].tile.is_double for same in seen.choices)
        if min(seen.hand_sizes) > 2 and 0 < doubles < 1:
            by_chance.append(doubles)
            laid += [create_bot("easy", seed).choose(seen).tile.is_double for seed in range(20)]
    assert 0 < fmean(laid) < 0.93 * fmean(by_chance)


@pytest.mark.parametrize("name", ["train", "draw", "fives-3"])
def test_easy_sheds_its_heaviest_tile_once_a_hand_is_nearly_out(name):
    positions = [table.observe(table.turn) for table in choices(name, range(12))]
    late = [seen for seen in positions if min(seen.hand_sizes) <= 2]
    assert len(late) >= 10
    for seen in late:
        heaviest = max(sum(move.tile) for move in seen.legal_moves)
        assert sum(create_bot("easy").choose(seen).tile) == heaviest


@pytest.mark.parametrize("level", ["easy", "casual", "normal"])
def test_nobody_sits_on_the_double_blank_while_a_hand_is_about_to_go_out(level):
    found = 0
    for table in choices("standard-4", range(150)):
        if min(map(len, table.hands)) == 1 and "0-0@" in " ".join(map(str, table.legal_moves())):
            found += 1
            for seed in range(10):
                assert create_bot(level, seed).choose(table.observe(table.turn)).tile == (0, 0)
    assert found >= 3


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_overlooks_a_play_that_wins_the_game(level):
    rules, found = ClassicRules(style="fives"), 0
    for table in choices("fives-3", range(6)):
        near = Round(table.deal, rules, (145 - table.scored[0], 0, 0))
        seen = table.observe(table.turn)
        if table.turn == 0 and any(rules.gain(seen.root, seen.lines, m) for m in seen.legal_moves):
            for step in table.history:
                near.play(step.move)
            near.play(create_bot(level).choose(near.observe(0)))
            assert near.outcome.reason == "target"
            found += 1
    assert found >= 3


@pytest.mark.parametrize("name", ["standard-2", "train", "draw", "block-2", "fives-3"])
def test_the_levels_and_their_ratings_are_in_order(name):
    seen = new_round(name, 1).observe(0)
    ladder, ratings = games.strategy_for(seen).ladder, games.scale(seen.rules.game).ratings
    depths = [getattr(ladder, level).depth for level in LEVELS]
    assert [*ratings] == [*LEVELS]
    assert (depths, [*ratings.values()]) == (sorted({*depths}), sorted({*ratings.values()}))
