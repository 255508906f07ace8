"""The installable app: one visit, then no network; and new releases."""

import lzma
from collections import Counter
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from chickenfoot.site import bundle
from chickenfoot.site.compression import xz
from tests.browser import harness
from tests.browser.driver import click
from tests.browser.positions import GAME, make_a_move, position
from tests.building import RELAYS

CACHED_FILES = """async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map((request) => request.url);
}"""

# Resolves once a new service worker has either taken over or given up.
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
        await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return installing.state;
}"""


@pytest.fixture(scope="module")
def next_release(dist, tmp_path_factory):
    """The same runtime, with another page and another game archive."""
    page, assets, service_worker = bundle.parts(RELAYS)
    assets["game.zip.xz"] = xz(lzma.decompress(assets["game.zip.xz"]) + b"\0")
    marked = replace(page, script=f"{page.script};window.isNextRelease=true")
    folder = tmp_path_factory.mktemp("next")
    bundle.publish(bundle.assemble(marked, assets, service_worker), folder)
    return folder


@pytest.fixture
def installed(open_page, host):
    """A game in progress, on a first visit, with the service worker in charge."""
    page = open_page(GAME, url=host.url, service_workers="allow")
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return page


def reload(page):
    page.reload()
    harness.wait_until_started(page)


def is_next_release(page):
    return page.evaluate("'isNextRelease' in window")


def hang_up(handler, path):
    handler.close_connection = True


def test_one_visit_is_enough_to_play_offline(installed, open_page, host):
    before = make_a_move(installed)
    installed.close()
    host.faults[""] = hang_up
    page = open_page(GAME, url=f"{host.url}index.html?offline", context=installed.context)
    assert position(page) == before
    make_a_move(page)
    notices = page.evaluate("fetch('licenses.txt').then((response) => response.text())")
    assert "Mozilla Public License" in notices
    assert all(name.startswith("chickenfoot") for name in page.evaluate("caches.keys()"))
    page.evaluate("location.hash = 'pad'")
    expect(page.get_by_role("heading", name="Score pad")).to_be_visible()


def test_the_page_says_when_it_is_ready_for_offline_and_when_a_download_needs_the_network(
    installed, host, problems
):
    problems.expect("Failed to load resource")
    click(installed, "menu")
    expect(installed.get_by_role("dialog")).to_contain_text("Ready to play offline.")
    host.faults[""] = hang_up
    click(installed, "home")
    click(installed, "settings")
    expect(installed.get_by_role("dialog")).to_contain_text("Ready to play offline.")
    installed.get_by_role("link", name="Download to play offline").click()
    expect(installed.get_by_role("alert")).to_contain_text("could not be downloaded")


def test_the_page_does_not_claim_an_offline_copy_that_lacks_a_file(open_page, host, problems):
    problems.expect("Failed to load resource|integrity")
    host.faults["licenses"] = lambda handler, path: handler.send_error(404)
    page = open_page(url=host.url, service_workers="allow")
    click(page, "settings")
    expect(page.get_by_role("dialog")).to_contain_text("could not keep an offline copy")
    page.get_by_role("button", name="Licenses").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")


def test_the_first_visit_downloads_the_runtime_once(installed, host):
    counts = Counter(name.split("-")[0].removeprefix("assets/") for name in host.requests)
    assert {counts[name] for name in ("python", "rest", "glue", "loader", "library", "game")} == {1}
    assert counts["chickenfoot.html"] == 0


def count_unpackers(page):
    """In one more start, which is over once what it has unpacked is in the offline copy."""
    started = []
    page.on("worker", lambda worker: started.append(worker.url))
    reload(page)
    click(page, "menu")
    expect(page.get_by_role("dialog")).to_contain_text("Ready to play offline.")
    click(page, "close")
    return sum("unpacker-" in url for url in started)


def test_a_file_is_unpacked_only_once(installed, host, next_release):
    assert count_unpackers(installed) == 0
    host.folder = next_release
    assert installed.evaluate(UPDATE) == "activated"
    host.faults[""] = hang_up
    assert [count_unpackers(installed), count_unpackers(installed)] == [1, 0]


def test_the_manifest_is_fit_to_install(installed):
    report = installed.context.new_cdp_session(installed).send("Page.getAppManifest")
    assert report["errors"] == []
    manifest = report["manifest"]
    assert manifest["display"] == "kStandalone"
    assert manifest["startUrl"] == manifest["scope"] == installed.url.partition("#")[0]
    widths = installed.evaluate(
        """(icons) => Promise.all(icons.map(async ({ url }) => {
            const image = Object.assign(new Image(), { src: url });
            await image.decode();
            return `${image.width}x${image.height}`;
        }))""",
        bitmaps := [icon for icon in manifest["icons"] if icon["type"] == "image/png"],
    )
    assert widths == [icon["sizes"] for icon in bitmaps]
    assert {"192x192", "512x512"} <= set(widths)


def test_a_new_release_waits_for_the_next_start_and_reuses_the_runtime(
    installed, host, next_release
):
    old_files = set(installed.evaluate(CACHED_FILES))
    host.folder = next_release
    host.requests.clear()
    assert installed.evaluate(UPDATE) == "activated"
    fetched = {name.split("-")[0] for name in host.requests}
    assert fetched == {"service", "index.html", "assets/game"}

    before = make_a_move(installed)
    assert not is_next_release(installed)
    assert old_files < set(installed.evaluate(CACHED_FILES))

    host.faults[""] = hang_up
    reload(installed)
    assert is_next_release(installed)
    assert position(installed) == before
    files = set(installed.evaluate(CACHED_FILES))
    assert len(files - old_files) == len(old_files - files) == 2


def test_an_open_tab_keeps_its_own_release_while_another_starts_the_next(
    installed, open_page, host, next_release
):
    old_files = set(installed.evaluate(CACHED_FILES))
    host.folder = next_release
    assert installed.evaluate(UPDATE) == "activated"
    second = open_page(url=host.url, context=installed.context)
    assert is_next_release(second)
    assert old_files < set(second.evaluate(CACHED_FILES))


@pytest.mark.parametrize("late_file", ["assets/game-", "index.html"])
def test_a_release_that_is_half_published_is_not_taken(
    installed, host, dist, next_release, problems, late_file
):
    def from_the_old_release(handler, path):
        (old,) = (dist / "site").glob(f"{late_file}*")
        return handler.reply(old.name, old.read_bytes())

    problems.expect("integrity")
    before = make_a_move(installed)
    host.folder = next_release
    host.faults[late_file] = from_the_old_release
    assert installed.evaluate(UPDATE) == "redundant"
    host.faults[""] = hang_up
    reload(installed)
    assert not is_next_release(installed)
    assert position(installed) == before


def test_a_stale_page_whose_files_are_gone_moves_on_to_the_new_release(
    open_page, host, dist, next_release, problems
):
    problems.expect("Failed to load resource")
    stale = (dist / "site" / "index.html").read_bytes()
    host.folder = next_release
    host.faults["index.html"] = lambda handler, path: handler.reply(path.name, stale)
    page = open_page(GAME, url=host.url)
    expect(page.locator("body")).to_have_attribute("data-phase", "failed")
    host.faults.clear()
    with page.expect_event("domcontentloaded"):
        page.locator("[data-action=retry]").click()
    make_a_move(page)
    assert is_next_release(page)
