"""The figures and words on screen are right."""

import re

import pytest

from chickenfoot import Rules
from chickenfoot.app.model.stats import Record
from chickenfoot.app.model.table import Seat, Table
from tests.app.saved import (
    company_match,
    finished,
    first_position,
    is_late,
    match_of,
    new_match,
)
from tests.app.tab import Tab, text_of, walk
from tests.games.foot import extremes
from tests.games.foot.tables import opened
from tests.games.tables import deal, play

LABEL = r"\bon the \w+ on (leg [1-6]|toe [1-6][abc]{1,3})\b"


@pytest.mark.parametrize(("points", "average"), [(2644, 331), (2348, 294), (2643, 330)])
def test_halves_round_up_in_the_stats(points, average):
    tab = Tab()
    tab.stats.tables[new_match().table.key] = Record(games=8, wins=1, points=points)
    assert f"Win rate 13% Best total none Average total {average} " in tab.tap("stats").text()


def test_wins_by_name_are_added_up_whatever_the_order_of_the_seats():
    tab, ann, bo = Tab(), Seat(None, "Ann"), Seat(None, "Bo")
    for seats, wins in (
        ((ann, bo, Seat("easy")), (("Ann", 2), ("Bo", 1))),
        ((Seat("easy"), bo, ann), (("ANN", 3),)),
    ):
        tab.stats.tables[Table(Rules(), seats).key] = Record(games=3, names=wins)
    assert "Games 6 Wins by name Name Wins ANN 5 Bo 1" in tab.tap("stats").text()


@pytest.mark.parametrize("view", ["list", "table"])
def test_hints_moves_and_reviews_use_labels_only_where_the_board_draws_them(view):
    tab = Tab.at(first_position(is_late), view=view)
    texts = [tab.press(key).settle().text("note") for key in "hl"]
    tab = Tab.at(company_match(), view=view).tap("reveal").play_until("handover")
    texts.append(tab.text("cover"))
    tab = Tab.at(finished(new_match(rounds=1)), view=view).tap("review").settle()
    position = tab.values("data-value", data_action="try-again")[0]
    texts += [tab.text("findings"), tab.tap("step", position).said[-1]]
    assert [bool(re.search(LABEL, text)) for text in texts] == [view == "list"] * 5


def test_the_table_view_names_the_number_that_a_tile_meets():
    table = play(opened("1-7 8-8 9-9", "7-11 0-6 0-8"), "1-7@1 7-11@1")
    tab = Tab.at(match_of(table), view="table")
    assert tab.press("l").said[-1] == "You played 1-7 on a 1. Dilly played 7-11 on a 7."


def test_a_hint_is_reworded_when_the_view_changes():
    tab = Tab.at(match_of(opened("4-7 8-8 9-9", "0-5 0-6 0-8"))).press("h").settle()
    assert tab.text("note").startswith("Play 4-7 on the 4 on leg 4:")
    assert tab.press("v").text("note").startswith("Play 4-7 on a 4:")


@pytest.mark.parametrize("view", ["list", "table"])
def test_the_empty_center_asks_for_its_double(view):
    table = deal("1-2 3-4 0-5", "1-3 2-4 0-1", top=6, opening="holder")
    tab = Tab.at(match_of(table), view=view)
    assert tab.text("line-0").endswith("NEED 6-6" if view == "list" else "6-6 6-6")
    assert "Your turn: you lack the 6-6, so draw" in tab.text("status")


def test_a_player_stuck_on_the_legs_or_a_foot_is_told_to_draw():
    legs = Tab.at(match_of(deal("1-2 3-4 0-5", "1-3 2-4 0-1")))
    assert "Your turn: no 12 for the legs, so draw" in legs.text("status")
    foot = Tab.at(match_of(play(opened("2-9 8-8 9-9", "1-1 0-6 0-7"), "2-9@2 1-1@1")))
    assert "Your turn: no 1 for the foot, so draw" in foot.text("status")
    assert foot.tap("tile", "8-8").text("note").endswith("Nothing fits, so draw.")


@pytest.mark.parametrize("way", ["skip", "setting"])
def test_every_tile_drawn_for_the_player_is_named_and_flagged(way):
    table = opened("8-9 9-9 8-8", "0-5 0-6 0-7", draws="7-7 6-6 7-8 5-5 7-9 5-6 1-7")
    tab = Tab.at(match_of(table)).tap("draw").settle()
    (tab.tap("skip") if way == "skip" else tab.choose(auto_draw="on")).settle()
    assert tab.text("note") == "You drew 7-8 and 7-9, which did not fit, and then 1-7, which fits."
    assert [tile for tile in tab.hand if "just drawn" in tab.text(f"hand-{tile}")] == [
        "7-9",
        "7-8",
        "1-7",
    ]
    assert not tab.tap("tile", "1-7").all(id="note")


def test_no_two_rows_have_the_same_label():
    table = extremes.deepest_label()
    tab = Tab.at(match_of(table))
    labels = [text_of(node) for node in walk(tab.one(id="board")) if _is_label(node)]
    assert len({*labels}) == len(table.lines)
    assert max(map(len, labels)) == 5


def _is_label(node):
    return node[1].get("class", "").startswith("label")


def test_the_place_that_is_spoken_of_lights_up_until_the_next_thing():
    tab = Tab.at(match_of(opened("4-7 1-2 9-9", "0-5 0-6 0-8"))).tap("line", "3")
    assert tab.values("data-line", data_meant="") == ["3"]
    assert tab.tap("tile", "1-2").values("data-line", data_meant="") == []
    assert tab.tap("line", "2").press("u").values("data-line", data_meant="") == ["2"]


def test_one_of_anything_is_singular():
    def deal(code):
        return new_match(code, opponents=2, top=6, legs=4, hand_size=3, rounds=3)

    tab = Tab.at(first_position(lambda game: game.totals()[1] == 1 == len(game.rounds), deal))
    texts = [tab.text()]
    while tab.phase != "game-over":
        texts.append(tab.step().text())
    texts += [*tab.said, tab.act("stats").text()]
    words = set(re.findall(r"(?<![\d-])1 ([a-z]+)", " ".join(texts)))
    assert {"pt", "point", "tile"} <= words
    assert {word for word in words if word.endswith("s")} <= {"fits"}


def test_a_deep_toe_is_not_called_by_its_legs_name():
    words = new_match().table.words
    assert [*map(words.name_line, ("1", "1ab", "1abca"))] == ["leg 1", "toe 1ab", "a toe of leg 1"]
