"""A tap whose reply is ready is drawn without Python."""

from playwright.sync_api import expect

from tests.app.saved import first_position, is_late
from tests.browser import driver, harness
from tests.browser.driver import hand, settle

LINK = "deal=quick&rounds=4&pace=slow"
# Python's answers to the page are counted, so that a test knows when it has no more to prepare.
LISTEN = """{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...more) {
    if (message?.type === "call") {
      document.body.toggleAttribute("data-ready", false);
      this.addEventListener("message", ({ data }) => {
        document.body.toggleAttribute("data-ready", JSON.parse(data.text).hasWork === false);
      }, { once: true });
    }
    postMessage.call(this, message, ...more);
  };
}"""
# Whether the view had changed by the end of the click's own task.
WATCH = """() => {
  let before;
  addEventListener("click", () => (before = document.body.dataset.revision), true);
  addEventListener("click", () => (window.wasAtOnce = document.body.dataset.revision !== before));
}"""
PLACES = """() => [...document.querySelectorAll("#world .tile")].map(
  (tile) => `${tile.id} ${tile.style.cssText}`).sort()"""


def ready(open_page, new_context, fragment=LINK, **options):
    context = new_context(**options)
    context.add_init_script(LISTEN)
    page = open_page(fragment, context=context)
    harness.wait_for_body(page, "[data-ready][data-phase=tile]")
    page.evaluate(WATCH)
    return page


def test_a_tap_is_drawn_in_its_own_task_and_python_goes_on_from_there(open_page, new_context):
    page = ready(open_page, new_context)
    tiles = hand(page)
    with driver.next_view(page):
        page.locator("#hand [data-playable]").last.click()
    assert page.evaluate("wasAtOnce")
    (laid,) = set(tiles) - set(hand(page))
    driver.act(page, "hurry")
    settle(page)
    assert driver.stored(page, "solo")["moves"][0].startswith(f"{laid}@")
    expect(page.locator("#announcer")).to_contain_text(laid)


def test_it_is_saved_even_if_python_has_died(open_page, new_context):
    page = ready(open_page, new_context)
    (worker,) = page.workers
    with worker.expect_event("close"):
        worker.evaluate("void setTimeout(close)")
    page.keyboard.press("Enter")
    expect(page.locator("#hand [data-tile]")).to_have_count(14)
    page.reload()
    harness.wait_until_started(page)
    assert len(hand(page)) == 14


def test_a_tap_that_was_aimed_at_an_older_view_is_left_to_python(open_page, new_context):
    page = ready(open_page, new_context)
    aimed, other, *_ = page.locator("#hand [data-playable]").all()
    aimed.hover()
    page.mouse.down()
    driver.act(page, "tile", other.get_attribute("data-tile"))
    driver.act(page, "undo")
    harness.wait_for_body(page, "[data-ready]")
    with driver.next_view(page):
        page.mouse.up()
    assert (page.evaluate("wasAtOnce"), len(hand(page))) == (False, 15)


def test_a_move_prepared_before_another_tab_played_changes_nothing(open_page, new_context):
    page = ready(open_page, new_context)
    driver.stop_clock(page)
    saved = page.evaluate("""() => localStorage["chickenfoot:solo"] =
        localStorage["chickenfoot:solo"].replace('"helped":false', '"helped":true')""")
    with driver.next_view(page):
        page.locator("#hand [data-playable]").first.click()
    assert (len(hand(page)), page.evaluate("localStorage['chickenfoot:solo']")) == (15, saved)


def test_the_picture_ends_up_as_a_reload_lays_it_with_or_without_its_memo(open_page, site_url):
    state = driver.state_at(site_url, first_position(is_late), view="table", pace="fast")
    page = open_page(storage_state=state)
    for _ in range(4):
        with driver.next_view(page):
            page.locator(driver.CONTROLS[settle(page)]).first.evaluate("control => control.click()")
    settle(page)
    driver.act(page, "put-back")
    driver.wait_until_fitted(page)
    played = page.evaluate(PLACES)
    for has_memo in (True, False):
        page.wait_for_function("() => localStorage['chickenfoot-view']?.includes('data-memo')")
        if not has_memo:
            page.add_init_script("localStorage.removeItem('chickenfoot-view')")
        page.reload()
        harness.wait_until_started(page)
        driver.wait_until_fitted(page)
        assert page.evaluate(PLACES) == played
