"""Family night in the page: people on one device, and the score pad."""

import re

from playwright.sync_api import expect

from tests.app.saved import score_pad
from tests.browser import driver
from tests.browser.driver import OUT_OF_SIGHT, click, hand, next_view, press, settle

SMALL = (320, 568)
TABLETS = ((768, 1024), (1024, 768))
# The headless shell has no screen to keep on.
WAKE_LOCK = """window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  locks.push({ released: false, async release() { this.released = true; } });
  return locks.at(-1);
} } });"""
HELD = "count => locks.filter((lock) => !lock.released).length === count"


def named(page, tiles):
    """Those of `tiles` that are not on the board, and that the announcer or the view names."""
    on_board = page.eval_on_selector_all(
        "#board [data-tile]", "all => all.map(t => t.dataset.tile)"
    )
    texts = [*page.locator("#announcer p").all_text_contents(), page.inner_html("#frame")]
    found = set(re.findall(r"\d+-\d+", " ".join(texts)))
    return [tile for tile in tiles if tile in found and tile not in on_board]


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def test_four_people_sit_down_and_no_hand_or_name_gets_into_the_page(open_page):
    page = open_page(size=SMALL, touch=True, painted=False)
    page.get_by_role("button", name="Play together").tap()
    page.get_by_label("Add a person by name").tap()
    page.keyboard.type("<img src=x>\nسلمى\nCy\nDi")  # The last is left in the box.
    with next_view(page):
        page.get_by_role("button", name="Play", exact=True).dispatch_event("click")
    assert [seat["name"] for seat in driver.stored(page, "company")["table"]["seats"]][1:] == [
        "سلمى",
        "Cy",
        "Di",
    ]
    with next_view(page):
        page.evaluate("location.hash = 'deal=e15&seats=pppp&pace=instant'")
    click(page, "confirm")
    page.get_by_role("button", name="<img src=x> Show my tiles").tap()
    driver.wait_for(page, "tile")
    dealt = hand(page)
    press(page, "t")
    expect(page.get_by_role("log")).to_contain_text("15 tiles: ")
    assert (len(dealt), named(page, dealt)) == (15, dealt)
    driver.play_until(page, "handover")
    assert (named(page, dealt), hand(page)) == ([], [])
    for size in (*TABLETS, SMALL[::-1], SMALL):
        driver.resize(page, size)
        assert page.evaluate(OUT_OF_SIGHT, "#reveal, #undo, #board [data-fresh]") == [], size
    page.reload()
    assert (settle(page), named(page, dealt), hand(page)) == ("handover", [], [])
    expect(page.locator("img")).to_have_count(0)
    # The check can fail.
    page.evaluate("document.getElementById('announcer').replaceChildren = () => {}")
    driver.play_until(page, "tile")
    dealt = hand(page)
    press(page, "t")
    expect(page.get_by_role("log")).to_contain_text(f"15 tiles: {dealt[0]}")
    driver.play_until(page, "handover")
    assert len(named(page, dealt)) == len(dealt) - 1


def test_a_sheet_is_kept_by_keys_and_by_touch_and_keeps_the_screen_on(new_context, open_page):
    context = new_context(size=SMALL, touch=True)
    context.add_init_script(WAKE_LOCK)
    page = open_page("pad", context=context)
    page.get_by_label("Add a person by name").focus()
    page.keyboard.type("Ann\nBo\nCy\nDi\n")
    page.get_by_role("button", name="Start the sheet").press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Start with the 12-12. Ann leads.")
    expect(page.get_by_role("heading", name="Round 1 of 13")).to_be_focused()
    page.keyboard.press("Tab")
    press(page, "Enter")
    page.keyboard.type("12 + 07+50\n4x\n")  # Faster than any answer.
    box = page.get_by_role("textbox", name="Points left in the hand")
    expect(page.get_by_role("alert")).to_contain_text("“x” cannot be counted")
    expect(box).to_have_value("4x")
    for size in (*TABLETS, SMALL[::-1], SMALL):
        driver.resize(page, size)
        assert page.evaluate(OUT_OF_SIGHT, "dialog[open] :is(button, input)") == [], size
    for key in ("Delete", "4", "4", "Save", "Tap the tiles"):
        page.get_by_role("button", name=key, exact=True).tap()
    page.get_by_role("radio", name="0 blank").tap()
    page.get_by_role("button", name="0-0", exact=True).tap()
    expect(page.get_by_role("dialog", name="Cy").get_by_role("status").last).to_have_text(
        "1 tile: 50 points."
    )
    for size in (SMALL[::-1], SMALL):
        driver.resize(page, size)
        assert page.evaluate(OUT_OF_SIGHT, "dialog[open] :is(button, input)") == [], size
    click(page, "enter")
    page.reload()
    expect(page.locator("tfoot td")).to_have_text(["69", "444", "50", "0"])
    page.get_by_role("button", name="Enter Di’s points").press("Enter")
    box.press_sequentially("0\n")
    driver.wait_until_fitted(page)
    expect(page.get_by_role("button", name="Enter the scores")).to_be_focused()
    page.wait_for_function(HELD, arg=1)
    page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function(HELD, arg=1)
    click(page, "home")
    page.wait_for_function(HELD, arg=0)
    assert "#" not in page.url


def test_the_fullest_sheet_and_the_longest_rules_each_print_on_one_page(open_page, site_url):
    names = [f"Great-Aunt Number {n}" for n in range(10)]
    pad = score_pad(
        *[[100 + n for n in range(10)]] * 13, names=names, game="train", first_turn="chain"
    )
    state = driver.state_at(site_url, pad=pad)
    page = open_page("pad", storage_state=state, size=SMALL, color_scheme="dark")
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    page.get_by_role("button", name="Print").click()
    page.wait_for_function("() => window.printed")
    for last in ("#sheet tfoot td:last-child", "#rules ul:last-child li:last-child"):
        assert [pages_in(page.pdf(format=paper)) for paper in ("A4", "Letter")] == [1, 1]
        page.emulate_media(media="print")
        driver.resize(page, (700, 980))
        assert page.locator(last).count() == 1
        assert page.evaluate(OUT_OF_SIGHT, last) == []
        expect(page.locator(last)).to_have_css("color", "rgb(0, 0, 0)")
        expect(page.get_by_role("button", name=re.compile("Print|Back|Share"))).to_have_count(0)
        page.emulate_media(media="null")
        driver.act(page, "rules")


def test_the_name_box_stays_in_view_above_a_keyboard(open_page):
    page = open_page("pad", size=(390, 400), touch=True, painted=False)
    box = page.get_by_label("Add a person by name")
    box.tap()
    for name in "ABCDEFGH":
        with next_view(page):
            page.keyboard.type(f"{name}\n")
        assert page.evaluate(OUT_OF_SIGHT, "#new-name") == [], name
    assert [box.get_attribute(one) for one in ("autocorrect", "enterkeyhint")] == ["off", "enter"]


def test_a_long_sheet_keeps_its_names_in_view_and_players_adds_no_half_typed_name(
    open_page, site_url
):
    pad = score_pad(*[(5,)] * 40, names="ABCDEFG", game="classic", target=500)
    page = open_page("pad", storage_state=driver.state_at(site_url, pad=pad), size=SMALL)
    page.evaluate("pad.scrollTop = pad.scrollHeight")
    assert page.evaluate(OUT_OF_SIGHT, "#sheet thead th:nth-child(2), #cell-41-0") == []
    for ending, count in ((("Close",), 7), (("Add", "Close"), 8)):
        driver.act(page, "pad-players")
        page.get_by_label("Add a person by name").fill("Ev")
        for name in ending:
            with next_view(page):
                page.get_by_role("button", name=name, exact=True).click()
        assert len(driver.stored(page, "pad")["players"]) == count
