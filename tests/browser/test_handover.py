"""A hand is shown only by a press that cannot be the tail of the last person's."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import PHONE, hand, middle, phase

LINK = "deal=a&seats=pp"
KEYS = ("Enter", "Enter", "Enter", " ", "1", "2", "d", "ArrowRight", "Shift", "x")


def wait(page, milliseconds):
    page.clock.run_for(milliseconds)
    driver.wait_until_answered(page)


def at_a_handover(open_page, pace="normal", **options):
    """The first person has just played, and the clock stands still."""
    page = open_page(
        f"{LINK}&pace={pace}", size=PHONE, touch=True, reduced_motion="reduce", **options
    )
    driver.stop_clock(page)
    driver.press(page, "Enter")
    wait(page, 1000)
    driver.press(page, "Enter")
    assert phase(page) == "handover"
    return page


@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_no_stream_of_presses_shows_a_hand_without_a_still_second_before_it(open_page, pace):
    page = at_a_handover(open_page, pace, painted=False)
    random, shown, refused = Random(pace), 0, 0
    x, y = middle(page, "#reveal")
    for _ in range(100):
        gap = random.choice([random.randrange(20, 880)] * 3 + [random.randrange(920, 1500)])
        if page.locator("dialog[open], #start").count():  # A stray press has left the table.
            driver.act(page, "continue", "company")
        if phase(page) in ("tile", "line") and random.random() < 0.6:
            wait(page, 1000)
            driver.press(page, "Enter")
        wait(page, gap)
        was_hidden, was_offered = not hand(page), phase(page) == "handover"
        if (way := random.random()) < 0.4:
            page.keyboard.press(random.choice(KEYS))
        else:
            near = (x + random.uniform(-90, 90), y + random.uniform(-45, 45))
            anywhere = (random.uniform(0, PHONE[0]), random.uniform(0, y))
            (page.touchscreen.tap if way < 0.8 else page.mouse.click)(
                *random.choice([near, near, anywhere])
            )
        driver.wait_until_answered(page)
        if was_hidden and hand(page):
            assert gap > 900
            shown += 1
        refused += was_offered and gap < 900
    assert shown > 3
    assert refused > 10


@pytest.mark.parametrize("way", ["finger", "mouse", "Enter", " "])
def test_the_button_shows_that_it_waits_and_can_be_held_down(open_page, way):
    page = at_a_handover(open_page)
    (x, y), session = middle(page, "#reveal"), page.context.new_cdp_session(page)

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    page.mouse.move(x, y)
    down, up = {
        "finger": (lambda: touch("touchStart", {"x": x, "y": y}), lambda: touch("touchEnd")),
        "mouse": (page.mouse.down, page.mouse.up),
    }.get(way, (lambda: page.keyboard.down(way), lambda: page.keyboard.up(way)))
    moves = driver.stored(page, "company")["moves"]
    down()
    wait(page, 800)
    expect(page.locator("#reveal")).to_be_disabled()
    wait(page, 150)
    assert len(hand(page)) == 15
    up()
    wait(page, 50)
    assert (phase(page), driver.stored(page, "company")["moves"]) == ("tile", moves)


def test_a_key_that_is_still_down_from_the_last_play_shows_nothing(open_page):
    page = open_page(LINK, painted=False)
    driver.stop_clock(page)
    driver.press(page, "Enter")
    wait(page, 1000)
    for _ in range(10):
        page.keyboard.down("Enter")
        wait(page, 300)
    assert (phase(page), hand(page)) == ("handover", [])


def test_a_finger_on_its_way_to_a_play_that_made_itself_shows_nothing(open_page):
    page = at_a_handover(open_page)
    wait(page, 1000)
    expect(page.locator("#reveal")).to_be_enabled()
    driver.press(page, "Enter")
    wait(page, 2000)
    page.locator("#hand [data-playable]").first.dispatch_event("click")
    driver.wait_for(page, "handover")
    wait(page, 300)
    page.touchscreen.tap(*middle(page, "#reveal"))
    wait(page, 50)
    assert hand(page) == []
