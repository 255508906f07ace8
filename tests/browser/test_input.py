"""Double taps, held keys, drags, and the table's camera."""

import pytest
from playwright.sync_api import expect

from chickenfoot.app.table.pacing import PAUSE_MS
from tests.app.saved import first_position, is_late, match_of, new_match, play_until
from tests.browser import driver
from tests.browser.driver import PHONE, click, middle, next_view, phase, press, settle, touch
from tests.games.foot.tables import opened

IS_PLAYABLE = "([x, y]) => !!document.elementFromPoint(x, y).closest('[data-playable]')"


@pytest.fixture
def at_the_table(open_page, site_url):
    """The hand is 4-9, 3-9, 1-7 and 1-2 after one 8-8, and the legs end in 1, 2, 3 and 4."""

    def sit(*, size=(1366, 650), touch=False, **options):
        match = match_of(opened("8-8 4-9 3-9 1-7 1-2", "7-10 10-10 10-11 0-10 5-10"))
        state = driver.state_at(site_url, match, **options)
        return open_page(storage_state=state, size=size, touch=touch)

    return sit


def own_moves(page):
    click(page, "faces")  # Everything sent before this has been answered.
    settle(page)
    return [
        move for move in driver.stored(page, "solo")["moves"][0].split()[4:] if "10" not in move
    ]


@pytest.mark.parametrize("pace", ["instant", "fast"])
def test_a_double_click_makes_one_move(at_the_table, pace):
    page = at_the_table(pace=pace)
    x, y = middle(page, '#hand [data-tile="1-7"]')
    page.mouse.click(x + 20, y)
    assert settle(page) == "tile"
    assert page.evaluate(IS_PLAYABLE, [x + 20, y])
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert own_moves(page) == ["1-7@1"]
    assert phase(page) == "tile"


def test_a_double_tap_makes_one_move_even_if_the_turn_is_back_by_the_second(at_the_table):
    page = at_the_table(size=PHONE, touch=True, pace="fast")
    driver.stop_clock(page)
    x, y = middle(page, '#hand [data-tile="1-7"]')
    with next_view(page):
        page.touchscreen.tap(x, y)
    page.clock.run_for(PAUSE_MS["fast"])
    assert settle(page) == "tile"
    assert page.evaluate(IS_PLAYABLE, [x + 20, y])
    with next_view(page):
        page.touchscreen.tap(x + 20, y)
    assert (phase(page), own_moves(page)) == ("tile", ["1-7@1"])


def test_a_held_key_makes_one_move(at_the_table):
    page = at_the_table(pace="instant")
    press(page, "End")
    press(page, "ArrowUp")
    with next_view(page):
        page.keyboard.down("Enter")
    for _ in range(5):
        settle(page)
        page.keyboard.down("Enter")
    assert own_moves(page) == ["1-7@1"]


def test_keys_typed_ahead_act_in_order(at_the_table):
    page = at_the_table(pace="instant")
    page.evaluate("""() => ["End", "Enter", "2"].forEach((key) =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))""")
    assert own_moves(page)[0] == "1-2@2"


def test_browser_shortcuts_are_left_alone(at_the_table):
    page = at_the_table()
    is_left_alone = """(keys) => document.body.dispatchEvent(
        new KeyboardEvent("keydown", { ...keys, bubbles: true, cancelable: true }))"""
    for modifier in ("ctrlKey", "metaKey", "altKey"):
        for key in ("d", "1", "ArrowLeft"):
            assert page.evaluate(is_left_alone, {"key": key, modifier: True})
    assert not page.evaluate(is_left_alone, {"key": "d"})


@pytest.mark.parametrize("view", ["list", "table"])
def test_a_tile_can_be_dragged_to_a_line(at_the_table, view):
    page = at_the_table(view=view, pace="instant")
    page.mouse.move(*middle(page, '#hand [data-tile="1-2"]'))
    page.mouse.down()
    page.mouse.move(*middle(page, '#board [data-line="2"]'), steps=4)
    driver.wait_for(page, "line")
    page.mouse.up()
    assert own_moves(page)[0] == "1-2@2"


def test_a_tile_can_be_dragged_by_touch(at_the_table):
    page = at_the_table(size=PHONE, touch=True, pace="instant")
    x, y = middle(page, '#hand [data-tile="1-2"]')
    touch(page, [(x, y)], [(x, y - 30)], [(x, y - 90)], [middle(page, '#board [data-line="2"]')])
    expect(page.locator('#board [data-tile="1-2"]')).to_be_visible()
    assert own_moves(page)[0] == "1-2@2"


def test_a_tap_straight_after_a_flick_of_a_tile_counts(at_the_table):
    page = at_the_table(size=PHONE, touch=True, pace="instant")
    x, y = middle(page, '#hand [data-tile="1-2"]')
    touch(page, *([(x, y - rise)] for rise in range(0, 240, 40)))
    driver.wait_for(page, "line")
    touch(page, [middle(page, '#hand [data-tile="1-7"]')])
    expect(page.locator('#board [data-tile="1-7"]')).to_be_visible()


def test_a_drag_whose_release_is_lost_lets_go_and_eats_no_click(at_the_table):
    page = at_the_table(pace="instant", view="table")
    session = page.context.new_cdp_session(page)

    def mouse(kind, x, y, buttons):
        button = "left" if buttons or kind == "Released" else "none"
        event = {"type": f"mouse{kind}", "x": x, "y": y, "button": button, "buttons": buttons}
        session.send("Input.dispatchMouseEvent", event | {"clickCount": int(kind != "Moved")})

    for start, held in (('#hand [data-tile="1-2"]', "dragging"), ("#board", "panning")):
        x, y = middle(page, start)
        mouse("Pressed", x, y, 1)
        mouse("Moved", x + 60, y - 30, 1)
        expect(page.locator(f"body[data-{held}]")).to_be_attached()
        mouse("Moved", x + 70, y - 30, 0)
        expect(page.locator(f"body[data-{held}], .dragged")).to_have_count(0)
    page.click('#hand [data-tile="1-7"]')
    assert own_moves(page)[0] == "1-7@1"


def test_a_click_on_the_felt_leaves_the_keys_with_a_tile_that_is_marked(at_the_table):
    page = at_the_table(pace="instant")
    tile = page.locator('#hand [data-tile="4-9"]')
    for background in ("#board", "#status", '#board [data-line="3"]'):
        box = page.locator(background).bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] - 4)
        expect(tile).to_be_focused()
        expect(tile).to_have_css("outline-style", "solid")
    press(page, "ArrowRight")
    press(page, "Enter")
    assert own_moves(page)[0] == "3-9@3"


def test_the_keys_work_on_other_layouts(at_the_table):
    page = at_the_table(pace="instant")
    type_key = """([key, code, more]) => !document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { key, code, bubbles: true, cancelable: true, ...more }))"""

    def is_taken(key, code, **more):
        taken = page.evaluate(type_key, [key, code, more])
        driver.wait_until_answered(page)
        return taken

    faces = []
    # Greek, Russian, Hindi, a Korean input method, and Dvorak's F.
    for key, code in (
        *((key, "KeyF") for key in ("φ", "\u0430", "\u093f", "Process")),
        ("f", "KeyY"),
    ):
        assert is_taken(key, code)
        faces.append(page.get_attribute("#frame", "data-faces"))
    assert faces == ["numbers", "dots", "numbers", "dots", "numbers"]
    # Dvorak's full stop, the French comma, and a Turkish letter, each in the place of a shortcut.
    assert not any(is_taken(*key) for key in ((".", "KeyE"), (",", "KeyM"), ("ğ", "KeyE")))
    page.click('#hand [data-tile="1-2"]')
    driver.wait_for(page, "line")
    assert is_taken("é", "Digit2")
    assert own_moves(page)[0] == "1-2@2"
    assert is_taken("؟", "Slash", shiftKey=True)
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()


def test_a_long_result_and_a_long_dialog_scroll_by_keys(open_page, site_url):
    match = play_until(new_match(), lambda game: len(game.rounds) == 9 and game.round.is_over)
    state = driver.state_at(site_url, match, pace="instant")
    page = open_page(storage_state=state, size=(568, 320))
    for box in ("#result-sheet", "dialog[open] .body"):
        tops = []
        for key in ("ArrowDown", "PageDown", "Home"):
            page.keyboard.press(key)
            tops.append(page.eval_on_selector(box, "box => box.scrollTop"))
        assert 0 == tops[2] < tops[0] < tops[1]
        if box == "#result-sheet":
            click(page, "menu")
            click(page, "help")


def test_the_table_zooms_and_pans_by_buttons_keys_wheel_drag_and_pinch(open_page, site_url):
    state = driver.state_at(site_url, first_position(is_late), view="table", pace="instant")
    page = open_page(storage_state=state, size=PHONE, touch=True)
    camera = "new DOMMatrix(document.querySelector('#world').style.transform)"
    fitted = page.evaluate(f"{camera}.a")

    def until(condition):
        page.wait_for_function(f"fit => {condition}", arg=fitted)

    x, y = middle(page, "#board")
    for zoom_in in (
        lambda: page.get_by_role("button", name="Zoom in").tap(),
        lambda: page.keyboard.press("+"),
        lambda: (page.mouse.move(x, y), page.mouse.wheel(0, -300)),
        lambda: touch(page, *([(x - gap, y), (x + gap, y)] for gap in (30, 50, 90))),
    ):
        page.keyboard.press("0")
        until(f"{camera}.a === fit")
        zoom_in()
        until(f"{camera}.a > fit * 1.2")
    for pan_right in (
        lambda: page.keyboard.press("Shift+ArrowLeft"),
        lambda: page.get_by_role("button", name="Look left").tap(),
        lambda: touch(page, *([(x + step, y)] for step in (0, 20, 60))),
    ):
        left = page.evaluate(f"{camera}.e")
        pan_right()
        until(f"{camera}.e > {left} + 30")
    assert phase(page) == "tile"


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", 1), ("reduce", 0)])
def test_a_tile_travels_unless_motion_is_reduced(at_the_table, motion, flights):
    page = at_the_table(pace="slow")
    driver.stop_clock(page)
    page.emulate_media(reduced_motion=motion)
    page.evaluate("""() => { window.flown = 0;
        new MutationObserver((all) => all.forEach((one) => (flown += one.addedNodes.length)))
          .observe(document.getElementById("flights"), { childList: true }); }""")
    with next_view(page):
        page.click('#hand [data-tile="1-7"]')
    assert page.evaluate("window.flown") == flights


@pytest.mark.parametrize("sound", ["on", "off"])
def test_a_play_makes_a_sound_unless_muted(at_the_table, sound):
    page = at_the_table(pace="slow", sound=sound)
    page.evaluate("""() => { const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (when) {
          window.heard = true;
          start.call(this, when);
        }; }""")
    with next_view(page):
        page.click('#hand [data-tile="1-7"]')
    page.wait_for_function("() => performance.getEntries().some((one) => /sound-/.test(one.name))")
    driver.wait_until_fitted(page)
    assert page.evaluate("window.heard === true") == (sound == "on")


def test_enter_still_plays_a_tile_after_a_click_on_a_button(at_the_table):
    page = at_the_table()
    click(page, "faces")
    before = page.locator("#hand [data-tile]").count()
    press(page, "Enter")
    expect(page.locator("#hand [data-tile]")).to_have_count(before - 1)


def test_a_click_beside_a_dialog_closes_it(at_the_table):
    page = at_the_table()
    click(page, "menu")
    menu = page.get_by_role("dialog", name="Menu")
    menu.get_by_role("heading", name="Menu").click()
    expect(menu).to_be_visible()
    page.mouse.click(5, 5)
    expect(menu).to_have_count(0)


def test_removing_a_seat_leaves_the_keyboard_among_the_seats(open_page):
    page = open_page()
    click(page, "setup")
    page.locator("[data-action=remove-person]").last.press("Enter")
    expect(page.get_by_role("button", name="Add a person")).to_be_focused()


def test_a_choice_is_not_undone_by_the_answer_to_an_earlier_one(open_page):
    page = open_page()
    click(page, "setup")
    rules = page.get_by_label("Double-9", exact=True)
    seat = page.get_by_role("combobox", name="Coco")
    with driver.python_held(page) as answer_one:
        page.click("[data-action=add-computer]")
        rules.check()
        (level,) = seat.select_option("Expert")
        answer_one()
        expect(page.get_by_role("combobox", name="Milo")).to_be_visible()
        assert (rules.is_checked(), seat.input_value()) == (True, level)
    expect(page.get_by_role("combobox", name="Sage")).to_be_visible()
    expect(rules).to_be_checked()


def test_a_choice_that_python_refuses_is_put_back(open_page):
    page = open_page()
    click(page, "setup")
    usual, other = (page.get_by_label(name, exact=True) for name in ("Standard", "Double-9"))
    other.evaluate("input => (input.value = 'no such preset')")
    with next_view(page):
        other.click()
    assert (usual.is_checked(), other.is_checked()) == (True, False)
