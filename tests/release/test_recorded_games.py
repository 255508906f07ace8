"""Games that release 096c137 dealt, played with its three levels, and saved."""

import gzip
import json
from pathlib import Path

import pytest

from chickenfoot import Move, Rules, create_bot
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.table import Seat, Table
from tests.app.saved import storage_with
from tests.app.tab import Tab

RECORDED = Path(__file__).parents[1] / "data" / "games-1.jsonl.gz"
GAMES = [json.loads(line) for line in gzip.decompress(RECORDED.read_bytes()).splitlines()]


@pytest.mark.parametrize("record", GAMES, ids=[record["code"] for record in GAMES])
def test_the_deals_the_choices_and_what_is_stored_are_those_of_the_release(record):
    levels, stored = record["levels"], record["storage"]
    seats = (Seat(), *map(Seat, levels[1:]))
    match = Match.new(Table(Rules(**record["rules"]), seats), record["code"])
    match.id, game = "recorded", match.game
    moves = json.loads(stored["chickenfoot:solo"])["data"]["moves"]
    while not game.is_over:
        if game.round.is_over:
            match.next_round()
        seat = game.round.turn
        # Easy has grown more careful since, so its moves are taken from the record.
        move = Move.parse(moves[len(game.rounds) - 1].split()[len(game.round.history)])
        bot = create_bot(levels[seat], seed=seat)
        match.play(move if levels[seat] == "easy" else bot.choose(game.round.observe(seat)))
    now, stored = storage_with(match), Tab(dict(stored)).store
    assert now["chickenfoot:solo"] == stored["chickenfoot:solo"]
    then, counted = (json.loads(one["chickenfoot:stats"])["data"] for one in (stored, now))
    assert all(counted[name] == then[name] for name in ("tables", "daily"))
    assert counted["counted"] == {kind: ids for kind, ids in then["counted"].items() if ids}
