"""Mexican Train in the page."""

import pytest
from playwright.sync_api import expect

from chickenfoot import TrainRules
from tests.app.saved import match_of, new_match
from tests.browser import driver, tour
from tests.browser.driver import PHONE, click, middle, next_view, press
from tests.games.tables import deal
from tests.games.train import extremes

HIDDEN_PARTS = """() => {
  const board = document.getElementById("board").getBoundingClientRect();
  const parts = document.querySelectorAll(".owned :is(.face, .name, .end, .sign small)");
  return [...parts].filter((part) => {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    const isOutside = top < board.top || bottom > board.bottom || left < 0 || right > innerWidth;
    return isOutside || part.matches(".name") && part.scrollWidth > part.clientWidth;
  }).map((part) => `${part.closest(".row").id} ${part.className}`);
}"""

# For each view: whether the own train can be seen, and how far the list has scrolled.
WATCH_OWN_TRAIN = """() => {
  window.views = [];
  const look = () => {
    const [board, end] = ["#board", "#line-1 .end"].map((name) => document.querySelector(name));
    if (!end || board.closest("[inert]")) return;
    const [box, { x, y, width, height }] = [board, end].map((one) => one.getBoundingClientRect());
    const isInside = y >= box.top - 1 && y + height <= box.bottom + 1;
    const above = document.elementsFromPoint(x + width / 2, y + height / 2);
    const line = above.find((one) => one.closest("#board")).closest("[data-line]");
    views.push([isInside && line?.id === "line-1", board.scrollTop]);
  };
  new MutationObserver(look).observe(document.body, { attributeFilter: ["data-revision"] });
}"""


@pytest.mark.parametrize(("size", "view"), [((568, 320), "list"), (driver.CHROMEBOOK, "both")])
def test_the_own_train_stays_in_sight_while_the_list_scrolls(open_page, size, view):
    link = f"deal=s3&game=train&rounds=4&opponents=7&view={view}&pace=instant"
    page = open_page(link, size=size, painted=False)
    page.evaluate(WATCH_OWN_TRAIN)
    page.evaluate("document.getElementById('board').scrollTop = 999")
    driver.play_until(page, "round-over")
    is_seen, scrolled = zip(*page.evaluate("views"), strict=True)
    assert view == "both" or max(scrolled) > 20
    assert all(is_seen)


def test_a_tap_anywhere_on_a_train_plays_there(open_page, site_url):
    match = match_of(deal("5-12 3-5 3-8", "4-12 7-9 9-10", kind=TrainRules))
    page = open_page(storage_state=driver.state_at(site_url, match, view="table", pace="instant"))
    with next_view(page):
        page.click('#hand [data-tile="5-12"]')
    expect(page.locator("#plate-m")).to_have_text("Mexican Train")
    with next_view(page):
        page.mouse.click(*middle(page, "#plate-m"))
    assert driver.stored(page, "train:solo")["moves"][0].startswith("5-12@m")


def group(page, name):
    tiles = page.locator(f"[data-group={name}] [data-tile]")
    return tiles.evaluate_all("all => all.map((tile) => tile.dataset.tile).join(' ')")


@pytest.mark.parametrize("is_touch", [True, False])
def test_a_run_is_dragged_into_order_laid_in_one_tap_and_stopped(open_page, site_url, is_touch):
    hands = "5-12 3-5 3-8 1-8 6-7 2-12", "4-12 7-9 9-10 2-10 0-2 0-11"
    match = match_of(deal(*hands, kind=TrainRules, first_turn="chain"))
    state = driver.state_at(site_url, match, pace="instant")
    page = open_page(storage_state=state, size=PHONE, touch=is_touch)

    def drag(tile, onto, shift=0):
        (x, y), (to_x, to_y) = middle(page, f'#hand [data-tile="{tile}"]'), middle(page, onto)
        path = [(x, y), (x + 20, y), (to_x + shift, to_y)]
        with next_view(page):
            if is_touch:
                driver.touch(page, *([point] for point in path))
            else:
                page.mouse.move(*path[0])
                page.mouse.down()
                for point in path[1:]:
                    page.mouse.move(*point)
                page.mouse.up()

    click(page, "plan")
    drag("2-12", "#line-m")
    assert group(page, "run") == "2-12"
    drag("2-12", "#hand-1-8", -20)
    click(page, "plan")
    drag("3-8", "[data-group=run]")
    drag("5-12", "#hand-3-8", -20)
    drag("6-7", "#hand-3-8", 20)
    drag("3-5", "#hand-3-8", -20)
    assert group(page, "run") == "5-12 3-5 3-8 6-7"
    drag("6-7", "#hand-2-12", -20)
    drag("1-8", "#line-1")
    expect(page.locator("#note")).to_contain_text("1-8 does not fit")
    page.reload()
    driver.settle(page)
    assert (group(page, "run"), group(page, "spares")) == ("5-12 3-5 3-8", "6-7 2-12 1-8")
    click(page, "lay")
    click(page, "done")
    driver.settle(page)
    drag("2-12", "#line-m")
    expect(page.locator('#line-m [data-tile="2-12"]')).to_be_attached()
    moves = driver.stored(page, "train:solo")["moves"][0]
    assert moves.startswith("5-12@1 3-5@1 3-8@1 done")


def test_the_single_file_plays_a_round_by_keys_from_the_start_screen(open_page, dist):
    page = open_page(url=(dist / "chickenfoot.html").as_uri(), painted=False)
    driver.act(page, "set", "pace=instant")
    with next_view(page):
        page.get_by_role("button", name="Mexican Train").press("Enter")
    driver.act(page, "open-code", "keys")
    for key in ("p", "Enter", "ArrowDown", "Enter", "Shift+ArrowLeft", ".", "Escape"):
        press(page, key)
    assert len(group(page, "run").split()) == 2
    while driver.settle(page) != "round-over":
        press(page, "Enter")
    expect(page.locator("#result-sheet")).to_be_visible()


def test_on_the_smallest_phone_every_train_is_in_sight_and_a_swipe_scrolls_a_long_hand(open_page):
    page = open_page(size=(320, 568), touch=True)
    for opponents in (3, 6, 7):
        tour.sit(page, new_match("first", opponents, game="train"))
        expect(page.locator(".owned")).to_have_count(opponents + 2)
        assert page.evaluate(HIDDEN_PARTS) == [], opponents
    tour.sit(page, match_of(extremes.biggest_hand()))
    before, (x, y) = driver.hand(page), middle(page, "#hand")
    page.evaluate("document.getElementById('hand').scrollTop = 0")
    driver.touch(page, *([(x - 30, y - rise)] for rise in range(0, 120, 30)))
    page.wait_for_function("document.getElementById('hand').scrollTop > 0")
    assert (driver.settle(page) != "line", driver.hand(page)) == (True, before)
