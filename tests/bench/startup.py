"""How much the page weighs, and how soon it is ready."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from chickenfoot.site.toolchain import PYODIDE, output_folder
from tests.app.saved import round_13_storage
from tests.browser.driver import storage_state
from tests.browser.harness import chromium, serve

RUNS = 31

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


def start(browser, url, storage=None):
    """Milliseconds until Python has answered, in a profile that has cached nothing."""
    state = storage_state(url, storage) if storage else None
    with browser.new_context(service_workers="block", storage_state=state) as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        page.goto(url, wait_until="commit")
        started = page.evaluate("started")
    assert started["phase"] != "failed", url
    assert not storage or started["phase"] != "menu", "the saved game was not resumed"
    return started["ms"]


def interleave(browser, cases):
    """Each case's times. The order rotates, and a first pass that warms the host is not counted."""
    names = list(cases)
    times = {name: [] for name in names}
    for run in range(RUNS + 1):
        turn = run % len(names)
        for name in names[turn:] + names[:turn]:
            times[name].append(start(browser, *cases[name]))
    return {name: runs[1:] for name, runs in times.items()}


def weigh(browser, host):
    """The bytes that a host sends for each file, up to the moment that the game is ready."""
    host.sent.clear()
    start(browser, host.url)
    return list(host.sent)


def report(label, figure, target=""):
    print(f"{label:<40}{figure:<36}{target}")


def report_ratio(label, times, baseline, target=""):
    ratios = [ours / theirs for ours, theirs in zip(times, baseline, strict=True)]
    spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
    report(label, f"{median(ratios):.2f} {spread}, {median(times):.0f} ms", target)


def main():
    dist = output_folder()
    single = dist / "chickenfoot.html"
    with TemporaryDirectory() as folder:
        stock_site = shutil.copytree(PYODIDE, Path(folder) / "stock")
        (stock_site / "index.html").write_text(STOCK_PAGE)
        with (
            serve(stock_site, gzip=True) as stock,
            serve(dist / "site", gzip=True) as site,
            chromium() as browser,
        ):
            print(f"Chromium {browser.version}; medians of {RUNS} interleaved runs, with the range")
            sent, stock_sent = weigh(browser, site), weigh(browser, stock)
            cases = {
                "stock": (stock.url,),
                "site": (site.url,),
                "single": (single.as_uri(),),
                "resume": (site.url, round_13_storage()),
            }
            times = interleave(browser, cases)

    report("Stock Pyodide, doing nothing", f"{median(times['stock']):.0f} ms")
    report_ratio("Cold start, against stock", times["site"], times["stock"], "at most 0.42")
    report_ratio("The single file, against stock", times["single"], times["stock"])
    report_ratio("Round 13, against an empty start", times["resume"], times["site"], "at most 1.15")
    report("Stock Pyodide, gzipped", f"{sum(size for _, size in stock_sent) / 1e6:.2f} MB")
    report("First visit, gzipped", f"{sum(size for _, size in sent) / 1e6:.2f} MB", "at most 5.2")
    report("The single file", f"{single.stat().st_size / 1e6:.2f} MB", "at most 7.2")
    report("Start screen, gzipped", f"{dict(sent)['index.html'] / 1e3:.1f} KB", "at most 60")
