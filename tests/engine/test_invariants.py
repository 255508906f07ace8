"""Random play under every rule. The checks here share no code with the board."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chickenfoot import Game, IllegalMoveError, Rules
from chickenfoot.engine import full_set
from chickenfoot.engine.rules import CHOICES


@st.composite
def tables(draw):
    options = {name: draw(st.sampled_from(values)) for name, values in CHOICES.items()}
    players = draw(st.integers(2, 8))
    options["hand_size"] = min(options["hand_size"], Rules(**options).tiles_dealt // players)
    return players, Rules(**options, rounds=draw(st.integers(1, 3)))


def check_board(table):
    held = [tile for hand in table.hands for tile in hand]
    everywhere = [*held, *table.boneyard, *table.observe(0).played()]
    assert sorted(everywhere) == list(full_set(table.rules.top))
    ends = {"": table.deal.center}
    for line in table.lines:
        number = ends[line.label[:-1]]
        for tile in line.tiles:
            assert number in tile
            number = sum(tile) - number
        assert line.end == number
        assert not any(tile.low == tile.high for tile in line.tiles[:-1])
        is_foot = bool(line.tiles) and line.tiles[-1].low == line.tiles[-1].high
        assert line.state == ("foot" if is_foot else "open" if line.tiles else "need")
        if is_foot:
            ends[line.label] = number


def check_that_only_legal_moves_are_taken(table, random):
    label = random.choice(["0", *(line.label for line in table.lines)])
    before = table.observe(table.turn)
    for move in ("draw", "pass", f"{random.choice(before.hand)}@{label}"):
        if move not in map(str, before.legal_moves):
            with pytest.raises(IllegalMoveError):
                table.play(move)
    assert table.observe(table.turn) == before


@settings(max_examples=120)
@given(st.one_of(tables(), st.tuples(st.integers(2, 4), st.just(Rules(rounds=1)))), st.integers())
def test_tiles_stay_in_one_place_neighbors_match_and_every_round_ends(table, seed):
    players, rules = table
    game, random = Game.new(players=players, deal=str(seed), rules=rules), Random(seed)
    while not game.is_over:
        played = game.next_round() if game.round.is_over else game.round
        check_that_only_legal_moves_are_taken(played, random)
        played.play(random.choice(played.legal_moves()))
        check_board(played)
        # Each tile is drawn and laid once at most, with no more than a pass a seat in between.
        assert len(played.history) <= 2 * len(full_set(rules.top)) * (players + 1)
        if played.is_over:
            assert () in played.hands or not played.boneyard
    assert len(game.rounds) == rules.rounds
    assert {game.totals()[seat] for seat in game.winners()} == {min(game.totals())}
