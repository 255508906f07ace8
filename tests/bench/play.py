"""How soon a tap is answered late in a round, and whether a long sitting leaks."""

from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench.startup import RELEASED, report
from tests.bench.stopwatch import Sitter
from tests.browser import driver
from tests.browser.harness import chromium, serve, wait_until_started
from tests.building import BUILD
from tests.release.building import build_release

_LINES = 'document.querySelectorAll("#board [data-line]").length'
_TILES = 'document.querySelectorAll("#board [data-tile]").length'
_HELD = 'document.querySelectorAll("#hand [data-tile]").length'
# The positions in which a tap counts. From 21 lines on is late in a round of Chicken Foot.
LATE = {"foot": f"{_LINES} >= 21", "train": "true", "classic": "true"}
VIEWS = {
    "list": ("list", driver.CHROMEBOOK),
    "table": ("table", driver.CHROMEBOOK),
    "both": ("both", driver.CHROMEBOOK),
    "phone": ("table", driver.PHONE),
}
TAPS, PAIRS = 40, 30
SLOWING = 4
PREPARING_MS = 25  # Before each tap of the ten games, so that replies are prepared for them.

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


def sit(browser, url, game, view, language=""):
    name, size = VIEWS[view]
    link = f"deal=bench&game={game}&opponents=3&level=normal&pace=fast&view={name}"
    link += "&style=fives&partners=on" * (game == "classic")  # Its busiest table.
    link += f"&lang={language}" * bool(language)
    return Sitter(browser, f"{url}#{link}", size)


def time_taps(browser, url, game, view):
    sitter = sit(browser, url, game, view)
    for slowing, target in (1, "95th at most 2"), (SLOWING, "at most 2, 3"):
        taps = sitter.taps(TAPS, LATE[game], slowing)
        share = f"{sum(tap.was_prepared for tap in taps)} of {TAPS} prepared"
        report(f"Tap, {game}, {view}, slowed {slowing}x", f"{sitter.told(taps)}; {share}", target)
    sitter.page.context.close()


def compare(label, cases):
    """Taps in turn at two tables, so that a busy machine slows both alike."""
    pairs = [[sitter.taps(1, wanted, SLOWING)[0] for sitter, wanted in cases] for _ in range(PAIRS)]
    for (sitter, _), taps in zip(cases, zip(*pairs, strict=True), strict=True):
        report("", f"{sitter.told(taps)}; {median(tap.work for tap in taps):.0f} ms of work")
        sitter.page.context.close()
    report(label, f"{median(second.wait / first.wait for first, second in pairs):.2f}")


def compare_big_tables(browser, url):
    """Late in a round, on a phone."""
    for game, view in product(("foot", "train"), ("list", "table")):
        link = f"{url}#deal=bench&game={game}&level=normal&pace=fast&view={view}"
        links = f"{link}&opponents=3", f"{link}&opponents=9&top=15&hand_size=12"
        late = f"{_HELD} <= 5"
        cases = [(Sitter(browser, one, driver.PHONE), late) for one in links]
        compare(f"Ten seats against four, {game}, {view}", cases)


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
        driver.play_until(page, "game-over", pause_ms=PREPARING_MS)
        driver.click(page, "home")
        weights.append(weigh(page))
        driver.click(page, "new-game")
    for weight in weights:
        weight["Both memories"] = weight["The page's heap"] + weight["Python's memory"]
    for name, first in weights[0].items():
        last = weights[-1][name]
        report(f"{name}, game 10 against 1", f"{last / first:.3f} ({first:,} to {last:,})")


def main():
    with serve(BUILD / "site") as host, chromium() as browser:
        print("Each tap's figures are the median and the 95th percentile.")
        sitter = sit(browser, host.url, "foot", "list")
        report(
            f"A sum, slowed {SLOWING}x, takes", f"{sitter.true_slowing(SLOWING):.1f} times as long"
        )
        sitter.page.context.close()
        for game, view in product(LATE, VIEWS):
            time_taps(browser, host.url, game, view)
        stages = (f"Math.abs({_TILES} - {count}) <= 7" for count in (10, 80))
        compare(
            "At 80 tiles, against 10",
            [(sit(browser, host.url, "foot", "phone"), wanted) for wanted in stages],
        )
        compare_big_tables(browser, host.url)
        with (
            TemporaryDirectory() as folder,
            serve(build_release(RELEASED, Path(folder) / "released")) as released,
        ):
            sitters = (sit(browser, one.url, "foot", "table") for one in (released, host))
            compare(f"Against {RELEASED}", [(sitter, LATE["foot"]) for sitter in sitters])
        play_ten_games(browser, host)
