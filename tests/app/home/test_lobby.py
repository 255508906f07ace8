"""Starting the other games from the start screen."""

import json
import subprocess
import sys
from itertools import product

import pytest

from chickenfoot import ClassicRules, Game, Rules, TrainRules, create_bot
from chickenfoot.app.model import links
from chickenfoot.engine import deeds_of
from tests.app.saved import TODAY
from tests.app.tab import Tab


def lobby(tab=None, game="train"):
    return (tab or Tab()).act("home").tap("game", game)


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


TRAIN = {"game": "train"}


@pytest.mark.parametrize(
    ("houses", "why"),
    [
        ({"chess": {}}, "a key of houses must be"),
        ({"train": {"preset": "children", "custom": TRAIN | vars(TrainRules())}}, "preset must be"),
        (
            {"train": {"preset": "custom", "custom": TRAIN | vars(Rules())}},
            "rules should have exactly",
        ),
        ({"foot": {"preset": "custom", "custom": TRAIN | vars(TrainRules())}}, "another game’s"),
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


@pytest.mark.parametrize(
    ("style", "about", "rules"),
    [
        ("standard", "1 Casual opponent · to 100", ClassicRules()),
        ("block", "1 Casual opponent · to 100", ClassicRules(style="block")),
        ("fives", "1 Casual opponent · to 150", ClassicRules(style="fives")),
        (
            "partners",
            "Casual partner and opponents · to 100",
            ClassicRules(style="block", partners=True),
        ),
    ],
)
def test_classic_dominoes_offers_four_styles_and_remembers_the_last(style, about, rules):
    tab = lobby(game="classic")
    assert tab.values("value", data_change="style") == ["standard", "block", "fives", "partners"]
    tab = lobby(tab.act("style", f"style={style}").reloaded(), "classic")
    assert tab.text("play").startswith(f"Play {about}, about ")
    assert bool(tab.all(name="duel_opponents")) != rules.partners
    assert tab.tap("new-game").match.table.rules == rules


def test_classic_dominoes_has_house_rules_and_a_daily_deal():
    tab = lobby(game="classic").act("style", "style=fives").tap("house")
    assert tab.text("verdict").endswith("All Fives, to 150 · 1 Casual opponent")
    assert len(tab.one(name="target")[2]) == 10
    tab = tab.act("rule", "partners=on").act("rule", "target=250").act("seat-kind", "2=p")
    match = tab.tap("new-game").match
    assert match.table.rules == ClassicRules(style="fives", partners=True, target=250)
    assert str(match.slot) == "classic:company"
    tab = lobby(tab, "classic").choose(pace="instant").tap("daily").play_until("game-over")
    shared = tab.act("copy", "result").effects["copy"]
    assert shared.startswith(f"Classic dominoes daily {TODAY}\nDraw, to 50")
    assert "done, 1 day running" in lobby(tab, "classic").text()


def test_seats_from_a_larger_game_are_refused_with_what_to_do():
    tab = Tab().tap("house").tap("add-seat").tap("add-seat")
    tab = lobby(tab, "classic").tap("house").tap("new-game")
    assert tab.alert == "Classic dominoes is for at most 4 players. Remove 2 seats."
    assert (
        len(tab.tap("remove-seat", 5).tap("remove-seat", 4).tap("new-game").match.table.seats) == 4
    )


@pytest.mark.parametrize(
    ("style", "players"), [*product(("standard", "block", "fives"), (2, 3, 4)), ("partners", 4)]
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


def test_a_game_for_two_has_its_own_seats_until_others_are_chosen():
    def seats(tab):
        return len(tab.act("game", "classic").tap("house").values("name", data_change="seat-kind"))

    assert seats(Tab().tap("house").tap("add-seat").tap("remove-seat", 4).reloaded()) == 2
    assert seats(Tab().tap("house").tap("remove-seat", 3).reloaded()) == 3
