"""Plays the built page through its hooks."""

import json
from contextlib import contextmanager
from time import time

from tests.app.saved import storage_with
from tests.browser.harness import wait_for_body

PHONE = (390, 844)
CHROMEBOOK = (1366, 650)
CONTROLS = {
    "tile": "#hand [data-playable]",
    "line": "#board [data-target]",
    "stuck": "[data-action=draw]",
    "handover": "[data-action=reveal]",
    "round-over": "[data-action=next-round]",
}

# Clicking from inside the page is many times quicker, for tests that are about something else,
# and so is painting nothing on the way.
_AUTOPLAY = """([controls, until, pause]) => new Promise((resolve, reject) => {
  let timer;
  const step = () => {
    const { phase } = document.body.dataset;
    if (phase === until || phase === "failed" || phase === "game-over") {
      watcher.disconnect();
      document.body.style.opacity = "";
      return phase === until ? resolve() : reject(new Error(`stopped at ${phase}`));
    }
    if (controls[phase]) document.querySelector(controls[phase]).click();
    else document.querySelector("[data-action=only]")?.click();
  };
  setTimeout(() => reject(new Error(`stuck at ${document.body.dataset.phase}`)), 120_000);
  document.body.style.opacity = 0;
  const watcher = new MutationObserver(() => {
    if (!pause) return step();
    clearTimeout(timer);
    timer = setTimeout(step, pause);
  });
  watcher.observe(document.body, { attributeFilter: ["data-revision"] });
  step();
})"""


OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((control) => {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  return !(isInside && control.contains(hit));
}).map((control) => control.id || control.textContent)"""


def phase(page):
    return page.evaluate("document.body.dataset.phase")


def wait_for(page, wanted):
    wait_for_body(page, f"[data-phase={wanted}]")


def settle(page):
    """Wait for the computer players, and return the phase that follows."""
    settled = ":not([data-busy], [data-phase=wait], [data-phase=loading])"
    return wait_for_body(page, settled)["phase"]


def wait_until_answered(page):
    """Until every event so far has been answered, and what came of it is saved and drawn."""
    wait_for_body(page, ":not([data-busy])")


@contextmanager
def next_view(page):
    """Waits for the answer to the input in the block, even if earlier input is still unanswered."""
    revision = wait_for_body(page, ":not([data-busy])").get("revision")
    yield
    wait_for_body(page, f':not([data-busy], [data-revision="{revision}"])')


def stop_clock(page):
    """From now on, across reloads too, the page's time moves only by `page.clock.run_for`."""
    # The time to stop at must not have passed by when the browser hears of it.
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 600)


@contextmanager
def python_held(page):
    """In the block Python answers no tap or key, but for one each time the yielded call is made.

    A tap whose reply has been prepared needs no answer.
    Other events go through, since one that comes unbidden could take the turn meant for input.
    """
    wait_until_answered(page)
    (worker,) = page.workers
    worker.evaluate("""() => {
        const real = onmessage, held = [];
        let allowed = 0;
        const answer = () => { for (; allowed && held.length; allowed--) real(held.shift()); };
        onmessage = (event) => {
          if (!["action", "key"].includes(JSON.parse(event.data.text).type)) return real(event);
          held.push(event);
          answer();
        };
        self.allow = (count) => { allowed += count; answer(); };
    }""")
    yield lambda: worker.evaluate("allow(1)")
    worker.evaluate("allow(Infinity)")


def click(page, action):
    with next_view(page):
        page.click(f"[data-action={action}]")


def act(page, action, value=""):
    """Sets the scene, whether or not a control for `action` is on screen."""
    with next_view(page):
        page.evaluate(
            """(dataset) => {
              const control = document.body.appendChild(document.createElement("i"));
              Object.assign(control.dataset, dataset);
              control.click();
              control.remove();
            }""",
            {"action": action, "value": value},
        )


def press(page, key):
    with next_view(page):
        page.keyboard.press(key)


def again_and_again(page, do, times, gap_ms=500):
    """A run of presses, `gap_ms` apart by a clock that has been stopped."""
    for _ in range(times):
        do()
        wait_until_answered(page)
        for _ in range(gap_ms // 100):
            page.clock.run_for(100)
            wait_until_answered(page)


def play_until(page, wanted, pause_ms=0):
    """Take the first thing on offer until the phase is `wanted`. The pace should be instant."""
    page.evaluate(_AUTOPLAY, [CONTROLS, wanted, pause_ms])


def start_playing(page, wanted):
    """As `play_until`, for pages that need each other's moves. `finish_playing` waits for it."""
    page.evaluate(f"(how) => void (window.playing = ({_AUTOPLAY})(how))", [CONTROLS, wanted, 0])


def finish_playing(page):
    page.evaluate("playing")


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


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def state_at(url, *matches, **options):
    return storage_state(url, storage_with(*matches, **options))


def resize(page, size):
    """Returns once Python has drawn the view for the new size."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_function("([x, y]) => innerWidth === x && innerHeight === y", arg=list(size))
    wait_until_fitted(page)


def set_text_size(page, percent):
    page.evaluate("size => { document.documentElement.style.fontSize = size; }", f"{percent}%")
    wait_until_fitted(page)


def wait_until_fitted(page):
    """A frame to notice the new size, Python's answer, and a frame to fit the picture to that."""
    for _ in range(2):
        page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        wait_until_answered(page)


def touch(page, *frames):
    """Each frame is where the fingers are, a hundredth of a second after the one before."""
    session, start = page.context.new_cdp_session(page), time()
    kinds = ("Start", *["Move"] * (len(frames) - 1), "End")
    for place, (kind, fingers) in enumerate(zip(kinds, (*frames, []), strict=True)):
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(fingers)]
        session.send(
            "Input.dispatchTouchEvent",
            {"type": f"touch{kind}", "touchPoints": points, "timestamp": start + place / 100},
        )
