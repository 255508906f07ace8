"""Challenges and puzzles, by real taps and a real clipboard."""

from playwright.sync_api import expect

from chickenfoot.app.storage import puzzles
from tests.app.careers import results, studied
from tests.app.tab import Tab
from tests.browser import driver
from tests.browser.driver import PHONE, click

NAME = "<img src=x> Zoë"


def copied(page, name, action="challenge"):
    click(page, "more")
    with driver.next_view(page):
        page.click(f"dialog [data-action={action}]")
    page.get_by_label("Your name").fill(name)
    page.click("#copy")
    expect(page.locator("#notice")).to_have_text("Copied.")
    return page.evaluate("navigator.clipboard.readText()")


def test_a_challenge_goes_to_a_friend_and_comes_back_with_names_as_text(open_page, site_url):
    allowed = {"permissions": ["clipboard-read", "clipboard-write"], "size": PHONE}
    state = driver.state_at(site_url, *results("W"))
    sender = open_page(storage_state=state, **allowed)
    friend = open_page(copied(sender, NAME).rpartition("#")[2] + "&pace=instant", **allowed)
    expect(friend.get_by_role("dialog")).to_contain_text(f"{NAME} scored")
    assert friend.locator("img").count() == 0
    friend.get_by_role("dialog").get_by_role("button", name="Play").click()
    driver.play_until(friend, "game-over")
    expect(friend.locator("#rivalry")).to_contain_text("challenge")
    sender.goto(copied(friend, "Bo", "reply").split()[-1])
    expect(sender.locator("#dialog-answered thead")).to_have_text(f"Round{NAME}Bo")


def test_a_puzzle_is_solved_at_the_table(open_page, site_url):
    puzzle = Tab(dict(studied("classic"))).profile.notebook("classic").puzzles[0]
    best = puzzles.read("classic", puzzle.position)[0].best
    state = driver.storage_state(site_url, studied("classic"))
    page = open_page(storage_state=state, size=PHONE, touch=True)
    for action in ("more", "coach", "puzzle"):
        click(page, action)
    with driver.next_view(page):
        page.tap(f'#hand [data-tile="{best.tile}"]')
    if driver.phase(page) == "line":
        page.tap(f'#board [data-line="{best.line}"]')
    expect(page.get_by_role("dialog")).to_contain_text("That’s it!")
    driver.wait_until_answered(page)
    assert driver.stored(page, "classic:coach")["solved"] == 1


def test_the_styles_that_come_with_python_are_in_force_in_both_builds(open_page, dist, site_url):
    for url in (site_url, (dist / "chickenfoot.html").as_uri()):
        page = open_page(url=url)
        click(page, "stats")
        expect(page.locator(".rungs li").first).to_have_css("display", "flex")
