import json

import pytest

from chickenfoot import Rules
from chickenfoot.app.kit import codec
from chickenfoot.app.model.stats import PastGame, Result, Stats
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.app.storage import backup, document, saves
from chickenfoot.app.storage.profile import Profile
from tests.app.saved import (
    TODAY,
    finished,
    first_position,
    has_line_choice,
    most_fitting,
    new_match,
    one_move_from_the_end,
    storage_with,
)
from tests.app.tab import Tab

GAME, STATS, SETTINGS = (f"chickenfoot:{part}" for part in ("solo", "stats", "settings"))


def full_store():
    """One game counted, another in progress, and a setting changed."""
    return storage_with(finished(new_match("old", rounds=1)), new_match(), faces="numbers")


def test_a_reload_at_every_step_of_a_game_comes_back_to_the_same_view():
    tab = Tab.at(new_match(opponents=1, rounds=2, top=6, hand_size=5))
    while tab.phase != "game-over":
        if tab.step().phase != "line":
            assert tab.reloaded().view["root"] == tab.view["root"]
    assert tab.reloaded().stats.games == 1


def test_a_reload_puts_a_lifted_tile_back():
    match = first_position(has_line_choice)
    tab = Tab.at(match).tap("tile", most_fitting(match))
    assert (tab.phase, tab.kept["phase"], tab.reloaded().phase) == ("line", "tile", "tile")


@pytest.mark.parametrize(("writes", "phase"), [(0, "tile"), (2, "tile"), (3, "game-over")])
def test_a_finished_game_and_its_result_are_stored_together_or_not_at_all(writes, phase):
    """This one earns a trophy too."""
    tab = Tab.at(one_move_from_the_end())
    tab.room = writes
    again = tab.step().reloaded()
    assert (again.phase, STATS in tab.store) == (phase, phase == "game-over")
    assert again.play_until("game-over").reloaded().stats.games == 1


def test_a_finished_game_that_the_record_lacks_is_counted_at_the_next_start():
    store = storage_with(finished(new_match(rounds=1)))
    del store[STATS]
    assert Tab(store).reloaded().reloaded().stats.games == 1


def test_play_goes_on_when_storage_is_full_and_saving_resumes_with_nothing_lost():
    tab = Tab.at(one_move_from_the_end())
    tab.room = 0
    assert "Not being saved" in tab.step().tap("new-game").alert
    tab.room = None
    assert tab.step().alert == ""
    again = tab.reloaded()
    assert (again.match.id, again.stats.games) == (tab.match.id, 1)


def test_a_game_begun_while_storage_was_denied_sets_the_stored_one_aside():
    store = full_store()
    older = store[GAME]
    tab = Tab({}, room=0, store=None)
    assert "Not being saved" in tab.alert
    tab.tap("new-game")
    tab.store, tab.room = store, None
    tab.step()
    assert older in store.values()
    again = tab.reloaded()
    assert (again.match.id, again.stats.games) == (tab.match.id, 1)


def test_a_new_worker_takes_up_what_the_dead_one_could_not_save():
    tab = Tab.at(new_match())
    tab.room = 0
    tab.step()
    assert Tab(tab.store, unsaved=tab.unsaved, room=0).history == tab.history != []


def illegal_move(text):
    stored = json.loads(text)
    stored["data"]["moves"] = ["0-1@3"]
    return json.dumps(stored)


DAMAGE = {
    "cut short": lambda text: text[: len(text) // 2],
    "empty": lambda text: "",
    "wrong type": lambda text: '{"version":1,"data":[]}',
    "version 0": lambda text: text.replace('"version":6', '"version":0'),
    "no version": lambda text: text.replace('"version"', '"v"'),
    "deep nesting": lambda text: '{"version":1,"data":' + "[" * 100_000,
}


@pytest.mark.parametrize(
    ("key", "damage"),
    [(key, damage) for key in (GAME, STATS, SETTINGS) for damage in DAMAGE.values()]
    + [(GAME, illegal_move)],
)
def test_a_damaged_part_is_set_aside_intact_and_the_others_survive(key, damage):
    store = full_store()
    store[key] = damaged = damage(store[key])
    others = {name: text for name, text in store.items() if name not in (key, SETTINGS)}
    tab = Tab(store)
    assert "is damaged" in tab.alert
    assert others.items() <= store.items()
    assert (tab.profile.settings["faces"] == "numbers") == (key != SETTINGS)
    again = tab.reloaded()
    assert again.alert == ""
    assert [text for name, text in store.items() if "set-aside" in name] == [damaged]
    exported = again.act("backup").tap("export-set-aside").effects["download"]["text"]
    assert list(json.loads(exported).values()) == [damaged]


def test_a_damaged_game_is_not_overwritten_until_its_copy_is_stored():
    store = {GAME: "{broken"}
    Tab(store, room=0).tap("new-game")
    assert store == {GAME: "{broken"}


@pytest.mark.parametrize("key", [GAME, STATS, SETTINGS])
def test_data_from_a_newer_version_is_left_untouched(key):
    store = {key: '{"version":99,"data":"?"}'}
    tab = Tab(store, "deal=a&rounds=1&level=easy")
    assert "newer version" in tab.alert
    tab.play_until("game-over")
    assert store[key] == '{"version":99,"data":"?"}'
    assert len(store) == 3


def test_an_older_tab_never_overwrites_newer_progress():
    newer = Tab.at(new_match())
    older = newer.reloaded()
    newer.step().settle().step()
    progress = newer.store[GAME]
    assert older.step().history == newer.history
    assert newer.store[GAME] == progress
    assert "another tab" in older.text("messages")


def test_a_tab_that_follows_another_leaves_it_the_computers_moves():
    leader = Tab.at(new_match())
    follower = leader.reloaded()
    leader.step()
    assert follower.sync().reply["timer"]["after"] > 3 * leader.reply["timer"]["after"]


def test_a_move_in_another_tab_leaves_an_open_dialog_open():
    leader = Tab.at(new_match())
    follower = leader.reloaded().act("help")
    leader.step()
    assert follower.sync().all(id="dialog-help")


def test_the_same_game_finished_in_two_tabs_counts_once():
    one = Tab.at(one_move_from_the_end())
    other = one.reloaded()
    one.step()
    assert other.step().phase == "game-over"
    assert other.reloaded().stats.games == 1


def test_different_games_finished_in_two_tabs_both_count():
    solo = Tab.at(one_move_from_the_end())
    solo.reloaded().act("home").act("daily").play_until("game-over")
    assert solo.step().reloaded().stats.games == 2


def test_a_result_is_kept_when_another_tab_has_replaced_its_game():
    old = Tab.at(one_move_from_the_end())
    new = old.reloaded().act("new-game").tap("confirm")
    again = old.step().reloaded()
    assert (again.match.id, again.stats.games) == (new.match.id, 1)


def test_an_ending_that_another_tab_has_undone_is_not_counted():
    stale = Tab.at(one_move_from_the_end())
    stale.reloaded().press("u")
    assert stale.step().phase != "game-over"
    assert stale.stats.games == stale.reloaded().stats.games == 0


def test_storage_cleared_during_play_is_filled_again_at_the_next_move():
    tab = Tab(full_store())
    tab.store.clear()
    assert tab.sync().store == {}
    again = tab.step().reloaded()
    assert (again.history, again.stats.games) == (tab.history, 1)


def test_persistent_storage_is_asked_for_once_with_the_first_result_to_explain_it():
    tab = Tab(fragment="deal=a&rounds=2&level=easy")
    while tab.phase != "round-over":
        assert "persist" not in tab.effects
        tab.step()
    assert tab.effects.pop("persist")
    assert "keep this site’s data" in tab.text("result-sheet")
    assert "persist" not in tab.play_until("game-over").effects


def test_clearing_the_record_asks_offers_a_backup_and_does_not_recount_the_last_game():
    tab = Tab.at(finished(new_match(rounds=1))).act("stats").tap("clear-stats")
    exported = json.loads(tab.tap("export").effects["download"]["text"])
    assert exported["parts"]["stats"]["data"]["tables"]
    assert tab.reloaded().stats.games == 1
    assert tab.tap("confirm").reloaded().stats.games == 0


def test_the_figures_of_different_tables_are_never_mixed():
    easy = [finished(new_match(str(seed), opponents=1, rounds=1)) for seed in range(16)]
    tab = Tab(storage_with(*easy, finished(new_match(level="normal", rounds=1)))).act("stats")
    assert "Games 1 " in tab.text()
    totals = [match.game.totals()[0] for match in easy]
    wins = sum(0 in match.game.winners() for match in easy)
    assert 0 < wins < 16
    assert (
        f"Games 16 Wins {wins} Win rate {wins / 16:.0%} Best total {min(totals)} "
        f"Average total {sum(totals) / 16:.0f}"
    ) in tab.act("stats-table", f"table={easy[0].table.key}").text()


@pytest.mark.parametrize("tables", [1, 5000])
def test_ten_thousand_games_fit_in_a_megabyte_with_exact_figures(tables):
    match, stats = finished(new_match()), Stats()
    past = PastGame(TODAY, match.table.key, Result.of(match), codec.write(saves.SavedMatch, match))
    for number in range(10_000):
        kind = number % tables
        levels = (("easy", "normal", "expert")[kind // 3**place % 3] for place in range(7))
        match.table = Table(Rules(hand_size=3 + kind // 3**7), (Seat(), *map(Seat, levels)))
        match.id = f"{number:010}"
        stats.count(match, past)
    text = document.dump(codec.write(Stats, stats))
    assert len(text.encode("utf-16")) < 1_000_000
    profile = Profile()
    profile.parts["stats"] = stats
    exported = backup.write(profile).encode("utf-16")
    assert backup.read(exported, len(exported)).holdings.games_counted == 10_000
    rows = codec.read(Stats, json.loads(text)).tables.values()
    assert len(rows) == tables
    assert sum(record.points for record in rows) == 10_000 * match.game.totals()[0]
