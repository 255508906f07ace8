"""Mexican Train's rows, markers and words."""

import pytest

from chickenfoot import TrainRules
from tests.app.saved import company_match, match_of, new_match
from tests.app.tab import Tab, walk
from tests.games.tables import deal, play
from tests.games.train import extremes
from tests.games.train.test_doubles import two_open

HANDS = ("1-2 2-2 4-5 7-12", "2-12 3-4 5-6 6-6", "0-1 0-3 0-4 0-5")


def train(moves="", hands=HANDS, **options):
    table = deal(*hands, kind=TrainRules, draws="9-9 8-8", **options)
    return Tab.at(match_of(play(table, moves))).resize(390, 844)


def signs(tab, label):
    (holder,) = tab.all(id=f"plate-{label}") or tab.all(id=f"line-{label}")
    classes = [node[1].get("class", "") for node in walk(holder)]
    return [name for name in classes if name in ("engine", "padlock")]


def test_ones_own_train_is_first_then_the_public_one_then_the_rest_in_turn():
    tab = Tab.at(company_match(game="train", computers=2)).tap("reveal")
    assert tab.values("data-line") == ["1", "m", "2", "3", "4"]
    assert tab.play_until("handover").values("data-line") == ["2", "m", "3", "4", "1"]
    tab.tap("reveal").play_until("line")
    assert tab.values("data-line", data_target="") == ["2", "m"]
    assert tab.press("1").history[-1].endswith("@2")


@pytest.mark.parametrize("view", ["list", "table"])
def test_an_engine_opens_a_train_and_a_padlock_says_why_another_is_closed(view):
    tab = train("7-12@1 2-12@2 draw pass").choose(view=view)
    assert [signs(tab, label) for label in "1m23"] == [[], [], ["padlock"], ["engine"]]
    assert tab.values("data-line", data_closed="") == ["2"]
    assert tab.tap("line", "2").text("note") == (
        "Dilly’s train, ends in 2. It has no marker, so only Dilly may play there."
    )
    assert (
        tab.tap("tile", "1-2")
        .text("note")
        .startswith("1-2 matches only Dilly’s train, which has no marker.")
    )


def test_the_open_ends_are_read_out_as_open_or_closed():
    tab = train("7-12@1 2-12@2 draw pass")
    assert tab.press("e").said[-1] == (
        "Open: Your train, ends in 7. Button’s train, with a marker, ends in 12. "
        "The Mexican Train, ends in 12. Closed: Dilly’s train, ends in 2."
    )
    assert "Dilly played 2-12 on their own train." in tab.press("l").said[-1]


def test_an_open_double_shows_where_it_is_and_who_must_cover_it():
    hands = ("2-12 2-2 4-5 7-12", *HANDS[2:], "0-12 3-4 5-6 6-6")
    tab = train("2-12@1 draw pass 0-12@3 2-2@1 draw pass", hands)
    assert "Dilly’s turn: cover the 2-2 on your train" in tab.text("status")
    assert "Dilly must cover it" in tab.text("line-1")
    assert "bird duck plume-0" in [node[1].get("class") for node in walk(tab.one(id="line-1"))]
    assert tab.values("data-line", data_closed="") == ["m", "2", "3"]
    assert "waits until the double is covered" in tab.text("line-m")


@pytest.mark.parametrize("first_turn", ["one", "chain"])
def test_the_trains_shown_as_open_are_those_that_the_engine_opens(first_turn):
    tab = Tab.at(new_match(game="train", top=9, first_turn=first_turn, rounds=2))
    while tab.step().phase != "game-over":
        if tab.phase in ("tile", "stuck"):
            opened = {line.label for line in tab.match.game.round._board.open_lines(0)}
            assert {*tab.values("data-line")} - {*tab.values("data-line", data_closed="")} == opened


def test_on_a_phone_the_rows_stand_in_for_the_seats():
    tab = train()
    assert (tab.all(id="seats"), len(tab.all(id="seat-1"))) == ([], 1)
    assert "Dilly: 4 tiles, 0 points" in tab.text("line-2")
    for shown in (tab.resize(1366, 650), tab.resize(390, 844).tap("view")):
        assert (len(shown.all(id="seats")), len(shown.all(id="seat-1"))) == (1, 1)


def test_the_buttons_by_the_hand_name_the_trains_that_a_tile_fits():
    tab = train().tap("tile", "7-12")
    assert (
        tab.said[-1]
        == "Your turn: pick a train for 7-12. It fits your train and the Mexican Train."
    )
    assert (tab.text("pick-1").split()[0], tab.text("pick-m").split()[0]) == ("Mine:", "Mexican")


def test_the_picture_has_every_tile_of_a_train_of_72():
    table = extremes.longest_train()
    tab = Tab.at(match_of(table), view="table")
    shown = {node[1].get("data-tile") for node in walk(tab.one(id="board"))} - {None}
    assert shown == set(map(str, table.watch().played()))


def test_a_first_game_has_tips_on_trains_markers_doubles_and_planning():
    tab = Tab(fragment="deal=tips&game=train&first_turn=chain&rounds=2").play_until("game-over")
    names = {"chain", "trains", "marker", "double", "plan", "draw"}
    assert {f"train:{name}" for name in names} <= set(tab.profile.settings.seen)


def test_help_and_the_list_of_keys_teach_planning_only_where_it_is_used():
    for tab, is_taught in ((train(), True), (Tab.at(new_match()), False)):
        assert ("Planning a run" in tab.act("help").text("dialog-help")) == is_taught
        assert ("longest run" in tab.act("keys").text("dialog-keys")) == is_taught


def test_several_open_doubles_show_their_order_in_every_view():
    match = match_of(play(two_open(), "draw pass"))
    for view in ("list", "table"):
        tab = Tab.at(match, view=view)
        assert "needs a 2, first to be covered" in tab.text("line-m")
        assert "needs a 1, second to be covered. An older double comes first." in tab.text("line-1")
        assert [node[2] for node in tab.all(**{"class": "due"})].count(["2nd"]) == 2
