"""Plays the built page through its public hooks."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.app.saved import storage_with

PHONE = (390, 844)
CONTROLS = {
    "tile": "#hand [data-playable]",
    "line": "#board [data-target]",
    "stuck": "[data-action=draw]",
    "handover": "[data-action=reveal]",
    "round-over": "[data-action=next-round]",
}

# Clicking from inside the page is many times quicker, for tests that are about something else.
_AUTOPLAY = """([controls, until]) => new Promise((resolve, reject) => {
  const step = () => {
    const { phase } = document.body.dataset;
    if (phase === until || phase === "failed" || phase === "game-over") {
      watcher.disconnect();
      return phase === until ? resolve() : reject(new Error(`stopped at ${phase}`));
    }
    if (controls[phase]) document.querySelector(controls[phase]).click();
  };
  const watcher = new MutationObserver(step);
  watcher.observe(document.body, { attributeFilter: ["data-revision"] });
  step();
})"""


def phase(page):
    return page.get_attribute("body", "data-phase")


def wait_for(page, wanted):
    page.wait_for_selector(f"body[data-phase={wanted}]", state="attached")


def settle(page):
    """Wait for the computer players, and return the phase that follows."""
    page.wait_for_selector("body:not([data-phase=wait], [data-phase=loading])", state="attached")
    return phase(page)


@contextmanager
def next_view(page):
    revision = page.get_attribute("body", "data-revision")
    yield
    page.wait_for_function("old => document.body.dataset.revision !== old", arg=revision)


def click(page, action):
    with next_view(page):
        page.click(f"[data-action={action}]")


def choose(page, label):
    """Not `check()`, which fails if the view for an earlier input arrives just after the click."""
    choice = page.get_by_label(label, exact=True)
    choice.click()
    expect(choice).to_be_checked()


def press(page, key):
    with next_view(page):
        page.keyboard.press(key)


def play_until(page, wanted):
    """Take the first thing on offer until the phase is `wanted`. The pace should be instant."""
    page.evaluate(_AUTOPLAY, [CONTROLS, wanted])


def hand(page):
    return page.eval_on_selector_all("#hand [data-tile]", "all => all.map(t => t.dataset.tile)")


def stored(page, part):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", f"chickenfoot:{part}"))[
        "data"
    ]


def games_counted(page):
    return sum(record[0] for record in stored(page, "stats")["tables"].values())


def storage_state(url, entries):
    """For the `storage_state` option of a context, so that it starts with these entries."""
    origin = "/".join(url.split("/")[:3])
    items = [{"name": name, "value": value} for name, value in entries.items()]
    return {"cookies": [], "origins": [{"origin": origin, "localStorage": items}]}


def state_at(url, *matches, **options):
    return storage_state(url, storage_with(*matches, **options))


def resize(page, size):
    """Returns once Python has drawn the view for the new size."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_function("([x, y]) => innerWidth === x && innerHeight === y", arg=list(size))
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    # Muting and unmuting changes nothing, and is answered after the new measures are.
    page.evaluate("""() => new Promise((done) => {
      const log = document.getElementById("announcer");
      let answers = 0;
      new MutationObserver((changes) => {
        for (const { addedNodes } of changes) answers += addedNodes.length;
        if (answers >= 2) done();
      }).observe(log, { childList: true });
      for (const key of ["m", "m"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
    })""")
