"""Limits that WebKit's source shows, imposed on Chromium by stand-ins."""

from playwright.sync_api import expect

from tests.app.saved import finished, new_match, score_pad
from tests.browser import driver
from tests.browser.driver import click
from tests.browser.positions import GAME, make_a_move

# `window.event` is set only while a listener runs.
IN_THE_TAP = """window.done = [];
const note = (what) => void done.push([what, window.event?.type === "click"]);
if (navigator.clipboard) navigator.clipboard.writeText = async (text) => note(text);
window.print = () => note("print");
const { focus } = HTMLInputElement.prototype;
HTMLInputElement.prototype.focus = function () { note("keyboard"); focus.call(this); };"""
SHARE_SHEET = """navigator.share = async ({ text }) => {
  done.push([text, window.event?.type === "click"]);
  if (window.failure) throw new DOMException("", failure);
};"""
NO_HISTORY = """for (const name of ["pushState", "replaceState"]) {
  const real = history[name];
  history[name] = function (...all) {
    if (window.isLimited) throw new DOMException("more than 100 times", "SecurityError");
    real.apply(this, all);
  };
}"""
SUSPENDED = """window.started = 0;
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
  get state() { return window.isAwake ? "running" : "suspended"; }
};
AudioScheduledSourceNode.prototype.start = AudioBufferSourceNode.prototype.start = () => started++;
AudioScheduledSourceNode.prototype.stop = () => {};"""


def with_script(new_context, open_page, script, fragment="", **options):
    context = new_context(**options)
    context.add_init_script(script)
    return open_page(fragment, context=context)


def test_copying_printing_and_the_keyboard_are_asked_for_inside_the_tap(
    new_context, open_page, site_url
):
    state = driver.state_at(site_url, finished(new_match(rounds=1)), pad=score_pad((1, 2, 3)))
    page = with_script(new_context, open_page, IN_THE_TAP, storage_state=state)

    def tapped(name):
        page.evaluate("done.length = 0")
        page.get_by_role("button", name=name, exact=True).click()
        driver.wait_until_answered(page)
        return page.evaluate("done")

    driver.act(page, "challenge")
    page.get_by_label("Your name").press_sequentially("Ann")
    expect(page.locator("#shared")).to_contain_text("Ann scored")
    link = page.get_attribute("#shared a", "href")
    assert tapped("Copy the challenge") == [[f"{page.text_content('#shared')}: {link}", True]]
    expect(page.locator("#notice")).to_have_text("Copied.")
    driver.act(page, "share")
    assert tapped("Copy only the link") == [[page.get_attribute("#shared a", "href"), True]]
    driver.act(page, "setup")
    assert tapped("Add a person")[0] == ["keyboard", True]
    expect(page.get_by_label("Add a person by name")).to_be_focused()
    driver.act(page, "family")
    assert tapped("Add") == [["keyboard", True]]
    driver.act(page, "pad")
    assert tapped("Print") == [["print", True]]
    driver.act(page, "share")
    assert tapped("Copy the sheet") == [[page.text_content("#shared"), True]]


def test_share_opens_the_share_sheet_inside_the_tap_and_offers_a_copy_if_that_fails(
    new_context, open_page, site_url
):
    state = driver.state_at(site_url, finished(new_match(rounds=1)))
    page = with_script(new_context, open_page, IN_THE_TAP + SHARE_SHEET, storage_state=state)
    for failure in ("", "AbortError", "NotAllowedError"):
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.evaluate("name => { window.failure = name; done.length = 0; }", failure)
        page.get_by_role("button", name="Share").click()
        driver.wait_until_answered(page)
        ((text, is_in_the_tap),) = page.evaluate("done")
        assert (f"Play the same deal: {site_url}#" in text, is_in_the_tap) == (True, True)
    expect(page.get_by_role("button", name="Copy the message")).to_be_visible()


def test_play_goes_on_while_the_history_refuses_and_back_works_afterwards(new_context, open_page):
    page = with_script(new_context, open_page, NO_HISTORY)
    page.evaluate("isLimited = true")
    click(page, "new-game")
    make_a_move(page)
    page.evaluate("isLimited = false")
    click(page, "faces")
    page.go_back()
    driver.wait_for(page, "menu")


def test_any_other_exception_in_the_page_gets_a_message_and_a_retry(open_page):
    page = open_page(GAME)
    page.evaluate("() => { window.real = JSON.parse; JSON.parse = () => { throw 'odd'; }; }")
    page.keyboard.press("f")
    expect(page.get_by_role("alert")).to_contain_text("stopped unexpectedly")
    page.evaluate("() => { JSON.parse = real; }")
    page.get_by_role("button", name="Retry").click()
    make_a_move(page)


def test_lockdown_mode_is_told_what_to_turn_off(new_context, open_page):
    page = with_script(new_context, open_page, "delete window.WebAssembly")
    expect(page.get_by_role("alert")).to_contain_text("Lockdown Mode")
    expect(page.get_by_role("alert")).not_to_contain_text("too old")


def test_nothing_piles_up_on_audio_that_is_suspended(new_context, open_page, site_url):
    page = with_script(new_context, open_page, SUSPENDED, GAME)
    driver.stop_clock(page)
    driver.press(page, "f")
    for _ in range(2):
        driver.act(page, "undo")
        page.keyboard.press("Enter")
        driver.again_and_again(page, lambda: None, 1, gap_ms=1000)
    page.evaluate("isAwake = true; audio.onstatechange()")
    assert page.evaluate("started") == 0
    driver.act(page, "undo")
    driver.again_and_again(page, lambda: page.keyboard.press("Enter"), 1)
    assert page.evaluate("started") > 0
