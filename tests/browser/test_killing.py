"""A browser that is killed, with no chance to write what it has held back."""

import os
import signal
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser import driver, harness
from tests.browser.driver import act, settle
from tests.browser.positions import SHORT_GAME, make_a_move
from tests.release.whole import entries
from tools.browsers import find_chromium

OURS = "Object.entries(localStorage).filter(([key]) => key.startsWith('chickenfoot:')).sort()"
# Transactions on one store finish in the order in which they began.
COPIED = """() => new Promise((resolve) => {
  indexedDB.open("chickenfoot").onsuccess = ({ target }) => {
    target.result.transaction("games").objectStore("games").count().onsuccess = () => resolve();
  };
})"""


@pytest.fixture
def visit(browser, site_url, tmp_path):
    """Opens the site in a browser of its own, always with the same profile on disk."""

    @contextmanager
    def visiting(fragment="", *, is_killed):
        context = browser.browser_type.launch_persistent_context(
            tmp_path,
            executable_path=find_chromium(),
            args=[harness.LATE_OPTIMIZING, *harness.LOOPBACK_ONLY],
            service_workers="block",
        )
        page = context.new_page()
        page.goto(f"{site_url}#{fragment}")
        harness.wait_until_started(page)
        yield page
        if not is_killed:
            return context.close()
        driver.wait_until_answered(page)
        page.evaluate(COPIED)
        processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        (own,) = (one["id"] for one in processes["processInfo"] if one["type"] == "browser")
        group = os.getpgid(own)
        assert group != os.getpgrp()  # Playwright gives each browser its own.
        with context.expect_event("close"):
            os.killpg(group, signal.SIGKILL)
        return None

    return visiting


@pytest.mark.parametrize("is_first_visit", [True, False])
def test_all_that_was_shown_as_done_outlives_a_kill(visit, is_first_visit):
    if not is_first_visit:
        with visit(SHORT_GAME, is_killed=False) as page:
            make_a_move(page)
    with visit(SHORT_GAME, is_killed=True) as page:
        driver.play_until(page, "game-over")
        for step in (
            *(("pad",), ("add-person", "name=Ann"), ("add-person", "name=Bo"), ("new-game",)),
            *(("next-cell",), ("enter-typed", "12"), ("close",), ("home",)),
            *(("set", "size=large"), ("new-game",)),
        ):
            act(page, *step)
        settle(page)
        tiles, kept = driver.hand(page), page.evaluate(OURS)
    assert {key.partition(":")[2] for key, _ in kept} == {
        "solo",
        "stats",
        "pad",
        "family",
        "settings",
    }
    with visit(is_killed=False) as page:
        settle(page)
        assert (driver.hand(page), page.evaluate(OURS)) == (tiles, kept)
        assert driver.games_counted(page) == 1
        expect(page.get_by_role("alert")).to_have_count(0)


def test_an_older_copy_never_takes_the_place_of_what_is_stored(open_page):
    page = open_page(SHORT_GAME)
    make_a_move(page)
    page.evaluate("() => { IDBObjectStore.prototype.put = () => {}; }")
    position = make_a_move(page)
    page.reload()
    assert (settle(page) != "menu", sorted(driver.hand(page))) == (True, position[0])


@pytest.mark.parametrize("is_as_it_was", [True, False])
def test_a_kill_on_the_first_visit_after_a_release_with_no_serial(
    open_page, site_url, is_as_it_was
):
    """The disk still has what that release left, unless other games have been put there since."""
    old = entries("storage", 1)
    page = open_page(SHORT_GAME, storage_state=driver.storage_state(site_url, old))
    driver.click(page, "confirm")
    driver.play_until(page, "game-over")
    settle(page)
    page.evaluate(COPIED)
    on_disk = old if is_as_it_was else entries("storage", 2)
    page.goto(f"{site_url}icon.svg")
    page.evaluate("kept => { localStorage.clear(); Object.assign(localStorage, kept); }", on_disk)
    page = open_page(context=page.context)
    settle(page)
    found = driver.stored(page, "solo")["code"], driver.games_counted(page)
    assert found == (("porch", 4) if is_as_it_was else ("second", 3))
