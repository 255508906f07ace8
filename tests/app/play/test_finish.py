"""One tap for the rest of a round in which nobody has a choice."""

import re

import pytest

from chickenfoot.app.table.pacing import HURRIED_MS, NOTICING_MS
from chickenfoot.app.table.referee import Referee
from chickenfoot.engine import PASS
from tests.app.saved import company_match, first_position, is_stuck, match_of, new_match
from tests.app.tab import Tab
from tests.app.taps import ENDED
from tests.games.tables import play
from tests.games.test_foregone import short_foot

TABLES = {
    "foot": {"rounds": 2},
    "train": {"game": "train", "opponents": 1, "top": 6},
    "classic": {"game": "classic", "opponents": 1},
}


def is_foregone(game):
    return game.round.is_foregone and is_stuck(game) and len(game.round.boneyard) > 2


def dead_foot(moves="0-1@1a draw pass", draws="4-4 2-3 1-5 0-2 0-3", first="0-1 5-5", **options):
    """Once the 0-1 is down, only the 1-5 is left for two toes."""
    return Tab.at(match_of(play(short_foot(first, "2-2 3-3", draws=draws), moves)), **options)


def by_hand(tab):
    while tab.phase not in ENDED:
        tab.step()
    return tab


@pytest.mark.parametrize("game", TABLES)
def test_the_tap_makes_the_same_moves_and_save_as_playing_on_by_hand(game):
    match = first_position(is_foregone, lambda code: new_match(code, **TABLES[game]))
    tapped, played = Tab.at(match), by_hand(Tab.at(match))
    assert re.match(r"(No .+ is|Too few .+ are) left, so nobody", tapped.text("status"))
    assert tapped.tap("finish").phase == played.phase
    assert tapped.match.sight(0).seen == played.match.sight(0).seen
    assert tapped.match.game.totals() == played.match.game.totals()
    assert tapped.reloaded().history == played.history


def test_it_says_why_and_then_what_was_played_and_drawn():
    tab = dead_foot()
    assert "Too few 1s are left, so nobody has a choice" in tab.text("status")
    assert "This foot cannot be finished: only one 1 is not on the board." in tab.text("note")
    assert tab.said[-1] == "Your turn: finish the round, or make your move."
    tab.said.clear()
    held = {*tab.hand}
    yours = ", ".join(str(tile) for tile in tab.match.game.round.boneyard[::2])
    drew = "To finish the round, you drew {} and {}.".format(*yours.rsplit(", ", 1))
    assert tab.tap("finish").said[:3] == [
        "Dilly drew and played 1-5 on the 1 on toe 1b.",
        drew,
        "Dilly drew 7 tiles in all.",
    ]
    assert {*map(str, tab.match.game.round.hands[0])} == held | {*yours.split(", ")}
    assert drew in tab.text("result-sheet")


def test_with_no_tile_left_for_the_foot_the_headline_names_its_number():
    tab = dead_foot("0-1@1a draw 1-5@1b", draws="1-5")
    assert "No 1 is left, so nobody can play" in tab.text("status")


@pytest.mark.parametrize("key", ["Enter", "k"])
def test_a_key_finishes_on_the_persons_turn_and_between_turns(key):
    assert dead_foot().press(key).phase in ENDED
    assert dead_foot("0-1@1a").press(key).phase in ENDED


def test_it_is_announced_once_as_it_comes_and_outlasts_the_moves_that_go_by():
    tab = dead_foot("")
    assert not tab.all(data_action="finish")
    assert tab.act("finish").phase == "tile"
    stamp = tab.tap("tile", "0-1").stamp
    assert tab.said[-1] == "You can finish the round now."
    assert tab.settle().tap("draw").said.count("You can finish the round now.") == 1
    assert tab.tap("finish", stamp=stamp).phase in ENDED


def test_the_table_waits_at_the_offer_although_the_setting_draws_for_the_person():
    tab = dead_foot("0-1@1a", auto_draw="on").settle()
    assert (tab.phase, len(tab.all(data_action="finish"))) == ("stuck", 1)


def test_skip_ahead_stops_at_the_offer():
    def skips_into_it(game):
        played = game.round
        if not is_stuck(game) or played.is_foregone or dict(played.history).get(0) is not PASS:
            return False
        after = play(played.rewound(len(played.history)), "draw")
        if after.legal_moves() != (PASS,):
            return False
        after.play(play(after, "pass").legal_moves()[0])
        return after.is_foregone and len(after.boneyard) > 2

    def small(code):
        return new_match(code, opponents=1, top=6, legs=4, hand_size=5)

    tab = Tab.at(first_position(skips_into_it, small))
    assert (tab.press("k").settle().phase, len(tab.all(data_action="finish"))) == ("stuck", 1)
    assert tab.tap("draw").reply["timer"]["after"] > HURRIED_MS


def test_a_run_of_taps_on_draw_stops_at_the_offer():
    tab = dead_foot("", "4-4 2-3", "0-0 5-5").tap("draw").settle()
    assert tab.tap("finish", gap=500).phase == "stuck"
    assert tab.tap("finish", gap=1000).phase in ENDED


def test_it_is_not_offered_when_the_round_will_end_before_the_person_draws_again():
    tab = dead_foot()
    while len(tab.match.game.round.boneyard) > 1:
        assert tab.all(data_action="finish")
        tab.step()
    assert (tab.phase, tab.all(data_action="finish")) == ("wait", [])


def test_an_onlooker_is_offered_the_same_wherever_the_last_tile_is():
    def watched(first, second, draws):
        match = match_of(play(short_foot(first, second, draws=draws), "0-1@1a"))
        return Referee(match).sight(None, (0,))._replace(stamp="")

    in_the_boneyard = watched("0-1 5-5", "2-2 3-3", "1-5")
    assert in_the_boneyard.may_finish
    assert watched("0-1 1-5", "2-2 3-3", "") == watched("0-1 5-5", "2-2 1-5", "") == in_the_boneyard


def test_the_last_tile_for_the_foot_can_put_its_holder_out():
    tab = dead_foot("0-1@1a draw pass", "4-4", "0-1 1-5")
    assert (tab.phase, tab.values("data-tile", data_playable="")) == ("tile", ["1-5"])
    assert "You won the round" in tab.tap("finish").text("status")


def test_undo_goes_back_from_a_finished_round_as_from_any_other():
    match = first_position(is_foregone)
    tapped, played = Tab.at(match).tap("finish"), by_hand(Tab.at(match))
    assert tapped.act("undo").history == played.act("undo").history
    assert (tapped.phase, tapped.all(data_action="finish")) == ("tile", [])
    assert "To finish" not in by_hand(tapped).text("result-sheet")


def test_in_company_it_stands_while_hidden_hands_draw_and_each_seats_draws_are_told():
    def is_there(game):
        hands = game.round.hands
        is_out_of_hands = is_foregone(game) and not any(
            line.end in tile for line in game.round.watch().waiting() for h in hands for tile in h
        )
        return is_out_of_hands and len(game.round.boneyard) > 6

    tab = Tab.at(first_position(is_there, lambda code: company_match(code, rounds=2)))
    assert (tab.phase, tab.hand) == ("wait", [])
    assert tab.reply["timer"]["after"] == NOTICING_MS["normal"]
    assert tab.beat().tap("finish").phase in ENDED
    told = [said for said in tab.said if said.endswith("in all.")]
    assert [said.split()[0] for said in told] == [*tab.match.table.names()]
