"""Writes a contact sheet of every screen, at each size: `python3 build.py screens`."""

import argparse
import re
from collections import defaultdict
from html import escape

from chickenfoot.site.toolchain import output_folder
from tests.browser import driver, tour
from tests.browser.harness import chromium, serve, wait_until_started
from tests.building import BUILD

SIZES = ((320, 568), (568, 320), (390, 844), (1366, 650))
TILE_SIZES = ("normal", "largest")
SHEET = """<!doctype html><meta charset="utf-8"><title>{title}</title>
<body style="font: 18px sans-serif; width: 2800px"><h1>{title}</h1>{figures}"""
FIGURE = """<figure style="display: inline-block; margin: 6px"><img src="{file}" alt="">
<figcaption>{name}</figcaption></figure>"""


def photograph(browser, url, folder, tile_size, options):
    """Yields each window size with the figure of a screen at it."""
    with browser.new_context(
        service_workers="block",
        color_scheme="dark" if options.dark else "light",
        forced_colors="active" if options.forced_colors else "none",
    ) as context:
        page = context.new_page()
        page.goto(url)
        wait_until_started(page)
        for number, name in enumerate(tour.every_screen(page, size=tile_size)):
            if not re.search(options.only, name):
                continue
            driver.set_text_size(page, options.text)
            for size in SIZES:
                driver.resize(page, size)
                file = f"shots/{size[0]}x{size[1]}-{tile_size}-{number:02}.png"
                page.screenshot(path=folder / file)
                yield size, FIGURE.format(file=file, name=escape(name))


def main():
    parser = argparse.ArgumentParser(prog="python3 build.py screens")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--forced-colors", action="store_true")
    parser.add_argument("--text", type=int, default=100, metavar="PERCENT")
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
