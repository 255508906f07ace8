"""The hosted site and the single file, where players really meet them."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.driver import click, play_until
from tests.browser.positions import GAME, make_a_move, position


@pytest.fixture
def single_file(dist, tmp_path):
    """With no other file beside it, in a folder whose name needs escaping."""
    folder = tmp_path / "My games #1"
    folder.mkdir()
    return shutil.copy(dist / "chickenfoot.html", folder / "Chicken Foot (1).html")


def test_the_single_file_plays_a_whole_game_offline_and_keeps_it(open_page, single_file):
    quick_game = "deal=porch&opponents=2&rounds=2&top=9&legs=4&hand_size=7&pace=instant"
    page = open_page(quick_game, url=single_file.as_uri(), offline=True)
    before = make_a_move(page)
    page.close()
    page = open_page(quick_game, url=single_file.as_uri(), context=page.context)
    assert position(page) == before
    play_until(page, "game-over")
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-phase", "game-over")


@pytest.mark.parametrize("build", ["site", "single"])
def test_each_build_loads_its_sounds(open_page, site_url, single_file, build):
    page = open_page(GAME, url=site_url if build == "site" else single_file.as_uri())
    page.evaluate("() => { AudioBufferSourceNode.prototype.start = () => (window.heard = true); }")
    page.keyboard.press("Enter")
    make_a_move(page)
    page.wait_for_function("() => window.heard")


def test_a_single_file_that_was_cut_short_says_so(open_page, single_file):
    single_file.write_bytes(single_file.read_bytes()[:3_000_000])
    page = open_page(url=single_file.as_uri())
    expect(page.get_by_role("alert")).to_contain_text("download")
    expect(page.locator("#failure-detail")).to_contain_text("cut short")


def test_a_single_file_that_is_damaged_says_so(open_page, single_file):
    content = single_file.read_bytes()
    single_file.write_bytes(content[:3_000_000] + b"A" * 8 + content[3_000_008:])
    page = open_page(url=single_file.as_uri())
    expect(page.get_by_role("alert")).to_contain_text("download")
    expect(page.locator("#failure-detail")).to_contain_text("is damaged")


def test_the_site_offers_the_single_file(open_page, dist):
    page = open_page()
    click(page, "settings")
    with page.expect_download() as download:
        page.locator("a[href='chickenfoot.html']:visible").first.click()
    assert download.value.path().read_bytes() == (dist / "chickenfoot.html").read_bytes()


def test_the_site_opened_from_disk_points_to_the_single_file(open_page, dist, problems):
    problems.expect("manifest")
    page = open_page(url=(dist / "site" / "index.html").as_uri())
    page.get_by_role("alert").get_by_role("link").click()
    expect(page.locator("html")).to_have_attribute("data-build", "single")
    expect(page.locator("body")).to_have_attribute("data-phase", "menu")


def test_a_host_that_gets_the_types_wrong_still_works(open_page, dist):
    types = {".xz": "text/html", ".css": "text/plain"}
    with harness.serve(dist / "site", types=types) as host:
        make_a_move(open_page(GAME, url=f"{host.url}index.html?from=a-friend"))


@pytest.mark.parametrize("build", ["site", "single"])
def test_the_policy_stops_a_script_or_a_request_that_the_build_did_not_make(
    open_page, dist, single_file, problems, build
):
    problems.expect("Content Security Policy")
    with harness.serve(dist / "site") as host, harness.serve(dist / "site") as other:
        page = open_page(url=host.url if build == "site" else single_file.as_uri(), wait=False)
        outcome = page.evaluate(
            """async (url) => {
                const script = document.createElement("script");
                script.textContent = "window.ran = true";
                document.body.append(script);
                const sent = await fetch(url, { mode: "no-cors" }).then(() => true, () => false);
                return { ran: "ran" in window, sent };
            }""",
            other.url,
        )
        assert outcome == {"ran": False, "sent": False}
        assert other.requests == []
        page.close()
