"""Motion at the normal pace, and drawing a move before it is saved."""

import pytest
from playwright.sync_api import expect

from tests.app.saved import match_of
from tests.browser import driver
from tests.browser.driver import hand, next_view, settle
from tests.games.foot.tables import opened

MOVING = "document.getAnimations().length"
HOLD_ANIMATIONS = """() => { const { animate } = Element.prototype;
  Element.prototype.animate = function (...parts) {
    const animation = animate.apply(this, parts);
    animation.pause();
    return animation;
  }; }"""


@pytest.fixture
def last_tile(open_page, site_url):
    """The person is about to go out, and to catch the opponent with the 0-0."""

    def sit(**options):
        state = driver.state_at(site_url, match_of(opened("1-7", "0-0")))
        page = open_page(storage_state=state, **options)
        page.evaluate(HOLD_ANIMATIONS)
        with next_view(page):
            page.click("[data-action=only]")
        return page

    return sit


def test_a_result_is_played_through_before_its_buttons_and_a_tap_ends_that(last_tile):
    page = last_tile()
    total, review = page.locator(".total [data-from]").last, page.locator("[data-action=review]")
    expect(total).to_have_attribute("data-now", "0")
    expect(review).to_be_hidden()
    page.mouse.click(300, 300)
    expect(review).to_be_visible()
    expect(page.locator("[data-now], #flights > *, [data-unseen]")).to_have_count(0)
    expect(total).to_have_text("50")


def test_with_reduced_motion_a_result_is_there_whole_at_once(last_tile):
    page = last_tile(reduced_motion="reduce")
    driver.wait_until_fitted(page)
    assert page.evaluate(MOVING) == 0
    for words in ("You win!", "caught with the 0-0", "Review"):
        expect(page.locator("#result-sheet").get_by_text(words)).to_be_in_viewport()


def test_a_tile_can_be_played_while_it_is_being_dealt(open_page):
    page = open_page()
    page.evaluate(HOLD_ANIMATIONS)
    page.evaluate("location.hash = 'deal=quick&rounds=4&pace=slow'")
    expect(page.locator("#flights .back")).to_have_count(30)
    page.locator("#hand [data-playable]").first.click()
    expect(page.locator("#hand [data-tile]")).to_have_count(14)
    expect(page.locator("#flights .back")).to_have_count(0)


def test_a_pressed_tile_answers_before_python_does(open_page):
    page = open_page("deal=quick&rounds=4")
    with driver.python_held(page):
        page.locator("#hand [data-playable]").first.hover()
        page.mouse.down()
        expect(page.locator("#hand [data-pressed]")).to_have_count(1)
        page.mouse.up()
    expect(page.locator("#hand [data-pressed]")).to_have_count(0)


def test_a_reload_between_drawing_a_move_and_saving_it_loses_nothing(open_page):
    page = open_page("deal=quick&rounds=4&pace=slow")
    driver.stop_clock(page)
    page.evaluate("() => { IntersectionObserver.prototype.observe = () => {}; }")
    page.keyboard.press("Enter")
    expect(page.locator("#hand [data-tile]")).to_have_count(14)
    assert driver.stored(page, "solo")["moves"] == [""]
    page.reload()
    driver.wait_for(page, "wait")
    assert len(hand(page)) == 14


def test_the_view_is_stored_when_the_page_is_left_and_not_with_each_move(open_page):
    page = open_page("deal=quick&rounds=4&pace=instant")
    driver.stop_clock(page)
    page.evaluate("localStorage.removeItem('chickenfoot-view')")
    page.keyboard.press("f")
    settle(page)
    assert page.evaluate("localStorage['chickenfoot-view']") is None
    page.reload()
    assert '"numbers"' in page.evaluate("localStorage['chickenfoot-view']")
