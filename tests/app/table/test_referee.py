"""The referee by itself, and with a seat on each of two devices."""

import gc
import json
import re
from types import FunctionType, ModuleType

import pytest

from chickenfoot import IllegalMoveError, games
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.app.play.player import Player
from chickenfoot.app.play.screen import PlayScreen
from chickenfoot.app.table.pacing import Wishes
from chickenfoot.app.table.referee import Referee
from chickenfoot.engine import Kind, Tile
from tests.app.play.test_company import at, has_one_play
from tests.app.saved import company_match, first_position, is_stuck, new_match
from tests.app.tab import Tab

RULES = {
    "foot": {"top": 9, "legs": 4, "hand_size": 7, "rounds": 2},
    "train": {"top": 9, "first_turn": "chain", "rounds": 2},
    "classic": {"style": "fives", "target": 100},
}


def test_a_move_gives_its_seat_the_events_and_only_that_seat_the_tile_drawn():
    match = first_position(is_stuck, lambda code: company_match(code, computers=0))
    referee, tile = Referee(match), match.game.round.boneyard[0]
    referee.attend((0,), 0)
    drew, *_ = referee.submit(0, match.game.round.legal_moves()[0], match.stamp)
    assert (drew.kind, drew.seat, drew.tile) == (Kind.DREW, 0, tile)
    assert tile not in tiles_in(referee.sight(1, (1,)))


def test_a_stale_move_is_dropped_and_one_out_of_turn_is_refused():
    referee = Referee(match := company_match())
    move, stamp = match.game.round.legal_moves()[0], match.stamp
    with pytest.raises(IllegalMoveError, match="seat 1 is not a person whose turn it is"):
        referee.submit(1, move, stamp)
    assert referee.submit(0, move, stamp)
    assert referee.submit(1, match.game.round.legal_moves()[0], stamp) == ()
    assert len(match.game.round.history) == 1


def test_it_plays_the_computers_up_to_a_person_and_tells_its_listeners_of_each_move():
    referee = Referee(match := new_match(), lambda: Wishes(pace="instant"))
    saved, heard = [], []
    referee.on_change.append(lambda changed: saved.append(changed.revision))
    referee.on_position.append(heard.append)
    referee.attend((0,), 0)
    referee.submit(0, match.game.round.legal_moves()[0], match.stamp)
    with pytest.raises(IllegalMoveError):
        referee.submit(1, match.game.round.legal_moves()[0], match.stamp)
    while referee.has_work:
        referee.work()
    assert (referee.sight(0, (0,)).awaited, saved[-1]) == (0, match.revision)
    assert [move for move in heard if move.tile] == [
        move for _, move in match.game.round.history if move.tile
    ]


def test_another_seat_cannot_tell_an_only_play_from_a_choice_or_ask_for_the_hand():
    referee = Referee(at(has_one_play, computers=0))
    referee.attend((0,), 0)
    referee.begin_turn()
    own, other = referee.sight(0, (0,)), referee.sight(1, (1,))
    assert (own.awaited, bool(own.forced), other.awaited, other.forced) == (None, True, 0, None)
    with pytest.raises(ValueError, match="seat 0 is not one of those held"):
        referee.sight(0, (1,))


def tiles_in(root, *apart):
    """Every tile that can be reached from `root`, other than through those set `apart`."""
    found, met, pending = set(), {*map(id, apart)}, [root]
    while pending:
        if id(one := pending.pop()) not in met:
            met.add(id(one))
            if isinstance(one, Tile):
                found.add(one)
            elif not isinstance(one, type | ModuleType | FunctionType):
                pending += gc.get_referents(one)
    return found


def device(referee, seat):
    """A page of its own, with its own storage, that holds one seat."""
    tab = Tab().choose(tips="off")
    state = tab.controller.state
    state.show(PlayScreen(Player(state, referee, (seat,))))
    return tab


@pytest.mark.parametrize("game", games.TITLES)
def test_two_seats_finish_a_game_at_one_referee_and_neither_holds_the_others_tiles(game):
    seats = (Seat(None, "Ann"), Seat("easy"), Seat(None, "Bo"))
    match = Match.new(Table(games.rules_type(game)(**RULES[game]), seats), "two devices")
    referee = Referee(match)
    tabs, told = {seat: device(referee, seat) for seat in (0, 2)}, {0: [], 2: []}
    while True:
        played = match.game.round
        for seat, tab in tabs.items():
            tab.act("")  # Any event brings its view up to date.
            if not played.is_over:
                hidden = {*played.deal.tiles} - {*played.hands[seat], *played.watch().played()}
                player = tab.controller.state.screen.player
                held = tiles_in(player, referee, tab.controller.state)
                sent = json.dumps([tab.view["root"], tab.said, tab.effects])
                assert {*played.hands[seat]} <= held
                assert not hidden & (held | {*map(Tile.parse, re.findall(r"\b\d-\d\b", sent))})
                assert sorted(tab.hand) == sorted(map(str, played.hands[seat]))
                assert tab.phase == "wait" or seat == played.turn
            told[seat] += tab.said
            tab.said.clear()
            tab.effects.clear()
        if match.game.is_over:
            break
        tabs.get(played.turn, tabs[0]).step()
    assert [tab.phase for tab in tabs.values()] == ["game-over"] * 2
    assert len(match.game.rounds) > 1
    for seat, other in ((0, "Bo"), (2, "Ann")):
        own, others = (
            [said.split()[2] for said in told[one] if said.startswith(f"{name} played ")]
            for one, name in ((seat, "You"), (2 - seat, seats[seat].name))
        )
        assert own == others != []
        assert other in tabs[seat].text("result-sheet")
