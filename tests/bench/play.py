"""How soon a tap is answered late in a round, and whether a long sitting leaks."""

from itertools import product
from math import dist
from statistics import median, quantiles
from time import sleep

from chickenfoot.app.page.guard import RUN_MS
from chickenfoot.site.toolchain import output_folder
from tests.bench.startup import report
from tests.browser import driver
from tests.browser.harness import chromium, serve, wait_until_started

# A tap counts from this many lines on, which is late in a round of Chicken Foot.
LATE_LINES = {"foot": 21, "train": 0, "classic": 0}
TAPS = 200
NEARBY_PX = 50
QUIET_SECONDS = 0.15
# If a frame is due when a tap lands, Chromium holds a worker's messages until it has been drawn.
WITHOUT_HOLD = "--disable-features=DeferRendererTasksAfterInput"

# From the tap's own time stamp until the frame that holds its view has been laid out and painted.
STOPWATCH = """(lateLines) => {
  window.taps = [];
  let tapped = null;
  addEventListener("pointerup", ({ timeStamp }) => {
    const isLate = document.querySelectorAll("#board [data-line]").length >= lateLines;
    const isTurn = ["tile", "line", "stuck"].includes(document.body.dataset.phase);
    tapped = isLate && isTurn ? timeStamp : null;
  }, true);
  new MutationObserver(() => {
    const start = tapped;
    tapped = null;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        if (start !== null) window.taps.push(performance.now() - start);
        window.onPainted?.();
      };
      port2.postMessage(null);
    });
  }).observe(document.body, { attributeFilter: ["data-revision"] });
}"""

FRAME = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  for (let count = 1; count < 60; count++) await frame();
  return ((await frame()) - start) / 60;
}"""

# Put before the worker's own code, to get hold of the memory that Python lives in.
MEMORY_SPY = b"""for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (source, imports) => {
    const made = await original(source, imports);
    self.pythonMemory ??= imports?.env?.memory ?? (made.instance ?? made).exports.memory;
    return made;
  };
}
"""


def open_game(browser, url, size=(1366, 650)):
    viewport = {"width": size[0], "height": size[1]}
    page = browser.new_context(viewport=viewport, service_workers="block").new_page()
    page.goto(url)
    wait_until_started(page)
    return page


def time_taps(browser, url, game, view):
    """Real clicks, with animation and sound on, and a save after every move."""
    link = f"deal=bench&game={game}&opponents=3&level=normal&pace=fast&view={view}"
    link += "&style=fives&partners=on" * (game == "classic")  # Its busiest table.
    page = open_game(browser, f"{url}#{link}")
    frame = page.evaluate(FRAME)
    page.evaluate(STOPWATCH, LATE_LINES[game])
    spot = (0, 0)
    while len(page.evaluate("taps")) < TAPS:
        now = driver.phase(page)
        if now == "wait":
            page.mouse.click(*driver.middle(page, "#status"))  # The round may just have ended.
            driver.settle(page)
            spot = (0, 0)
            continue
        selector = driver.CONTROLS.get(now, "[data-action=new-game]")
        # Not Playwright's click and a polling wait, which do work of their own in the page.
        page.locator(selector).first.hover()
        last_spot, spot = spot, driver.middle(page, selector)
        if dist(last_spot, spot) < NEARBY_PX:
            # In a run the tap would be held back, and a view with no move in it would be timed.
            page.wait_for_timeout(RUN_MS)
        page.evaluate("void (window.painted = new Promise((done) => (window.onPainted = done)))")
        page.mouse.down()
        page.mouse.up()
        # The driver keeps off both cores, and out of the page, while the tap is answered.
        sleep(QUIET_SECONDS)
        page.evaluate("painted")
    taps = page.evaluate("taps")
    page.context.close()
    slow = quantiles(taps, n=20)[-1]
    figure = f"{slow / frame:.2f} frames, {slow:.0f} ms; median {median(taps):.0f}"
    report(f"Tap, {game}, {view}, 95th percentile", figure, "at most 2")


def weigh(page):
    """On the start screen, so that the same things are in view each time."""
    session = page.context.new_cdp_session(page)
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
    return {
        "DOM nodes": session.send("Memory.getDOMCounters")["nodes"],
        "The page's heap": session.send("Runtime.getHeapUsage")["usedSize"],
        "Python's memory": page.workers[0].evaluate("pythonMemory.buffer.byteLength"),
    }


def play_ten_games(browser, host):
    host.faults["worker"] = lambda handler, path: handler.reply(
        path.name, MEMORY_SPY + path.read_bytes()
    )
    page, weights = open_game(browser, f"{host.url}#deal=bench&pace=instant"), []
    for _ in range(10):
        driver.play_until(page, "game-over")
        driver.click(page, "home")
        weights.append(weigh(page))
        driver.click(page, "new-game")
    for weight in weights:
        weight["Both memories"] = weight["The page's heap"] + weight["Python's memory"]
    for name, first in weights[0].items():
        last = weights[-1][name]
        report(f"{name}, game 10 against 1", f"{last / first:.3f} ({first:,} to {last:,})")


def main():
    with serve(output_folder() / "site") as host, chromium() as browser:
        for game, view in product(LATE_LINES, ("list", "table", "both")):
            time_taps(browser, host.url, game, view)
        play_ten_games(browser, host)
    with serve(output_folder() / "site") as host, chromium(WITHOUT_HOLD) as browser:
        print(f"To show what the browser adds, and not as players run it: {WITHOUT_HOLD}")
        time_taps(browser, host.url, "train", "list")
        time_taps(browser, host.url, "classic", "table")
