"""Par, the calendar and the shared text."""

import json
from functools import cache

import pytest

from chickenfoot.app.model import links
from chickenfoot.app.model.challenge import Card
from chickenfoot.app.model.daily import against_par, daily_table
from tests.app.careers import daily, played_by
from tests.app.saved import TODAY, finished, storage_with
from tests.app.tab import Tab, text_of
from tests.release.whole import entries

EARLIER = "2026-03-02"
SCORING, SCORELESS = "2026-12-03", "2026-12-01"  # For Expert, in classic dominoes.


@cache
def done():
    """Today's classic deal, whose par is the quickest to find, played and given its par."""
    return Tab(storage_with(played_by("normal", daily(game="classic")))).settle().store


def test_par_is_what_expert_scores_from_the_players_seat_and_is_kept():
    par = played_by("expert", daily(SCORING, "classic")).game.totals()[0]
    store = storage_with(played_by("normal", daily(SCORING, "classic")))
    tab = Tab(store).settle().reloaded()
    total = tab.match.game.totals()[0]
    assert tab.text("par") == f"{against_par(total, par, tab.match.table.rules).capitalize()}."
    assert not tab.reply["hasWork"]


def test_play_does_not_wait_for_par():
    tab = Tab().act("daily")
    assert tab.reply["hasWork"]
    while len(tab.history) < 6:
        if timer := tab.send("work").reply["timer"]:
            tab.send("timer", id=timer["id"])
        else:
            tab.step()
    assert tab.controller.state.pars.of(tab.match) is None
    assert Tab(storage_with(finished(daily()))).text("par") == "Working out par…"


@pytest.mark.parametrize(
    ("game", "total", "par", "told"),
    [
        ("foot", 40, 50, "10 better than par (50)"),
        ("foot", 57, 50, "7 worse than par (50)"),
        ("foot", 50, 50, "level with par (50)"),
        ("classic", 40, 55, "15 worse than par (55)"),
        ("classic", 57, 20, "37 better than par (20)"),
        ("classic", 57, 108, "level with par (108), as both win"),
    ],
)
def test_better_than_par_goes_the_games_own_way(game, total, par, told):
    assert against_par(total, par, daily_table(game).rules) == told


def test_the_shared_text_has_the_place_and_the_score_against_par():
    tab = Tab(dict(done())).tap("share").tap("copy", "result")
    day = tab.profile.stats("classic").days[TODAY]
    title, _, place, par, _ = tab.effects["copy"].split("\n")
    assert title == f"Classic dominoes daily {TODAY}"
    ordinal = ["First", "Second", "Third", "Fourth"][day.place - 1]
    assert place == f"{ordinal} of four with {day.total} points"
    assert f" par ({day.par})" in par


def test_a_past_day_is_played_from_the_calendar_and_leaves_the_streak_and_todays_game_alone():
    tab = Tab().act("daily").step()
    today = tab.match
    tab.act("stats").tap("calendar")
    assert tab.values("data-value", data_action="daily")[-1] == TODAY
    assert f"{int(TODAY[-2:])} begun" in " ".join(text_of(tab.one(data_value=TODAY)).split())
    tab.tap("daily", EARLIER)
    assert (tab.match.game.code, tab.match.table.letters) == (f"daily-{EARLIER}", "pnnn")
    tab.choose(pace="instant").play_until("game-over")
    assert "streak" not in tab.text("result-sheet")
    assert (tab.stats.daily.best, tab.stats.days[EARLIER].is_late) == (0, True)
    assert tab.profile.parts["daily"] is today
    assert "played later" in text_of(tab.tap("more").tap("calendar").one(data_value=EARLIER))
    assert tab.tap("up").tap("new-game").match.table.letters == "pccc"


def test_the_calendar_turns_back_a_year_and_no_further_than_this_month():
    tab = Tab().act("stats").tap("calendar").tap("month", -1)
    assert tab.text("month") == "March 2026"
    assert len(tab.tap("month", 1).all(data_action="daily")) == 28
    for _ in range(20):
        tab.tap("month", 1)
    assert tab.text("month") == "March 2025"
    assert tab.act("daily", "2026-03-15").phase == "menu"


def test_a_day_that_has_a_result_is_a_replay_however_long_ago_it_was():
    store = storage_with(finished(daily(EARLIER)), finished(daily()))
    assert Tab(store).act("daily", EARLIER).match.helped


def test_a_day_keeps_its_first_result_and_a_far_off_one_has_none():
    first, again = finished(daily()), played_by("normal", daily(is_late=True))
    days = Tab(storage_with(first, again, finished(daily("2026-03-17", is_late=True)))).stats.days
    assert {day: one.total for day, one in days.items()} == {TODAY: first.game.totals()[0]}


def test_a_deal_on_which_expert_scores_nothing_still_has_a_par_to_aim_at():
    assert played_by("expert", daily(SCORELESS, "classic")).game.totals()[0] == 0
    tab = Tab(storage_with(finished(daily(SCORELESS, "classic")))).settle()
    par = tab.profile.stats("classic").days[SCORELESS].par
    assert 0 < par < 50
    old = json.loads(entries("ladder", 2)["chickenfoot:classic:stats"])
    old["data"]["days"] = {SCORELESS: old["data"]["days"][TODAY] | {"par": 0}}
    again = Tab(tab.store | {"chickenfoot:classic:stats": json.dumps(old)})
    assert f"({par})" in again.settle().text("par")


@pytest.mark.parametrize("way", ["start screen", "another game", "closing the tab"])
def test_a_par_is_not_lost_by_leaving_the_result(way):
    tab = Tab(storage_with(played_by("normal", daily(game="classic"))))
    assert tab.text("par") == "Working out par…"
    tab.act("home")
    if way == "another game":
        tab.tap("new-game")
    elif way == "closing the tab":
        tab = tab.reloaded().act("calendar", "classic")
    kept = [
        one.profile.stats("classic").days[TODAY].par
        for one in (tab.settle().reloaded(), Tab(dict(done())))
    ]
    assert kept[0] == kept[1] is not None


def test_a_challenge_from_a_zone_ahead_is_ones_own_daily_deal_played_early():
    tomorrow = "2026-03-15"
    link = links.write(daily(tomorrow, "classic"), Card("Ann", (50,), False))
    tab = Tab(storage_with(finished(daily(game="classic"))), link)
    assert "It counts as yours" in tab.text("dialog-invitation")
    begun = tab.act("close").step().match.id
    assert (
        Tab(dict(tab.store), today=tomorrow).act("game", "classic").act("daily").match.id == begun
    )
    tab.play_until("game-over")
    later = Tab(tab.store, today=tomorrow).act("game", "classic")
    day = later.profile.stats("classic").days[tomorrow]
    assert (day.helped, day.is_late) == (False, False)
    assert later.profile.stats("classic").daily.on(tomorrow) == 2


def test_a_streak_that_was_stored_too_short_is_mended_from_the_calendar():
    stats = json.loads(entries("ladder", 2)["chickenfoot:classic:stats"])
    day = stats["data"]["days"][TODAY]
    stats["data"]["days"] = {f"2026-03-{number}": day for number in (12, 13, 14)}
    stats["data"]["daily"] = {"last": TODAY, "days": 1, "best": 2}
    streak = Tab({"chickenfoot:classic:stats": json.dumps(stats)}).profile.stats("classic").daily
    assert (streak.on(TODAY), streak.best) == (3, 3)
