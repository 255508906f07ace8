"""What a browser can do to saved games."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.saved import finished, new_match, one_move_from_the_end, storage_with
from tests.browser import driver
from tests.browser.driver import click, games_counted, hand, press, settle, stored
from tests.browser.positions import SHORT_GAME, make_a_move

BACKUP = Path(__file__).parents[1] / "data" / "backup-1.json"
LINK = "deal=saving&opponents=1&rounds=1&level=easy&pace=instant"
DENY = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
});"""
FILL = """() => {
  for (let size = 1 << 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`other-${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def test_play_goes_on_with_a_notice_when_storage_is_denied(new_context, open_page):
    context = new_context()
    context.add_init_script(DENY)
    page = open_page(SHORT_GAME, context=context)
    expect(page.get_by_role("alert")).to_contain_text("Not being saved")
    driver.play_until(page, "game-over")


def test_saving_resumes_when_full_storage_has_room_again(open_page):
    page = open_page(SHORT_GAME)
    page.evaluate("localStorage.removeItem('chickenfoot-view')")
    page.evaluate(FILL)
    driver.play_until(page, "game-over")
    expect(page.get_by_role("alert")).to_contain_text("Not being saved")
    page.evaluate("localStorage.removeItem('other-0')")
    driver.press(page, "f")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    assert (settle(page), games_counted(page)) == ("game-over", 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"version":1,"data":{"id":"cut sho', "is damaged"),
        ('{"version":1,"data":' + "[" * 200_000, "is damaged"),
        ('{"version":99,"data":{}}', "newer version"),
    ],
    ids=["cut short", "deep", "newer"],
)
def test_a_save_that_cannot_be_read_is_kept_and_the_rest_survives(open_page, site_url, text, words):
    entries = storage_with(finished(new_match(rounds=1)), pace="instant")
    entries |= {
        "chickenfoot:solo": text,
        "chickenfoot-view": '{"view":{"root":["div",{"id":"frame"},[7]]},"keys":[]}',
    }
    page = open_page(storage_state=driver.storage_state(site_url, entries))
    expect(page.get_by_role("alert")).to_contain_text(words)
    click(page, "new-game")
    make_a_move(page)
    assert text in page.evaluate("Object.values(localStorage)")
    assert games_counted(page) == 1


@pytest.mark.parametrize("lost", ["chickenfoot:solo", "chickenfoot:stats"])
def test_a_tab_closed_during_the_last_move_counts_it_once(new_context, open_page, site_url, lost):
    context = new_context(
        storage_state=driver.state_at(site_url, one_move_from_the_end(), pace="instant")
    )
    page = open_page(context=context)
    # From the write of `lost` on, nothing is stored: that is all a closing tab does to it.
    page.evaluate(
        """(lost) => { const { setItem } = Storage.prototype; let closed = false;
        Storage.prototype.setItem = function (key, text) {
          closed ||= key === lost;
          if (!closed) setItem.call(this, key, text);
        };
        IDBObjectStore.prototype.put = () => {}; }""",
        lost,
    )
    press(page, "Enter")
    page.close()
    page = open_page(context=context)
    assert settle(page) == ("tile" if lost.endswith("solo") else "game-over")
    driver.play_until(page, "game-over")
    page.reload()
    assert (settle(page), games_counted(page)) == ("game-over", 1)


def test_a_backup_carries_everything_to_another_browser(open_page, site_url, tmp_path):
    state = driver.state_at(site_url, finished(new_match(rounds=1)), new_match("b"), place="start")
    old = open_page(storage_state=state)
    click(old, "settings")
    click(old, "backup")
    with old.expect_download() as download:
        click(old, "export")
    backup = tmp_path / download.value.suggested_filename
    text = download.value.path().read_text(encoding="utf-8")
    backup.write_text(json.dumps(json.loads(text), indent=4), encoding="utf-16", newline="\r\n")

    new = open_page()
    click(new, "settings")
    click(new, "backup")
    for content, why in ((b"x" * 7_000_000, "over 5 MB"), (b"{}", "not a Chicken Foot backup")):
        file = {"name": "wrong.json", "mimeType": "application/json", "buffer": content}
        new.get_by_label("Import a backup").set_input_files(file)
        expect(new.get_by_role("alert")).to_contain_text(why)
    new.get_by_label("Import a backup").set_input_files(backup)
    expect(new.get_by_role("dialog")).to_contain_text("0 games here, 1 game in the file")
    click(new, "confirm")
    for part in ("solo", "stats", "settings"):
        assert stored(new, part) == stored(old, part)


def test_an_import_that_only_partly_fits_changes_nothing(open_page, site_url):
    page = open_page(storage_state=driver.state_at(site_url, new_match(), place="start"))
    click(page, "settings")
    click(page, "backup")
    page.get_by_label("Import a backup").set_input_files(BACKUP)
    expect(page.get_by_role("dialog")).to_contain_text("Import this backup?")
    page.evaluate(
        "localStorage.removeItem('chickenfoot-view'); localStorage.room = 'x'.repeat(500)"
    )
    page.evaluate(FILL)
    page.evaluate("localStorage.removeItem('room')")
    ours = "Object.entries(localStorage).filter(([key]) => key.startsWith('chickenfoot:')).sort()"
    before = page.evaluate(ours)
    click(page, "confirm")
    expect(page.get_by_role("alert")).to_contain_text("The backup was not imported")
    assert page.evaluate(ours) == before
    assert "was imported" not in page.text_content("#announcer")


def test_a_returning_player_sees_the_board_and_can_tap_before_python_is_up(new_context, open_page):
    context, held = new_context(), []
    page = open_page(LINK, context=context)
    tiles = hand(page)
    context.route("**/python-*", lambda route: held.append(route))
    with page.expect_request("**/python-*"):
        page.reload()
    assert (driver.phase(page), hand(page)) == ("loading", tiles)
    page.locator("#hand [data-playable]").first.click()
    held[0].continue_()
    expect(page.locator("#hand [data-tile]")).to_have_count(len(tiles) - 1)


def test_the_start_screen_takes_taps_while_python_loads(loading_page):
    page, held = loading_page
    page.get_by_role("button", name="Classic").click()
    for _ in range(2):
        page.click("[data-action=new-game]")
    expect(page.locator("#loading")).to_contain_text("Starting as soon", use_inner_text=True)
    held[0].continue_()
    expect(page.locator(".seat")).to_have_count(1)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_persistent_storage_is_asked_for_after_the_first_round(new_context, open_page):
    context = new_context()
    context.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () =>"
        "  (window.askedIn = document.body.dataset.phase);"
    )
    page = open_page(SHORT_GAME, context=context)
    driver.play_until(page, "game-over")
    assert page.evaluate("window.askedIn") == "game-over"
