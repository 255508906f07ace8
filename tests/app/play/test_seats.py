"""The opponents as they are shown, and turns that leave no choice."""

from chickenfoot.app.table.pacing import Beat
from tests.app.saved import match_of
from tests.app.tab import Tab, walk
from tests.games.foot.tables import opened


def at(first, second="0-5 0-6 0-7", **options):
    return Tab.at(match_of(opened(first, second, **options)))


def portrait(tab):
    return next(walk(tab.one(id="seat-1")[2][0]))[1]["class"]


def test_a_seat_shows_its_bird_tiles_last_play_and_turn():
    tab = at("1-7 1-2 8-9")
    assert (portrait(tab), tab.text("seat-1")) == (
        "bird duck plume-0",
        "Dilly 3 tiles played 12 4",
    )
    assert not tab.all(aria_current="true")
    assert tab.tap("tile", "1-7").values("id", aria_current="true") == ["seat-1"]


def test_a_bird_is_glum_after_a_pass_and_glad_of_its_last_tile():
    assert portrait(at("1-9 1-2 8-9", draws="5-5").tap("tile", "1-9").settle()).endswith("glum")
    tab = at("1-9 1-2", "2-5 0-6").tap("tile", "1-9").settle()
    assert (portrait(tab), tab.values("id", data_last="")) == ("bird duck plume-0 glad", ["seat-1"])
    assert "Last tile!" in tab.text("seat-1")


def test_nothing_on_screen_depends_on_a_hidden_tile():
    tabs = [at("1-9 1-2 8-9", f"2-5 {rest}") for rest in ("0-0 11-11", "0-6 7-8")]
    for step in (lambda tab: tab, lambda tab: tab.tap("tile", "1-9"), lambda tab: tab.settle()):
        one, other = (step(tab) for tab in tabs)
        assert (one.view["root"], one.effects) == (other.view["root"], other.effects)


def test_the_boneyard_draws_and_the_hook_names_one_control():
    tab = at("8-9 9-9 8-8", draws="1-7")
    assert tab.values("id", data_action="draw") == ["draw"]
    assert "1-7" in tab.tap("boneyard").hand
    assert tab.values("id", data_action="draw") == ["boneyard"]


def test_equal_ends_are_still_asked_about_with_an_offer_to_pick():
    tab = at("1-2 2-7 2-8", "0-5 0-6 0-8", draws="5-5").tap("tile", "1-2").tap("line", "1").settle()
    assert tab.tap("tile", "2-7").phase == "line"
    assert tab.text("end-2").startswith("Play on a 2")
    assert tab.tap("end").history[-1] == "2-7@1"


def test_a_turn_with_no_choice_is_one_tap_and_the_next_player_waits_only_for_a_tile_to_land():
    forced, free = at("1-7 8-9 9-9").tap("only"), at("1-7 2-9 9-9")
    assert not free.all(data_action="only")
    assert forced.history[-1] == free.tap("tile", "1-7").history[-1] == "1-7@1"
    pauses = [tab.reply["timer"]["after"] for tab in (forced, free)]
    assert pauses == [Beat.OWN, Beat.OWN]


def test_a_second_tap_on_draw_plays_the_drawn_tile_but_a_double_tap_does_not():
    hurried = at("8-9 9-9 8-8", draws="1-7").tap("draw").tap("only", gap=200)
    steady = at("8-9 9-9 8-8", draws="1-7").tap("draw").tap("only", gap=600)
    assert (hurried.history[-1], steady.history[-1]) == ("draw", "1-7@1")
