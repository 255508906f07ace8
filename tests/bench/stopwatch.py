"""Plays the built page as a person does, and times each tap."""

from statistics import median, quantiles
from time import sleep
from typing import NamedTuple

from tests.browser import driver
from tests.browser.harness import wait_for_body, wait_until_started

PRESS_SECONDS = 0.08
THOUGHT_SECONDS = 1.0
# The driver keeps off both cores, and out of the page, while a tap is answered.
QUIET_SECONDS = 0.15

# From the release's own time stamp until the frame that holds its view has been painted. Of that,
# `work` is from the click until the page has been changed, and then the frame's own task.
STOPWATCH = """() => {
  let released = null, begun = 0, isClicking = false;
  addEventListener("pointerup", ({ timeStamp }) => (released = timeStamp), true);
  addEventListener("click", () => ((begun = performance.now()), (isClicking = true)), true);
  addEventListener("click", () => (isClicking = false));
  new MutationObserver(() => {
    if (released === null) return;
    const start = released, script = performance.now() - begun, was_prepared = isClicking;
    released = null;
    requestAnimationFrame(() => {
      const frame = performance.now(), { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const now = performance.now();
        window.onPainted({ wait: now - start, work: script + now - frame, was_prepared });
      };
      port2.postMessage(null);
    });
  }).observe(document.body, { attributeFilter: ["data-revision"] });
}"""

FRAME = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  for (let count = 1; count < 60; count++) await frame();
  return ((await frame()) - start) / 60;
}"""

# The milliseconds that a fixed sum takes.
SUM = """() => {
  const start = performance.now();
  for (let count = 0; count < 2e6; count++) window.sum = count % 7;
  return performance.now() - start;
}"""

# Takes the first thing on offer until it is the person's turn and `isWanted` holds.
SKIP = """([controls, isWanted]) => new Promise((resolve) => {
  const step = () => {
    const { phase, busy } = document.body.dataset;
    if (phase === "wait" || busy !== undefined) return;
    if (["tile", "line", "stuck"].includes(phase) && isWanted()) resolve(watcher.disconnect());
    else document.querySelector(controls[phase] ?? "[data-action=new-game]").click();
  };
  const watcher = new MutationObserver(step);
  watcher.observe(document.body, { attributeFilter: ["data-revision", "data-busy"] });
  step();
})"""


class Tap(NamedTuple):
    wait: float  # In milliseconds.
    work: float
    was_prepared: bool  # Whether its view was drawn in the click's own task.


class Sitter:
    """Real presses, with animation and sound on, and a save after every move."""

    def __init__(self, browser, url, size):
        self._is_touched = size == driver.PHONE
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=self._is_touched,
            is_mobile=self._is_touched,
            service_workers="block",
        )
        self.page = page = context.new_page()
        page.goto(url)
        wait_until_started(page)
        self._session = context.new_cdp_session(page)
        self.frame = page.evaluate(FRAME)
        page.evaluate(STOPWATCH)

    def taps(self, count, wanted, slowing=1):
        """In the positions where the expression `wanted` holds. The others are hurried through."""
        taps = []
        while len(taps) < count:
            if driver.phase(self.page) == "wait":
                driver.act(self.page, "hurry")
            if driver.settle(self.page) in ("tile", "line", "stuck") and self.page.evaluate(wanted):
                taps.append(self._tap(slowing))
            else:
                self._skip_to(wanted)
        return taps

    def _skip_to(self, wanted):
        driver.act(self.page, "set", "pace=instant")
        self.page.evaluate(f"(controls) => ({SKIP})([controls, () => {wanted}])", driver.CONTROLS)
        driver.act(self.page, "set", "pace=fast")

    def _tap(self, slowing):
        page = self.page
        control = page.locator(driver.CONTROLS[driver.phase(page)]).first
        control.evaluate("control => control.scrollIntoViewIfNeeded()")
        page.evaluate("void (window.painted = new Promise((done) => (window.onPainted = done)))")
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": slowing})
        sleep(THOUGHT_SECONDS / 2)
        box = control.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        if not self._is_touched:
            page.mouse.move(**point)
        sleep(THOUGHT_SECONDS / 2 - PRESS_SECONDS)
        self._press(point)
        sleep(QUIET_SECONDS)
        tap = Tap(**page.evaluate("painted"))
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        wait_for_body(page, ":not([data-busy])")
        return tap

    def _press(self, point):
        """Not Playwright's click, which does work of its own in the page."""
        if self._is_touched:
            touch = "Input.dispatchTouchEvent"
            self._session.send(touch, {"type": "touchStart", "touchPoints": [point]})
            sleep(PRESS_SECONDS)
            self._session.send(touch, {"type": "touchEnd", "touchPoints": []})
        else:
            self.page.mouse.down()
            sleep(PRESS_SECONDS)
            self.page.mouse.up()

    def true_slowing(self, slowing):
        """Chromium slows a thread by interrupting it, which on some machines costs extra."""
        times = {1: [], slowing: []}
        for rate in [*times] * 15:
            self._session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
            sleep(QUIET_SECONDS)
            times[rate].append(self.page.evaluate(SUM))
        return median(times[slowing]) / median(times[1])

    def told(self, taps):
        frames = [tap.wait / self.frame for tap in taps]
        return f"{median(frames):.2f}, {quantiles(frames, n=20)[-1]:.2f} frames"
