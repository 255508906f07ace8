"""The largest boards and hands, on every size of screen."""

import pytest

from tests.app.big_tables import ten_seats, three_open_doubles
from tests.app.saved import match_of
from tests.browser import driver
from tests.browser.tour import sit
from tests.games.classic import extremes as snakes
from tests.games.foot import extremes
from tests.games.train import extremes as trains

SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (1366, 650), (1920, 1080)]
POSITIONS = {
    "41 tiles": lambda: match_of(extremes.biggest_hand()),
    "42 lines": lambda: match_of(extremes.most_lines()),
    "long line": lambda: match_of(extremes.longest_line()),
    "long label": lambda: match_of(extremes.deepest_label()),
    "ten seats": lambda: ten_seats("foot"),
    "ten trains": lambda: ten_seats("train"),
    "three open doubles": three_open_doubles,
    "eight trains": lambda: match_of(trains.eight_trains()),
    "27 tiles to plan": lambda: match_of(trains.biggest_hand()),
    "four long arms": lambda: match_of(snakes.four_long_arms()),
    "33 tiles drawn": lambda: match_of(snakes.biggest_hand()),
}

FAULTS = """() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const name = (element) => element.id || element.className;
  for (const box of all("html, main, #hand, #board.list")) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`${name(box)} scrolls sideways`);
  }
  if (all("main")[0].scrollHeight > innerHeight + 1) faults.push("the page scrolls");
  const targets = "#hand [data-tile], #board [data-action=line], :is(#buttons, #strip) button";
  for (const target of all(targets)) {
    const sides = [target.offsetWidth, target.offsetHeight].sort((a, b) => a - b);
    const [short, long] = target.matches(".badge") ? [26, 26] : [36, 44];
    if (sides[0] < short || sides[1] < long) faults.push(`${name(target)} is ${sides}`);
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    if (!target.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
      faults.push(`${name(target)} is out of reach`);
    }
  }
  for (const row of all(".row")) {
    const shown = [...row.querySelectorAll(".run > *")].find((part) => part.offsetWidth);
    const first = shown?.getBoundingClientRect().left ?? Infinity;
    if (first < row.querySelector(".label, .face").getBoundingClientRect().right - 1) {
      faults.push(`${row.id} runs into its label`);
    }
  }
  for (const look of all(".owned .look")) {
    if (look.scrollWidth > look.clientWidth + 3) faults.push(`${look.parentNode.id} is cut off`);
  }
  return faults;
}"""

IS_IN_VIEW = """(selector) => {
  const element = document.querySelector(selector);
  const { top, bottom } = element.getBoundingClientRect();
  const box = element.closest("#board, #hand").getBoundingClientRect();
  return top >= box.top - 1 && bottom <= box.bottom + 1;
}"""


@pytest.mark.parametrize("position", POSITIONS)
def test_everything_is_large_enough_and_within_reach(shared_page, position):
    page = shared_page
    sit(page, POSITIONS[position](), view="list")
    for size in SIZES:
        driver.resize(page, size)
        for view in ("list", "table"):
            assert page.evaluate(FAULTS) == [], (size, view)
            driver.press(page, "v")
            driver.wait_until_fitted(page)


@pytest.mark.parametrize("position", ["41 tiles", "42 lines", "eight trains"])
def test_the_largest_tiles_fit_too(shared_page, position):
    page = shared_page
    sit(page, POSITIONS[position](), size="largest", view="list", pace="normal")
    for size in SIZES:
        driver.resize(page, size)
        assert page.evaluate(FAULTS) == [], size


def test_what_can_be_played_is_brought_into_view_through_a_round(open_page):
    page = open_page(
        "deal=view&opponents=1&rounds=1&level=easy&pace=instant", size=SIZES[0], painted=False
    )
    checked = set()
    while (now := driver.settle(page)) != "game-over":
        needs = ["#board [data-state=need]"] * bool(page.query_selector("#board [data-state=need]"))
        for selector in needs + [driver.CONTROLS[now]] * (now != "stuck"):
            assert page.evaluate(IS_IN_VIEW, selector), selector
            checked.add(selector)
        with driver.next_view(page):
            page.locator(driver.CONTROLS[now]).first.dispatch_event("click")
    assert len(checked) == 3


def test_nothing_scrolls_under_a_finger(open_page, site_url):
    page = open_page(
        storage_state=driver.state_at(site_url, POSITIONS["41 tiles"]()), size=SIZES[0]
    )
    driver.press(page, "Home")
    page.hover("#status")
    page.mouse.down()
    before = page.evaluate("document.getElementById('hand').scrollTop")
    driver.press(page, "End")
    assert page.evaluate("document.getElementById('hand').scrollTop") == before
    page.mouse.up()
    page.wait_for_function(IS_IN_VIEW, arg="#hand [data-tile]:last-of-type")


def test_the_sheet_with_the_most_presets_opens_whole_on_the_smallest_phone(shared_page):
    page = shared_page
    sit(page)
    driver.resize(page, SIZES[0])
    driver.act(page, "game", "classic")
    driver.act(page, "setup")
    assert page.evaluate("document.querySelector('.setup').offsetHeight") <= SIZES[0][1]
