"""Several tabs."""

from playwright.sync_api import expect

from tests.app.saved import finished, new_match
from tests.app.tab import Tab
from tests.browser import driver
from tests.browser.driver import click, hand, press, settle, stored
from tests.browser.positions import SHORT_GAME

LINK = "deal=saving&opponents=1&rounds=1&level=easy&pace=instant"
DEAF = "addEventListener('storage', (e) => e.stopImmediatePropagation());"


def test_a_second_tab_follows_the_first_and_the_result_counts_once(new_context, open_page):
    context = new_context()
    first, second = (open_page(SHORT_GAME, context=context) for _ in range(2))
    driver.play_until(first, "game-over")
    driver.wait_for(second, "game-over")
    assert driver.games_counted(second) == 1


def test_a_tab_that_missed_the_news_neither_overwrites_it_nor_tells_its_own_move(
    new_context, open_page
):
    context = new_context()
    context.add_init_script(DEAF)
    older, newer = open_page(LINK, context=context), open_page(LINK, context=context)
    driver.play_until(newer, "stuck")
    progress = stored(newer, "solo")
    older.wait_for_function(
        "n => JSON.parse(localStorage['chickenfoot:solo']).data.revision === n",
        arg=progress["revision"],
    )
    older.evaluate("""() => { window.heard = [];
        new MutationObserver((all) => all.forEach(({ addedNodes }) =>
          addedNodes.forEach((node) => heard.push(node.textContent))),
        ).observe(document.getElementById("announcer"), { childList: true }); }""")
    press(older, "Enter")
    expect(older.locator("#notice")).to_contain_text("another tab")
    assert (hand(older), stored(older, "solo")) == (hand(newer), progress)
    assert [said for said in older.evaluate("heard") if "played" in said] == []
    assert "another tab" in older.evaluate("heard")[-1]


def test_coming_back_to_the_tab_during_a_move_does_not_throw_it_back(open_page):
    page = open_page(LINK)
    tiles = hand(page)
    with driver.python_held(page):
        page.keyboard.press("Enter")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    settle(page)
    assert (len(hand(page)), page.locator("#notice").count()) == (len(tiles) - 1, 0)


def test_a_reload_keeps_its_game_over_sheet_when_another_tab_has_opened_the_stats(
    open_page, site_url
):
    first = open_page(storage_state=driver.state_at(site_url, finished(new_match(rounds=1))))
    second = open_page(context=first.context)
    for action in ("home", "stats"):
        click(second, action)
    first.wait_for_function("() => localStorage['chickenfoot:settings'].includes('\"place\":null')")
    first.reload()
    assert settle(first) == "game-over"


def test_an_import_beside_a_second_tab_counts_none_of_the_replaced_games(open_page, site_url):
    state = driver.state_at(site_url, finished(new_match(rounds=1)), place="start")
    first = open_page(storage_state=state)
    second = open_page(context=first.context)
    driver.act(first, "backup")
    backup = Tab.at(finished(new_match("other", rounds=2))).act("export").effects["download"]
    file = {"name": "backup.json", "mimeType": "text/plain", "buffer": backup["text"].encode()}
    first.get_by_label("Import a backup").set_input_files(file)
    first.get_by_role("button", name="Replace").click()
    expect(first.locator("#notice")).to_have_text("The backup was imported.")
    click(second, "stats")
    expect(second.locator(".past li")).to_contain_text(["2 rounds"])
    assert [driver.games_counted(page) for page in (first, second)] == [1, 1]


def test_the_game_starts_when_indexed_db_never_answers(new_context, open_page):
    context = new_context()
    context.add_init_script("indexedDB.open = () => ({});")
    page = open_page(LINK, context=context)
    driver.play_until(page, "stuck")
    assert stored(page, "solo")["revision"] > 0
