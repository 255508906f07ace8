"""Several tabs on one store."""

import json

import pytest

from tests.app.saved import finished, new_match, one_move_from_the_end, storage_with
from tests.app.tab import Tab

GAME = "chickenfoot:solo"
SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/604.1"
CHROME = "Mozilla/5.0 (X11) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0 Safari/537.36"


def test_a_move_that_loses_to_another_tabs_is_never_told():
    behind = Tab.at(new_match())
    *_, lost = behind.values("data-tile", data_playable="")
    behind.another().step()
    behind.said.clear()
    behind.tap("tile", lost)
    assert lost in behind.hand
    assert behind.said == ["This game was changed in another tab, and this one has caught up."]
    assert not {"travel", "sound"} & behind.effects.keys()


def test_a_move_is_told_once_when_only_the_settings_were_in_conflict():
    tab = Tab.at(new_match(), place="start").tap("continue")
    tab.another().act("home")
    tab.sync().another().choose(size="large")
    tab.step()
    assert sum(said.startswith("You played") for said in tab.said) == 1
    assert tab.another().tap("continue").history == tab.history != []


def test_when_two_writes_cross_both_tabs_follow_the_later_and_no_result_is_lost():
    one = Tab.at(one_move_from_the_end())
    other = Tab(dict(one.store)).act("home").act("daily").play_until("game-over")
    one.step()
    one.store |= {key: text for key, text in other.store.items() if key != GAME}
    assert one.sync().another().stats.games == 2


@pytest.mark.parametrize("has_heard", [True, False])
def test_a_new_game_is_not_confirmed_over_one_that_another_tab_began(has_heard):
    asking = Tab.at(new_match()).act("home").tap("new-game")
    other = asking.another().act("daily").act("home").tap("new-game").tap("confirm").step()
    (asking.sync() if has_heard else asking).tap("confirm")
    assert "nother tab" in asking.text("messages")
    assert json.loads(asking.store[GAME])["data"]["id"] == other.match.id


def test_the_question_asked_again_can_be_confirmed_but_not_by_a_double_tap():
    asking = Tab.at(new_match()).act("home").tap("new-game")
    other = asking.another().tap("continue").step()
    assert asking.sync().tap("confirm").tap("confirm", gap=200).phase == "menu"
    assert asking.tap("confirm").match.id != other.match.id


@pytest.mark.parametrize("action", ["import", "clear-stats"])
def test_no_question_destroys_a_result_that_came_after_it_was_asked(action):
    store = storage_with(finished(new_match("old", rounds=1)), one_move_from_the_end())
    asking = Tab(store).act("stats")
    backup = asking.act("export").effects["download"]["text"].encode()
    asking.import_file(backup) if action == "import" else asking.tap(action)
    asking.another().step()
    assert "2 games" in asking.sync().tap("confirm").text("dialog-question")
    assert asking.another().stats.games == 2


def test_a_tab_comes_back_to_its_own_game_wherever_another_has_gone():
    tab = Tab(fragment="deal=a&rounds=1&level=easy&view=list").play_until("game-over").press("v")
    tab.another().act("home").tap("stats")
    again = tab.reloaded()
    assert (again.phase, again.profile.settings["view"]) == ("game-over", "table")
    tab = Tab.at(finished(new_match(rounds=1)))
    tab.another().act("home").act("daily")
    assert tab.reloaded().phase == "game-over"


def test_a_review_is_not_left_for_another_tabs_game_unsaid_or_under_the_old_link():
    tab = Tab(fragment="deal=a&rounds=1&level=easy").play_until("game-over").tap("review")
    other = tab.another().act("home").tap("new-game").step()
    tab.sync().tap("leave-review")
    assert (tab.match.id, tab.fragment) == (other.match.id, "")
    assert "changed in another tab" in tab.text("messages")
    assert tab.another().stats.games == 1


def test_a_new_tab_opens_on_the_game_that_was_last_played_in():
    tab = Tab.at(new_match())
    tab.another().act("home")
    assert tab.sync().step().another().history == tab.history != []


def test_the_last_result_can_be_reached_from_stats():
    tab = Tab.at(finished(new_match(rounds=1))).act("home").reloaded()
    assert not tab.all(data_action="continue")
    assert tab.tap("stats").tap("last-result").phase == "game-over"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("backed_up", ["nothing", "a finished game", "the same game, unfinished"])
def test_an_import_that_reaches_another_tab_part_by_part_counts_nothing_again(backed_up, order):
    watching = Tab.at(one_move_from_the_end())
    source = {"nothing": Tab(), "a finished game": Tab.at(finished(new_match("other", rounds=1)))}
    source = source.get(backed_up, watching)
    backup, games = source.act("export").effects["download"]["text"].encode(), source.stats.games
    seen = dict(watching.step().store)
    watching.another().import_file(backup).tap("confirm")
    for key in sorted(watching.store)[::order]:
        seen[key] = watching.store[key]
        watching.send("storage", store=seen)
    assert (watching.stats.games, watching.another().stats.games) == (games, games)


@pytest.mark.parametrize(
    ("agent", "is_installed", "warnings"),
    [(SAFARI, False, [True, False]), (SAFARI, True, [False] * 2), (CHROME, False, [False] * 2)],
)
def test_safari_alone_is_warned_of_erasure_once(agent, is_installed, warnings):
    tab = Tab(storage_with(new_match(rounds=2)), agent=agent, isInstalled=is_installed)
    first = tab.play_until("round-over").text("result-sheet")
    last = tab.choose(tips="on").play_until("game-over").text("result-sheet")
    assert ["Add to Home Screen" in text for text in (first, last)] == warnings
    assert ("Safari erases" in tab.act("backup").text()) == warnings[0]
