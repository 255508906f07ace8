"""What a table on several devices needs is fetched when it is first wanted, and not before."""

import base64
import re

import pytest
from playwright.sync_api import expect

from tests.browser import driver, harness
from tests.browser.positions import GAME, make_a_move
from tests.browser.relays import Wire

# As in a hidden tab, no frame comes and no observer reports. Notes and flights are counted.
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  window.requestAnimationFrame = IntersectionObserver.prototype.observe = () => {};
  document.dispatchEvent(new Event("visibilitychange"));
  window.notes = window.flights = 0;
  const watcher = new MutationObserver((changes) => {
    for (const { addedNodes } of changes) window.flights += addedNodes.length;
  });
  watcher.observe(document.getElementById("flights"), { childList: true });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
}"""


@pytest.fixture
def new_table(relay):
    return f"together&seats=pp&deal=engines&relay={relay.url}"


@pytest.fixture
def host(dist):
    with harness.serve(dist / "site") as host:
        yield host


def wait_until_sent(page):
    harness.wait_for_body(page, "[data-link=sent]:not([data-busy])")


def qr_code(page):
    image = page.eval_on_selector("[data-qr]", "code => getComputedStyle(code).backgroundImage")
    return base64.b64decode(re.fullmatch(r'url\("data:image/svg\+xml;base64,(.*)"\)', image)[1])


def fetches(host):
    return sum("together" in name for name in host.requests)


def test_a_game_on_one_device_never_asks_for_it(open_page, host):
    page = open_page(GAME, url=host.url)
    make_a_move(page)
    assert fetches(host) == 0
    assert page.get_attribute("body", "data-link") is None


def test_the_offline_copy_takes_it_after_the_start(new_context, open_page, host, new_table):
    context, held = new_context(service_workers="allow"), []
    context.route("**/python-*", lambda route: held.append(route))
    with context.expect_event("request", lambda request: "/python-" in request.url):
        page = open_page(url=host.url, context=context, wait=False)
    page.wait_for_function("() => document.getElementById('progress').value > 0.5")
    assert fetches(host) == 0
    held[0].continue_()
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    page.close()

    host.faults[""] = lambda handler, _: handler.send_error(503)
    wait_until_sent(open_page(new_table, url=host.url, context=context))
    assert fetches(host) == 1


def test_the_single_file_opens_a_table_and_leaving_it_hangs_up(open_page, dist, relay, new_table):
    page = open_page(url=(dist / "chickenfoot.html").as_uri())
    wire = Wire(page)
    page.evaluate("fragment => { location.hash = fragment; }", new_table)
    wait_until_sent(page)
    assert len(relay.held()) == 1
    # Black on white, with four blank modules all round.
    assert re.search(rb'viewBox="-4 -4 .*<rect [^>]*fill="white".*fill="black"', qr_code(page))
    expect(page.locator("[data-qr]")).to_have_css("flex-shrink", "0")

    (socket,) = wire.sockets
    with socket.expect_event("close"):
        driver.act(page, "home")
    assert page.get_attribute("body", "data-link") is None


def test_a_failed_download_is_told_and_tried_afresh(open_page, host, new_table, problems):
    problems.expect("MIME type")
    # The browser's cache keeps it, as the page does the failure.
    host.faults["together-"] = lambda handler, _: handler.reply("sign-in.html", b"<h1>Wi-Fi</h1>")
    page = open_page(new_table, url=host.url)
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.faults.clear()
    driver.act(page, "open-code", f"#{new_table}")
    wait_until_sent(page)


def test_the_choice_stays_marked_while_it_is_on_its_way(new_context, open_page):
    context, held = new_context(), []
    context.route("**/together-*", lambda route: held.append(route))
    page = open_page(context=context)
    driver.click(page, "family")
    with context.expect_event("request", lambda request: "/together-" in request.url):
        page.get_by_label("Everyone’s own").click()
    driver.wait_for(page, "loading")
    expect(page.get_by_label("Everyone’s own")).to_be_checked()
    held[0].continue_()
    expect(page.get_by_label("Your name")).to_be_visible()


def test_a_stalled_download_is_given_up(new_context, open_page, new_table):
    context, held = new_context(), []
    context.clock.install()
    context.route("**/together-*", lambda route: held.append(route))
    with context.expect_event("request", lambda request: "/together-" in request.url):
        page = open_page(new_table, context=context, wait=False)
    driver.wait_until_answered(page)
    page.clock.run_for(21_000)
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")


def test_a_new_worker_is_given_it_again(open_page, host, new_table):
    page = open_page(new_table, url=host.url)
    wait_until_sent(page)
    before = qr_code(page)
    (worker,) = page.workers
    worker.evaluate("() => { self.onmessage = () => { throw new Error('out of memory'); }; }")
    page.click("[data-action=help]")
    driver.wait_for(page, "failed")
    assert page.get_attribute("body", "data-link") is None
    page.click("[data-action=retry]")
    wait_until_sent(page)
    assert qr_code(page) == before
    expect(page.locator("[data-qr]")).to_have_css("flex-shrink", "0")
    assert fetches(host) == 1


def test_a_hidden_tab_follows_the_table_and_calls_its_player(open_page, new_table):
    first = open_page(f"{new_table}&pace=fast")
    wait_until_sent(first)
    second = open_page(url=first.get_attribute("[data-invitation]", "data-invitation"))
    second.click("[data-action=join]")
    first.click("[data-action=start]:not([aria-disabled])")
    assert driver.settle(first) != "menu"
    first.wait_for_function("() => document.title.startsWith('Your turn')")
    driver.wait_for(second, "wait")
    usual = second.title()
    second.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    second.evaluate(HIDE)
    saved = second.evaluate("JSON.stringify(localStorage)")

    driver.play_until(first, "wait")
    expect(second).to_have_title(re.compile("^Your turn"))
    second.wait_for_function("() => window.notes === 2", polling=20)
    assert second.evaluate("JSON.stringify(localStorage)") != saved
    assert second.evaluate("window.flights") == 0
    expect(first).to_have_title(usual)
