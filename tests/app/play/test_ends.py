"""The strip of open numbers, and the buttons that only some turns have."""

import pytest

from chickenfoot.app.play.views import buttons
from tests.app.saved import first_position, is_stuck, new_match, own_plays
from tests.app.tab import Tab, walk

TABLES = {
    "foot": {"top": 9, "hand_size": 10},
    "train": {"game": "train", "top": 9, "hand_size": 10},
    "fives": {"game": "classic", "style": "fives", "opponents": 1},
}


def on_a_phone(match):
    return Tab.at(match, view="auto").resize(390, 844)


def numbers(tab, **attributes):
    return [*map(int, tab.values("data-end", **attributes))]


def picks(tab):
    found = (node[1] for node in walk(tab.one(id="ends")) if node[0] == "button")
    return [(one["data-action"], one["data-value"]) for one in found]


def has_one_number_for_two_plays(game):
    if not own_plays(game):
        return False
    seen = game.round.observe(0)
    ways = [(same[0].tile, seen.end_of(same[0].line)) for same in seen.choices]
    return len(ways) > len({*ways})


@pytest.mark.parametrize("table", TABLES)
def test_a_tile_fits_exactly_when_it_has_a_number_that_is_lit(table):
    tab, dimmed = Tab.at(new_match("ends", **TABLES[table]), view="auto").resize(820, 1180), 0
    while tab.phase not in ("round-over", "game-over"):
        played = tab.match.game.round
        if tab.phase in ("tile", "stuck") and played.lines:
            lit = numbers(tab, data_open="")
            fitting = {tile for tile in played.hands[0] if {*tile} & {*lit}}
            assert fitting == {move.tile for move in own_plays(tab.match.game)}
            assert {*numbers(tab)} == {one.end for one in played.lines if one.state != "foot"}
            dimmed += len(numbers(tab)) - len(lit)
        tab.step()
    assert dimmed or table == "fives"


@pytest.mark.parametrize(
    ("table", "is_there"),
    [
        ("foot", lambda game: len(own_plays(game)) > 8),
        ("train", has_one_number_for_two_plays),
        ("fives", has_one_number_for_two_plays),
    ],
)
def test_the_strip_has_one_button_for_each_different_play_of_a_lifted_tile(table, is_there):
    match = first_position(is_there, lambda code: new_match(code, **TABLES[table]))
    choices, step = match.game.round.observe(0).choices, len(match.game.round.history)
    tiles = [same[0].tile for same in choices]
    tile = max(tiles, key=tiles.count)
    tab = on_a_phone(match)
    assert picks(tab) == []
    made = [
        on_a_phone(match).act("drag", tile).act(*pick).history[step]
        for pick in picks(tab.act("drag", tile))
    ]
    assert len(made) > 1
    assert sorted(made) == sorted(str(same[0]) for same in choices if same[0].tile == tile)


def test_draw_is_there_only_when_it_is_needed():
    stuck = on_a_phone(first_position(is_stuck))
    assert stuck.one(data_action="draw")[1]["class"] == "button primary"
    choosing = on_a_phone(first_position(lambda game: len(own_plays(game)) > 1))
    assert not choosing.all(class_="button primary")
    assert choosing.values("id", data_action="draw") == ["boneyard"]


def test_finish_is_the_gold_button_and_leaves_a_plain_draw():
    scene = on_a_phone(first_position(is_stuck)).controller.state.screen.player.scene
    shown = buttons.needed(scene._replace(sight=scene.sight._replace(may_finish=True)))
    assert [(one["data-action"], one["class"]) for _, one, _ in shown] == [
        ("draw", "button"),
        ("finish", "button primary"),
    ]


def test_points_are_shown_once_somebody_has_some():
    assert "pt" not in on_a_phone(new_match()).text("seats")
    later = first_position(lambda game: len(game.rounds) == 2 and own_plays(game))
    assert f"{later.game.totals()[1]} pt" in on_a_phone(later).text("seat-1")
