"""Back, and keys on any layout."""

import pytest

from tests.app.saved import finished, match_of, new_match
from tests.app.tab import Tab
from tests.games.foot.tables import opened


def shown(tab):
    return [node[1]["id"] for node in tab.view["root"][2] if node[0] in ("main", "dialog")]


def test_back_goes_up_one_level_at_a_time():
    tab = Tab.at(finished(new_match(rounds=1))).tap("review").settle()
    tab.act("try-again", tab.values("data-value", data_action="try-again")[0]).tap("menu")
    way = [shown(tab)]
    while tab.view["depth"]:
        way.append(shown(tab.back()))
    assert way == [["game", "dialog-menu"], ["game"], ["review"], ["game"], ["start"]]


def test_back_from_a_past_games_review_goes_to_the_stats():
    tab = Tab.at(finished(new_match(rounds=1))).act("home").tap("stats").tap("review-past")
    assert [shown(tab.back()), shown(tab.back()), tab.view["depth"]] == [["stats"], ["start"], 0]


def test_back_can_go_up_several_levels_and_turns_a_question_down():
    tab = Tab.at(new_match()).tap("menu").tap("new-game").send("back", depth=0)
    assert (shown(tab), tab.tap("continue").match.game.code) == (["start"], "test")


def test_forward_changes_nothing():
    assert shown(Tab().tap("stats").send("back", depth=3)) == ["stats"]


def choosing(**options):
    return Tab.at(match_of(opened("1-2 8-8 9-9", "0-5 0-6 0-8")), **options)


@pytest.mark.parametrize(("key", "place"), [("φ", "f"), ("f", ""), ("f", "7")])
def test_a_key_goes_by_its_name_or_else_by_its_place(key, place):
    assert choosing().press(key, place=place).profile.settings["faces"] == "numbers"


def test_a_sign_on_the_top_row_zooms_unless_lines_are_glowing():
    tab = choosing(view="table")
    assert tab.press("+", place="1").effects["camera"] == "in"
    assert tab.tap("tile", "1-2").press("+", place="1").history[-1] == "1-2@1"


def test_enter_away_from_the_hand_shows_the_cursor_and_plays_nothing():
    tab = choosing()
    tab.effects.clear()
    tab.press("Enter", focused=["", ""])
    assert (tab.phase, tab.effects["focus"], tab.view["focus"]) == ("tile", "always", "hand-1-2")
