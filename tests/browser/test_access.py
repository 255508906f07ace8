"""WCAG 2.2 AA, as far as a program can check it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.saved import (
    company_match,
    finished,
    first_position,
    is_late,
    most_fitting,
    new_match,
)
from tests.browser import driver
from tests.browser.driver import PHONE, click, next_view, press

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


def every_screen(open_page, site_url, **options):
    """Yields the name of each screen, with the page showing it."""
    late = first_position(is_late)
    done = finished(new_match("done", rounds=1))
    state = driver.state_at(
        site_url, done, company_match(rounds=1), late, pace="instant", counter="on", tips="on"
    )
    page = open_page(storage_state=state, **options)
    page.evaluate(AXE.read_text())
    yield "turn", page
    with next_view(page):
        page.click(f'#hand [data-tile="{most_fitting(late)}"]')
    yield "line", page
    press(page, "v")
    yield "table", page
    press(page, "f")
    press(page, "v")
    page.keyboard.press("h")
    page.wait_for_selector("#hand [data-hint]")
    yield "hint, with numbers", page
    for dialog in ("settings", "help", "keys", "scores", "share", "new-game"):
        click(page, "menu")
        click(page, dialog)
        yield dialog, page
        click(page, "close")
    driver.play_until(page, "round-over")
    yield "round over", page
    for action in ("deal", "close", "menu", "home", "code", "close", "backup", "close", "house"):
        click(page, action)
        if action != "close":
            yield action, page
    for action in ("home", "stats"):
        click(page, action)
    yield "stats", page
    click(page, "review-past")
    page.wait_for_selector(".summary")
    yield "review", page
    for action in ("leave-review", "home", "continue][data-value=company"):
        click(page, action)
    yield "handover", page
    driver.play_until(page, "game-over")
    yield "game over", page
    with next_view(page):
        page.evaluate("location.hash = 'deal=a&top=1'")
    yield "error", page


@pytest.mark.parametrize(("theme", "size"), [("light", PHONE), ("dark", (1366, 650))])
def test_axe_finds_nothing_on_any_screen(open_page, site_url, theme, size):
    screens = every_screen(open_page, site_url, color_scheme=theme, size=size)
    assert [(name, found) for name, page in screens if (found := page.evaluate(RUN_AXE))] == []


def test_axe_finds_nothing_while_loading_or_after_a_failure(new_context, open_page, problems):
    problems.expect("Failed to load resource")
    context, held = new_context(), []
    context.route("**/*.wasm", lambda route: held.append(route))
    with context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        page = open_page(context=context, wait=False)
    page.evaluate(AXE.read_text())
    assert page.evaluate(RUN_AXE) == []
    held[0].abort()
    driver.wait_for(page, "failed")
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(RUN_AXE) == []


def test_every_screen_works_with_text_twice_the_size(open_page, site_url):
    for name, page in every_screen(open_page, site_url, size=PHONE, forced_colors="active"):
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate(CLIPPED) == [], name


def test_a_round_is_played_by_roles_names_and_announcements_alone(open_page):
    page = open_page("deal=listen&opponents=3&rounds=1&level=easy&pace=instant")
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
    movers = [found[1] for said in heard if (found := re.match(r"(\w+) .*(played|passed)", said))]
    assert len(movers) > 40
    assert movers == (["You", "Hazel", "Rusty", "Pearl"] * 99)[: len(movers)]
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
