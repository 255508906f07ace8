"""Starting Mexican Train from the start screen."""

import json
import subprocess
import sys

import pytest

from chickenfoot import Rules, TrainRules
from chickenfoot.app.model import links
from tests.app.saved import TODAY
from tests.app.tab import Tab


def lobby(tab=None):
    return (tab or Tab()).act("home").tap("game", "train")


def test_two_taps_deal_a_quick_game_that_both_screens_lead_back_to():
    tab = lobby().tap("new-game")
    assert (tab.match.table.rules, tab.view["game"]) == (TrainRules(rounds=4), "train")
    assert tab.back().all(id="continue-train:solo")
    assert tab.text("play").startswith("New Chicken Foot game")
    assert tab.tap("new-game").match.table.rules == Rules(rounds=4)
    assert lobby(tab).values("data-value", data_action="continue") == ["train:solo"]


def test_help_and_a_bare_code_in_the_lobby_are_for_its_game():
    assert "public train" in lobby().tap("help").text("dialog-help")
    assert lobby().act("open-code", "porch").match.slot.game == "train"


def test_each_game_remembers_house_rules_of_its_own():
    tab = lobby().tap("house").act("rule", "first_turn=chain").act("seat-kind", "1=p")
    assert tab.press("Escape").all(id="lobby")
    tab = tab.act("home").tap("house").act("preset", "preset=double-9").reloaded()
    assert tab.tap("house").tap("new-game").match.table.rules.top == 9
    match = lobby(tab).tap("house").tap("new-game").match
    assert (match.table.rules, str(match.slot)) == (TrainRules(first_turn="chain"), "train:company")


@pytest.mark.parametrize(
    ("houses", "why"),
    [
        ({"chess": {}}, "game must be"),
        ({"train": {"preset": "children", "rules": vars(TrainRules())}}, "preset must be"),
        ({"train": {"preset": "custom", "rules": vars(Rules())}}, "rules should have exactly"),
    ],
)
def test_damaged_house_rules_are_named(houses, why):
    stored = json.loads(lobby().choose(sound="off").store["chickenfoot:settings"])
    stored["data"]["houses"] = houses
    assert why in Tab({"chickenfoot:settings": json.dumps(stored)}).alert


def test_the_daily_deal_has_its_own_slot_streak_link_and_shared_result():
    tab = lobby().choose(pace="instant").tap("daily")
    assert str(Tab(fragment=links.write(tab.match)).match.slot) == "train:daily"
    shared = tab.play_until("game-over").act("copy", "result").effects["copy"]
    assert shared.startswith(f"Mexican Train daily {TODAY}\nStandard, 4 rounds")
    assert tab.tap("new-game").match.table.rules == TrainRules(rounds=4)
    assert "done, 1 day running" in lobby(tab).text()
    assert "running" not in tab.act("home").text()
    assert "Mexican Train daily deal Streak 1 day" in tab.tap("stats").text()


def test_playing_chicken_foot_loads_nothing_of_mexican_train():
    script = """
import sys
from tests.app.tab import Tab
Tab().tap("new-game").step().reloaded().step()
print([name for name in sys.modules if name.endswith(("train", "rows", "station", "scenery"))])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
