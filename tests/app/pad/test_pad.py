import json

import pytest

from tests.app.saved import new_match, score_pad, storage_with
from tests.app.tab import Tab

SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/604.1"


def opened(*rounds, **table):
    return Tab(storage_with(pad=score_pad(*rounds, **table)), "pad")


def enter(tab, *typed):
    for text in typed:
        tab.act("enter-typed", text)
    return tab


def keys(tab, *pressed):
    for key in pressed:
        tab.tap("pad-key", key)
    return tab


def count(tab, *tiles):
    for tile in tiles:
        tab.act("pick-from", f"suit={tile.partition('-')[0]}").tap("pad-tile", tile)
    return tab


def rows(tab):
    """As stored."""
    return [*map(list, tab.reloaded().profile.pad.rows[1:])]


@pytest.mark.parametrize("link", ["pad", "Pad.", "pad?utm_source=mail", "pad&fbclid=x", "%70ad"])
def test_its_link_opens_it_even_over_a_game_in_progress(link):
    tab = Tab(storage_with(new_match()), link)
    assert (bool(tab.all(id="pad-setup")), tab.fragment, tab.alert) == (True, "pad", "")
    assert (tab.back().fragment, bool(tab.all(id="start"))) == ("", True)


def test_its_link_can_be_pasted_as_a_code():
    assert Tab().act("open-code", "https://example.test/game/#pad ").all(id="pad-setup")


def test_ten_names_a_game_and_a_set_start_a_sheet_that_a_week_later_is_where_it_was():
    tab = Tab().tap("pad")
    for name in "ABCDEFGHIJK":
        tab.act("add-person", f"name={name}")
    tab.act("pick-game", "game=train").act("rule", "top=9").tap("new-game")
    assert tab.text("round").startswith("9 9 Round 1 of 10 Start with the 9-9. A leads.")
    enter(tab.tap("next-cell"), *map(str, range(10)))
    assert "Round 2 of 10. Start with the 8-8. B leads." in tab.said
    later = Tab(tab.store, today="2026-03-21")
    assert "Round 2 of 10" in later.text("start")
    assert later.tap("pad").text("pad") == tab.text("pad")


def test_the_familys_names_are_offered_and_its_computer_players_are_not():
    tab = Tab().tap("family").act("add-person", "name=Ann").tap("add-computer")
    assert tab.act("pad").values("value", data_change="rename") == ["Ann"]
    assert "two or more people" in tab.tap("new-game").alert


def test_partners_need_four_and_share_a_column():
    tab = Tab().tap("pad").act("pick-game", "game=classic").act("preset", "preset=partners")
    for name in ("Ann", "Bo", "Cy"):
        tab.act("add-person", f"name={name}")
    assert "Partners need 4 players" in tab.tap("new-game").alert
    tab.act("add-person", "name=Di").tap("new-game")
    assert rows(enter(tab.act("cell", "1:1"), "23")) == [["0", "23"], ["", ""]]
    assert "Bo or Di leads" in tab.text("opening")


def test_each_entry_is_saved_and_leads_to_the_next_player():
    tab = keys(opened().tap("next-cell"), *"12+8", "delete", *"7+50")
    assert tab.text("entry-note") == "That makes 69 points."
    assert rows(tab.tap("enter")) == [["12+7+50", "", ""]]
    assert (tab.text("entry-note"), tab.effects["fill"]["text"]) == ("Ann: 69 points. Now Bo.", "")
    assert not enter(tab, " 05", "0").all(id="dialog-entry")
    assert tab.profile.pad.totals == (69, 5, 0)


def test_a_refusal_stays_in_place_with_what_was_typed():
    tab = enter(opened().tap("next-cell"), "4", "12-7")
    assert ("“-” cannot be counted" in tab.alert, tab.effects["fill"]["text"]) == (True, "12-7")
    assert rows(tab) == [["4", "", ""]]
    tab.effects.clear()
    assert tab.act("close").tap("next-cell").effects["fill"]["text"] == "12-7"


@pytest.mark.parametrize(
    ("rules", "tiles", "points"),
    [
        ({}, ["0-0", "5-12", "3-3"], 73),
        ({"double_blank": 25}, ["0-0"], 25),
        ({"game": "train"}, ["0-0", "0-1"], 1),
        ({"game": "classic"}, ["0-0", "6-6"], 12),
        ({"game": "classic", "style": "fives"}, ["6-6", "0-1"], 15),
        ({}, ["1-2", "3-4", "1-2"], 7),
        ({}, [], 0),
    ],
)
def test_tiles_are_counted_by_the_house_rules(rules, tiles, points):
    tab = opened(**rules).act("cell", "1:0").tap("entry-way")
    for tile in tiles:
        tab.act("pad-tile", tile)
    assert tab.text("enter") == f"Save {points}"
    assert tab.tap("enter").profile.pad.totals[0] == points


def test_after_a_block_the_winners_own_tiles_can_be_taken_off():
    tab = count(
        opened(game="classic", count="difference").act("cell", "1:0").tap("entry-way"), "6-6"
    )
    assert count(tab.act("pick-from", "pile=1"), "1-2").text("enter") == "Save 9"


def test_tiles_add_to_what_was_typed_once_and_save_says_the_whole():
    tab = count(keys(opened().tap("next-cell"), "2", "5").tap("entry-way"), "1-12")
    assert tab.tap("entry-way").effects["fill"]["text"] == "25+13"
    assert count(keys(tab, "+").tap("entry-way"), "0-2").text("enter") == "Save 40"
    assert rows(tab.tap("enter"))[0][0] == "25+13+2"


def test_no_tiles_leave_a_score_as_it_was():
    tab = opened((8, 1, 2)).tap("cell", "1:0").tap("entry-way")
    assert (tab.text("entry-note"), tab.text("enter")) == ("It has 8.", "Save 8")


def test_a_correction_says_what_else_may_be_wrong():
    tab = enter(opened((0, 7), game="classic").tap("cell", "1:0"), "7")
    assert "but Ann and Bo have points in round 1" in tab.text("notice")
    tab = enter(opened((100, 1, 2)).act("join", "Di").tap("cell", "0:3"), "90")
    assert "starting points of Di" in enter(tab.tap("cell", "1:0"), "10").text("notice")


def test_another_tabs_correction_leaves_what_is_being_typed():
    tab = keys(opened((1, 2, 3)).tap("next-cell"), "3", "3")
    enter(tab.another("pad").tap("cell", "1:1"), "20")
    assert rows(tab.sync().tap("enter")) == [["1", "20", "3"], ["33", "", ""]]


def test_a_double_tap_on_save_gives_the_next_player_no_zero():
    tab = (
        count(opened().tap("next-cell").tap("entry-way"), "1-2").tap("enter").tap("enter", gap=200)
    )
    assert rows(tab) == [["3", "", ""]]


def test_all_fives_adds_to_what_a_player_has_scored_in_the_round():
    tab = enter(opened(game="classic", style="fives").act("cell", "1:0"), "5")
    keys(tab.tap("score", "1:0"), "1", "0").tap("enter")
    count(tab.tap("score", "1:0").tap("entry-way"), "3-4").tap("enter").tap("close-round")
    assert rows(tab) == [["5+10+5", "0", "0"], ["", "", ""]]


def test_any_cell_is_corrected_added_to_or_left_alone():
    tab = opened((10, 20, 30), (1, 2))
    for column, typed in enumerate(("7", "+5", "")):
        enter(tab.tap("cell", f"1:{column}"), typed)
    tab.act("cell", "2:1").tap("erase")
    assert rows(tab) == [["7", "20+5", "30"], ["1", "", ""]]


def test_a_player_joins_late_another_leaves_and_a_used_name_is_refused():
    tab = opened((10, 20, 30)).tap("pad-players")
    assert "Two players are called" in tab.act("join", "ann").alert
    assert tab.effects["fill"]["text"] == "ann"
    assert "Eve joins with 30 points." in tab.act("join", "Eve").text("notice")
    tab.tap("leave", 1).act("rename", "0=Annie").act("close")
    enter(tab.tap("cell", "0:3"), "20")
    enter(tab.tap("next-cell"), "1", "2", "3")
    assert tab.reloaded().profile.pad.totals == (11, 20, 32, 23)
    assert "1. Annie: 11, 2. Eve: 23, 3. Cy: 32, Bo left with 20." in tab.said


def test_erasing_the_score_of_somebody_who_has_left_does_not_hold_the_round_up():
    tab = opened((5,)).act("leave", 0).tap("cell", "1:0").tap("erase")
    assert rows(enter(tab.tap("next-cell"), "1", "2")) == [["-", "1", "2"], ["-", "", ""]]


def test_it_ends_on_the_podium_and_tells_the_tie_break():
    tab = enter(opened((0, 5, 9), (10, 5), rounds=2).tap("next-cell"), "9")
    assert (len(tab.all(class_="podium")), tab.text("sheet-title")) == (1, "Ann wins")
    assert "The tie goes to whoever scored zero in more rounds: Ann 1, Bo 0." in tab.text()
    assert enter(tab.tap("cell", "2:0"), "11").text("sheet-title") == "Bo wins by 1 point"


def test_a_game_ends_early_after_a_question_and_can_carry_on():
    tab = opened((9, 5, 7), (0, 50)).tap("end-game")
    assert "Round 2 is unfinished, and will not count." in tab.text("dialog-question")
    assert tab.tap("confirm").reloaded().text("sheet-title") == "Bo wins by 2 points"
    assert "ended after 1 round." in tab.text()
    assert tab.tap("carry-on").text("onward") == "Enter Cy’s points"


def test_a_new_sheet_asks_before_it_replaces_one_in_play():
    tab = opened((9, 5, 7)).tap("new-sheet").act("add-person", "name=A").act("add-person", "name=B")
    assert rows(tab.tap("new-game").tap("close"))[0] == ["9", "5", "7"]
    assert rows(tab.tap("new-game").tap("confirm")) == [["", ""]]


def test_it_is_shared_as_plain_text():
    tab = opened((9, "2+3", 7), (0,), names=("<b>", "Bo", "Cy")).tap("share").tap("copy")
    assert tab.effects["copy"].splitlines() == [
        *("Chicken Foot: Standard, 13 rounds · 3 players", "2026-03-14", ""),
        *("So far, in round 2:", "1. Bo: 5", "2. Cy: 7", "3. <b>: 9", ""),
        *("12-12: <b> 9, Bo 5, Cy 7", "11-11: <b> 0"),
    ]


def test_the_screen_stays_on_over_the_pad_and_its_rules_and_nowhere_else():
    tab = opened(double_blank=25)
    assert tab.view["keepsAwake"]
    assert ("The 0-0 counts 25." in tab.tap("rules").text(), tab.view["keepsAwake"]) == (True, True)
    assert not tab.back().back().view["keepsAwake"]


def test_it_travels_in_the_backup_with_the_family():
    tab = opened((9, 5, 7)).act("family").act("add-person", "name=Zoë")
    other = Tab().import_file(tab.act("export").effects["download"]["text"].encode())
    assert "Your score pad: none here, round 2 of 13 in the file." in other.text("dialog-question")
    profile = other.tap("confirm").reloaded().profile
    assert (profile.pad, profile.family) == (tab.profile.pad, tab.profile.family)


@pytest.mark.parametrize("has_heard", [True, False])
def test_a_tab_that_is_behind_never_writes_over_another_tabs_entry(has_heard):
    tab = opened().tap("next-cell")
    enter(tab.another("pad").tap("next-cell"), "12")
    tab.sync() if has_heard else enter(tab, "99")
    assert "changed in another tab" in tab.text("notice")
    assert (rows(tab), tab.all(id="dialog-entry")) == ([["12", "", ""]], [])
    assert "Ann: 99 points." not in tab.said


@pytest.mark.parametrize(
    "damage",
    [
        {"rows": [["-"] * 3, ["1", "x", ""]]},
        {"rows": [["-"] * 3, ["1"]]},
        {"gone": [0, 1]},
        {"gone": [7]},
        {"settled": [0]},
        {"marks": [{"row": 1, "column": 3, "tiles": []}]},
        {"marks": [{"row": 1, "column": 0, "tiles": ["x"]}]},
        {"rows": [["-"] * 3, ["1", "2", "3"]]},
    ],
)
def test_a_damaged_sheet_is_set_aside(damage):
    store = storage_with(pad=score_pad())
    part = json.loads(store["chickenfoot:pad"])
    text = json.dumps(part | {"data": part["data"] | damage})
    tab = Tab(store | {"chickenfoot:pad": text}, "pad")
    assert ("Your score pad is damaged" in tab.alert, text in tab.store.values()) == (True, True)


def test_safari_is_warned_that_it_may_not_keep_the_sheet_for_a_week():
    assert "Safari erases" in Tab(storage_with(pad=score_pad()), "pad", agent=SAFARI).text()
