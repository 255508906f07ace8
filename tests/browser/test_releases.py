"""The released builds, made from their commits, beside this one on the same origin."""

import json

import pytest
from playwright.sync_api import expect

from tests.app.tab import Tab
from tests.browser import driver, harness
from tests.browser.driver import act
from tests.browser.positions import SHORT_GAME, make_a_move, position
from tests.release.building import build_release
from tests.release.whole import check_whole, entries

# With the samples that each starts from: together they have every kind of part.
RELEASES = {"096c137": [("storage", 1)], "774549d": [("storage", 2), ("family", 2), ("ladder", 2)]}
_STORED = """() => Object.fromEntries(
  Object.entries(localStorage).filter(([key]) => key.startsWith("chickenfoot:")))"""


def check_upgraded(page, old):
    stored = page.evaluate(_STORED)
    assert {json.loads(text)["version"] for text in stored.values()} == {6}
    check_whole(Tab(stored).profile, old)
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("commit", RELEASES)
def test_what_a_release_stored_comes_through_whole_and_its_open_tab_leaves_that_alone(
    commit, dist, new_context, open_page, tmp_path
):
    (tmp_path / "old").symlink_to(build_release(commit, tmp_path / "source"))
    (tmp_path / "new").symlink_to(dist / "site")
    samples = {key: text for one in RELEASES[commit] for key, text in entries(*one).items()}
    with harness.serve(tmp_path) as host:
        old_url, new_url = (f"{host.url}{name}/index.html" for name in ("old", "new"))
        context = new_context(storage_state=driver.storage_state(host.url, samples))
        old = open_page(SHORT_GAME, context=context, url=old_url)
        act(old, "confirm")  # If the link replaces a game in progress.
        act(old, "set", "tips=off")
        driver.play_until(old, "game-over")
        act(old, "replay-game")
        played = make_a_move(old)
        with old.expect_download() as download:
            act(old, "export")
        before = old.evaluate(_STORED)

        new = open_page(context=context, url=new_url)
        assert position(new)[0] == played[0]
        check_upgraded(new, before)
        for step in (("home",), ("game", "train"), ("setup",), ("rule", "first_turn=chain")):
            act(new, *step)
        upgraded = new.evaluate(_STORED)
        assert driver.stored(new, "settings")["setups"]["train"]["custom"]["first_turn"] == "chain"
        new.close()

        expect(old.get_by_role("alert")).to_contain_text("from a newer version")
        act(old, "set", "size=large")
        driver.play_until(old, "game-over")
        for action in ("new-game", "home", "stats", "clear-stats", "confirm", "home"):
            act(old, action)
        old.reload()  # As from a copy that the browser has kept.
        harness.wait_until_started(old)
        expect(old.get_by_role("alert")).to_contain_text("from a newer version")
        assert old.evaluate(_STORED) == upgraded

        other = open_page(url=new_url)
        act(other, "backup")
        other.get_by_label("Import a backup").set_input_files(download.value.path())
        driver.click(other, "confirm")
        settings = json.loads(before["chickenfoot:settings"])  # An import ends on the start screen.
        settings["data"] |= {
            "link": "",
            "options": settings["data"]["options"] | {"place": "start"},
        }
        check_upgraded(other, before | {"chickenfoot:settings": json.dumps(settings)})
