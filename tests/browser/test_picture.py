"""The picture: its size, its badges, and taps and drops near an end."""

from statistics import median

import pytest
from playwright.sync_api import expect

from tests.app.saved import first_position, is_late, match_of, most_fitting
from tests.bench.picture import LEAST_WIDTHS, tile_widths
from tests.browser import driver
from tests.browser.driver import click, middle, next_view
from tests.games.foot.tables import opened

PLACES = "all => all.map((tile) => [tile.dataset.tile, tile.style.cssText]).sort()"
COVERED = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.offsetWidth)
    .map((part) => ({ part, ...part.getBoundingClientRect().toJSON() }));
  const faults = [];
  for (const { part, x, y, width } of boxes(".badge .end")) {
    if (parseFloat(getComputedStyle(part).fontSize) < 14) faults.push(`${part.innerText} is small`);
    for (const [across, down] of [[.5, .5], [.25, .25], [.75, .25], [.25, .75], [.75, .75]]) {
      const found = document.elementFromPoint(x + across * width, y + down * width);
      if (!part.closest(".badge").contains(found)) faults.push(`${part.innerText} hides`);
    }
  }
  for (const tag of boxes("kbd, .flag")) {
    const [x, y] = [tag.x + tag.width / 2, tag.y + tag.height / 2];
    for (const number of boxes(".end, .half, .label")) {
      const [dx, dy] = [x - number.x - number.width / 2, y - number.y - number.height / 2];
      if (Math.hypot(dx, dy) < Math.min(number.width, number.height) / 2 + 2) {
        faults.push(`${tag.part.innerText} covers ${number.part.textContent}`);
      }
    }
  }
  return faults;
}"""

# What lies on a tile, to the pixel. Each is taken as a disc, and a tile as it is turned.
OVER_A_TILE = """(selector) => {
  const world = document.getElementById("world");
  const unit = world && 40 * new DOMMatrix(world.style.transform).a;
  const place = (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return { part, x: x + width / 2, y: y + height / 2, radius: Math.min(width, height) / 2 };
  };
  const tiles = [...document.querySelectorAll("#world .tile")].map(place);
  return [...document.querySelectorAll(selector)].map(place).flatMap((disc) =>
    tiles.filter(({ part, x, y }) => {
      const turn = (parseFloat(part.style.getPropertyValue("--turn")) * Math.PI) / 180;
      const [dx, dy, c, s] = [disc.x - x, disc.y - y, Math.cos(turn), Math.sin(turn)];
      const along = Math.max(0, Math.abs(dx * c + dy * s) - unit);
      const across = Math.max(0, Math.abs(dy * c - dx * s) - unit / 2);
      return Math.hypot(along, across) < disc.radius - 1;
    }).map(({ part }) => `${disc.part.outerHTML.slice(0, 60)} covers ${part.dataset.tile}`));
}"""
MARKS = ".table :is(.end, kbd, .gain-tag, .engine, .padlock, .bird)"
WATCH = f"""() => {{
  window.views = [];
  new MutationObserver(() => views.push(({OVER_A_TILE})("{MARKS}")))
    .observe(document.body, {{ attributeFilter: ["data-revision"] }});
}}"""


@pytest.mark.parametrize(
    ("size", "table"),
    [
        ((360, 640), "game=foot&rounds=2"),
        (driver.PHONE, "game=train&rounds=2"),
        (driver.CHROMEBOOK, "game=train&rounds=2&opponents=7"),
        ((320, 568), "game=classic&style=fives&top=9&target=500"),
    ],
)
def test_no_badge_covers_a_tile_in_any_view_of_a_round(open_page, size, table):
    page = open_page(f"deal=s3&{table}&view=table&pace=instant", size=size, painted=False)
    page.evaluate(WATCH)
    driver.play_until(page, "round-over")
    views = page.evaluate("views")
    assert len(views) > 10
    assert [fault for view in views for fault in view] == []


def test_tiles_are_large_and_badges_clear_at_the_end_of_a_round(shared_page):
    page, widths = shared_page, {size: [] for size in LEAST_WIDTHS}
    for size, width in tile_widths(page, range(7)):
        widths[size].append(width)
        assert page.evaluate(COVERED) == [], size
        assert page.evaluate(OVER_A_TILE, f"{MARKS}, .zoom .button") == [], size
    assert [size for size, least in LEAST_WIDTHS.items() if median(widths[size]) < least] == []


@pytest.mark.parametrize("view", ["table", "both"])
def test_key_tags_and_flags_cover_no_number(open_page, site_url, view):
    match = first_position(is_late)
    page = open_page(storage_state=driver.state_at(site_url, match, view=view, pace="instant"))
    with next_view(page):
        page.click(f'#hand [data-tile="{most_fitting(match)}"]')
    expect(page.locator("kbd").filter(visible=True)).to_have_count(0)
    page.keyboard.press("Shift")
    expect(page.locator("kbd").filter(visible=True)).not_to_have_count(0)
    assert page.evaluate(COVERED) == []


def test_a_reload_lays_the_board_as_it_was(open_page):
    page = open_page("deal=same&rounds=2&view=table&pace=instant")
    driver.play_until(page, "round-over")
    before = page.eval_on_selector_all("#board .tile", PLACES)
    page.reload()
    driver.settle(page)
    assert len(before) > 30
    assert page.eval_on_selector_all("#board .tile", PLACES) == before


@pytest.mark.parametrize("view", ["table", "both"])
@pytest.mark.parametrize("way", ["tap", "drop"])
def test_an_end_is_taken_by_its_last_tile_or_its_outline(open_page, site_url, view, way):
    match = match_of(opened("1-2 8-8 9-9", "0-5 0-6 0-7"))
    page = open_page(
        storage_state=driver.state_at(site_url, match, view=view, pace="slow"), painted=False
    )
    driver.stop_clock(page)
    page.emulate_media(reduced_motion="reduce")
    for part, line in (('.table [data-tile="2-12"]', "2"), ("#slot-1", "1")):
        page.mouse.move(*middle(page, '#hand [data-tile="1-2"]'))
        page.mouse.down()
        if way == "tap":
            page.mouse.up()
        else:
            page.mouse.move(*middle(page, "#status"), steps=3)
        driver.wait_for(page, "line")
        (x, y), badge = middle(page, part), middle(page, f'.table [data-line="{line}"]')
        page.mouse.move(1.5 * x - 0.5 * badge[0], 1.5 * y - 0.5 * badge[1])
        assert page.locator(".badge:hover").count() == 0
        with next_view(page):
            if way == "tap":
                page.mouse.down()
            page.mouse.up()
        assert driver.stored(page, "solo")["moves"][0].endswith(f"1-2@{line}")
        page.clock.run_for(100)
        driver.press(page, "u")
        page.clock.run_for(1000)


def test_a_tap_on_bare_felt_plays_nothing(open_page, site_url):
    match = match_of(opened("1-2 8-8 9-9", "0-5 0-6 0-7"))
    page = open_page(storage_state=driver.state_at(site_url, match, view="table", pace="instant"))
    page.click('#hand [data-tile="1-2"]')
    driver.wait_for(page, "line")
    page.mouse.click(40, 300)
    click(page, "faces")
    assert driver.phase(page) == "line"


def test_a_drag_on_a_fitted_picture_brings_up_no_buttons(open_page, site_url):
    page = open_page(storage_state=driver.state_at(site_url, first_position(is_late), view="table"))
    buttons, (x, y) = page.locator(".easel .button").filter(visible=True), middle(page, "#board")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 60, y + 30, steps=3)
    page.mouse.up()
    expect(buttons).to_have_accessible_name("Zoom in")
    buttons.click()
    expect(buttons).to_have_count(7)


def test_a_zoomed_picture_beside_the_list_follows_the_keyboard(open_page, site_url):
    match = first_position(is_late)
    page = open_page(storage_state=driver.state_at(site_url, match, view="both", pace="instant"))
    for key in "+++":
        driver.press(page, key)
    page.click(f'#hand [data-tile="{most_fitting(match)}"]')
    for _ in range(3):
        driver.press(page, "ArrowRight")
        expect(page.locator("#picture [data-cursor]")).to_be_in_viewport()
