"""Two browsers and two computers play 13 rounds of Chicken Foot, through a relay on loopback."""

import json
from statistics import median, quantiles
from time import sleep

from tests.bench.stopwatch import PRESS_SECONDS, THOUGHT_SECONDS
from tests.browser import driver, together
from tests.browser.harness import chromium, serve, wait_for_body, wait_until_started
from tests.browser.relays import Relay, Wire
from tests.building import BUILD

TAPS, RETURNS = 30, 7  # At most so many taps are timed in the first round, and in the last.

# Both pages read the machine's one clock.
_TAPPED = """() => addEventListener("pointerup", ({ timeStamp }) => {
  window.tapped = Date.now() - (performance.now() - timeStamp);
}, true)"""
_PAINTED = """(selector) => void (window.painted = new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    watcher.disconnect();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(Date.now());
      port2.postMessage(null);
    });
  });
  watcher.observe(document.body, { attributeFilter: ["data-revision"] });
}))"""
_RESTING = ":not([data-busy])[data-link=sent]"


def open_page(browser, url, size, **options):
    viewport = {"width": size[0], "height": size[1]}
    page = browser.new_context(viewport=viewport, service_workers="block", **options).new_page()
    page.goto(url)
    wait_until_started(page)
    page.evaluate(_TAPPED)
    return page


def press(page, selector):
    control = page.locator(selector).first
    control.scroll_into_view_if_needed()
    page.mouse.move(*driver.middle(page, selector))
    page.mouse.down()
    sleep(PRESS_SECONDS)
    page.mouse.up()


def timed_taps(pages, ending):
    """At the normal pace, from the release that ends a turn until the other page has its tile."""
    waits = []
    for page in pages:
        driver.act(page, "set", "pace=normal")
    while len(waits) < TAPS and ending not in map(driver.phase, pages):
        sleep(THOUGHT_SECONDS)
        for mover, other in (pages, pages[::-1]):
            if driver.phase(mover) in ("tile", "line") and is_waiting(other):
                waits += timed_tap(mover, other)
    hurry(pages, ending)
    return waits


def is_waiting(page):
    """For a person, and not still showing earlier moves at their pace."""
    return page.evaluate("document.querySelector('.seat[aria-current] .name')?.textContent") in (
        "Player 1",
        "Bo",
    )


def timed_tap(mover, other):
    phase, wire = driver.phase(mover), mover.wire
    held = "#hand [data-lifted]" if phase == "line" else driver.CONTROLS["tile"]
    tile, sent = mover.locator(held).first.get_attribute("data-tile"), len(wire.events())
    other.evaluate(_PAINTED, f'#board [data-tile="{tile}"]')
    press(mover, driver.CONTROLS[phase])
    sleep(THOUGHT_SECONDS / 2)
    wait_for_body(mover, _RESTING)
    if len(wire.events()) == sent:  # The tile has only been lifted, or the turn goes on.
        return []
    return [other.evaluate("painted") - mover.evaluate("tapped")]


def hurry(pages, phase):
    for page in pages:
        driver.act(page, "set", "pace=instant")
    together.play_until(pages, phase)


def return_after_the_game(browser, url, state):
    """From Continue, on a device that has seen no move, until it has painted the game's result."""
    page = open_page(browser, url, driver.PHONE, storage_state=state)
    sleep(THOUGHT_SECONDS)
    page.evaluate(_PAINTED, "#result-sheet")
    press(page, "[data-action=continue]")
    wait = page.evaluate("painted") - page.evaluate("tapped")
    assert driver.phase(page) == "game-over"
    page.context.close()
    return wait


def told(waits):
    spread = f"95th percentile {quantiles(waits, n=20, method='inclusive')[-1]:.0f}"
    return f"median {median(waits):.0f} ms, {spread}, longest {max(waits):.0f}, of {len(waits)}"


def main():
    with serve(BUILD / "site") as site, chromium() as browser, Relay() as relay:
        link = together.table_link([relay.url], "pnpn", "", "normal")
        host = open_page(browser, f"{site.url}#{link}", driver.CHROMEBOOK)
        guest = open_page(browser, f"{site.url}#{together.invitation(host)}", driver.PHONE)
        together.join(guest, "Bo")
        together.start(host, guest)
        pages = [host, guest]
        for page in pages:  # So that its sockets are watched from the start.
            driver.act(page, "home")
            page.wire = Wire(page)
            before = page.context.storage_state()
            driver.click(page, "continue")
        print(f"A tap to the other's paint, in round 1: {told(timed_taps(pages, 'round-over'))}")
        for number in range(2, 14):
            for page in pages:
                driver.act(page, "next-round")
            if number < 13:
                hurry(pages, "round-over")
        print(f"The same in round 13: {told(timed_taps(pages, 'game-over'))}")
        log, events = together.log_of(host), [one for page in pages for one in page.wire.events()]
        turns = together.turns_in(log, 0) + together.turns_in(log, 2)
        print(f"{len(events)} events for {turns} turns in which a person chose")
        largest = max(len(json.dumps(["EVENT", event], separators=",:")) for event in events)
        print(f"The largest: {largest:,} bytes, for {len(' '.join(log.moves).split()):,} moves")
        for page in pages:
            page.context.close()
        returns = [return_after_the_game(browser, site.url, before) for _ in range(RETURNS)]
        print(f"Catching up on 13 rounds: {told(returns)}")
