"""A walk through every screen, for the checks on access and for the contact sheet."""

from datetime import date, timedelta
from functools import cache

from chickenfoot.app.model import links
from chickenfoot.app.model.challenge import Card
from chickenfoot.app.today.puzzles import Puzzle
from chickenfoot.engine import Tile
from chickenfoot.games import TITLES, tutorial_for
from tests.app import careers
from tests.app.big_tables import ten_seats, three_open_doubles
from tests.app.saved import (
    company_match,
    finished,
    first_position,
    is_late,
    is_stuck,
    match_of,
    most_fitting,
    new_match,
    own_plays,
    preset_match,
    score_pad,
    storage_with,
)
from tests.browser import driver
from tests.browser.driver import click, next_view, press
from tests.games.classic import extremes as snakes
from tests.games.foot import extremes
from tests.games.tables import play
from tests.games.test_foregone import short_foot
from tests.games.train import extremes as trains

_FAMILY = ("Ann", "Great-Aunt Philomena", "Cy", "Di", "Eve", "Flo", "Grandpa Joe")
# What shows as it was typed, here or in the tour of a shared table: names, and a word of a link.
TYPED = (*_FAMILY, "Bo", "Grandma Ann", "top")


def _with_a_foot():
    def is_there(game):
        played = game.round
        is_nearly_out = 1 in map(len, played.hands[1:])
        return is_stuck(game) and is_nearly_out and "need" in (line.state for line in played.lines)

    return first_position(is_there)


def _caught():
    def is_there(game):
        is_caught = any(Tile(0, 0) in hand for hand in game.round.hands)
        return len(game.rounds) == 3 and game.round.is_over and is_caught

    return first_position(is_there)


def _ended(code, *, is_won):
    games = (finished(new_match(f"{code}-{number}", rounds=4)) for number in range(99))
    return next(match for match in games if (match.game.winners() == (0,)) == is_won)


def _a_capicua():
    def is_there(game):
        return game.round.is_over and len(game.round.outcome.bonuses) > 1

    return first_position(is_there, lambda code: preset_match("puerto-rican", code))


def _last_turn_in_company():
    """Each earlier turn would cost seconds: the pauses between people are kept at any pace."""

    def is_there(game):
        return len(game.round.hands[0]) == 1 and own_plays(game)

    return first_position(is_there, lambda code: company_match(code, rounds=1))


def sit(page, *matches, **options):
    """Takes in these games as if another tab had stored them, which is quicker than a reload."""
    entries = storage_with(*matches, **{"pace": "instant", "view": "auto"} | options)
    _store(page, entries)
    if matches:
        driver.act(page, "continue", str(matches[-1].slot))
    driver.settle(page)


def _store(page, entries):
    driver.act(page, "home")
    page.evaluate(
        """(entries) => {
          Object.assign(localStorage, entries);
          dispatchEvent(new StorageEvent("storage"));
        }""",
        entries,
    )


def every_screen(page, **options):
    """Yields the name of each screen, with `page` showing it. `options` are settings."""
    sit(page, tips="on", **options)
    yield "start"
    click(page, "setup")
    yield "set-up"
    driver.act(page, "preset", "preset=custom")
    click(page, "ask-name")
    # At its end, where no field is half scrolled under the button.
    page.evaluate("document.getElementById('setup').scrollTo(0, 9999)")
    yield "set-up: our rules"
    sit(page, new_match("first", rounds=4), tips="on", **options)
    yield "first turn"
    click(page, "tip")
    yield "legs"
    sit(page, _with_a_foot(), counter="on", **options)
    yield "stuck, with the counter"
    sit(page, match_of(extremes.biggest_hand()), **options)
    yield "41 tiles"
    sit(page, ten_seats("foot"), **options)
    yield "ten seats"
    driver.play_until(page, "round-over")
    yield "round over for ten"
    sit(page, _caught(), **options)
    yield "caught"
    sit(page, _ended("lost", is_won=False), **options)
    yield "lost"
    sit(page, _ended("won", is_won=True), **options)
    yield "won"
    sit(
        page, match_of(play(short_foot("0-1 5-5", "2-2 3-3", "4-4"), "0-1@1a draw pass")), **options
    )
    yield "finish the round"
    yield from _learning_and_today(page, options)
    yield from _mexican_train(page, options)
    yield from _classic_dominoes(page, options)
    yield from the_ladder(page, options)
    yield from _family_night(page, options)
    yield from _from_a_late_turn(page, options)


def _learning_and_today(page, options):
    sit(page, **options)
    for game in TITLES:
        driver.act(page, "lesson", game)
        yield f"{game}: lesson"
        driver.act(page, "help")
        yield f"{game}: help"
        click(page, "close")
    for step in tutorial_for(game).steps:
        driver.settle(page)
        for _ in range(1 + bool(step.where)):
            driver.act(page, *_by_hand(page, step.moves[0]))
    page.wait_for_selector("#well-done")
    yield "well done"
    driver.act(page, "game", "foot")
    click(page, "today")
    yield "today"
    click(page, "daily-puzzle")
    yield "daily puzzle"
    puzzle = Puzzle.of("foot", page.evaluate("new Date().toLocaleDateString('sv')"))
    driver.act(page, "pick", str(next(one for one in puzzle.choices if one != puzzle.best)))
    yield "daily puzzle: missed"
    click(page, "pick-again")
    driver.act(page, "pick", str(puzzle.best))
    yield "daily puzzle: solved"
    driver.act(page, "up")
    click(page, "trophies")
    yield "trophies"


def _by_hand(page, move):
    if not move.tile:
        return "draw", ""
    return ("line", move.line) if driver.phase(page) == "line" else ("tile", str(move.tile))


def _mexican_train(page, options):
    driver.act(page, "game", "train")
    yield "train: start"
    sit(page, match_of(trains.eight_trains()), **options)
    yield "train: eight seats"
    sit(page, three_open_doubles(), **options)
    yield "train: three open doubles"
    sit(page, new_match("d", game="train", first_turn="chain"), **options)
    for action in ("plan", "longest"):
        driver.act(page, action)
    yield "train: planning"
    sit(page, match_of(trains.longest_train()), **options | {"view": "table"})
    yield "train: 72 tiles"


def _classic_dominoes(page, options):
    driver.act(page, "game", "classic")
    yield "classic: start"
    driver.act(page, "setup")
    driver.act(page, "preset", "preset=partner-fives")
    yield "classic: set-up"
    sit(page, match := match_of(snakes.four_long_arms()), **options)
    driver.act(page, "tile", str(most_fitting(match)))
    yield "classic: All Fives"
    sit(page, match_of(snakes.late_for_partners()), counter="on", **options)
    yield "classic: partners"
    driver.play_until(page, "round-over")
    yield "classic: round over"
    sit(page, _a_capicua(), **options)
    yield "classic: capicúa"


@cache
def _climbing():
    """The dates are the browser's, and the deals are fixed."""
    days = [careers.played_by("normal", careers.daily(f"2026-03-0{n}")) for n in (1, 2, 3)]
    for match, back in zip(days, (3, 1, 0), strict=True):
        match.daily = str(date.today() - timedelta(back))
    return [*days, *careers.results("LWLWWWW")]


def the_ladder(page, options):
    sit(page, *_climbing(), **options)
    # Clear of the button that stays at the foot of a small screen.
    page.eval_on_selector("[data-action=step-to]", "one => one.scrollIntoView({ block: 'center' })")
    yield "a step up"
    click(page, "more")
    yield "more"
    click(page, "challenge")
    yield "challenge"
    driver.act(page, "stats")
    yield "ladder"
    click(page, "calendar")
    yield "calendar"
    driver.act(page, "continue", "daily")
    page.wait_for_selector("#par:has-text('(')")  # It has been worked out.
    yield "par"
    match = careers.results("W", "strong")[0]
    cards = Card("Ann", (9,), helped=False), Card("Grandpa Joe", (14,), helped=True)
    for name, count in (("answered", 2), ("invitation", 1)):
        with next_view(page):
            page.evaluate("link => { location.hash = link }", links.write(match, *cards[:count]))
        yield name
        click(page, "close")
    driver.play_until(page, "game-over")
    yield "challenge over"
    _store(page, {key: text for key, text in careers.studied().items() if "settings" not in key})
    driver.act(page, "coach", "foot")
    yield "coach"
    click(page, "puzzle")
    yield "puzzle"
    driver.act(page, "answer")
    yield "puzzle: answer"


def _family_night(page, options):
    rounds = [[(7 * row + 29 * seat) % 120 for seat in range(7)] for row in range(12)]
    sit(page, pad=score_pad(*rounds, (0, 12), names=_FAMILY), **options)
    driver.act(page, "pad")
    yield "pad: round 13"
    driver.act(page, "next-cell")
    driver.act(page, "enter-typed", "12 7")
    yield "pad: keypad"
    for action, value in (("entry-way", ""), ("pad-tile", "3-12")):
        driver.act(page, action, value)
    yield "pad: tiles"
    for action in ("close", "pad-players"):
        driver.act(page, action)
    yield "pad: players"
    for action in ("close", "end-game", "confirm"):
        driver.act(page, action)
    yield "pad: podium"
    driver.act(page, "rules")
    yield "pad: rules"
    driver.act(page, "family")
    for name in _FAMILY[:3]:
        driver.act(page, "add-person", f"name={name}")
    for action, value in (("remove-person", "2"), ("add-computer", "")):
        driver.act(page, action, value)
    yield "family"
    driver.act(page, "birds", "0")
    yield "family: birds"
    driver.act(page, "close")


def _from_a_late_turn(page, options):
    late = first_position(is_late)
    sit(page, finished(new_match("done", rounds=1)), company_match(rounds=1), late, **options)
    yield "late turn"
    with next_view(page):
        page.click(f'#hand [data-tile="{most_fitting(late)}"]')
    yield "line"
    press(page, "v")
    yield "table"
    press(page, "f")
    press(page, "v")
    page.keyboard.press("h")
    page.wait_for_selector("#hand [data-hint]")
    yield "hint, with numbers"
    press(page, "f")
    for dialog in ("settings", "help", "keys", "scores", "share", "new-game"):
        click(page, "menu")
        click(page, dialog)
        yield dialog
        click(page, "close")
    driver.play_until(page, "round-over")
    yield "round over"
    for action in ("more", "deal", "close", "menu", "home", "settings", "code", "close"):
        click(page, action)
        if action in ("deal", "menu", "home", "code"):
            yield action
    driver.act(page, "backup")
    yield "backup"
    click(page, "close")
    click(page, "stats")
    yield "stats"
    click(page, "review-past")
    page.wait_for_selector(".others")
    yield "review"
    page.click(".others summary")
    page.locator(".others [data-action=step]").last.click()
    driver.wait_until_answered(page)
    yield "move by move"
    for action in ("leave-review", "home", "family", "continue"):
        click(page, action)
    yield "handover"
    sit(page, _last_turn_in_company(), **options)
    driver.play_until(page, "game-over")
    yield "game over in company"
    with next_view(page):
        page.evaluate("location.hash = 'deal=a&top=1'")
    yield "error"
