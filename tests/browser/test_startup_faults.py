"""Whatever stops Python, the player is told in plain words, and Retry resumes the game."""

import lzma
from threading import Semaphore

import pytest
from playwright.sync_api import expect

from chickenfoot.site import bundle
from tests.browser import driver, harness
from tests.browser.positions import GAME, make_a_move, position
from tests.building import RELAYS

FAILED_REQUEST = "Failed to load resource"


def expect_failure(page, words):
    expect(page.locator("body")).to_have_attribute("data-phase", "failed")
    expect(page.get_by_role("alert")).to_contain_text(words)


def retry(page):
    page.locator("[data-action=retry]").click()
    harness.wait_for_body(page, ":not([data-phase=failed], [data-phase=loading])")


def not_found(handler, path):
    handler.send_error(404)


def hang_up_halfway(handler, path):
    content = handler.reply(path.name, path.read_bytes()).read()
    handler.wfile.write(content[: len(content) // 2])


def sign_in_page(handler, path):
    return handler.reply("index.html", b"<h1>Sign in to use this network</h1>")


def with_a_byte_changed(handler, path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    return handler.reply(path.name, bytes(content))


def cut_short_on_the_host(handler, path):
    return handler.reply(path.name, path.read_bytes()[:-20])


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("python-", hang_up_halfway),
        ("library-", not_found),
        ("glue-", sign_in_page),
        ("worker-", not_found),
        ("unpacker-", not_found),
        ("rest-", with_a_byte_changed),
        ("game-", cut_short_on_the_host),
    ],
)
def test_a_failed_download_can_be_retried(open_page, host, problems, file, fault):
    problems.expect(FAILED_REQUEST)
    host.faults[file] = fault
    page = open_page(GAME, url=host.url)
    expect_failure(page, "could not be downloaded")
    host.faults.clear()
    retry(page)
    make_a_move(page)


def test_a_failed_download_loses_no_progress(open_page, host, problems):
    problems.expect(FAILED_REQUEST)
    page = open_page(GAME, url=host.url)
    before = make_a_move(page)
    host.faults["python-"] = not_found
    page.reload()
    expect_failure(page, "could not be downloaded")
    host.faults.clear()
    retry(page)
    assert position(page) == before


def test_retry_does_not_trust_a_wrong_file_that_the_browser_cached(open_page, host):
    host.cache_control = "max-age=600"
    host.faults["game-"] = sign_in_page
    page = open_page(GAME, url=host.url)
    expect_failure(page, "could not be downloaded")
    host.faults.clear()
    retry(page)
    make_a_move(page)


def test_scripts_of_the_wrong_type_are_blamed_on_the_host(open_page, host, problems):
    problems.expect("MIME type")
    host.cache_control, host.types = "max-age=600", {".js": "text/plain"}
    page = open_page(GAME, url=host.url)
    expect_failure(page, "must serve .js files as text/javascript")
    host.types = {}
    retry(page)
    make_a_move(page)


# An iPad calls itself a Mac. Elsewhere Pyodide compiles a small module, which crashes iOS 18.
AS_A_MAC = b"""Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.compiled = 0;
WebAssembly.compile = new Proxy(WebAssembly.compile, {
  apply: (real, _, given) => (self.compiled++, real(...given)),
});"""


@pytest.mark.parametrize(("touch", "modules"), [(True, 1), (False, 2)], ids=["iPad", "Mac"])
def test_pyodide_can_tell_an_ipad_from_a_mac(open_page, new_context, host, touch, modules):
    host.faults["worker-"] = lambda handler, path: handler.reply(
        path.name, AS_A_MAC + path.read_bytes()
    )
    context = new_context()
    context.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {5 * touch} }})"
    )
    page = open_page(GAME, url=host.url, context=context)
    make_a_move(page)
    assert page.workers[0].evaluate("compiled") == modules


class Trickle:
    """Sends a file in parts, each when the test allows it."""

    PARTS = 5

    def __init__(self):
        self.allowed = Semaphore(0)

    def __call__(self, handler, path):
        content = handler.reply(path.name, path.read_bytes()).read()
        size = len(content) // self.PARTS + 1
        for start in range(0, len(content), size):
            self.allowed.acquire()
            handler.wfile.write(content[start : start + size])


@pytest.fixture
def trickle(host):
    host.faults["python-"] = trickle = Trickle()
    yield trickle
    trickle.allowed.release(Trickle.PARTS)


@pytest.fixture
def clocked(new_context):
    """A profile whose timers the test can run ahead."""
    context = new_context()
    context.clock.install()
    return context


def progress(page):
    return page.locator("progress#progress").evaluate("bar => bar.position")


def wait_for_progress(page, beyond):
    page.wait_for_function(
        "past => document.querySelector('#progress').position > past", arg=beyond
    )


def test_a_stalled_download_is_reported(open_page, host, trickle, clocked):
    page = open_page(GAME, url=host.url, context=clocked, wait=False)
    trickle.allowed.release()
    # The other files, and most of one part: nothing that is still to come can arrive unbidden.
    wait_for_progress(page, beyond=0.3)
    while page.get_attribute("body", "data-phase") == "loading":
        clocked.clock.run_for(10_000)
    expect_failure(page, "stalled")
    host.faults.clear()
    retry(page)
    make_a_move(page)


def test_a_slow_download_that_moves_shows_true_progress(open_page, host, trickle, clocked):
    host.gzip = True
    page = open_page(GAME, url=host.url, context=clocked, wait=False)
    driver.stop_clock(page)
    seen = [0.25]
    for _ in range(Trickle.PARTS - 1):
        trickle.allowed.release()
        wait_for_progress(page, beyond=seen[-1] + 0.02)
        clocked.clock.run_for(9_000)
        seen.append(progress(page))
    assert seen[-1] < 0.85
    clocked.clock.resume()
    trickle.allowed.release()
    harness.wait_until_started(page)
    make_a_move(page)


@pytest.mark.parametrize(
    "lack",
    [
        "delete WebAssembly.Tag",
        "delete window.DecompressionStream",
        "window.Worker = class { terminate() {} }",
    ],
)
def test_an_old_browser_is_told_so_before_any_download(open_page, new_context, host, lack):
    context = new_context()
    # Such a browser lacks these too, and must get as far as the message without them.
    context.add_init_script(f"""{lack};
        delete window.structuredClone; delete Object.hasOwn; delete Array.prototype.at;
        delete Navigator.prototype.locks; delete String.prototype.replaceAll;""")
    page = open_page(url=host.url, context=context)
    expect_failure(page, "too old")
    assert not any(name.startswith("assets/") for name in host.requests)


def test_webassembly_that_does_not_compile_is_reported_and_does_not_hang(open_page, host, tmp_path):
    page, assets, service_worker = bundle.parts(RELAYS)
    wasm = lzma.decompress(assets["python.wasm.xz"])
    assets["python.wasm.xz"] = lzma.compress(
        b"\0asm\x63" + wasm[5:], check=lzma.CHECK_CRC32, preset=0
    )
    host.folder = tmp_path
    bundle.publish(bundle.assemble(page, assets, service_worker), tmp_path)
    expect_failure(open_page(url=host.url), "too old")


def press_faces(page):
    """Even from under the failure, should background work have met the fault first."""
    page.locator("[data-action=faces]").first.dispatch_event("click")


def test_a_worker_that_dies_in_silence_is_noticed(open_page, clocked):
    page = open_page(GAME, context=clocked)
    before = make_a_move(page)
    (worker,) = page.workers
    with worker.expect_event("close"):
        worker.evaluate("void setTimeout(close)")
    press_faces(page)
    clocked.clock.run_for(12_000)
    expect_failure(page, "stopped unexpectedly")
    retry(page)
    assert position(page) == before
    make_a_move(page)


@pytest.mark.parametrize(
    ("sabotage", "detail"),
    [
        ("self.onmessage = () => { throw new Error('out of memory') }", "out of memory"),
        (
            "const real = onmessage; onmessage = () => real({ data: { type: 'call', text: '{' } })",
            "JSONDecodeError",
        ),
    ],
    ids=["in JavaScript", "in Python"],
)
def test_an_error_in_the_worker_is_reported(open_page, problems, sabotage, detail):
    problems.expect(detail)
    page = open_page(GAME)
    before = make_a_move(page)
    page.workers[0].evaluate(f"() => {{ {sabotage} }}")
    press_faces(page)
    expect_failure(page, "stopped unexpectedly")
    expect(page.locator("#failure-detail")).to_contain_text(detail)
    retry(page)
    assert position(page) == before


def test_a_suspended_tab_is_not_mistaken_for_a_dead_worker(open_page, clocked):
    page = open_page(GAME, context=clocked)
    make_a_move(page)
    with driver.python_held(page):
        press_faces(page)
        clocked.clock.fast_forward("08:00:00")
    make_a_move(page)
