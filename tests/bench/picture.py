"""How large the picture's tiles are when a round has ended."""

from itertools import product
from statistics import median

from chickenfoot import create_bot
from tests.app.saved import new_match
from tests.bench.play import open_game
from tests.bench.startup import report
from tests.browser import driver
from tests.browser.harness import chromium, serve
from tests.browser.tour import sit
from tests.building import BUILD

ROUNDS = 40
TABLES = {
    "foot": {"rounds": 2},
    "train": {"game": "train", "rounds": 2},
    "partners": {"game": "classic", "style": "block", "partners": True},
    "All Fives": {"game": "classic", "style": "fives"},
    "double-9": {"game": "classic", "top": 9},
}
LEAST_WIDTHS = {(1366, 650): 28, (820, 1180): 33, (390, 844): 19}
TILE_WIDTH = "40 * new DOMMatrix(document.querySelector('#world').style.transform).a"


def tile_widths(page, seeds, name="foot"):
    """Yields each size of screen with a tile's width there, for rounds of four Normal players."""
    for seed in seeds:
        match = new_match(f"picture-{seed}", **TABLES[name])
        bot = create_bot("normal", seed=seed)
        while not (played := match.game.round).is_over:
            match.play(bot.choose(played.observe(played.turn)))
        sit(page, match, view="table")
        driver.act(page, "result")
        for size in LEAST_WIDTHS:
            driver.resize(page, size)
            yield size, page.evaluate(TILE_WIDTH)


def main():
    with serve(BUILD / "site") as host, chromium() as browser:
        page = open_game(browser, host.url)
        measured = {game: [*tile_widths(page, range(ROUNDS), game)] for game in TABLES}
    for game, (size, least) in product(measured, LEAST_WIDTHS.items()):
        widths = [width for where, width in measured[game] if where == size]
        figure = f"{median(widths):.1f} px ({min(widths):.1f} to {max(widths):.1f})"
        report(f"A tile's width, {game}, {size[0]}x{size[1]}", figure, f"at least {least}")
