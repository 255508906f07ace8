from playwright.sync_api import expect

from chickenfoot.app.today.puzzles import Puzzle
from tests.browser import driver


def test_the_page_sets_the_same_puzzle_as_python_and_it_can_be_solved_by_keys(open_page):
    page = open_page("puzzle")
    day = page.evaluate("() => new Date().toLocaleDateString('sv')")
    puzzle = Puzzle.of("foot", day)
    page.focus(f"[data-action=pick][data-value='{puzzle.best}']")
    driver.press(page, "Enter")
    expect(page.locator("#why")).to_have_text(puzzle.reason())
    expect(page.locator("#verdict")).to_be_focused()
    driver.press(page, "Escape")
    expect(page.locator("#week [data-now][data-lit]")).to_be_visible()
