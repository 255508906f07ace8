"""Classic dominoes at the table."""

import json

import pytest

from chickenfoot import ClassicRules
from chickenfoot.app.table.pacing import Beat
from tests.app.saved import finished, match_of, new_match, storage_with
from tests.app.tab import Tab, text_of
from tests.games.tables import deal, play


def classic(*hands, moves="", draws="", settings=(), **rules):
    table = deal(*hands, draws=draws, first=None, kind=ClassicRules, **rules)
    return Tab.at(match_of(play(table, moves)), **{"view": "auto", **dict(settings)})


def texts(tab, kind):
    return [" ".join(text_of(node).split()) for node in tab.all(class_=kind)]


def race(tab):
    (label,) = tab.values("aria-label", class_="race")
    return label


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (1366, 650)])
def test_the_picture_is_the_default_and_the_list_is_a_key_away(size):
    tab = Tab(fragment="deal=a&game=classic").resize(*size)
    assert [tab.one(id="board")[1]["class"] for _ in range(3) if tab.press("v")] == [
        "list",
        "table",
        "list",
    ]
    assert tab.press("v").profile.settings["view"] == "auto"


def test_all_fives_shows_and_tells_the_sum_of_the_ends():
    tab = classic("5-5 0-5 3-5", "4-5 1-1 2-2", style="fives")
    assert tab.text("end-sum") == "Ends 0"
    tab = classic("5-5 0-5 3-5", "4-5 1-1 2-2", moves="5-5@0 4-5@1", style="fives")
    assert tab.text("end-sum") == "Ends 14 4+5+5"
    assert "The ends add up to 14: 4, 5 and 5." in tab.said
    assert (
        tab.tap("read").text("note")
        == "The ends take a 4 or a 5. The ends add up to 14: 4, 5 and 5."
    )


@pytest.mark.parametrize("view", ["table", "list"])
def test_the_lifted_tiles_scores_are_on_its_ends_unless_they_are_turned_off(view):
    hands, moves = ("5-5 4-5 1-5 0-0", "0-5 1-4 2-2 1-1"), "5-5@0 0-5@1 1-5@2 1-4@2"
    tab = classic(*hands, moves=moves, style="fives", settings={"view": view})
    assert (texts(tab, "flag scores"), "can score 5" in tab.text("hand-4-5")) == (["+5"], True)
    tab.tap("tile", "4-5")
    assert tab.text("line-2").startswith("End 2 takes a 4, fits, scores 5")
    assert tab.text("line-3").startswith("End 3 takes a 5, fits, scores nothing")
    # On the board, and again in the strip.
    assert texts(tab, "gain-tag") + texts(tab, "gain-tag nil") == ["+5", "+5", "+0", "+0"]
    assert "score" not in tab.choose(preview="off").text("game")
    assert not texts(tab, "gain-tag") + texts(tab, "flag scores")
    assert tab.text("end-sum") == "Ends 4 0+4"


def test_two_ends_that_take_one_number_are_told_apart():
    hands = "5-5 3-3 1-3 3-4", "3-5 2-2 4-5 0-5"
    tab = classic(*hands, moves="5-5@0 3-5@1 3-3@1 4-5@2 3-4@2 0-5@3", style="fives")
    assert tab.values("data-line", data_idle="") == ["4"]
    assert tab.press("h").settle().text("note").startswith("Play 1-3 next to the 3-")
    tab.tap("tile", "1-3")
    told = [tab.text(f"pick-{n}").partition(",")[0] for n in "12"]
    assert told == ["Play next to the 3-3", "Play next to the 3-4"]


def test_a_result_in_all_fives_accounts_for_all_of_the_winners_points():
    hands = "5-5 3-5 0-1", "0-5 2-5 4-4"
    tab = classic(*hands, moves="5-5@0 0-5@1 3-5@2 2-5@3", style="fives").tap("tile", "0-1")
    words = "You scored 10 in play, and 10 for the dots in the other hand, to the nearest five."
    assert words in tab.text("result-sheet")


def test_points_are_shown_as_they_are_won():
    tab = classic("5-5 3-5 0-0", "0-5 2-2 4-4", style="fives").tap("tile", "5-5")
    assert "You played 5-5 in the center. That scores 10." in tab.said
    assert (tab.effects["points"], tab.effects.pop("moment")) == ("+10", "cheer")
    assert race(tab) == "The race to 150: You 10, Dilly 0"
    assert "Scores 10!" in tab.beat().text("seat-1")
    assert "moment" not in tab.effects
    assert tab.one(id="end-sum", data_scored="")
    assert "1, so far 10 10 Total 10 10" in tab.act("scores").text("dialog-scores")


def test_one_tap_draws_tile_by_tile_until_one_fits():
    tab = classic("3-3 3-4 4-4", "6-6 0-0 1-1", draws="0-1 0-3 2-6", moves="6-6@0").tap("draw")
    assert "Your turn: drawing until a tile fits" in tab.text("status")
    assert tab.reply["timer"]["after"] == Beat.OWN
    drawn = [tab.effects["travel"]["tile"], *(tab.beat().effects["travel"]["tile"] for _ in "ab")]
    assert (drawn, tab.phase) == (["0-1", "0-3", "2-6"], "tile")
    assert tab.text("note") == "You drew 0-1 and 0-3, which did not fit, and then 2-6, which fits."
    assert "You drew three tiles and played 2-6 on a 6." in tab.tap("tile", "2-6").said


def test_a_computer_player_draws_tile_by_tile_too():
    tab = classic("6-6 0-0 1-1", "3-3 3-4 4-4", draws="0-1 0-3 2-6", moves="6-6@0")
    assert [tab.beat().history[-1] for _ in range(2)] == ["draw", "draw"]
    assert "drew 2" in tab.text("seat-1")
    assert tab.beat().beat().history[-2:] == ["draw", "2-6@1"]


def test_a_tap_on_an_end_takes_the_one_tile_that_it_can_mean():
    assert classic("6-6 0-0 1-1", "3-3 3-4 4-4").tap("line", "0").history == ["6-6@0"]
    tab = classic("6-6 1-6 1-5 2-5", "5-6 3-4 4-4 3-3", moves="6-6@0 5-6@1")
    assert tab.tap("line", "1").text("note") == "This end takes a 5. Pick a tile first."
    assert tab.tap("line", "2").values("data-tile", data_lifted="") == ["1-6"]
    assert tab.tap("line", "2").history[-1] == "1-6@2"


def test_either_empty_side_of_a_double_takes_the_tile():
    hands = "6-6 3-6 0-6 2-6", "5-6 2-5 4-4 1-1"
    tab = classic(*hands, moves="6-6@0 5-6@1 3-6@2 2-5@1", style="fives")
    assert tab.tap("tile", "2-6").tap("line", "4").history[-1] == "2-6@3"


@pytest.mark.parametrize(
    ("other", "count", "words"),
    [
        (
            "5-6 3-3 2-4",
            "opponents",
            "You had the fewest dots, and scored 12 for the dots in the other",
        ),
        ("5-6 3-3 2-4", "all", "You had the fewest dots, and scored 16 for all the dots left."),
        ("5-6 3-3 2-4", "difference", "and scored 8 for the difference in dots."),
        ("5-6 0-0 2-2", "all", "It is a tie for the fewest dots, so nobody wins the round."),
    ],
)
def test_a_blocked_round_says_who_scored_what(other, count, words):
    tab = classic("6-6 0-1 1-2", other, moves="6-6@0 5-6@1", style="block", count=count)
    assert words in tab.text("result-sheet")


def test_the_far_side_of_a_double_says_why_it_is_not_open():
    tab = classic("0-6 0-0 1-1", "6-6 3-4 4-4", moves="6-6@0").tap("line", "2")
    assert tab.text("note").endswith("It opens once the other side of the double has a tile.")
    assert tab.tap("tile", "1-1").text("note") == "1-1 does not fit: the ends take a 6."


def test_the_counter_lists_the_numbers_that_each_player_has_passed_on():
    hands = "6-6 1-4 0-0", "5-6 2-3 1-1", "4-6 3-3 0-1", "2-2 0-2 0-3"
    tab = classic(*hands, moves="6-6@0 5-6@1 4-6@2 pass", style="block", partners=True)
    assert not tab.all(id="passes")
    assert tab.choose(counter="on").text("passes") == "Passed on: Waddle 4 5"


def test_a_draw_is_forgotten_once_the_player_may_have_drawn_that_number():
    hands, draws = ("6-6 1-2 1-3", "3-3 3-4 4-4"), "2-6"
    tab = classic(*hands, draws=draws, moves="6-6@0 draw 2-6@1", settings={"counter": "on"})
    assert tab.text("passes") == "Passed or drew on: Dilly 6"
    hands, draws = ("6-6 2-5 5-6", "3-3 3-4 4-4"), "2-6 0-6 0-5"
    moves = "6-6@0 draw 2-6@1 5-6@2 draw draw 0-5@2"
    tab = classic(*hands, draws=draws, moves=moves, settings={"counter": "on"})
    assert tab.text("passes") == "Passed or drew on: Dilly 2 5"


@pytest.mark.parametrize("seats", ["pnnn", "nnnp", "pppp"])
def test_a_partner_sits_across_the_table(seats):
    tab = Tab(fragment=f"deal=a&game=classic&seats={seats}&partners=on").settle()
    seat = tab.match.game.round.turn
    shown = [node[1]["id"] for node in tab.all(class_="seat")]
    assert shown == [f"seat-{(seat + step) % 4}" for step in (1, 2, 3)]
    assert tab.values("id", data_partner="") == shown[1:2]
    assert not tab.all(id="boneyard")


def test_partners_score_as_a_side_and_the_result_says_for_what():
    hands = "6-6 4-5 1-5", "5-6 2-3 0-1", "4-6 3-3 0-0", "2-2 0-2 0-3"
    moves = "6-6@0 5-6@1 4-6@2 pass 4-5@2 pass pass pass"
    tab = classic(*hands, moves=moves, style="block", partners=True)
    tab.tap("tile", "1-5").tap("line", "1")
    sheet = tab.text("result-sheet")
    assert "You and Button scored 15 for the other side’s dots." in sheet
    assert "1 You and Button This round + 15 Total 15" in sheet
    assert "Round You and Button Dilly and Waddle 1 15 0" in tab.tap("more").text("dialog-more")
    assert tab.said[-1] == "Totals: You and Button 15 points, Dilly and Waddle 0 points."
    assert "You and Button: 15" in tab.tap("close").tap("review").settle().text("review")
    again = tab.act("try-again", "0/8").tap("tile", "1-5").tap("line", "1").text("result-sheet")
    assert "In the game: You and Button 15, Dilly and Waddle 0." in again


def test_the_best_total_is_the_highest():
    matches = [finished(new_match(str(seed), game="classic", target=50)) for seed in range(4)]
    text = Tab(storage_with(*matches)).act("stats").text()
    assert f"Best total {max(match.game.totals()[0] for match in matches)} " in text
    assert "Higher is better" in text


def test_a_setting_from_a_later_release_is_kept_for_it():
    stored = json.loads(Tab().choose(preview="off").store["chickenfoot:settings"])
    stored["data"]["options"]["language"] = "es"
    tab = Tab({"chickenfoot:settings": json.dumps(stored)}).choose(sort="points").reloaded()
    assert [tab.profile.settings[name] for name in ("preview", "sort", "language")] == [
        "off",
        "points",
        "es",
    ]
