"""Writes a contact sheet of every screen, at each size: `python3 build.py screens`."""

import argparse
import re
from collections import defaultdict
from html import escape

from chickenfoot.site.toolchain import output_folder
from tests.browser import driver, together_tour, tour
from tests.browser.harness import chromium, serve, wait_until_started
from tests.browser.relays import Relay
from tests.building import BUILD

SIZES = ((320, 568), (568, 320), (390, 844), (1366, 650))
TILE_SIZES = ("normal", "largest")
SHEET = """<!doctype html><meta charset="utf-8"><title>{title}</title>
<body style="font: 18px sans-serif; width: 2800px"><h1>{title}</h1>{figures}"""
FIGURE = """<figure style="display: inline-block; margin: 6px"><img src="{file}" alt="">
<figcaption>{name}</figcaption></figure>"""


def every_screen(open_page, tile_size):
    """The name of each, and the page that shows it."""
    page = open_page()
    yield from ((name, page) for name in tour.every_screen(page, size=tile_size))
    pages = open_page(), open_page()
    for page in pages:
        driver.act(page, "set", f"size={tile_size}")
    with Relay() as relay:
        yield from together_tour.every_screen(*pages, relay)


def photograph(browser, url, folder, tile_size, options):
    """Yields each window size with the figure of a screen at it."""

    def open_page():
        page = browser.new_page(
            service_workers="block",
            locale=options.lang,
            color_scheme="dark" if options.dark else "light",
            forced_colors="active" if options.forced_colors else "none",
        )
        page.goto(url)
        wait_until_started(page)
        return page

    for number, (name, page) in enumerate(every_screen(open_page, tile_size)):
        if not re.search(options.only, name):
            continue
        driver.set_text_size(page, options.text)
        for size in SIZES:
            driver.resize(page, size)
            file = f"shots/{size[0]}x{size[1]}-{tile_size}-{number:02}.png"
            page.screenshot(path=folder / file)
            yield size, FIGURE.format(file=file, name=escape(name))
    for context in browser.contexts:
        context.close()


def main():
    parser = argparse.ArgumentParser(prog="python3 build.py screens")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--forced-colors", action="store_true")
    parser.add_argument("--text", type=int, default=100, metavar="PERCENT")
    parser.add_argument("--lang", default="en", metavar="CODE")
    parser.add_argument("--only", default="", metavar="PATTERN", help="of the screens' names")
    options, folder = parser.parse_args(), output_folder() / "screens"
    with serve(BUILD / "site") as host, chromium() as browser:
        sheets = defaultdict(str)
        for tile_size in TILE_SIZES:
            for (width, height), figure in photograph(
                browser, host.url, folder, tile_size, options
            ):
                sheets[f"{width}x{height}-{tile_size}"] += figure
        page = browser.new_page()
        for title, figures in sheets.items():
            sheet = folder / f"{title}.html"
            sheet.write_text(SHEET.format(title=title, figures=figures), encoding="utf-8")
            page.goto(sheet.as_uri())
            page.screenshot(path=sheet.with_suffix(".png"), full_page=True)
            print(sheet.with_suffix(".png"))


if __name__ == "__main__":
    main()
