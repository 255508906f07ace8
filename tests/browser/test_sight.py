"""What must be in sight, on small screens, with large tiles and with large text."""

import pytest

from chickenfoot import Round
from chickenfoot.engine import full_set
from tests.app.saved import first_position, is_stuck, match_of, new_match, own_plays, play_until
from tests.browser import driver
from tests.browser.tour import sit
from tests.games.foot import extremes

SMALL = [(320, 568), (568, 320), (844, 390)]
POSITIONS = {
    "a tip": (new_match, {"tips": "on"}),
    "stuck": (lambda: first_position(is_stuck), {"tips": "on", "counter": "on"}),
    "eight seats": (
        lambda: play_until(
            new_match(opponents=7, hand_size=11), lambda g: len(g.round.lines) > 9 and own_plays(g)
        ),
        {},
    ),
}
MEASURE = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  /** The share of an element's height that neither the window nor a box around it cuts off. */
  const shown = (element) => {
    const own = element.getBoundingClientRect();
    let [top, bottom] = [Math.max(own.top, 0), Math.min(own.bottom, innerHeight)];
    for (let box = element.parentElement; box; box = box.parentElement) {
      if (getComputedStyle(box).overflowY === "visible") continue;
      const edges = box.getBoundingClientRect();
      [top, bottom] = [Math.max(top, edges.top), Math.min(bottom, edges.bottom)];
    }
    const isInside = own.left >= -0.5 && own.right <= innerWidth + 0.5;
    return isInside ? Math.max(0, bottom - top) / own.height : 0;
  };
  const isWhole = (element) => shown(element) > 0.99;
  const tiles = all("#hand .tile");
  return {
    width: tiles[0].offsetWidth,
    whole: tiles.filter(isWhole).length,
    cut: tiles.filter((tile) => shown(tile) > 0.01 && !isWhole(tile)).length,
    hidden: tiles.filter((tile) => !isWhole(tile)).length,
    fittingHidden: all("#hand [data-playable]").filter((tile) => !isWhole(tile)).length,
    othersShown: all("#hand .tile:not([data-playable])").filter(isWhole).length,
    hasMore: all("[data-browser=more]").some(isWhole),
    rows: new Set(all(".row").filter(isWhole).map((row) => row.offsetTop)).size,
    picture: all("#board.table")[0]?.offsetHeight ?? 0,
    buttons: all("#buttons button, #strip button").every(isWhole),
    headline: shown(all(".headline")[0]),
    scrolls: all("main")[0].scrollHeight > innerHeight + 1,
  };
}"""


def holding(count):
    """The person holds `count` tiles, having drawn while the opponent had no 12 either."""
    tiles = [tile for tile in full_set(12) if 12 not in tile]
    twelves = [tile for tile in full_set(12) if 12 in tile][:-1]
    draws = 30 + 2 * (count - 16)
    table = Round.from_deal(
        12, [tiles[:15], tiles[15:30]], tiles[30:draws] + twelves + tiles[draws:]
    )
    while len(table.hands[0]) < count:
        table.play(table.legal_moves()[0])
    return match_of(table)


@pytest.mark.parametrize(
    ("count", "sizes"), [(16, SMALL[::2]), (30, [(390, 844)]), (41, [(1366, 650)])]
)
def test_the_hand_is_whole(shared_page, count, sizes):
    match = holding(count) if count < 41 else match_of(extremes.biggest_hand())
    page = shared_page
    sit(page, match, view="list", pace="normal")
    for size in sizes:
        driver.resize(page, size)
        seen = page.evaluate(MEASURE)
        assert (seen["whole"], seen["width"] >= 36, seen["scrolls"]) == (count, True, False)


@pytest.mark.parametrize("position", POSITIONS)
def test_the_turn_can_be_seen_whole_at_every_size_of_tile_and_text(shared_page, position):
    make, options = POSITIONS[position]
    page, widths = shared_page, {}
    for tile_size in ("normal", "large", "largest"):
        sit(page, make(), size=tile_size, **options)
        for text in (100, 150, 200):
            driver.set_text_size(page, text)
            for size in SMALL:
                driver.resize(page, size)
                seen, case = page.evaluate(MEASURE), (tile_size, text, size)
                assert (seen["cut"], seen["buttons"], seen["scrolls"]) == (0, True, False), case
                assert seen["hasMore"] == bool(seen["hidden"]), case
                assert not (seen["fittingHidden"] and seen["othersShown"]), case
                assert seen["rows"] >= 2 or seen["picture"] >= 120, case
                assert seen["headline"] > 0.99, case
                assert seen["width"] > widths.get((text, size), 35), case
                widths[text, size] = seen["width"]


def test_more_goes_through_a_long_hand_by_whole_rows(open_page, site_url):
    state = driver.state_at(site_url, new_match(), size="largest")
    page, tops = open_page(storage_state=state, size=(568, 320)), []
    for _ in range(3):
        page.click("[data-browser=more]")
        tops.append(page.eval_on_selector("#hand", "hand => hand.scrollTop / hand.clientHeight"))
        assert page.evaluate(MEASURE)["cut"] == 0
    assert tops == [1, 2, 0]


def test_at_four_times_the_zoom_the_page_scrolls_as_one(open_page, site_url):
    page = open_page(storage_state=driver.state_at(site_url, new_match()), size=(341, 162))
    seen = page.evaluate(MEASURE)
    assert (seen["scrolls"], seen["width"] >= 36, seen["hasMore"]) == (True, True, False)
    assert page.locator("#stage").bounding_box()["height"] >= 200
    with driver.next_view(page):
        page.locator("#hand [data-playable]").first.click()
    assert len(driver.hand(page)) == 14


def test_no_note_or_message_cuts_off_the_headline(open_page):
    page = open_page("deal=a2&rounds=1&level=casual&pace=instant", size=SMALL[0], painted=False)
    driver.act(page, "set", "size=largest")
    notes = 0
    for turn in range(12):
        now = driver.settle(page)
        if turn % 2:
            driver.act(page, "read", "ends")
        notes += page.locator("#note").count()
        if turn == 6:  # As when storage fails.
            page.evaluate("document.getElementById('messages').style.height = '60px'")
        seen = page.evaluate(MEASURE)
        assert (seen["headline"] > 0.99, seen["buttons"]) == (True, True), turn
        with driver.next_view(page):
            page.locator(driver.CONTROLS[now]).first.dispatch_event("click")
    assert notes >= 6


OVERLAPS = """([one, others]) => [...document.querySelectorAll(one)].flatMap((part) => {
  const a = part.getBoundingClientRect();
  return [...document.querySelectorAll(others)].filter((other) => {
    const b = other.getBoundingClientRect();
    return Math.min(a.right, b.right) > Math.max(a.left, b.left) + 1 &&
      Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top) + 0.5;
  }).map((other) => other.id || other.className);
})"""
USUAL = [(320, 568), (390, 844), (844, 390), (820, 1180), (1366, 650)]


@pytest.mark.parametrize(
    "table", [{}, {"game": "train"}, {"game": "classic", "style": "fives", "partners": True}]
)
def test_a_tip_neither_moves_nor_covers_the_board_or_the_hand(shared_page, table):
    page, boxes = shared_page, {}
    match = first_position(own_plays, lambda code: new_match(code, **table))
    sit(page, match, tips="on")
    for has_tip in (True, False):
        for size in USUAL:
            driver.resize(page, size)
            assert page.locator("#tip").count() == has_tip
            assert page.evaluate(OVERLAPS, ["#tip", ".felt, #hand, #strip"]) == [], size
            box = page.locator("#board").bounding_box()
            assert boxes.setdefault(size, box) == box, size
        driver.act(page, "tip", "on")


@pytest.mark.parametrize(
    "table",
    [
        {},
        {"game": "classic", "partners": True},
        {"game": "classic", "style": "fives", "opponents": 3},
    ],
)
def test_a_call_touches_no_name_and_no_seat_is_on_the_board(shared_page, table):
    def is_there(game):
        return own_plays(game) and 1 in map(len, game.round.hands[1:])

    page = shared_page
    sit(page, first_position(is_there, lambda code: new_match(code, **table)))
    for size in USUAL:
        driver.resize(page, size)
        assert page.locator(".call").count()
        assert page.evaluate(OVERLAPS, [".call", ".seat .name, .headline, #boneyard"]) == [], size
        assert page.evaluate(OVERLAPS, [".seat .points", ".seat .name, .seat .deed"]) == [], size
        assert page.evaluate(OVERLAPS, [".seat", ".felt, .race, #line"]) == [], size
