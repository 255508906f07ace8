import pytest
from playwright.sync_api import Error

from tests.browser import driver, harness, relays

CONNECT = """(url) => new Promise((resolve) => {
  const socket = new WebSocket(url);
  socket.onopen = socket.onerror = ({ type }) => resolve(type);
})"""


def test_errors_and_requests_to_another_origin_are_caught(open_page, site_url, dist, problems):
    # A file with no policy, which would stop the request before it could be seen.
    page = open_page(url=f"{site_url}licenses.txt", wait=False)
    problems.expect("favicon")
    with harness.serve(dist / "site") as other, page.expect_event("pageerror"):
        page.evaluate(
            """async (url) => {
                console.error("logged");
                await fetch(url, { mode: "no-cors" });
                setTimeout(() => { throw new Error("thrown"); });
            }""",
            other.url,
        )
    kinds = sorted(problem.split(":")[0] for problem in problems.unexpected())
    assert kinds == ["console", "request to another origin", "uncaught"]
    problems.expect("logged|thrown|another origin")


def test_a_websocket_is_caught_unless_allowed_and_reaches_no_other_host(
    open_page, site_url, problems
):
    page = open_page(url=f"{site_url}licenses.txt", wait=False)
    problems.expect("favicon")
    with relays.Relay() as relay, relays.down() as down:
        assert page.evaluate(CONNECT, relay.url) == "open"
        assert problems.unexpected() == [f"WebSocket: {relay.url}/"]
        assert page.evaluate(CONNECT, down) == "error"
        problems.allow_relays()
        assert problems.unexpected() == []
        # The same relay, by a name that Chromium would otherwise take for this computer.
        assert page.evaluate(CONNECT, relay.url.replace("127.0.0.1", "other.localhost")) == "error"
    assert problems.unexpected() != []
    problems.expect(r"other\.localhost")


def test_a_wait_runs_out_even_when_the_clock_is_stopped(open_page, site_url, problems, monkeypatch):
    problems.expect("favicon")
    page = open_page(url=f"{site_url}licenses.txt", wait=False)
    driver.stop_clock(page)
    monkeypatch.setattr(harness, "TIMEOUT_MS", 10)
    with pytest.raises(Error, match=r"no \[data-phase=tile\]"):
        driver.wait_for(page, "tile")


def test_the_page_is_busy_until_the_last_input_is_answered(open_page):
    page = open_page("deal=busy&level=easy")
    faces = page.get_attribute("#frame", "data-faces")
    with driver.next_view(page), driver.python_held(page) as answer_one:
        page.keyboard.press("f")
        page.keyboard.press("v")
        answer_one()
        page.wait_for_selector(f"#frame:not([data-faces={faces}])")
        assert page.locator("body[data-busy]").count() == 1
    assert driver.stored(page, "settings")["options"]["view"] == "table"
