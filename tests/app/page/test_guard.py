"""A run of presses never lands on a control that has taken the place of another."""

import pytest

from tests.app.saved import about_to_go_out, match_of
from tests.app.tab import Tab
from tests.games.foot.tables import opened

COMPANY = "deal=e15&seats=pnp&top=9&legs=4&hand_size=7&rounds=1"


def keep_pressing(tab, gap=500, times=12):
    for _ in range(times):
        tab.press("Enter", gap=gap, still=gap).settle()
    return tab


def choosing(**options):
    return Tab.at(match_of(opened("1-7 2-9 8-8 9-9", "3-5 0-6 0-8 0-0")), **options)


def stuck(**options):
    table = opened("8-9 9-9 8-8", "0-5 0-6 0-7", draws="7-7 6-6 7-8 5-5 7-9 5-6 1-7")
    return Tab.at(match_of(table), **options)


def about_to_end():
    return Tab.at(about_to_go_out())


@pytest.mark.parametrize("gap", [100, 500, 800])
def test_hurrying_stops_at_the_handover_until_there_is_a_pause(gap):
    tab = keep_pressing(Tab(fragment=COMPANY).tap("reveal").press("Enter"), gap)
    assert (tab.phase, tab.hand, len(tab.history)) == ("handover", [], 2)
    assert tab.said.count("Wait a second for Show my tiles, or hold it down.") == 1
    assert tab.press("Enter", gap=1000).phase == "tile"


def test_showing_a_hand_does_not_run_on_into_playing_from_it():
    tab = keep_pressing(Tab(fragment=COMPANY).press("Enter"))
    assert (tab.phase, tab.history) == ("tile", [])


def test_hurrying_stops_at_the_result():
    tab = keep_pressing(about_to_end().press("Enter").settle())
    assert (tab.phase, len(tab.match.game.rounds)) == ("round-over", 1)


def test_enter_does_not_deal_before_the_result_has_risen():
    tab = keep_pressing(about_to_end().settle().press("Enter", age=300))
    assert len(tab.match.game.rounds) == 1
    assert len(tab.press("Enter", age=900).match.game.rounds) == 2


@pytest.mark.parametrize("action", ["more", "review", "result", "menu"])
def test_taps_that_hurry_press_nothing_that_comes_up_with_the_result(action):
    tab = about_to_end().tap("hurry").settle()
    before = tab.view["root"]
    assert tab.tap(action, gap=500).view["root"] == before


def test_taps_on_skip_ahead_never_ask_for_a_hint():
    tab = stuck().tap("draw").settle().tap("skip")
    for _ in range(5):
        tab.tap("hint", gap=500).settle()
    assert (tab.phase, tab.match.helped) == ("tile", False)
    assert tab.tap("hint").settle().match.helped


def test_a_run_that_began_on_draw_goes_on_drawing_but_plays_nothing():
    tab = keep_pressing(stuck().press("Enter").settle())
    assert (tab.history.count("draw"), tab.phase, tab.history[-1]) == (7, "tile", "draw")


def test_a_run_that_began_elsewhere_does_not_draw():
    tab = Tab.at(match_of(opened("1-7 8-8 9-9", "0-5 0-6 0-8", draws="6-6"))).press("Enter")
    assert keep_pressing(tab).history[4:] == ["1-7@1", "draw", "pass"]


def test_enter_twice_takes_a_tile_and_then_its_line():
    tab = Tab.at(match_of(opened("1-2 8-8 9-9", "0-5 0-6 0-8")))
    assert tab.press("Enter").press("Enter", gap=200).history[-1] == "1-2@1"


def test_a_button_that_stays_put_can_be_pressed_again_while_the_game_moves():
    tab = choosing().tap("tile", "1-7").tap("faces").settle().tap("faces", gap=300)
    assert tab.profile.settings["faces"] == "dots"


@pytest.mark.parametrize(("gap", "steps"), [(150, 6), (600, 4)])
def test_a_double_tap_on_undo_goes_back_once_and_two_taps_twice(gap, steps):
    table = opened("1-7 2-9 4-5 9-9 8-8", "3-5 3-6 5-8 0-0 0-6")
    tab = Tab.at(match_of(table)).tap("tile", "1-7").settle().tap("tile", "2-9").settle()
    assert len(tab.tap("undo").tap("undo", gap=gap).history) == steps


def test_a_double_tap_does_not_answer_the_question_that_it_raised():
    tab = choosing().tap("menu").tap("new-game").tap("confirm", gap=500)
    assert tab.match.game.code == "set"


@pytest.mark.parametrize(("pace", "moves"), [("fast", 6), ("instant", 7)])
def test_the_clock_ignores_nothing_at_the_instant_pace(pace, moves):
    tab = choosing(pace=pace).tap("tile", "1-7").settle()
    assert len(tab.tap("tile", "2-9", gap=150).history) == moves


def test_enter_deals_at_once_at_the_instant_pace():
    tab = about_to_end().choose(pace="instant").press("Enter").settle()
    assert len(tab.press("Enter", gap=10, age=10).match.game.rounds) == 2


def test_a_long_run_is_told_why_nothing_happens():
    tab = keep_pressing(choosing().press("Enter").settle())
    assert tab.said.count("Pause for a second, then press again.") == 1


@pytest.mark.parametrize("pace", ["normal", "instant"])
@pytest.mark.parametrize(
    "first", [("setup", None), ("family", None), ("stats", None), ("settings", None)]
)
def test_a_double_tap_presses_nothing_on_the_screen_that_it_opened(pace, first):
    tab = Tab().choose(pace=pace).tap(*first)
    opened = tab.view["root"]
    for _, control, _ in tab.all():
        if action := control.get("data-action"):
            tab.act(action, control.get("data-value", ""), gap=200, isDouble=True)
            assert tab.view["root"] == opened, action


def test_a_slow_double_tap_on_the_way_to_the_sheet_deals_no_game():
    assert Tab().tap("setup").tap("new-game", gap=700).phase == "menu"
