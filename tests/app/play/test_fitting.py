"""How the screen is shared out. tests/browser/test_fit.py measures the same in the page."""

from itertools import groupby, product

import pytest

from chickenfoot import Rules
from chickenfoot.app.board.display import Display
from chickenfoot.app.board.space import share
from chickenfoot.app.model.room import Room
from chickenfoot.app.model.settings import Settings
from chickenfoot.app.play.views.fitting import divide
from tests.app.saved import first_position, is_late, match_of, most_fitting, new_match
from tests.app.tab import Tab
from tests.games.foot.tables import opened

WHOLE = {(390, 844): 30, (320, 568): 16, (844, 390): 16, (1366, 650): 41}


def display(width, height, rem=16, **options):
    settings = Settings()
    settings.options |= options
    return Display.of(Rules(), settings, Room(width, height, rem))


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


def test_a_phone_has_the_picture_above_the_list_until_the_list_needs_the_room():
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
