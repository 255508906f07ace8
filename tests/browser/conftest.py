"""Fixtures that open the built page in Chromium.

The page's Content-Security-Policy stays on, so `add_script_tag` is refused (use `evaluate`), and
`wait_for_function` needs an arrow function, not a bare expression.
"""

import re
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import driver, harness
from tests.browser.relays import Relay

_PAINT_NOTHING = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.opacity = 0;
});"""
expect.set_options(timeout=harness.TIMEOUT_MS / 2)


@pytest.fixture(scope="session")
def site_url(dist):
    with harness.serve(dist / "site") as host:
        yield host.url


@pytest.fixture
def host(dist):
    """The browser may keep nothing, so whatever is not downloaded again is the app's doing."""
    with harness.serve(dist / "site", cache_control="no-store") as host:
        yield host


@pytest.fixture(scope="session")
def browser():
    with harness.chromium(harness.LATE_OPTIMIZING) as browser:
        yield browser


class Problems:
    """Console errors, uncaught errors, requests to another origin, and WebSockets."""

    def __init__(self):
        self.seen = []
        self.patterns = []

    def expect(self, pattern):
        """Let problems that match this regular expression pass."""
        self.patterns.append(pattern)

    def allow_relays(self):
        """Let WebSockets to this computer pass, and the error that Chromium logs if one fails."""
        loopback = r"ws://(127\.0\.0\.1|localhost):\d+/"
        self.expect(f"^WebSocket: {loopback}")
        self.expect(f"^console: WebSocket connection to '{loopback}[^']*' failed")

    def watch(self, context):
        for event, listener in self._listeners().items():
            context.on(event, listener)
        for page in context.pages:
            self._page(page)

    def unwatch(self, context):
        for event, listener in self._listeners().items():
            context.remove_listener(event, listener)
        for page in context.pages:
            page.remove_listener("websocket", self._socket)

    def _listeners(self):
        return {
            "console": self._console,
            "weberror": self._uncaught,
            "request": self._request,
            "page": self._page,
        }

    def _page(self, page):
        page.on("websocket", self._socket)

    def _socket(self, socket):
        self.seen.append(f"WebSocket: {socket.url}")

    def _uncaught(self, event):
        self.seen.append(f"uncaught: {event.error}")

    def _console(self, message):
        if message.type == "error":
            self.seen.append(f"console: {message.text} ({message.location['url'][:200]})")

    def _request(self, request):
        target = urlsplit(request.url)
        if target.scheme in ("data", "blob", "file") or request.is_navigation_request():
            return
        source = request.service_worker or request.frame
        if target[:2] != urlsplit(source.url)[:2]:
            self.seen.append(f"request to another origin: {request.url}")

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self.patterns)]


@pytest.fixture
def problems():
    """Any problem fails the test, unless `expect` or `allow_relays` lets it pass."""
    problems = Problems()
    yield problems
    assert problems.unexpected() == []


@pytest.fixture
def new_relay(problems):
    problems.allow_relays()
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(Relay(**options))


@pytest.fixture
def relay(new_relay):
    return new_relay()


def _new_context(browser, *, size=driver.CHROMEBOOK, touch=False, painted=True, **options):
    defaults = {
        "viewport": {"width": size[0], "height": size[1]},
        "has_touch": touch,
        "is_mobile": touch,
        "service_workers": "block",
    }
    context = browser.new_context(**defaults | options)
    context.set_default_timeout(harness.TIMEOUT_MS)
    if (defaults | options)["service_workers"] == "block":
        # As over plain HTTP. Each start would otherwise copy 14 MB for a worker that never comes.
        context.add_init_script("delete window.caches")
    if not painted:
        context.add_init_script(_PAINT_NOTHING)
    return context


@pytest.fixture
def new_context(browser, problems):
    """Makes a browser profile with storage of its own. Takes Playwright's context options.

    `painted=False` saves a third of each tap or resize. The page is laid out and takes input as
    ever, but is transparent, so it is no use for a screenshot, for axe or for a swipe.
    """
    contexts = []

    def make(**options):
        contexts.append(context := _new_context(browser, **options))
        problems.watch(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def open_page(new_context, site_url):
    """Opens a tab at the site, or at `url`. The fragment may come with or without its #."""

    def open_tab(fragment="", *, context=None, wait=True, url=site_url, **options):
        page = (context or new_context(**options)).new_page()
        page.goto(f"{url}#{fragment.removeprefix('#')}" if fragment else url)
        if wait:
            harness.wait_until_started(page)
        return page

    return open_tab


@pytest.fixture(scope="session")
def _shared_context(browser):
    with _new_context(browser, painted=False) as context:
        yield context


@pytest.fixture
def shared_page(_shared_context, open_page, problems):
    """An unpainted tab that has started already, for tests that resize, press keys and measure.

    Begin with `tour.sit`, which replaces the game and the settings. The records of earlier tests
    stay, so one that looks at those, reloads, stops the clock, moves the mouse or changes the
    page's script needs a tab of its own.
    """
    problems.watch(_shared_context)
    page = next(iter(_shared_context.pages), None) or open_page(context=_shared_context)
    yield page
    try:
        assert driver.phase(page) != "failed"
        driver.act(page, "home")
        driver.set_text_size(page, 100)
        driver.resize(page, driver.CHROMEBOOK)
    except Exception:
        page.close()
        raise
    finally:
        problems.unwatch(_shared_context)


@pytest.fixture
def loading_page(new_context, open_page):
    """A first visit, and the held request for Python, which `held[0].continue_()` lets go."""
    context, held = new_context(), []
    context.route("**/python-*", lambda route: held.append(route))
    with context.expect_event("request", lambda request: "/python-" in request.url):
        page = open_page(context=context, wait=False)
    return page, held
