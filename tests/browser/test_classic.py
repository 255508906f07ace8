"""Classic dominoes in the page."""

from math import hypot

import pytest
from playwright.sync_api import expect

from chickenfoot import ClassicRules
from tests.app.saved import match_of
from tests.browser import driver, tour
from tests.browser.driver import CONTROLS, PHONE, click, middle, next_view, press, settle
from tests.browser.test_moments import HOLD_ANIMATIONS
from tests.games.classic import extremes
from tests.games.tables import deal, play

BOXES = """(selector) => Object.fromEntries([...document.querySelectorAll(selector)].map((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  return [part.id, [left, top, right, bottom].map(Math.round)];
}))"""


def about_to_score():
    """The 4-5 scores five on end 2, and nothing on end 3."""
    table = deal("5-5 4-5 1-5 0-0", "0-5 1-4 2-2 1-1", first=None, kind=ClassicRules, style="fives")
    return match_of(play(table, "5-5@0 0-5@1 1-5@2 1-4@2"))


@pytest.mark.parametrize("style", ["Draw", "Block", "All Fives", "Dominican"])
def test_each_style_is_set_up_by_taps_and_plays_to_its_end(open_page, style):
    page = open_page(size=PHONE, touch=True, painted=False)
    driver.act(page, "set", "pace=instant")
    with next_view(page):
        page.get_by_role("button", name="Classic").tap()
    driver.click(page, "setup")
    with next_view(page):
        page.get_by_role("combobox", name="Rules").select_option(label=style)
    driver.act(page, "open-code", "porch")
    expect(page.locator("#board.table")).to_be_visible()
    while (now := settle(page)) != "round-over":
        with next_view(page):
            page.locator(CONTROLS[now]).first.tap()
    driver.play_until(page, "game-over")
    driver.act(page, "scores")
    expect(page.get_by_role("dialog")).to_contain_text(f"Classic dominoes: {style}, to ")


def test_the_single_file_plays_a_round_by_keys_in_each_view(open_page, dist):
    link = "deal=keys&game=classic&style=fives&opponents=1&pace=instant"
    page = open_page(url=f"{(dist / 'chickenfoot.html').as_uri()}#{link}", painted=False)
    for view in ("table", "list"):
        expect(page.locator(f"#board.{view}")).to_be_visible()
        while (now := settle(page)) != "round-over":
            press(page, {"line": "2", "stuck": "d"}.get(now, "Enter"))
        press(page, "Enter")
        press(page, "v")


@pytest.mark.parametrize(("size", "most"), [(PHONE, 3), ((1366, 650), 0)])
def test_a_tile_that_is_down_stays_at_its_place_on_the_screen(open_page, site_url, size, most):
    """But for the first few on a phone, where the camera draws back until the snake turns."""
    hands = "6-6 4-5 2-3 0-0 0-3 0-5", "5-6 3-4 1-2 4-4 3-3 2-2"
    table = deal(*hands, draws="1-6", first=None, kind=ClassicRules)
    state = driver.state_at(site_url, match_of(table), pace="instant", view="auto")
    page, down, notes = open_page(storage_state=state, size=size, painted=False), {}, 0
    moved_under = []
    while len(down) < 7:
        with next_view(page):
            page.locator(CONTROLS[settle(page)]).first.click()
        settle(page)
        driver.wait_until_fitted(page)
        before, down = down, page.evaluate(BOXES, "#board [data-tile]")
        if not before.items() <= down.items():
            moved_under.append(page.get_attribute("#board", "data-bounds"))
        notes += page.locator("#note").count()
    assert notes
    assert len(set(moved_under)) == len(moved_under) <= most


@pytest.mark.parametrize("position", [extremes.longest_snake, extremes.four_long_arms])
def test_a_double_nine_round_is_whole_on_every_screen(shared_page, position):
    page = shared_page
    tour.sit(page, match_of(position()))
    for size in ((320, 568), PHONE, (844, 390), (1366, 650)):
        driver.resize(page, size)
        left, top, right, bottom = page.evaluate(BOXES, "#board")["board"]
        boxes = page.evaluate(BOXES, "#board [data-tile], #board [data-line]").values()
        assert len(boxes) >= 46
        assert all(left <= a and top <= b and c <= right and d <= bottom for a, b, c, d in boxes)


def test_no_badge_covers_a_tile_through_a_round_of_all_fives(open_page):
    page = open_page(
        "deal=abc&game=classic&style=fives&partners=on&pace=instant", size=PHONE, painted=False
    )
    while (now := settle(page)) != "round-over":
        driver.wait_until_fitted(page)
        tiles = page.evaluate(BOXES, "#board [data-tile]").values()
        for left, top, right, bottom in page.evaluate(BOXES, ".badge").values():
            x, y = (left + right) / 2, (top + bottom) / 2
            gaps = [hypot(max(0, a - x, x - c), max(0, b - y, y - d)) for a, b, c, d in tiles]
            assert min(gaps, default=99) >= (right - left) / 2 - 2
        with next_view(page):
            page.locator(CONTROLS[now]).first.click()
    assert len(tiles) > 15


def test_a_drag_shows_what_each_end_scores_and_the_points_rise_from_the_tile(open_page, site_url):
    page = open_page(
        storage_state=driver.state_at(site_url, about_to_score(), view="auto"), size=PHONE
    )
    page.evaluate(HOLD_ANIMATIONS)
    sizes = [right - left for left, _, right, _ in page.evaluate(BOXES, ".badge").values()]
    assert sizes == [44] * 4
    x, y = middle(page, "#hand-4-5")
    page.mouse.move(x, y)
    page.mouse.down()
    with next_view(page):
        page.mouse.move(x, y - 60)
    expect(page.locator("#board .gain-tag")).to_have_text(["+5", "+0"])
    page.mouse.move(*middle(page, "#line-2 .gain-tag"))
    page.mouse.up()
    expect(page.locator("#flights .gain-tag")).to_have_text("+5")
    expect(page.locator("#end-sum")).to_contain_text("Ends 5")


def test_the_race_runs_on_as_a_result_is_counted(open_page, site_url):
    table = deal("6-6 4-5 3-4", "5-6 3-3 5-5", first=None, kind=ClassicRules, style="block")
    match = match_of(play(table, "6-6@0 5-6@1 4-5@1 pass"))
    page = open_page(storage_state=driver.state_at(site_url, match))
    page.evaluate(HOLD_ANIMATIONS)
    click(page, "only")
    share = "bar => Math.round(100 * bar.offsetWidth / bar.parentNode.offsetWidth)"
    expect(page.locator("[data-own] .total [data-from]")).to_have_attribute("data-now", "0")
    assert page.eval_on_selector("[data-own] .lane i", share) == 0
    page.mouse.click(5, 5)
    assert page.eval_on_selector("[data-own] .lane i", share) == 16
