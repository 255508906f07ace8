"""Laying a hand out as a run and spares."""

import json
from random import Random

import pytest

from chickenfoot import TrainRules
from tests.app.saved import company_match, match_of, new_match
from tests.app.tab import Tab, text_of, walk
from tests.games.tables import deal, play

HAND = "5-12 3-5 3-8 8-8 1-8 6-7"
OTHER = "4-12 4-9 9-10 2-10 0-2 0-11"


def table(hand=HAND, moves="", **options):
    played = play(deal(hand, OTHER, kind=TrainRules, **options), moves)
    return Tab.at(match_of(played), pace="normal")


def lying(tab, group):
    tiles = [node for node in walk(tab.one(data_group=group)) if "data-tile" in node[1]]
    halves = ([text_of(half) for half in tile[2] if half[0] == "i"] for tile in tiles)
    return " ".join(map("-".join, halves))


def planned(tab, *tiles):
    for tile in tiles:
        tab.act("drop", f"{tile} run")
    return tab


def test_a_dropped_tile_turns_to_join_on_and_a_break_is_marked():
    tab = planned(table(), "5-12", "3-8")
    assert (lying(tab, "run"), tab.values("data-tile", data_broken="")) == ("12-5 8-3", ["3-8"])
    assert tab.said[-1] == "8-3 is tile 2 of 2 in your run, and does not join the one before."
    tab.act("drop", "3-5 run 3-8")
    assert (lying(tab, "run"), tab.all(data_broken="")) == ("12-5 5-3 3-8", [])
    tab.act("drop", "3-8 spares 6-7")
    assert lying(tab, "spares") == "8-8 8-1 3-8 7-6"
    assert (tab.history, tab.match.helped) == ([], False)


def test_keys_move_a_tile_across_the_gap_turn_it_and_set_it_apart():
    tab = table().press(",")
    assert lying(tab, "run") == "12-5"
    assert lying(tab.press(",").press("r"), "run") == "5-12"
    tab.press(".").press(".")
    assert (lying(tab, "run"), lying(tab, "spares")[:8]) == ("", "8-8 5-12")
    assert lying(tab.press("x"), "run") == "12-5"
    assert lying(tab.press("x").press("."), "spares").endswith("12-5")
    assert tab.view["focus"] == "hand-5-12"


def test_while_planning_taps_build_the_run_and_play_nothing():
    tab = table().tap("plan")
    assert tab.values("data-tile", data_follows="") == ["5-12"]
    tab.tap("tile", "5-12").press("ArrowDown").press("Enter")
    assert (lying(tab, "run"), tab.history) == ("12-5 5-3", [])
    assert "pick a tile with a 3" in tab.text("status")
    assert lying(tab.tap("tile", "5-12"), "run") == "12-5 5-3"
    assert lying(tab.press("Shift+ArrowRight"), "run") == "5-3 12-5"
    assert lying(tab.tap("tile", "5-12"), "run") == "5-3"
    assert "Your run: 5-3. Spares: 8-8," in tab.press("t").said[-1]
    assert tab.act("drag", "5-12").act("line", "1").history == []
    assert tab.press("Escape").tap("tile", "5-12").phase == "line"


def test_a_double_tap_adds_one_spare_and_presses_no_button_that_has_taken_the_place_of_plan():
    tab = table().tap("plan").tap("longest", gap=150)
    assert (lying(tab, "run"), tab.match.helped) == ("", False)
    assert lying(tab.tap("tile", "5-12").tap("tile", "8-8", gap=150), "run") == "12-5"


def test_the_others_wait_while_a_person_plans_but_not_for_a_drag():
    tab = planned(table(moves="5-12@1"), "3-5")
    assert (tab.phase, bool(tab.reply["timer"]), lying(tab, "run")) == ("wait", True, "5-3")
    tab.tap("plan")
    assert (tab.reply["timer"], tab.reply["hasWork"]) == (None, False)
    assert len(tab.tap("plan").settle().history) == 2


def test_the_plan_survives_a_draw_a_reload_an_undo_and_a_backup():
    tab = planned(table("3-5 3-8 8-8 1-8 6-7 1-1", draws="7-9"), "3-8", "3-5")
    run, spares = lying(tab, "run"), lying(tab, "spares")
    tab = tab.tap("draw").reloaded()
    assert (lying(tab, "run"), lying(tab, "spares")) == (run, f"{spares} 9-7")
    restored = Tab().import_file(tab.act("export").effects["download"]["text"].encode())
    assert lying(restored.tap("confirm").act("continue", "train:solo"), "run") == run

    tab = planned(table(), "5-12", "3-5").tap("tile", "5-12").act("line", "1")
    assert lying(planned(tab, "3-8").tap("undo"), "run") == "12-5 5-3 3-8"


def test_each_person_in_company_has_a_plan_that_only_they_see():
    tab, plans = Tab.at(company_match(game="train", computers=0)), {}
    for seat in (0, 1):
        planned(tab.tap("reveal"), *tab.hand[-3:])
        plans[seat] = lying(tab, "run")
        assert len(plans[seat].split()) == 3
        assert not tab.play_until("handover").all(data_group="run")
        assert tab.act("drop", "0-0 run").act("plan").act("longest").phase == "handover"
    assert lying(tab.reloaded().tap("reveal"), "run") == plans[0]


def test_a_new_round_starts_with_no_plan():
    tab = Tab.at(new_match(game="train", top=6)).press("x")
    assert tab.match.plans
    assert tab.play_until("round-over").step().match.plans == {}


def test_the_longest_run_is_one_button_and_counts_as_help():
    tab = table().tap("plan").tap("longest")
    assert (lying(tab, "run"), lying(tab, "spares")) == ("12-5 5-3 3-8 8-8 8-1", "7-6")
    assert tab.text("note") == "Your longest run has 5 tiles. This game now counts as helped."
    assert tab.reloaded().match.helped


def test_undo_brings_back_the_plan_that_longest_replaced_and_takes_back_no_move():
    tab = planned(table(moves="5-12@1 4-12@2"), "6-7", "1-8").tap("plan")
    assert "Run of 2 · needs a 5 first" in tab.text("status")
    assert lying(tab.tap("longest").tap("undo", gap=200), "run") == "5-3 3-8 8-8 8-1"
    assert (lying(tab.tap("undo"), "run"), len(tab.history)) == ("7-6 8-1", 2)
    assert len(tab.press("u").history) == 2


def test_with_no_tile_to_start_a_run_nothing_is_arranged_and_it_is_no_help():
    tab = planned(table("3-5 3-8 8-8 1-8 6-7 1-1"), "3-8").press("a")
    assert tab.text("note") == "A run would start with a 12, and you hold none."
    assert (lying(tab, "run"), tab.match.helped) == ("8-3", False)


def test_a_planned_chain_goes_down_in_one_action_as_far_as_its_first_break():
    tab = planned(table(first_turn="chain"), "5-12", "3-5", "3-8", "6-7", "8-8")
    assert text_of(tab.one(data_action="lay")).split() == ["Lay", "3", "tiles"]
    assert "Your turn: laying your run" in tab.tap("lay").text("status")
    assert (
        tab.settle().press("l").said[-1] == "You laid three tiles on your train, ending with 3-8."
    )
    assert tab.history == ["5-12@1", "3-5@1", "3-8@1"]
    assert (tab.tap("done").history[-1], tab.match.helped) == ("done", False)


def test_a_chain_covers_its_own_double_and_ends_the_turn_when_nothing_is_left():
    tab = table(first_turn="chain").press("a").press("g").settle()
    assert tab.history[:5] == ["5-12@1", "3-5@1", "3-8@1", "8-8@1", "1-8@1"]
    assert tab.match.game.round.history[5].seat == 1


def test_a_chain_begun_by_hand_offers_both_the_rest_and_done():
    tab = table(moves="5-12@1", first_turn="chain").press("a")
    assert tab.all(data_action="lay")
    assert tab.tap("done").history == ["5-12@1", "done"]


def test_undo_stops_a_chain_that_is_going_down():
    tab = table(first_turn="chain").press("a").tap("lay").beat().tap("undo").settle()
    assert (tab.history, tab.phase) == (["5-12@1"], "tile")


@pytest.mark.parametrize(
    ("moves", "first_turn"), [("", "one"), ("5-12@1 done 4-12@2 done", "chain")]
)
def test_no_chain_is_offered_where_the_turn_would_not_last(moves, first_turn):
    tab = table(moves=moves, first_turn=first_turn).press("a")
    assert not tab.all(data_action="lay")
    assert tab.press("g").history == moves.split()


def test_any_run_of_input_keeps_every_tile_in_the_hand_once():
    source, tab = Random(0), Tab.at(new_match(game="train", top=6, first_turn="chain", rounds=3))
    keys = [*"p,.rxagu", "Enter", "Enter", "ArrowLeft", "ArrowDown", "Escape", "d"]
    while tab.phase != "game-over":
        tiles = [*tab.hand, "", "junk"]
        if source.random() < 0.3:
            group = source.choice(["run", "spares"])
            tab.act("drop", f"{source.choice(tiles)} {group} {source.choice(tiles)}")
        tab.press(source.choice(keys)).settle()
        if not (played := tab.match.game.round).is_over:
            assert sorted(tab.hand) == sorted(map(str, played.hands[0]))


@pytest.mark.parametrize(
    ("plans", "why"),
    [
        ({"0": {"run": [[1, 2], [2, 1]], "spares": []}}, "a plan has a tile twice"),
        ({"0": {"run": [[1, 16]], "spares": []}}, "from 0 to 15, not 16"),
        ({"5": {"run": [], "spares": []}}, "the seat of a plan must be 0 or 1"),
        ({"0": []}, "0 of plans"),
    ],
)
def test_a_damaged_plan_is_named(plans, why):
    store = table().store
    save = json.loads(store["chickenfoot:train:solo"])
    save["data"]["plans"] = plans
    assert why in Tab(store | {"chickenfoot:train:solo": json.dumps(save)}).alert
