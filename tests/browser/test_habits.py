"""What people expect of any page: Back, the date, and a word when something cannot work."""

from playwright.sync_api import expect

from tests.app.careers import daily
from tests.app.saved import finished, new_match
from tests.browser import driver
from tests.browser.driver import click, next_view, settle


def shown(page):
    return page.eval_on_selector_all("#frame > :is(main, dialog)", "all => all.map((a) => a.id)")


def back(page):
    with next_view(page):
        page.go_back()
    return shown(page)


def test_back_goes_up_one_screen_and_leaves_only_from_the_top(open_page, site_url):
    state = driver.state_at(site_url, finished(new_match(rounds=1)), place="start", pace="instant")
    page = open_page(storage_state=state)
    for action in ("settings", "close", "setup", "up", "stats", "review-past"):
        click(page, action)
    assert back(page) == ["stats"]
    click(page, "backup")
    assert [back(page), back(page)] == [["stats"], ["start"]]
    with next_view(page):
        page.go_forward()
    assert shown(page) == ["start"]
    page.go_back()
    assert page.url == "about:blank"


def test_back_from_a_linked_game_survives_a_reload_and_a_second_link(open_page, site_url):
    page = open_page("deal=one&opponents=1&fbclid=x")
    click(page, "menu")
    page.reload()
    settle(page)
    with next_view(page):
        page.evaluate("location.hash = 'deal=two'")
    assert shown(page) == ["game", "dialog-question"]
    assert (back(page), page.url) == (["game"], f"{site_url}#deal=one&opponents=1&fbclid=x")
    assert (back(page), page.url) == (["start"], site_url)
    assert driver.stored(page, "solo")["code"] == "one"


def test_help_asked_for_while_loading_opens_as_one_level(loading_page):
    page, held = loading_page
    page.get_by_role("button", name="Help").click()
    held[0].continue_()
    settle(page)
    assert (shown(page), back(page)) == (["start", "dialog-help"], ["start"])
    page.go_back()
    assert page.url == "about:blank"


def test_a_start_screen_left_open_overnight_offers_the_new_daily_deal(
    new_context, open_page, site_url
):
    state = driver.state_at(site_url, finished(daily("2026-03-14")), place="start")
    context = new_context(timezone_id="Pacific/Auckland", storage_state=state)
    context.clock.install(time="2026-03-14T09:00:00Z")
    page = open_page(context=context)
    expect(page.locator("#today-card")).to_contain_text("played today")
    context.clock.fast_forward("03:00:00")
    expect(page.locator("#today-card")).not_to_contain_text("played today")


def test_with_scripts_off_the_explanation_is_what_shows(open_page, dist):
    url = (dist / "chickenfoot.html").as_uri()
    page = open_page(url=url, wait=False, java_script_enabled=False, size=driver.PHONE)
    words = page.locator("noscript p").first
    words.hover()  # Which waits until nothing covers it.
    assert "needs JavaScript" in words.text_content()
    expect(page.locator("#loading")).to_be_hidden()
