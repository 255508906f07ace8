import subprocess
import sys
from pathlib import Path

import pytest

import chickenfoot
from chickenfoot import ClassicRules, Game, Round, Rules, TrainRules, games
from chickenfoot.engine.outcome import by_seat
from tests.games.tables import finish


def loaded_by(script):
    command = [sys.executable, "-c", f"import sys; {script}; print(*sys.modules)"]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    return {name.removeprefix("chickenfoot.") for name in printed.split()}


def test_every_export_is_there_and_nothing_else():
    assert all(getattr(chickenfoot, name).__name__ == name for name in chickenfoot.__all__)
    assert set(chickenfoot.__all__) <= set(dir(chickenfoot))
    with pytest.raises(AttributeError, match="FootRules"):
        _ = chickenfoot.FootRules


def test_the_page_starts_without_the_other_games_the_bots_or_the_coach():
    loaded = loaded_by("from tests.app.tab import Tab; Tab().tap('new-game')")
    assert "games.foot.rules" in loaded
    assert not {"games.train", "games.classic", "bots.bot", "coach.hint"} & loaded
    assert "games.foot.layout" not in loaded_by("from tests.app.tab import Tab; Tab()")


def test_a_game_and_its_bot_load_no_other_game():
    loaded = loaded_by(
        "from chickenfoot import Game, TrainRules, create_bot; "
        "create_bot('expert').choose(Game.new(2, 'a', rules=TrainRules()).round.observe(0))"
    )
    assert "games.train.strategy" in loaded
    assert not {"games.foot", "games.classic"} & loaded


def test_the_network_is_not_loaded_until_expert_is_wanted():
    loaded = loaded_by(
        "from chickenfoot import Game, create_bot; "
        "create_bot('normal').choose(Game.new(2, 'seeds').round.observe(0))"
    )
    assert "games.foot.strategy" in loaded
    assert not {"games.foot.weights", "numpy"} & loaded


@pytest.mark.parametrize(
    ("rules", "tiles"),
    [(Rules(), "1-11 10-10 3-5"), (TrainRules(), "8-9 0-0 3-11"), (ClassicRules(), "2-4 1-2 1-5")],
)
def test_a_deal_code_fixes_each_games_own_shuffle_for_good(rules, tiles):
    assert " ".join(map(str, Game.new(4, "any code", rules=rules).shuffles[0][:3])) == tiles


@pytest.mark.parametrize("name", games.TITLES)
def test_every_preset_can_be_played_to_its_end(name):
    for rules in games.rules_type(name).presets().values():
        game = finish(Game.new(rules.table_sizes[0], "presets", rules=rules))
        assert by_seat(game.outcome.sides, game.outcome.points) == game.totals()
        assert game.totals() == rules.standings(game.score_sheet())[-1].totals


@pytest.mark.parametrize("rules", [{"top": 9}, "children", Rules, 9, {}, "", 0, False])
def test_rules_of_another_type_are_refused_by_name(rules):
    why = "rules must be a Rules, .* or None, not "
    with pytest.raises(TypeError, match=why):
        Game.new(rules=rules)
    with pytest.raises(TypeError, match=why):
        Round.from_deal(*Game.new(deal="a").round.deal, rules=rules)


@pytest.mark.parametrize(
    ("players", "rules", "why"),
    [
        (8, TrainRules(hand_size=12), "the largest hand for 8 players is 11"),
        (11, TrainRules(), "players must be a whole number from 2 to 10, not 11"),
        (10, TrainRules(top=6), "10 players need a larger set"),
        (5, ClassicRules(), "players must be a whole number from 2 to 4, not 5"),
        (4, ClassicRules(hand_size=8), "the largest hand for 4 players is 7"),
        (3, ClassicRules(partners=True), "partners need four players, not 3"),
    ],
)
def test_a_table_that_cannot_be_dealt_says_why(players, rules, why):
    with pytest.raises(ValueError, match=why):
        Game.new(players, rules=rules)


def test_an_option_from_another_game_is_named():
    with pytest.raises(TypeError, match="legs"):
        TrainRules(legs=4)
    why = "rounds is an option of Chicken Foot and Mexican Train, not of Classic dominoes"
    with pytest.raises(ValueError, match=why):
        games.read_rules(ClassicRules(), {"rounds": "4"})
