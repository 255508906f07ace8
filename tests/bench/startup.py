"""How much the page weighs, and how soon it is ready."""

import shutil
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from chickenfoot.site.toolchain import PYODIDE
from tests.app.saved import round_13_storage
from tests.browser.driver import storage_state
from tests.browser.harness import Line, chromium, serve
from tests.building import BUILD
from tests.release.building import build_release

RUNS, SLOW_RUNS = 31, 7
SLOW_LINE = 10e6
RELEASED = "774549d"  # Its files were not packed, and its replies not prepared.

STOCK_PAGE = """<!doctype html><body data-phase="loading"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.phase = "ready";
</script>"""

# Timed in the page, from the start of navigation, so that the driver's delays do not count.
STOPWATCH = """window.started = new Promise((resolve) => {
  new MutationObserver(() => {
    const { phase } = document.body.dataset;
    if (phase !== "loading") resolve({ phase, ms: performance.now() });
  }).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
});"""


def time_start(context, url):
    """Milliseconds until Python has answered, in a new tab."""
    page = context.new_page()
    page.add_init_script(STOPWATCH)
    page.goto(url, wait_until="commit")
    started = page.evaluate("started")
    page.close()
    assert started["phase"] != "failed", url
    return started


def start(browser, url, state=None):
    """In a profile that has cached nothing."""
    with browser.new_context(service_workers="block", storage_state=state) as context:
        started = time_start(context, url)
    assert not state or started["phase"] != "menu", "the saved game was not resumed"
    return started["ms"]


def returning(browser, url):
    """Returns what times a later visit, once the first has made its offline copy."""
    context = browser.new_context()
    page = context.new_page()
    page.goto(url)
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    page.close()
    return lambda: time_start(context, url)["ms"]


def as_left(browser, url, state):
    """What a tab that has shown this game leaves in storage, its last view included."""
    with browser.new_context(service_workers="block", storage_state=state) as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_function("() => 'chickenfoot-view' in localStorage")
        return context.storage_state()


def interleave(cases, runs=RUNS):
    """Each case's times. The order rotates, and a first pass that warms the host is not counted."""
    names = list(cases)
    times = {name: [] for name in names}
    for run in range(runs + 1):
        turn = run % len(names)
        for name in names[turn:] + names[:turn]:
            times[name].append(cases[name]())
    return {name: runs[1:] for name, runs in times.items()}


def weigh(browser, host, fragment=""):
    """The bytes that a host sends for each file, up to the moment that the game is ready."""
    host.sent.clear()
    start(browser, host.url + fragment)
    return list(host.sent)


def report(label, figure, target=""):
    print(f"{label:<40}{figure:<44}{target}", flush=True)


def report_ratio(label, times, baseline, target=""):
    ratios = [ours / theirs for ours, theirs in zip(times, baseline, strict=True)]
    spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
    report(label, f"{median(ratios):.2f} {spread}, {median(times):.0f} ms", target)


def first_visits(browser, site, stock, single):
    sent, stock_sent = weigh(browser, site), weigh(browser, stock)
    report("Stock Pyodide, on the wire", f"{sum(size for _, size in stock_sent) / 1e6:.2f} MB")
    report("First visit, on the wire", f"{sum(n for _, n in sent) / 1e6:.2f} MB", "at most 4.1")
    report("The single file", f"{single.stat().st_size / 1e6:.2f} MB", "at most 5.5")
    report("Start screen, gzipped", f"{dict(sent)['index.html'] / 1e3:.1f} KB", "at most 60")

    saved = storage_state(site.url, round_13_storage())
    cases = {
        "stock": partial(start, browser, stock.url),
        "site": partial(start, browser, site.url),
        "single": partial(start, browser, single.as_uri()),
        "resume": partial(start, browser, site.url, as_left(browser, site.url, saved)),
        "unseen": partial(start, browser, site.url, saved),
    }
    times = interleave(cases)
    report("Stock Pyodide, doing nothing", f"{median(times['stock']):.0f} ms")
    report_ratio("First visit, against stock", times["site"], times["stock"], "at most 0.5")
    report_ratio("The single file, against stock", times["single"], times["stock"])
    report_ratio("Round 13, against an empty start", times["resume"], times["site"], "at most 1.15")
    report_ratio("The same, with no stored view", times["unseen"], times["site"])

    site.line = stock.line = Line(SLOW_LINE)
    times = interleave({name: cases[name] for name in ("stock", "site")}, SLOW_RUNS)
    report_ratio("At 10 Mbit/s, against stock", times["site"], times["stock"], "at most 0.58")
    site.line = stock.line = None


def later_visits(browser, site, released):
    times = interleave({host: returning(browser, host.url) for host in (site, released)})
    report_ratio(f"A later visit, against {RELEASED}", times[site], times[released], "at most 1")


def stock_site(folder):
    site = shutil.copytree(PYODIDE, Path(folder) / "stock")
    (site / "index.html").write_text(STOCK_PAGE)
    return site


def main():
    with (
        TemporaryDirectory() as folder,
        serve(stock_site(folder), gzip=True) as stock,
        serve(BUILD / "site", gzip=True) as site,
        serve(build_release(RELEASED, Path(folder) / "released"), gzip=True) as released,
        chromium() as browser,
    ):
        print(f"Chromium {browser.version}; medians of interleaved runs, with the range")
        first_visits(browser, site, stock, BUILD / "chickenfoot.html")
        later_visits(browser, site, released)
