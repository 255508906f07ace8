"""Slips on the score pad are refused or can be mended, and cost nothing."""

import pytest

from tests.app.home.test_setup import shown
from tests.app.pad.test_pad import count, enter, keys, opened, rows
from tests.app.tab import Tab

FIVES = {"game": "classic", "style": "fives"}


def test_in_all_fives_a_tap_on_the_sheet_corrects_and_a_tap_on_the_name_adds():
    tab = opened((55,), **FIVES)
    assert rows(keys(tab.tap("cell", "1:0"), "1", "0").tap("enter"))[0][0] == "10"
    assert rows(keys(tab.tap("score", "1:0"), "5").tap("enter"))[0][0] == "10+5"


@pytest.mark.parametrize(("before", "typed"), [((), "13"), ((10,), "+13"), ((10,), "13")])
def test_all_fives_takes_only_fives(before, typed):
    tab = enter(opened(before, **FIVES).tap("cell", "1:0"), typed)
    assert tab.alert == "Every score in this game is a multiple of 5, and 13 is not."
    assert tab.profile.pad.totals[0] == sum(before)


@pytest.mark.parametrize("plus", ["+", "\uff0b", " \uff0b "])
def test_any_plus_at_the_front_adds(plus):
    assert rows(enter(opened((10,)).tap("cell", "1:0"), f"{plus}\uff15"))[0][0] == "10+5"


def test_a_tile_counts_once_in_a_round_whoever_it_is_offered_for():
    tab = count(opened().tap("next-cell").tap("entry-way"), "5-6").tap("enter").reloaded()
    count(tab.tap("next-cell").tap("entry-way"), "5-6")
    assert tab.alert == "The 5-6 has been counted already, for Ann."
    count(tab, "1-2").tap("entry-way").tap("entry-way")
    assert "already, for Bo" in count(tab, "1-2").alert
    tab.tap("enter").tap("enter")
    assert count(tab.tap("next-cell").tap("entry-way"), "5-6").text("enter") == "Save 11"


def test_a_tile_is_free_for_its_own_cells_correction_but_is_never_added_again():
    tab = count(opened(**FIVES).tap("score", "1:0").tap("entry-way"), "5-5").tap("enter")
    assert "counted already" in count(tab.tap("score", "1:0").tap("entry-way"), "5-5").alert
    count(tab.act("close").tap("cell", "1:0").tap("entry-way"), "5-5", "2-3").tap("enter")
    assert rows(tab)[0][0] == "15"


def test_points_after_a_corrected_win_are_struck_out_and_the_order_is_stored():
    tab = opened(names=("A", "B"), target=100, **FIVES)
    for place, points in (("1:0", "10"), ("1:1", "60"), ("1:1", "+55")):
        enter(tab.tap("score", place), points)
    tab = enter(tab.reloaded().tap("cell", "1:0"), "100").reloaded()
    assert tab.text("sheet-title") == "A wins by 100 points"
    assert tab.text("cell-1-1") == "0 115"
    assert "Points scored after that are not counted." in tab.text("pad-result")


def test_a_cell_shows_the_points_that_still_count_beside_those_struck_out():
    tab = opened(names=("A", "B"), target=100, **FIVES)
    for place, points in (("1:1", "60"), ("1:0", "10"), ("1:1", "+25")):
        enter(tab.tap("score", place), points)
    _, cell, shown = enter(tab.tap("cell", "1:0"), "100").one(id="cell-1-1")
    assert (shown, tab.profile.pad.totals) == ([["span", {}, ["60"]], ["s", {}, ["25"]]], (100, 60))
    assert cell["aria-label"].endswith(": 60, and 25 after the game was won")
    assert [node for node in tab.all() if node[0] == "s"] == [shown[1]]


def test_a_round_that_was_begun_by_mistake_is_removed():
    tab = opened((5,), **FIVES).tap("close-round").tap("close-round")
    assert rows(tab.tap("remove-round", 3).tap("remove-round", 2)) == [["5", "", ""]]
    tab = enter(opened((5,), game="classic").tap("close-round").tap("score", "3:1"), "9")
    assert rows(tab.tap("remove-round", 2)) == [["5", "0", "0"], ["0", "9", "0"], [""] * 3]
    assert not tab.all(data_action="remove-round")


@pytest.mark.parametrize("late", [("remove-round", 2), ("close-round", "")])
def test_a_late_tap_that_changes_the_round_closes_the_entry_that_was_for_it(late):
    tab = opened((5,), **FIVES).tap("close-round").tap("score", "2:0").act(*late)
    assert rows(tab) == rows(tab.act("enter-typed", "10"))
    assert not tab.all(id="dialog-entry")


def test_a_latecomer_takes_any_seat_and_can_have_missed_the_deal():
    tab = opened((10, 20, 30)).tap("pad-players").act("join", "Eve")
    tab.tap("move-up", 3).tap("move-up", 2).act("close")
    assert "Eve leads" in tab.text("opening")
    enter(enter(tab.tap("next-cell"), "1").tap("sit-out"), "2", "3")
    assert tab.reloaded().profile.pad.totals == (11, 33, 22, 33)


def test_only_enter_or_add_puts_a_name_on_the_sheet_and_it_can_be_taken_off_again():
    tab = opened((10, 20, 30)).tap("pad-players")
    assert "data-change" not in tab.one(id="new-name")[1]
    before = rows(tab)
    assert rows(tab.act("join", "Ev").tap("leave", 3).tap("remove-person", 3)) == before


def test_a_new_sheet_asks_before_it_replaces_one_that_was_ended_early():
    tab = opened((9, 5, 7)).tap("end-game").tap("confirm").tap("new-sheet")
    tab.act("add-person", "name=A").act("add-person", "name=B").tap("new-game")
    assert ("will be lost" in tab.text("dialog-question"), rows(tab)[0]) == (True, ["9", "5", "7"])


def test_the_pad_has_rules_of_its_own_and_says_who_are_partners():
    tab = Tab().act("game", "classic").tap("setup").act("preset", "preset=fives").back().tap("pad")
    for name in ("Ann", "Bo", "Cy", "Di"):
        tab.act("add-person", f"name={name}")
    assert shown(tab, "preset") == "standard"
    tab = tab.act("preset", "preset=partners").reloaded().act("pick-game", "game=classic")
    assert tab.text("verdict") == "Ann and Cy against Bo and Di."
    assert tab.profile.settings.setup("classic").preset == "fives"
