"""A walk through the screens of a shared table, for the checks on access and the contact sheet."""

from tests.browser import driver, together
from tests.browser.driver import click, next_view
from tests.browser.harness import wait_for_body
from tests.languages import worded


def _follow(page, link):
    with next_view(page):
        page.evaluate("link => location.hash = link", link)


def every_screen(host, guest, relay):
    """Yields the name of each, and the page that shows it. Both begin at the start screen."""
    driver.act(host, "keep-relays", relay.url)
    click(host, "family")
    host.get_by_label(worded(host, "Everyone’s own")).check()
    host.get_by_label(worded(host, "Your name")).fill("Grandma Ann")
    driver.act(host, "count", "computers=1")
    yield "set-up", host
    click(host, "new-game")
    wait_for_body(host, "[data-link=sent]")
    _follow(host, together.table_link([], "pppc"))  # For a known deal.
    yield "inviting", host
    _follow(guest, together.invitation(host))
    guest.wait_for_selector("#joining")
    yield "joining", guest
    together.join(guest, "Bo")
    guest.wait_for_selector("#lobby")
    yield "seats filling", guest
    host.get_by_text("Bo", exact=True).wait_for()
    click(host, "fill")
    yield "everybody is here", host
    together.start(host, guest)
    for page in (host, guest):
        driver.act(page, "set", "pace=instant")
        driver.act(page, "tip", "off")
    click(guest, "react")
    yield "reactions", guest
    guest.click("[data-value=nice]")
    host.wait_for_selector(".reaction")
    yield "a reaction", host
    click(host, "players")
    host.click("dialog summary")
    yield "players", host
    with next_view(host):
        host.locator("li", has_text="Bo").locator("[data-action=stand-in]").click()
    click(host, "confirm")
    guest.wait_for_selector("#banner")
    yield "a computer stands in", guest
    click(guest, "claim")
    host.get_by_text(worded(host, "{name} is back.", name="Bo")).first.wait_for()
    relay.stop()
    wait_for_body(host, "[data-link=offline]")
    yield "no connection", host
    click(host, "alone")
    yield "finishing here", host
    click(host, "close")
    relay.start()
    for page in (host, guest):
        page.evaluate("dispatchEvent(new Event('online'))")
    together.play_until([host, guest], "round-over")
    yield "round over", guest
    together.play_until([host, guest], "game-over")
    click(guest, "new-game")
    host.get_by_text(worded(host, "A new game has begun.")).first.wait_for()
    yield "game over", host
    driver.act(host, "relays")
    yield "relays", host
