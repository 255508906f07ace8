"""A seat's view is a pure function of its sight, its selection, the settings and the room."""

import copy

import pytest

from chickenfoot import games
from chickenfoot.app.play.staging import scene_of
from chickenfoot.app.play.views import game as views
from chickenfoot.app.play.views.result import Footnotes
from tests.app.saved import new_match
from tests.app.tab import Tab
from tests.app.taps import ENDED


def drawn(*given):
    return views.screen(scene_of(*given), Footnotes())


@pytest.mark.parametrize("game", games.TITLES)
def test_the_view_of_a_lifted_tile_can_be_worked_out_before_it_is_touched(game):
    tab, lifts = Tab.at(new_match("pure", 1, game=game, top=6, hand_size=7)), 0
    state = tab.controller.state
    while tab.phase not in ENDED:
        player = state.screen.player
        given = copy.deepcopy((player.sight, player.selection, state.settings, state.room))
        assert drawn(*given) == state.screen.view().root
        if tab.phase == "tile":
            (tile, *_), scene, stored = player.scene.playable, player.scene, dict(tab.store)
            lifted = given[1]._replace(cursor=tile, lifted=tile, line=scene.targets(tile)[0])
            prepared = drawn(given[0], lifted, *given[2:])
            assert (player.scene, tab.act("").store) == (scene, stored)
            assert tab.act("drag", tile).controller.state.screen.view().root == prepared
            lifts += 1
        tab.step()
    assert lifts > 2
