"""A static host and a browser, for the tests and the benchmarks."""

import contextlib
import gzip
import io
from functools import cache, partial
from pathlib import Path
from threading import Lock, Thread
from time import monotonic, sleep
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from chickenfoot.site.server import HOST, SiteHandler, SiteServer
from tools.browsers import find_chromium

SUB_PATH = "/games/chicken-foot/"
STARTED = "body:not([data-phase=loading])"
TIMEOUT_MS = 60_000
# Most pages of the tests are closed before optimized code has paid for its compiling, a third of
# a start. With the largest budget, only code that has run for longer than a start is optimized.
LATE_OPTIMIZING = "--js-flags=--wasm-tiering-budget=2000000000 --no-wasm-inlining"
# For every Chromium that is started: no other host can be reached, by a WebSocket or otherwise.
LOOPBACK_ONLY = (
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}, EXCLUDE localhost",
    "--no-proxy-server",
)

# Playwright's own waits look again after ever longer pauses, of up to half a second.
# The limit is a task, since a test may have stopped the clock that timers go by.
_WAIT = """([selector, limit]) => new Promise((resolve, reject) => {
  const look = () => {
    if (!document.body.matches(selector)) return;
    watcher.disconnect();
    resolve({ ...document.body.dataset });
  };
  const giveUp = () => reject(new Error(`no ${selector}: ${document.body.cloneNode().outerHTML}`));
  scheduler.postTask(giveUp, { delay: limit });
  const watcher = new MutationObserver(look);
  watcher.observe(document.body, { attributes: true });
  look();
})"""


@cache
def compress(content):
    """As a typical host does it."""
    return gzip.compress(content, compresslevel=6)


class Line:
    """One connection to the internet, which every download shares. For the benchmark."""

    BURST = 15_000

    def __init__(self, bits_a_second):
        self._rate, self._lock, self._free_at = bits_a_second / 8, Lock(), 0

    def wait_for(self, size):
        with self._lock:
            arrival = self._free_at = max(self._free_at, monotonic() - 0.002) + size / self._rate
        sleep(max(0, arrival - monotonic()))


class Handler(SiteHandler):
    def send_head(self):
        host = self.server
        path = urlsplit(self.path).path
        name = path.removeprefix(SUB_PATH) or "index.html"
        host.requests.append(name)
        for part, fault in host.faults.items():
            if part in name:
                return fault(self, host.folder / name)
        if not path.startswith(SUB_PATH) or not (host.folder / name).is_file():
            return self.send_error(404)
        content = (host.folder / name).read_bytes()
        return self.reply(name, content)

    def reply(self, name, content):
        host = self.server
        self.send_response(200)
        self.send_header("Content-Type", host.types.get(Path(name).suffix, self.guess_type(name)))
        if host.gzip and not name.endswith(".xz"):
            content = compress(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", host.cache_control)
        # Past SiteHandler, which has its own idea of caching.
        super(SiteHandler, self).end_headers()
        host.sent.append((name, len(content)))
        return io.BytesIO(content)

    def copyfile(self, source, target):
        line = self.server.line
        while packets := source.read(line and line.BURST):
            if line:
                line.wait_for(len(packets))
            target.write(packets)


@contextlib.contextmanager
def serve(folder, *, gzip=False, types=None, cache_control="max-age=600"):
    """Host a folder on loopback, under a sub-path, as GitHub Pages would.

    The host has a `url`, the `requests` made and the (name, bytes) `sent`. Its `folder` can be
    changed, and `faults` maps part of a file's name to a function(handler, path) that answers.
    """
    with SiteServer((HOST, 0), Handler) as host:
        host.folder, host.gzip, host.types = folder, gzip, types or {}
        host.cache_control, host.line = cache_control, None
        host.requests, host.sent, host.faults = [], [], {}
        host.url = f"http://{HOST}:{host.server_port}{SUB_PATH}"
        Thread(target=partial(host.serve_forever, poll_interval=0.02), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextlib.contextmanager
def chromium(*arguments):
    with sync_playwright() as playwright:
        arguments = (*LOOPBACK_ONLY, *arguments)
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=arguments)
        with contextlib.closing(browser):
            yield browser


def wait_for_body(page, selector):
    """The body's data attributes, as soon as it matches. The page must not be left meanwhile."""
    return page.evaluate(_WAIT, [selector, TIMEOUT_MS])


def wait_until_started(page):
    """Until Python has answered, or the page has said why it cannot."""
    wait_for_body(page, STARTED)
