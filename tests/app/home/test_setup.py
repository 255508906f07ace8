"""The set-up sheet: what it shows is what Play deals."""

import json

import pytest

from chickenfoot import ClassicRules, Rules, TrainRules
from tests.app.tab import Tab


def sheet(game="foot", tab=None):
    return (tab or Tab()).act("home").tap("game", game).tap("setup")


def shown(tab, name):
    (control, *_) = controls = tab.all(name=name)
    options = control[2] if control[0] == "select" else controls
    (chosen,) = (one[1] for one in options if one[1].keys() & {"selected", "checked"})
    return chosen["value"]


def test_the_start_screens_play_deals_what_was_set_up_for_that_game():
    tab = sheet("train").act("rule", "first_turn=chain").act("rule", "length=1")
    tab.act("seat-level", "2=expert").tap("remove-person", 3)
    tab = sheet("foot", tab).act("preset", "preset=double-9").back().reloaded()
    assert tab.text("lineup").startswith("3 Casual opponents Double-9 · 4 rounds")
    assert tab.tap("new-game").match.table.rules == Rules(top=9, legs=4, hand_size=7, rounds=4)
    assert tab.back().tap("game", "train").text("lineup").startswith("2 opponents Ours · 1 round")
    table = tab.tap("new-game").match.table
    assert (table.rules, table.letters) == (TrainRules(first_turn="chain", rounds=1), "pcx")


def test_a_person_is_added_by_name():
    tab = sheet().tap("ask-name").act("add-person", "name=Bo").act("rename", "0=Ann").back()
    assert tab.text("lineup").startswith("2 people, 3 computers")
    assert tab.tap("new-game").match.table.names() == ["Ann", "Coco", "Benny", "Dot", "Bo"]


def test_partner_all_fives_is_two_taps_away_and_draw_is_for_two_again():
    tab = sheet("classic").act("preset", "preset=partner-fives")
    assert tab.text("verdict") == "You and Benny against Coco and Dot."
    table = tab.tap("new-game").match.table
    assert (table.rules, table.letters) == (ClassicRules(style="fives", partners=True), "pccc")
    tab = sheet("classic", tab).act("preset", "preset=standard").tap("new-game").tap("confirm")
    assert tab.match.table.letters == "pc"


def test_our_rules_start_from_the_preset_on_show_and_are_remembered_under_another():
    tab = sheet().act("preset", "preset=double-9")
    assert not tab.all(name="opening")
    tab.act("preset", "preset=custom").act("rule", "opening=holder")
    rules = tab.act("preset", "preset=children").tap("new-game").match.table.rules
    assert rules == Rules.presets()["children"]
    tab = sheet(tab=tab.reloaded()).act("preset", "preset=custom").tap("new-game").tap("confirm")
    assert tab.match.table.rules == Rules(top=9, legs=4, hand_size=7, opening="holder", rounds=4)


@pytest.mark.parametrize("way", ["setup", "family"])
def test_a_hand_that_was_chosen_is_never_changed(way):
    tab = Tab().tap(way)
    for name in "ABCDE"[: 5 if way == "family" else 1]:
        tab.act("add-person", f"name={name}")
    tab.act("rule", "hand_size=21")
    assert "the largest hand for 5 players is 18" in tab.text("verdict")
    assert "the largest hand for 5 players is 18" in tab.tap("new-game").alert
    assert (tab.phase, shown(tab, "hand_size")) == ("menu", "21")


def test_a_length_that_was_chosen_is_never_changed_and_play_opens_the_sheet_to_say_so():
    tab = sheet().act("rule", "rounds=10").act("preset", "preset=children").back().tap("new-game")
    assert tab.alert == "A double-6 set has only 7 rounds. Choose a shorter game."
    assert shown(tab, "length") == "10"
    assert tab.act("rule", "length=").tap("new-game").match.table.rules.round_count == 7


@pytest.mark.parametrize("game", ["foot", "train", "classic"])
def test_every_value_on_offer_is_shown_and_then_dealt_or_refused(game):
    for _, select, options in sheet(game).act("preset", "preset=custom").all(data_change="rule"):
        for value in (option[1]["value"] for option in options):
            tab = sheet(game).act("preset", "preset=custom")
            name = select["name"]
            assert shown(tab.act("rule", f"{name}={value}"), name) == value
            if not tab.tap("new-game").alert:
                dealt, option = vars(rules := tab.match.table.rules), rules.options()[name]
                assert ("" if dealt[name] is None else option.write(dealt[name])) == value
            else:
                assert "the largest hand" in tab.alert


TRAIN = {"preset": "custom", "custom": {"game": "train"} | vars(TrainRules())}
TRAIN |= {"length": None, "seats": []}


@pytest.mark.parametrize(
    ("setups", "why"),
    [
        ({"chess": {}}, "a key of setups must be"),
        ({"train": TRAIN | {"preset": "children"}}, "preset must be"),
        ({"train": TRAIN | {"length": 20}}, "length must be"),
        (
            {"train": TRAIN | {"custom": {"game": "train"} | vars(Rules())}},
            "no option that is unknown",
        ),
        ({"foot": TRAIN}, "another game’s"),
    ],
)
def test_a_damaged_setup_is_named(setups, why):
    stored = json.loads(Tab().choose(sound="off").store["chickenfoot:settings"])
    stored["data"]["setups"] = setups
    assert why in Tab({"chickenfoot:settings": json.dumps(stored)}).alert


def test_black_dots_are_a_face_that_the_faces_button_comes_back_to():
    tab = Tab().choose(faces="black").act("faces").act("faces").reloaded().tap("settings")
    assert (shown(tab, "faces"), tab.one(id="frame")[1]["data-ink"]) == ("black", "black")
    assert tab.choose(faces="dots").one(id="frame")[1]["data-ink"] == "color"
