"""Whole games, by touch, mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.app.saved import (
    company_match,
    finished,
    first_position,
    has_line_choice,
    is_stuck,
    most_fitting,
    new_match,
    play_until,
)
from tests.browser import driver
from tests.browser.driver import CONTROLS, PHONE, click, hand, next_view, phase, press, settle
from tests.games.foot.tables import foot_is_dead

QUICK = "deal=quick&opponents=3&rounds=4&level=easy&pace=instant"


def rounds_on_the_sheet(page):
    click(page, "more")
    return page.locator("#dialog-more tbody tr")


def test_a_quick_game_by_touch_on_a_phone(open_page):
    page = open_page(QUICK, size=PHONE, touch=True, painted=False)
    while (now := settle(page)) != "game-over":
        with next_view(page):
            page.locator(CONTROLS[now]).first.tap()
    expect(page.locator("#result-sheet h2")).to_contain_text("win")
    expect(rounds_on_the_sheet(page)).to_have_count(4)


def test_a_quick_game_by_keyboard_alone_on_a_chromebook(open_page):
    page = open_page("", size=(1366, 650), painted=False)
    stops_from_play_to_settings = 8
    for key in (*["Tab"] * stops_from_play_to_settings, "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    for key in ("Tab", "Tab", "Tab", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#frame")).to_have_attribute("data-pace", "instant")
    press(page, "Escape")
    for _ in range(stops_from_play_to_settings):
        page.keyboard.press("Shift+Tab")
    press(page, "Enter")
    while (now := settle(page)) != "game-over":
        if now == "tile":
            press(page, "ArrowDown")
        press(page, {"line": "1", "stuck": "d"}.get(now, "Enter"))
    expect(rounds_on_the_sheet(page)).to_have_count(4)


def test_a_full_game_and_then_a_round_in_the_table_view(open_page):
    page = open_page("deal=full&opponents=2&level=normal&pace=instant&view=list")
    driver.play_until(page, "game-over")
    expect(rounds_on_the_sheet(page)).to_have_count(13)
    click(page, "close")
    press(page, "v")
    click(page, "new-game")
    assert "#" not in page.url
    driver.play_until(page, "round-over")
    assert (driver.games_counted(page), page.locator("#board.table").count()) == (1, 1)


def test_a_round_against_experts_with_a_hint_and_a_review(open_page):
    page = open_page("deal=expert&opponents=2&rounds=1&level=expert&pace=instant", painted=False)
    driver.play_until(page, "line")
    page.keyboard.press("h")
    expect(page.locator("#hand [data-hint]")).to_have_count(1)
    expect(page.locator("#note")).to_contain_text(": it ")
    driver.play_until(page, "game-over")
    click(page, "review")
    expect(page.locator("#findings")).to_contain_text("real choices")
    page.get_by_role("button", name="Try again").first.click()
    driver.wait_for(page, "tile")
    driver.play_until(page, "round-over")
    expect(page.locator("#result-sheet")).to_contain_text("Practice is not counted")


def test_a_blocked_round_is_explained_and_can_be_skipped_through(open_page, site_url):
    def is_dead(game):
        return foot_is_dead(game.round) and is_stuck(game) and len(game.round.boneyard) > 12

    page = open_page(
        storage_state=driver.state_at(site_url, first_position(is_dead), pace="fast"), painted=False
    )
    expect(page.locator("#note")).to_contain_text("This foot cannot be finished")
    while (now := settle(page)) != "round-over":
        with next_view(page):
            page.locator(f"{CONTROLS[now]}, [data-action=skip]").last.dispatch_event("click")
    expect(page.locator("#result-sheet")).to_contain_text("The round is blocked")
    expect(page.locator("#boneyard")).to_have_text("Boneyard 0")


POSITIONS = {
    "tile": lambda: first_position(has_line_choice),
    "stuck": lambda: first_position(is_stuck),
    "handover": company_match,
    "round-over": lambda: play_until(new_match(), lambda game: game.round.is_over),
    "game-over": lambda: finished(new_match(rounds=1)),
}


@pytest.mark.parametrize("wanted", POSITIONS)
def test_a_reload_resumes_in_the_same_phase(open_page, site_url, wanted):
    page = open_page(storage_state=driver.state_at(site_url, POSITIONS[wanted]()))
    before = page.inner_text("#game")
    page.reload()
    assert (settle(page), page.inner_text("#game")) == (wanted, before)


def test_a_reload_puts_a_lifted_tile_back_goes_on_from_a_wait_and_stays_on_the_menu(
    open_page, site_url
):
    match = first_position(has_line_choice)
    page = open_page(storage_state=driver.state_at(site_url, match, pace="slow"))
    driver.stop_clock(page)
    held, tile = hand(page), f'#hand [data-tile="{most_fitting(match)}"]'
    page.click(tile)
    driver.wait_for(page, "line")
    page.reload()
    assert (settle(page), hand(page)) == ("tile", held)
    page.click(tile)
    with next_view(page):
        page.locator(CONTROLS["line"]).first.click()
    page.reload()
    driver.wait_for(page, "wait")
    assert len(hand(page)) == len(held) - 1
    click(page, "menu")
    click(page, "home")
    page.reload()
    assert settle(page) == "menu"
    expect(page.locator("[data-action=continue]")).to_be_visible()


def test_a_new_game_begun_while_a_computer_is_moving_gets_none_of_its_moves(open_page):
    page = open_page("deal=quick&level=easy&pace=slow")
    driver.stop_clock(page)
    press(page, "Enter")
    assert phase(page) == "wait"
    for action in ("menu", "new-game", "confirm"):
        click(page, action)
    page.clock.run_for(5000)
    click(page, "faces")
    assert (len(hand(page)), driver.stored(page, "solo")["moves"]) == (15, [""])


def test_a_bad_link_is_named_and_a_changed_link_is_followed(open_page):
    page = open_page("deal=a&level=<b>hard")
    expect(page.get_by_role("alert")).to_contain_text("level must be easy, casual, normal, skilled")
    page.evaluate("location.hash = 'deal=a&opponents=1'")
    expect(page.locator(".seat")).to_have_count(1)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("train", "top=9&rounds=2&first_turn=chain"),
        ("classic", "style=fives&partners=on&target=50"),
    ],
)
def test_another_game_by_link_to_its_end_and_its_review(open_page, game, options):
    page = open_page(
        f"deal=other&game={game}&{options}&level=expert&pace=instant", size=PHONE, painted=False
    )
    expect(page.locator("body")).to_have_attribute("data-game", game)
    driver.play_until(page, "game-over")
    page.reload()
    expect(page.locator("#result-sheet h2")).to_contain_text("win")
    click(page, "review")
    expect(page.locator("#findings")).to_contain_text("real choices")
