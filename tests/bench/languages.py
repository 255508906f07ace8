"""What Spanish costs, at the start and at a tap."""

from functools import partial
from tempfile import TemporaryDirectory

from tests.bench import play
from tests.bench.startup import (
    SLOW_LINE,
    SLOW_RUNS,
    interleave,
    report,
    report_ratio,
    start,
    stock_site,
    weigh,
)
from tests.browser.harness import Line, chromium, serve
from tests.building import BUILD

SPANISH = "#lang=es"


def starts(browser, site, stock):
    sent = dict(weigh(browser, site, SPANISH))
    first = sum(size for name, size in sent.items() if name.endswith((".html", ".json")))
    report("First visit in Spanish, on the wire", f"{sum(sent.values()) / 1e6:.2f} MB", "4.1")
    report("Its start screen, gzipped", f"{first / 1e3:.1f} KB", "at most 60")
    urls = {"stock": stock.url, "English": site.url, "Spanish": site.url + SPANISH}
    cases = {name: partial(start, browser, url) for name, url in urls.items()}
    for line, runs, budget in ((None, 15, 0.5), (Line(SLOW_LINE), SLOW_RUNS, 0.58)):
        site.line = stock.line = line
        times, where = interleave(cases, runs), "10 Mbit/s" if line else "loopback"
        for name in ("English", "Spanish"):
            report_ratio(f"{name}, {where}, to stock", times[name], times["stock"], f"{budget}")
    site.line = stock.line = None


def taps(browser, url):
    for game, late in play.LATE.items():
        sitters = [play.sit(browser, url, game, "phone", code) for code in ("en", "es")]
        pairs = [[sitter.taps(1, late)[0] for sitter in sitters] for _ in range(play.TAPS)]
        for code, sitter, own in zip(("en", "es"), sitters, zip(*pairs, strict=True), strict=True):
            report(f"Tap, {game}, phone, {code}", sitter.told(own), "95th at most 2")
            sitter.page.context.close()


def main():
    with (
        TemporaryDirectory() as folder,
        serve(stock_site(folder), gzip=True) as stock,
        serve(BUILD / "site", gzip=True) as site,
        chromium() as browser,
    ):
        starts(browser, site, stock)
        taps(browser, site.url)
