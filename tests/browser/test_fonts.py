"""A tile looks the same whatever a reader has done to the page's type."""

from base64 import b64encode
from math import pi

import pytest

from chickenfoot.site.faces import dot_width
from tests.browser import driver, harness
from tests.browser.positions import GAME
from tools.browsers import find_chromium

OWN_STYLES = {
    "another font": "* { font-family: monospace !important; }",
    "wider spacing": "* { line-height: 2.5 !important; letter-spacing: .12em !important; }",
}
ADD_STYLE = """(text) => { const sheet = new CSSStyleSheet(); sheet.replaceSync(text);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets.slice(0, 1), sheet]; }"""
# Alone and on whole pixels, so that only its own drawing can differ.
SPECIMEN = """() => {
  const tile = document.querySelector("#hand .tile").cloneNode();
  tile.className = "tile";
  tile.id = "specimen";
  tile.style.cssText = "position: fixed; z-index: 9; top: 0; left: 0; font-size: 20px; " +
    "translate: none; transform: none; border-radius: 0";
  tile.append(...["n12", "n11"].map((n) => document.querySelector(`#hand .${n}`).cloneNode(true)));
  tile.dataset.faces = frame.dataset.faces;
  document.body.append(tile);
}"""
OFF_THEIR_HALVES = """() => [...document.querySelectorAll(".half data")].filter((numeral) => {
  const [own, half] = [numeral, numeral.parentNode].map((one) => one.getBoundingClientRect());
  const off = Math.hypot(own.x + own.width / 2 - half.x - half.width / 2,
    own.y + own.height / 2 - half.y - half.height / 2);
  return half.width && (!own.width || own.width > 1.1 * half.width || off > 1);
}).map((numeral) => numeral.textContent)"""

ROW = """() => {
  const row = Object.assign(document.body.appendChild(document.createElement("p")), { id: "row" });
  row.innerHTML = Array.from({ length: 13 }, (_, n) => `<i class="half n${n}"></i>`).join("");
  row.style.cssText = "position: fixed; top: 0; display: flex; font-size: 100px; background: #fff";
}"""
INK = """async (png) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return Array.from({ length: 13 }, (_, n) => pen.getImageData(100 * n, 0, 100, 100).data
    .filter((green, place) => place % 4 === 1 && green < 190).length);
}"""


@pytest.fixture
def large_print(browser, site_url):
    """A browser whose least font size is larger than the tile."""
    settings = [
        "--blink-settings=minimumFontSize=24",
        harness.LATE_OPTIMIZING,
        *harness.LOOPBACK_ONLY,
    ]
    other = browser.browser_type.launch(executable_path=find_chromium(), args=settings)
    page = other.new_page(viewport={"width": 1366, "height": 650})
    page.goto(f"{site_url}#{GAME}&view=list")
    harness.wait_until_started(page)
    yield page
    other.close()


def specimen(page):
    page.evaluate(SPECIMEN)
    picture = page.locator("#specimen").screenshot()
    page.evaluate("document.getElementById('specimen').remove()")
    return picture


def test_dots_and_numerals_stay_on_their_halves(open_page, large_print):
    page = open_page(f"{GAME}&view=list")
    usual = specimen(page)
    assert specimen(large_print) == usual
    for name, style in OWN_STYLES.items():
        page.evaluate(ADD_STYLE, style)
        assert specimen(page) == usual, name
    for one in (page, large_print):
        driver.press(one, "f")
    assert (specimen(page) != usual, large_print.evaluate(OFF_THEIR_HALVES)) == (True, [])
    for name, style in OWN_STYLES.items():
        page.evaluate(ADD_STYLE, style)
        assert page.evaluate(OFF_THEIR_HALVES) == [], name


def test_every_dot_is_painted_whole(open_page):
    page = open_page()
    page.evaluate(ROW)
    areas = page.evaluate(INK, b64encode(page.locator("#row").screenshot()).decode())
    counts = [area / (pi * dot_width(pips) ** 2 / 4) for pips, area in enumerate(areas)]
    assert counts == pytest.approx(range(13), rel=0.05)
