"""Levels, the rating and suggestions, as the player meets them."""

import json

import pytest

from chickenfoot.app.model.daily import Day
from tests.app.careers import results
from tests.app.saved import company_match, finished, storage_with
from tests.app.tab import Tab
from tests.release.whole import entries


def test_a_newcomer_is_at_casual_but_links_and_the_daily_deal_are_at_normal():
    assert Tab().tap("new-game").match.table.letters == "pccc"
    assert Tab().act("daily").match.table.letters == "pnnn"
    assert Tab(fragment="deal=a").match.table.letters == "pnnn"
    assert Tab(fragment="deal=a&level=Skilled&opponents=1").match.table.names()[1] == "Kiwi"
    assert Tab(fragment="deal=a&seats=pcks").match.table.names()[1:] == ["Coco", "Kiwi", "Flint"]


def test_each_game_keeps_a_level_of_its_own():
    tab = Tab().tap("game", "train").tap("setup").act("seat-level", "all=strong")
    tab.back().tap("game", "foot").tap("setup").act("seat-level", "all=easy")
    settings = tab.reloaded().profile.settings
    assert [*map(settings.level, ("foot", "train", "classic"))] == ["easy", "strong", "casual"]


def test_a_level_chosen_before_there_was_one_for_each_game_holds_for_all():
    stored = json.loads(entries("storage", 1)["chickenfoot:settings"])
    stored["data"]["options"]["level"] = "expert"
    assert (
        Tab({"chickenfoot:settings": json.dumps(stored)}).profile.settings.level("train")
        == "expert"
    )


@pytest.mark.parametrize(
    ("pattern", "level", "letters"), [("WWW", "normal", "pn"), ("LLL", "easy", "pe")]
)
def test_a_step_is_offered_and_never_taken_unasked(pattern, level, letters):
    assert not Tab(storage_with(*results(pattern[:2]))).all(id="step")
    store = storage_with(*results(pattern))
    declined = Tab(dict(store)).tap("new-game")
    assert (declined.match.table.letters, declined.profile.settings.level("foot")) == (
        "pc",
        "casual",
    )
    taken = Tab(dict(store)).tap("step-to", level)
    assert (taken.match.table.letters, taken.reloaded().profile.settings.level("foot")) == (
        letters,
        level,
    )
    in_stats = Tab(dict(store)).act("stats").tap("take-level", level)
    assert in_stats.text("notice") == f"New games of Chicken Foot are now at {level.title()}."
    assert not in_stats.all(id="step")


def test_only_unhelped_games_of_one_person_are_rated_and_each_once():
    won, helped = results("WW")
    helped.helped = True
    tab = Tab(storage_with(won))
    assert "Your provisional rating is " in tab.text("result-sheet")
    rated = tab.reloaded().stats.ratings
    assert len(rated) == 1
    tab = Tab(storage_with(won, finished(company_match(rounds=1)), helped))
    assert (tab.stats.ratings, tab.stats.games) == (rated, 3)
    assert "Your provisional rating" not in tab.text("result-sheet")


def test_stats_shows_each_games_own_rating_with_a_chart_and_the_wins_at_each_level():
    tab = Tab(storage_with(*results("WLW", game="classic"))).act("stats")
    last = tab.profile.stats("classic").ratings[-1]
    assert tab.text("rating") == f"Rating {last.value:.0f} provisional"
    assert len(tab.one(class_="series series-0")[1]["points"].split()) == 3
    assert "Your level 2 wins" in tab.text("ladder")
    assert not tab.act("stats-game", "game=foot").all(id="rating")


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("ratings", [{"value": 1}], "deviation is missing"),
        ("ratings", [{"value": 10**7, "deviation": 1}], "a rating must be"),
        ("form", [{"level": "hard", "beaten": 0, "helped": False}], "level must be"),
        ("days", {"2026-03-14": Day(1, 11, False, False)._asdict()}, "place must be"),
        ("days", {"2026-03-14": 1}, "should be an object"),
    ],
)
def test_a_damaged_ladder_is_set_aside_with_its_cause(field, value, cause):
    store = storage_with(*results("W"))
    part = json.loads(store["chickenfoot:stats"])
    part["data"][field] = value
    assert cause in Tab(store | {"chickenfoot:stats": json.dumps(part)}).alert
