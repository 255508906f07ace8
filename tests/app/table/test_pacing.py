"""How long each move is given to be followed."""

import re
from pathlib import Path
from statistics import mean

import pytest

from chickenfoot import games
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.table import Table
from chickenfoot.app.table.pacing import COMPUTER_TURN_MS, PAUSE_MS, Beat, Wishes
from chickenfoot.app.table.referee import Referee
from chickenfoot.engine import Kind
from tests.app.saved import match_of
from tests.app.tab import Tab
from tests.games.foot.tables import opened
from tests.games.tables import deal

MOTION = (Path(__file__).parents[3] / "web/js/motion.js").read_text()
FLIGHT_MS = {pace: int(ms) for pace, ms in re.findall(r"(slow|normal|fast): (\d+)", MOTION)}


def pauses(game, opponents, pace, code="pacing"):
    """A round's, each with the move that it follows, and then the computer players' turns."""
    match = Match.new(Table.solo(games.standard(game), opponents, "casual"), code)
    referee, played, found = Referee(match, lambda: Wishes(pace)), match.game.round, []
    referee.attend((0,), 0)
    while not played.is_over:
        if not referee.is_busy:
            referee.submit(0, played.legal_moves()[0], match.stamp)
            continue
        if pause := referee.pause:
            found.append((played.history[-1].move if played.history else None, pause))
        referee.wake()
        referee.work()
    return found, sum(event.kind is Kind.TURN and event.seat != 0 for event in played.events)


@pytest.mark.parametrize("pace", ["slow", "normal", "fast"])
@pytest.mark.parametrize(("game", "opponents"), [("foot", 3), ("train", 7), ("classic", 3)])
def test_a_tile_has_landed_before_the_next_move(game, opponents, pace):
    found, _ = pauses(game, opponents, pace)
    assert min(pause for move, pause in found if move and move.tile) > FLIGHT_MS[pace]


def test_every_pause_is_shorter_at_each_faster_pace():
    slow, normal, fast, instant = (pauses("foot", 3, pace)[0] for pace in PAUSE_MS)
    assert not instant
    assert all(
        one[1] > two[1] > three[1] for one, two, three in zip(slow, normal, fast, strict=True)
    )


@pytest.mark.parametrize(("game", "opponents"), [("foot", 3), ("train", 3), ("classic", 1)])
def test_a_computers_turn_costs_about_what_the_start_screen_reckons(game, opponents):
    rounds = [pauses(game, opponents, "normal", f"pacing-{number}") for number in range(12)]
    waited = mean(sum(pause for _, pause in found) for found, _ in rounds)
    assert waited / mean(turns for _, turns in rounds) == pytest.approx(COMPUTER_TURN_MS, rel=0.2)


@pytest.mark.parametrize(
    ("theirs", "beat"), [("2-5", Beat.TILE), ("2-2", Beat.NEWS), ("0-5", Beat.PASS)]
)
def test_the_pause_goes_by_what_there_is_to_take_in(theirs, beat):
    table = opened("1-7 8-9 9-9", f"{theirs} 0-6 0-8", draws="5-5")
    tab = Tab.at(match_of(table), auto_draw="on").tap("tile", "1-7")
    assert tab.reply["timer"]["after"] == Beat.OWN
    assert tab.beat().reply["timer"]["after"] == beat


def test_a_tile_that_the_board_was_waiting_for_is_given_less_time():
    tab = Tab.at(match_of(deal("1-12 2-3 0-1", "2-12 3-4 0-2", "3-12 4-5 0-3"))).tap("tile", "1-12")
    assert tab.beat().reply["timer"]["after"] == Beat.EXPECTED
