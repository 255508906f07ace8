"""How the screen is shared out. tests/browser/test_fit.py measures the same in the page."""

from itertools import groupby, product

import pytest

from chickenfoot import Rules, games
from chickenfoot.app.board.branches import branches
from chickenfoot.app.board.display import Display
from chickenfoot.app.board.space import share
from chickenfoot.app.model.room import Room
from chickenfoot.app.model.settings import Settings
from chickenfoot.app.model.table import Table
from chickenfoot.app.play.views.fitting import divide, fit
from tests.app.saved import first_position, is_late, match_of, most_fitting, new_match
from tests.app.tab import Tab
from tests.games.foot.tables import opened

WHOLE = {(390, 844): 30, (320, 568): 16, (844, 390): 16, (1366, 650): 41}


def display(width, height, rem=16, **options):
    settings = Settings()
    settings.options |= options
    return Display.of(Table.solo(Rules(), 3, "easy"), settings, Room(width, height, rem))


def ids(node):
    if isinstance(node, str):
        return []
    return [*filter(None, [node[1].get("id")]), *(one for child in node[2] for one in ids(child))]


@pytest.mark.parametrize(("size", "most"), WHOLE.items())
def test_the_hand_is_whole_and_no_tile_is_left_alone_on_a_row(size, most):
    for tiles, others in product(range(1, most + 1), (1, 3, 7)):
        rack = divide(display(*size), tiles, others).rack
        assert (rack.scrolls, rack.tile >= 36) == (False, True), (tiles, others)
        assert rack.rows * rack.columns - tiles < rack.rows


@pytest.mark.parametrize("size", [*WHOLE, (568, 320), (820, 1180), (1920, 1080)])
@pytest.mark.parametrize("rem", [16, 24, 32])
def test_a_larger_setting_is_larger_and_nothing_needs_the_page_to_scroll(size, rem):
    shown = [display(*size, rem, size=setting) for setting in ("normal", "large", "largest")]
    assert shown[0].half < shown[1].half < shown[2].half
    for tiles in range(1, 60):
        fits = [divide(one, tiles, 3) for one in shown]
        assert fits[0].rack.tile < fits[1].rack.tile < fits[2].rack.tile, tiles
        assert "page" not in [fit.form for fit in fits]


def test_the_list_takes_more_columns_before_it_scrolls():
    wide = display(1366, 650, view="list")
    columns = [share(wide, (1366, 450), rows, 4).columns for rows in (6, 27, 36, 42)]
    assert columns == [3, 3, 4, 5]


def test_a_phones_list_has_the_picture_above_the_list_until_the_list_needs_the_room():
    assert Tab.at(new_match()).resize(390, 844).values("data-picture") == ["above"]
    late = Tab.at(first_position(is_late)).resize(390, 844)
    assert late.values("data-picture") == []
    assert late.tap("view").one(id="board")[1]["class"] == "table"


def test_a_wide_screen_has_both_with_the_selection_in_each_and_no_id_twice():
    match = first_position(is_late)
    tab = Tab.at(match, view="auto").tap("tile", most_fitting(match))
    badges = tab.one(id="picture")[2][0][2][1][2]
    glowing = [badge[1]["data-line"] for badge in badges if "data-target" in badge[1]]
    assert glowing == tab.values("data-line", data_target="") != []
    assert tab.one(id="board")[1]["class"] == "list"
    assert len(ids(tab.view["root"])) == len({*ids(tab.view["root"])})


@pytest.mark.parametrize("view", ["auto", "list", "table", "both"])
def test_a_stored_view_is_kept(view):
    tab = Tab.at(new_match(), view=view)
    assert tab.reloaded().profile.settings["view"] == view
    assert bool(tab.all(id="picture")) == (view in ("auto", "both"))


def test_view_goes_to_the_table_and_back_to_the_view_of_a_link():
    tab = Tab(fragment="deal=a&view=list")
    assert [tab.tap("view").profile.settings["view"] for _ in range(2)] == ["table", "list"]
    assert Tab(fragment="deal=a&view=both").resize(320, 568).all(id="picture")


def test_through_a_round_on_a_phone_the_picture_goes_once():
    tab, pictures = Tab.at(new_match()).resize(390, 844), []
    while tab.phase != "round-over":
        pictures.append(bool(tab.all(id="picture")))
        tab.step()
    assert [shown for shown, _ in groupby(pictures)] == [True, False]


def test_a_draw_does_not_add_back_the_row_that_a_play_has_just_taken():
    held = "5-6 5-7 5-8 5-9 6-7 6-8 6-9 7-8 7-9"
    table = opened(held, "0-5 0-6 0-7 0-8 0-9 0-10 0-11 5-10 5-11", draws="1-8")
    tab = Tab.at(match_of(table)).resize(390, 844)
    assert divide(display(390, 844), len(tab.hand), 1).rack.rows == 1
    for action in ("faces", "draw", "only"):
        assert tab.tap(action).one(id="hand")[1]["style"].endswith("height:220px")


@pytest.mark.parametrize(
    ("table", "room", "size", "view"),
    [
        *(({"game": game}, (390, 664), "normal", "table") for game in ("foot", "train", "classic")),
        ({}, (360, 640), "normal", "list"),
        ({}, (844, 390), "normal", "table"),
        ({}, (820, 1180), "largest", "table"),
        ({}, (1024, 1366), "normal", "table"),
        ({}, (1366, 650), "normal", "both"),
        ({}, (320, 568), "normal", "list"),
        ({"top": 9, "hand_size": 7}, (320, 568), "normal", "table"),
        ({}, (390, 844), "largest", "list"),
        ({}, (390, 844, 32), "normal", "list"),
        ({"game": "train", "opponents": 5}, (390, 844), "normal", "list"),
        ({"game": "train", "opponents": 7}, (820, 1180), "normal", "table"),
    ],
)
def test_the_picture_is_the_default_where_it_can_be_read(table, room, size, view):
    tab = Tab.at(new_match(**table), view="auto", size=size).resize(*room)
    assert tab.controller.state.screen.player.scene.display.view == view
    there, back = ("List", "Table") if view == "table" else ("Table", "List")
    assert (tab.text("view"), tab.tap("view").text("view")) == (there, back)
    assert tab.tap("view").profile.settings["view"] == "auto"


@pytest.mark.parametrize("room", [(390, 844), (820, 1180), (844, 390)])
def test_the_picture_is_laid_out_for_the_shape_of_its_box_all_through_a_round(room, monkeypatch):
    aspects, lay_out = set(), games.lay_out
    monkeypatch.setattr(games, "lay_out", lambda *given: aspects.add(given[1]) or lay_out(*given))
    tab = Tab.at(new_match(top=9, hand_size=10), view="auto").resize(*room)
    aspects.clear()
    while tab.phase != "round-over":
        width, height = fit(tab.controller.state.screen.player.scene).board
        tab.step()
    (aspect,) = aspects
    # The board that it plans for has room for the hand as dealt.
    assert 0.7 < aspect / (width / height) < 1.07


@pytest.mark.parametrize("room", [(390, 844), (820, 1180), (1366, 650)])
@pytest.mark.parametrize(
    ("table", "places"),
    [
        ({"opponents": 1}, {"seat-1": "across"}),
        ({"opponents": 2}, {"seat-1": "left", "seat-2": "right"}),
        ({"partners": True}, {"seat-1": "left", "seat-2": "across", "seat-3": "right"}),
    ],
)
def test_players_sit_round_a_snake_with_the_partner_opposite(table, places, room):
    tab = Tab.at(new_match(game="classic", **table), view="auto").resize(*room)
    seats = [seat[1] for seat in tab.one(id="seats")[2]]
    assert {seat["id"]: seat["data-place"] for seat in seats} == places
    assert tab.values("data-place", data_partner="") == ["across"] * ("partners" in table)


def test_the_list_hangs_each_toe_from_its_foot():
    lines = first_position(is_late).game.round.lines
    found = dict(zip((line.label for line in lines), branches(lines), strict=True))
    assert max(map(len, found)) > 3
    for label, branch in found.items():
        assert branch.forks == tuple(letter != "c" for letter in label[1:])
        assert branch.has_offshoots == (f"{label}a" in found)
    assert sum(branch.is_last for branch in found.values()) == 6


def test_on_a_short_phone_the_hand_makes_room_for_the_picture():
    beside_list, under_picture = (
        divide(display(390, 664, view=view), 10, 3).rack for view in ("list", "table")
    )
    assert (beside_list.rows, under_picture.rows, under_picture.tile >= 36) == (2, 1, True)
