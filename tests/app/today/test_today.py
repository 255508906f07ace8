from datetime import date

from chickenfoot.app.model.daily import daily_code, daily_table
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.streak import day_number
from chickenfoot.app.storage.profile import Profile
from chickenfoot.app.today.card import card
from chickenfoot.app.today.puzzles import Puzzle
from tests.app.saved import TODAY, finished, storage_with
from tests.app.tab import Tab, walk


def deal(day=TODAY, game="foot"):
    return Match.new(daily_table(game), daily_code(day), daily=day)


def solve(tab, game="foot"):
    tab.act("home").act("game", game).tap("today").tap("daily-puzzle")
    return tab.tap("pick", Puzzle.of(game, tab.today).best).back()


def gold(tab):
    (action,) = tab.values("data-action", class_="button primary")
    return action


def discs(node):
    found = (attributes for tag, attributes, _ in walk(node) if tag == "i")
    return "".join(".o*@"[2 * ("data-lit" in one) + ("data-now" in one)] for one in found)


def test_days_are_numbered_as_the_calendar_numbers_them():
    for number in range(1, date.max.toordinal(), 997):
        assert day_number(date.fromordinal(number).isoformat()) == number


def test_the_card_is_one_control_and_plain_when_the_date_is_unknown():
    built = card(Profile(), "foot")
    assert discs(built) == "......."
    assert [tag for tag, *_ in walk(built)].count("button") == 1
    assert discs(Tab().one(id="today-card")) == ".....o."


def test_a_puzzle_or_a_deal_in_any_game_lights_a_day_and_they_make_one_streak():
    deals = finished(deal("2026-03-11")), finished(deal("2026-03-13", "classic"))
    store = storage_with(*deals, place="start")
    for day in ("2026-03-08", "2026-03-12"):
        solve(Tab(store, today=day), "train")
    tab = Tab(store).tap("today")
    assert (discs(tab.one(id="week")), tab.text("week")[:15]) == ("..***o.", "3 days in a row")
    assert "This week you played on Wednesday, Thursday and Friday." in tab.text("week")
    assert discs(solve(tab).one(id="week")) == "..***@."
    assert "Streak 4 days Longest streak 4 days" in tab.act("stats").text()
    assert discs(Tab(store, today="2026-03-16").one(id="today-card")) == "o......"


def test_the_one_gold_button_is_the_next_thing_to_do():
    tab = Tab(storage_with(pace="instant")).tap("today")
    assert gold(tab) == "daily-puzzle"
    assert gold(solve(tab)) == "daily"
    assert "round 1 of 4" in tab.tap("daily").act("today").text("deal-card")
    tab.tap("daily").play_until("game-over").act("today").settle()
    assert gold(tab) == "calendar"
    assert "par (" in tab.text("deal-card")
    assert tab.tap("daily").phase == "game-over"
    assert "You did the puzzle and the deal" in tab.act("home").text("today-card")


def test_a_deal_that_was_begun_on_an_earlier_day_can_be_finished():
    tab = Tab.at(deal("2026-03-13"), place="start").tap("today")
    assert "Finish the deal of March 13" in tab.text("deal-card")
    assert tab.tap("continue").match.daily == "2026-03-13"


def test_past_days_and_the_trophies_lead_back_to_today():
    tab = Tab().act("game", "train").tap("today")
    assert "Mexican Train" in tab.tap("calendar").text("calendar")
    assert tab.back().tap("trophies").all(id="trophies")
    assert "Mexican Train, 4 rounds" in tab.back().text("deal-card")
