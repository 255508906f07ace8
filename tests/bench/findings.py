"""How soon after the tap does a review show a finding, and a newcomer get a puzzle?"""

from statistics import median

from chickenfoot import games
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.settings import Settings
from tests.app.careers import played_by
from tests.browser import driver, harness
from tests.building import BUILD

GAMES = 8
# From a click on `control` until each selector is first on the page.
TIMED = """([control, selectors]) => new Promise((resolve) => {
  const start = performance.now(), times = [];
  new MutationObserver((_, watcher) => {
    selectors.forEach((selector, place) => {
      if (document.querySelector(selector)) times[place] ??= (performance.now() - start) / 1000;
    });
    if (selectors.every((_, place) => times[place])) resolve(times), watcher.disconnect();
  }).observe(document.body, { attributeFilter: ["data-revision"] });
  document.querySelector(control).click();
})"""
FINDINGS = ["#so-far, .mistakes, .summary", ".mistakes, .summary"]


def measure(browser, url, game, number):
    """In a page that has just started, so that the coach has yet to be imported."""
    match = played_by("casual", Match.new(Settings().standard_table(game), f"findings-{number}"))
    state = driver.state_at(url, match)
    with browser.new_context(storage_state=state, service_workers="block") as context:
        page = context.new_page()
        page.goto(url)
        harness.wait_until_started(page)
        return page.evaluate(TIMED, ["[data-action=review]", FINDINGS])


def puzzles(browser, url, game):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(url)
        harness.wait_until_started(page)
        driver.act(page, "coach", game)
        for _ in range(GAMES):
            yield from page.evaluate(TIMED, ["#puzzle", ["#hand"]])
            for action in ("answer", "review"):
                driver.act(page, action)


def told(seconds):
    return f"median {median(seconds):.2f} s, longest {max(seconds):.2f}"


def main():
    with harness.serve(BUILD / "site") as host, harness.chromium() as browser:
        for game in games.TITLES:
            times = [measure(browser, host.url, game, number) for number in range(GAMES)]
            first, mistake = zip(*times, strict=True)
            print(
                f"{game}: first finding {told(first)}; first mistake {told(mistake)}; "
                f"seeded puzzle {told([*puzzles(browser, host.url, game)])}",
                flush=True,
            )
