import re

from chickenfoot import create_bot
from chickenfoot.app.kit import slices
from tests.app.saved import (
    finished,
    first_position,
    is_late,
    match_of,
    most_fitting,
    new_match,
    play_until,
)
from tests.app.tab import Tab
from tests.games.foot.tables import opened


def choosing():
    return Tab.at(match_of(opened("1-7 2-9 8-8 9-9", "3-5 0-6 0-8 0-0", draws="6-6 5-5")))


def test_a_hint_marks_experts_tile_and_line_gives_a_reason_and_counts_as_help():
    match = first_position(is_late)
    best = create_bot("expert").choose(match.game.round.observe(0))
    tab = Tab.at(match).press("h").settle()
    assert tab.values("data-tile", data_hint="") == [str(best.tile)]
    assert tab.values("data-line", data_hint="") == [best.line]
    assert f"Play {best.tile} on the 7 on toe {best.line}: it " in tab.text("note")
    assert tab.reloaded().match.helped
    tab.press("Enter")
    assert (tab.press("Enter") if tab.phase == "line" else tab).history[-1] == str(best)


def test_taking_back_a_slip_before_anyone_else_has_moved_is_not_help():
    tab = choosing().tap("tile", "1-7").press("u")
    assert (len(tab.history), tab.phase, tab.match.helped) == (4, "tile", False)


def test_undo_after_an_opponent_has_moved_is_help_and_is_saved():
    tab = choosing().tap("tile", "1-7").settle().tap("undo").reloaded()
    assert (len(tab.history), tab.match.helped) == (4, True)


def test_undo_passes_over_forced_moves_and_stops_at_the_start_of_the_round():
    tab = choosing().tap("tile", "1-7").settle().tap("tile", "2-9").settle()
    assert len(tab.press("u").history) == 4
    assert tab.press("u").history == []
    assert tab.press("u").said[-1] == "There is nothing to undo."


def test_a_helped_game_is_counted_and_sets_no_best_total():
    tab = choosing().press("h").settle().play_until("game-over")
    (record,) = tab.stats.tables.values()
    assert (record.games, record.helped, record.best) == (1, 1, None)
    assert tab.press("u").phase == "game-over"


def test_the_counter_shows_unseen_tiles_and_doubles_still_out():
    text = choosing().choose(counter="on").text("counter")
    assert "9 : unseen 11 10" in text
    assert "12 : unseen 8 Unseen" in text
    assert "7 : unseen 12 * , double still out" in text


def test_after_a_round_the_whole_deal_can_be_seen_and_played_again():
    match = play_until(new_match(rounds=2), lambda game: game.round.is_over)
    dealt = match.game.round.deal
    tab = Tab.at(match).tap("more").tap("deal")
    assert set(map(str, dealt.tiles)) <= set(tab.values("aria-label", role="img"))
    tab.tap("close").tap("more").tap("replay-round").tap("confirm")
    assert set(tab.hand) == set(map(str, dealt.hands[0]))
    assert tab.match.helped
    assert not tab.act("deal").all(id="dialog-deal")


def test_replaying_a_finished_game_deals_the_same_tiles_and_is_helped():
    match = finished(new_match(rounds=1))
    tab = Tab.at(match).tap("more").tap("replay-game")
    assert (tab.match.game.shuffles, tab.match.helped, tab.history) == (
        match.game.shuffles,
        True,
        [],
    )


def test_a_review_shows_progress_and_can_be_left_at_any_moment():
    tab = Tab.at(finished(new_match(rounds=4))).tap("review").send("work")
    assert "going over your choices" in tab.text("findings")
    assert tab.tap("leave-review").phase == "game-over"
    assert not tab.reply["hasWork"]


def test_a_costly_choice_can_be_shown_and_tried_again_without_touching_the_game():
    tab = Tab.at(finished(new_match(rounds=1))).tap("review").settle()
    stored = dict(tab.store)
    position = tab.values("data-value", data_action="try-again")[0]
    assert re.search(r"Better was .*, by about \d+ points", tab.tap("step", position).text("moves"))
    tab.act("try-again", position)
    assert (tab.phase, len(tab.history)) == ("tile", int(position.split("/")[1]))
    assert "Practice is not counted" in tab.play_until("round-over").text("result-sheet")
    assert "Your main lesson" in tab.tap("review").text("findings")
    assert tab.tap("leave-review").phase == "game-over"
    assert tab.store == stored


def test_stepping_goes_through_every_move_of_a_past_game():
    match = finished(new_match(rounds=1))
    tab = Tab.at(match).act("home").tap("stats").tap("review-past").settle()
    tab.said.clear()
    for _ in match.game.round.history:
        tab.tap("step", "on")
    assert tab.said[-2].startswith(f"Move {len(tab.said)} of {len(tab.said)}:")
    assert any("forced, so it is not graded" in said for said in tab.said)
    assert "You played" in tab.tap("step", "own-back").said[-1]
    assert tab.tap("leave-review").all(id="stats")


def test_a_slip_is_taken_back_even_when_it_was_the_only_play():
    tab = Tab.at(match_of(opened("1-7 8-8 9-9", "0-6 0-8 0-0"))).tap("tile", "1-7").press("u")
    assert (len(tab.history), tab.match.helped) == (4, False)


def test_undo_says_what_it_took_back():
    assert (
        choosing().tap("tile", "1-7").press("u").text("note")
        == "Undone: your 1-7 on the 1 on leg 1."
    )
    tab = choosing().tap("tile", "1-7").settle().press("v").press("u")
    assert tab.text("note").startswith("Undone: your 1-7 on a 1, and 1 tile played after it. This")


def test_undo_in_practice_stops_at_the_practised_position():
    tab = Tab.at(finished(new_match(rounds=1))).tap("review").settle()
    tab.act("try-again", tab.values("data-value", data_action="try-again")[0])
    start = tab.history
    assert tab.press("u").said[-1] == "There is nothing to undo."
    while len(tab.history) < len(start) + 9:
        tab.step()
    for _ in range(9):
        tab.press("u")
    assert tab.history == start != []


def test_a_hint_that_is_still_being_worked_out_leaves_a_lifted_tile_alone(monkeypatch):
    monkeypatch.setattr(slices, "SLICE_SECONDS", 0)
    match = first_position(is_late)
    tile = most_fitting(match)
    tab = Tab.at(match).press("h").tap("tile", tile).settle()
    assert tab.values("data-tile", data_lifted="") == [str(tile)]
    assert not tab.all(data_hint="")


def test_a_deal_that_was_begun_and_abandoned_is_helped_when_it_comes_back():
    tab = Tab(fragment="deal=again&level=easy").step().act("new-game").tap("confirm")
    assert not tab.match.helped
    again = Tab(tab.store, "deal=again&level=easy").tap("confirm")
    assert (again.match.game.code, again.match.helped) == ("again", True)


def test_the_findings_are_drawn_wherever_the_last_slice_ends(monkeypatch):
    monkeypatch.setattr(slices, "SLICE_SECONDS", 0)
    tab = Tab.at(finished(new_match(rounds=1))).tap("review").settle()
    assert "real choices" in tab.text("findings")
