"""The lessons and Help's pictures, on a phone."""

import pytest
from playwright.sync_api import expect

from chickenfoot.games import TITLES, tutorial_for
from tests.browser import driver
from tests.browser.driver import PHONE, next_view, press

# Whatever of `inner` lies outside the nearest `outer`.
OUTSIDE = """([inner, outer]) => [...document.querySelectorAll(inner)].filter((part) => {
  const own = part.getBoundingClientRect(), box = part.closest(outer).getBoundingClientRect();
  const room = [own.left - box.left, own.top - box.top, box.right - own.right];
  return Math.min(...room, box.bottom - own.bottom) < -1;
}).map((part) => part.outerHTML)"""


def by_taps(page, step):
    move = step.moves[0]
    controls = [f'#hand [data-tile="{move.tile}"]' if move.tile else "[data-action=draw]"]
    for control in controls + [f'#board [data-line="{move.line}"]'] * bool(step.where):
        with next_view(page):
            page.tap(control)


def by_keys(page, step):
    for _ in range(1 + bool(step.where)):
        press(page, "Enter")


@pytest.mark.parametrize(("play", "size"), [(by_taps, (320, 568)), (by_keys, PHONE)])
def test_each_lesson_leads_to_a_real_game(open_page, play, size):
    page = open_page(size=size, touch=True, painted=False)
    driver.act(page, "set", "pace=instant")
    for game in TITLES:
        driver.act(page, "lesson", game)
        steps = tutorial_for(game).steps
        for number, step in enumerate(steps, 1):
            expect(page.get_by_role("log")).to_contain_text(f"Step {number} of {len(steps)}.")
            assert page.evaluate(OUTSIDE, ["#guide > *", "#line"]) == []
            play(page, step)
        expect(page.get_by_role("heading", name="Well done!")).to_be_focused()
        page.keyboard.press("Tab")
        press(page, "Enter")
        expect(page.locator(f"body[data-game={game}] #hand")).to_be_attached()
        assert page.locator("#guide").count() == 0


def test_the_pictures_fill_their_frames_and_stay_inside_them(open_page):
    page = open_page(size=(320, 568), painted=False)
    for game in TITLES:
        driver.act(page, "lesson", game)
        driver.act(page, "help")
        assert page.locator(".diagram .tile").first.bounding_box()["width"] > 24
        assert page.evaluate(OUTSIDE, [".diagram span", ".diagram"]) == []


# For each numeral, the degrees by which it and all that it is in are turned, apart and together.
TURNS = """() => [...document.querySelectorAll(":is(.diagram, .world) data")].map((numeral) => {
  const turns = [];
  for (let part = numeral; part; part = part.parentElement) {
    const { a, b } = new DOMMatrix(getComputedStyle(part).transform);
    turns.push((Math.atan2(b, a) * 180) / Math.PI);
  }
  return [turns[0], turns.reduce((sum, turn) => sum + turn)].map(Math.round);
})"""


def test_numerals_stay_upright_on_the_table_and_in_the_pictures_of_help(open_page):
    page = open_page("deal=upright&pace=instant&view=table")
    driver.act(page, "set", "faces=numbers")
    driver.play_until(page, "round-over")
    driver.act(page, "help")
    assert page.locator(".diagram data").count()
    own, together = zip(*page.evaluate(TURNS), strict=True)
    assert any(own)
    assert {turn % 360 for turn in together} == {0}
