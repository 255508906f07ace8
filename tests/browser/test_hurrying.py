"""Runs of real presses, at the normal pace."""

import pytest
from playwright.sync_api import expect

from tests.app.saved import about_to_go_out, match_of
from tests.browser import driver
from tests.browser.driver import PHONE, again_and_again, click, hand, middle, phase, stored
from tests.games.foot.tables import opened
from tests.games.tables import play
from tests.games.test_foregone import short_foot

MOVE_CARD = """([x, y]) => document.querySelector("#lineup").style.cssText =
  `position: fixed; z-index: 9; left: ${x - 50}px; top: ${y - 20}px; width: 100px`"""


def test_enter_stops_at_the_handover_and_works_after_a_pause(open_page):
    page = open_page("deal=e15&seats=pnp&top=9&legs=4&hand_size=7&rounds=1", painted=False)
    driver.stop_clock(page)
    with driver.next_view(page):
        page.dblclick("[data-action=reveal]")
    again_and_again(page, lambda: page.keyboard.press("Enter"), 8)
    assert (phase(page), hand(page)) == ("handover", [])
    assert stored(page, "company")["moves"] == ["6-9@1 0-9@2"]
    expect(page.locator("#note")).to_have_text("Wait a second for Show my tiles, or hold it down.")
    page.clock.run_for(500)
    again_and_again(page, lambda: page.keyboard.press("Enter"), 2, gap_ms=200)
    assert (phase(page), stored(page, "company")["moves"]) == ("tile", ["6-9@1 0-9@2"])


@pytest.mark.parametrize("way", ["Enter", "tap"])
def test_hurrying_an_opponent_out_leaves_the_result_up(open_page, site_url, way):
    state = driver.state_at(site_url, about_to_go_out(), place="start")
    page = open_page(storage_state=state, size=PHONE, touch=True, painted=False)
    driver.stop_clock(page)
    click(page, "continue")
    spot = middle(page, "#hint")
    press = {
        "Enter": lambda: page.keyboard.press("Enter"),
        "tap": lambda: page.touchscreen.tap(*spot),
    }
    again_and_again(page, press[way], 5)
    assert (phase(page), len(stored(page, "solo")["moves"])) == ("round-over", 1)
    page.clock.run_for(500)
    again_and_again(page, press[way], 1, gap_ms=0)
    assert len(stored(page, "solo")["moves"]) == 2


def test_enter_finishes_a_dead_foot_and_its_run_leaves_the_result_up(open_page, site_url):
    table = play(short_foot("0-1 5-5", "2-2 3-3", draws="4-4"), "0-1@1a draw pass")
    page = open_page(storage_state=driver.state_at(site_url, match_of(table)), painted=False)
    driver.stop_clock(page)
    expect(page.locator("#finish")).to_be_focused()
    again_and_again(page, lambda: page.keyboard.press("Enter"), 3)
    expect(page.locator("#result-sheet")).to_contain_text("To finish the round, you drew")


def test_taps_on_skip_ahead_neither_ask_for_a_hint_nor_play_the_tile_found(open_page, site_url):
    table = opened("8-9 9-9 8-8", "0-5 0-6 0-7", draws="7-7 6-6 7-8 5-5 1-7")
    state = driver.state_at(site_url, match_of(play(table, "draw pass draw pass")))
    page = open_page(storage_state=state, size=PHONE, touch=True, painted=False)
    driver.stop_clock(page)
    spot = middle(page, "#skip")
    again_and_again(page, lambda: page.touchscreen.tap(*spot), 4)
    assert (phase(page), stored(page, "solo")["helped"]) == ("tile", False)
    assert stored(page, "solo")["moves"][0].endswith("draw")


def test_a_double_tap_on_the_way_to_the_sheet_presses_nothing_in_it(open_page):
    page = open_page(size=PHONE, touch=True, painted=False)
    driver.stop_clock(page)
    for target in ("[data-action=new-game]", "#add-computer", "[name=preset][value=children]"):
        driver.act(page, "setup")
        spot = middle(page, target)
        driver.act(page, "home")
        page.evaluate(MOVE_CARD, spot)
        page.clock.run_for(1000)
        again_and_again(page, lambda spot=spot: page.touchscreen.tap(*spot), 2, gap_ms=200)
        expect(page.locator("#setup [name=preset][value=standard]")).to_be_checked()
        expect(page.locator("#people li")).to_have_count(4)
