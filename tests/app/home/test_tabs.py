"""The start screen, with its tab for each game."""

import subprocess
import sys
from itertools import product

import pytest

from chickenfoot import ClassicRules, Game, Rules, TrainRules, create_bot
from chickenfoot.app.model import links
from chickenfoot.engine import deeds_of
from tests.app.saved import TODAY, company_match, finished, new_match, score_pad, storage_with
from tests.app.tab import Tab


def at(tab=None, game="train"):
    return (tab or Tab()).act("home").tap("game", game)


def controls(tab):
    return [node for node in tab.all() if node[0] in ("button", "a", "input", "select", "summary")]


def gold(tab):
    return [one["data-action"] for _, one, _ in controls(tab) if "primary" in one["class"]]


def test_there_are_at_most_twelve_controls_and_one_is_gold_whatever_is_in_progress():
    assert (len(controls(Tab())), gold(Tab())) == (12, ["new-game"])
    games = [make(game=one) for make in (new_match, company_match) for one in ("foot", "train")]
    tab = Tab(storage_with(*games, pad=score_pad((1, 2, 3)))).act("daily").act("home")
    assert (len(controls(tab)), gold(tab)) == (12, ["continue"])


def test_the_lesson_is_offered_until_a_game_has_been_played():
    assert Tab().tap("lesson").phase == "tile"
    tab = Tab.at(finished(new_match(rounds=1))).act("home")
    assert not tab.all(data_action="lesson")
    assert tab.tap("game", "train").values("data-value", data_action="lesson") == ["train"]


@pytest.mark.parametrize("place", ["learn", "puzzle"])
@pytest.mark.parametrize(("tail", "game"), [("", "foot"), ("&game=Train.", "train")])
def test_a_link_opens_the_lesson_or_the_puzzle_and_leaves_a_game_alone(place, tail, game):
    store = storage_with(new_match())
    tab = Tab(dict(store), place + tail).settle()
    assert (tab.alert, tab.view["game"]) == ("", game)
    assert tab.match.is_practice if place == "learn" else tab.all(id="puzzle")
    assert tab.store["chickenfoot:solo"] == store["chickenfoot:solo"]
    assert "game must be foot, train or classic" in Tab(fragment=f"{place}&game=chess").alert


def test_what_has_left_the_start_screen_is_in_settings():
    tab = Tab().tap("settings")
    assert tab.values("data-browser") == ["game", "licenses"]
    assert tab.tap("backup").all(data_action="export")
    assert tab.tap("close").tap("settings").tap("code").all(data_submit="open-code")


def test_two_taps_deal_a_quick_game_and_its_tab_is_the_one_to_come_back_to():
    tab = at().tap("new-game")
    assert (tab.match.table.rules, tab.view["game"]) == (TrainRules(rounds=4), "train")
    assert tab.back().reloaded().all(id="continue-train:solo")
    assert tab.tap("game", "foot").tap("new-game").match.table.rules == Rules(rounds=4)


def test_help_and_a_bare_code_are_for_the_tabs_game():
    assert "Every player has a train" in at().tap("help").text("dialog-help")
    assert at().act("open-code", "porch").match.slot.game == "train"


def test_the_daily_deal_has_its_own_slot_streak_link_and_shared_result():
    tab = at().choose(pace="instant").act("daily")
    assert str(Tab(fragment=links.write(tab.match)).match.slot) == "train:daily"
    shared = tab.play_until("game-over").act("copy", "result").effects["copy"]
    assert shared.startswith(f"Mexican Train daily {TODAY}\nStandard, 4 rounds")
    assert tab.tap("new-game").match.table.rules == TrainRules(rounds=4)
    assert "played today’s deal" not in at(tab, "foot").text()
    assert "played today’s deal" in at(tab).text()
    assert "Daily deals and puzzles Streak 1 day" in tab.tap("stats").text()


def test_classic_dominoes_has_a_daily_deal_that_no_house_rule_changes():
    tab = at(game="classic").tap("setup").act("preset", "preset=fives").back()
    tab.choose(pace="instant").act("daily").play_until("game-over")
    shared = tab.act("copy", "result").effects["copy"]
    assert shared.startswith(f"Classic dominoes daily {TODAY}\nDraw, to 50")


@pytest.mark.parametrize(
    ("style", "players"),
    [*product(("standard", "block", "fives"), (2, 3, 4)), ("partners", 4), ("partner-fives", 4)],
)
def test_the_length_of_a_race_is_reckoned_from_real_games(style, players):
    rules, bot, rounds = ClassicRules.presets()[style], create_bot("normal"), []
    for seed in range(20):
        game = Game.new(players, f"length-{seed}", rules=rules)
        while not game.is_over:
            played = game.next_round() if game.round.is_over else game.round
            played.play(bot.choose(played.observe(played.turn)))
        rounds += [len(deeds_of(played.events)) for played in game.rounds]
    reckoned = rules.usual_length(players)
    assert reckoned == pytest.approx((len(rounds) / 20, sum(rounds) / len(rounds)), rel=0.25)


def test_playing_chicken_foot_loads_nothing_of_the_other_games():
    script = """
import sys
from tests.app.tab import Tab
Tab().tap("new-game").step().reloaded().step()
theirs = ("train", "rows", "station", "scenery", "classic", "snake")
print([name for name in sys.modules if name.endswith(theirs)])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
