"""WCAG 2.2 AA, as far as a program can check it."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import PHONE, press
from tests.browser.tour import every_screen

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
  const { violations } = await axe.run({
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  });
  return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.target}`));
}"""
CLIPPED = """() => [...document.querySelectorAll("html, main, .body, .sheet, .card, .button")]
  .filter((box) => box.clientWidth && box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.id || `${box.className}: ${box.textContent.slice(0, 30)}`)"""
# Forced colors paint the page's own color behind text, unless its element has opted out.
BLANK = """() => [...document.querySelectorAll("#frame *")].filter((box) => {
  const { color, backgroundColor } = getComputedStyle(box);
  const hasText = [...box.childNodes].some((node) => node.nodeValue?.trim());
  const grounds = [backgroundColor];
  const hasOptedOut = box.closest(".end, kbd, .gain-tag");
  if (!hasOptedOut) grounds.push(getComputedStyle(document.body).backgroundColor);
  return hasText && box.offsetWidth > 1 && grounds.includes(color);
}).map((box) => `blank: ${box.textContent}`)"""


def test_axe_finds_nothing_on_any_screen(new_context, open_page):
    """The light theme and a phone have their turn in test_language.py."""
    context = new_context(color_scheme="dark")
    context.add_init_script(path=AXE)
    page = open_page(context=context)
    assert [(name, found) for name in every_screen(page) if (found := page.evaluate(RUN_AXE))] == []


def test_axe_finds_nothing_while_loading_or_after_a_failure(new_context, open_page, problems):
    problems.expect("Failed to load resource")
    context, held = new_context(), []
    context.route("**/python-*", lambda route: held.append(route))
    with context.expect_event("request", lambda request: "/python-" in request.url):
        page = open_page(context=context, wait=False)
    page.evaluate(AXE.read_text())
    assert page.evaluate(RUN_AXE) == []
    held[0].abort()
    driver.wait_for(page, "failed")
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(RUN_AXE) == []


def test_every_screen_works_in_forced_colors_with_text_twice_the_size(open_page):
    page, faults = open_page(size=PHONE, forced_colors="active", painted=False), []
    for name in every_screen(page):
        driver.set_text_size(page, 200)
        faults += [(name, fault) for fault in page.evaluate(CLIPPED) + page.evaluate(BLANK)]
    assert faults == []


def test_a_round_is_played_by_roles_names_and_announcements_alone(open_page):
    page = open_page("deal=listen&opponents=3&rounds=1&level=easy&pace=instant", painted=False)
    log = page.get_by_role("log")
    heard = log.get_by_role("paragraph").all_text_contents()
    log.evaluate("""(log) => { window.heard = [];
        new MutationObserver((all) => all.forEach(({ addedNodes }) =>
          addedNodes.forEach((node) => window.heard.push(node.textContent))),
        ).observe(log, { childList: true }); }""")
    latest = " ".join(heard)
    while "Totals:" not in latest:
        assert page.evaluate("document.activeElement !== document.body")
        if "pick a line" in latest:
            page.get_by_role("button", name=re.compile(r"^Line .*fits")).first.press("Enter")
        elif fitting := re.search(r"fits?: (\d+-\d+)", latest):
            page.get_by_role("button", name=re.compile(f"^{fitting[1]}, fits")).press("Enter")
        else:
            page.get_by_role("button", name=re.compile("^(Draw|Pass)$")).press("Enter")
        page.wait_for_function("() => window.heard.some((said) => /Your turn|Totals:/.test(said))")
        news = page.evaluate("window.heard.splice(0)")
        heard, latest = heard + news, " ".join(news)
    movers = re.findall(r"(\w+) (?:drew and )?(?:played|passed)", " ".join(heard))
    assert len(movers) > 40
    assert movers == (["You", "Dilly", "Button", "Waddle"] * 99)[: len(movers)]
    expect(page.get_by_role("heading", name="win")).to_be_focused()


def test_dialogs_return_the_focus(open_page):
    page = open_page("deal=focus&level=easy")
    tile = page.locator("#hand [data-playable]").first
    expect(tile).to_be_focused()
    press(page, "?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Read out the open ends")
    press(page, "Escape")
    expect(tile).to_be_focused()
    page.get_by_role("button", name="Menu").press("Enter")
    page.get_by_role("button", name="Settings").press("Enter")
    page.get_by_role("dialog", name="Settings").get_by_role("button", name="Close").press("Enter")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
