"""Random play of every game under every rule. The checks here share no code with the boards."""

from dataclasses import replace
from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chickenfoot import Game, IllegalMoveError, games
from chickenfoot.engine import CENTER, Kind, Tile, deeds_of, full_set


@st.composite
def tables(draw, game):
    rules = games.standard(game)
    for name, option in rules.options().items():
        if name not in rules.applicable():
            continue
        values = st.sampled_from(
            rules.allowed(name)[:3] if name == "rounds" else rules.allowed(name)
        )
        rules = rules.changed(name, draw(st.just(option.default) | values))
    players = draw(st.sampled_from(rules.table_sizes))
    players = min(players, len(rules.tiles_to_deal(rules.center(0))) // 3)
    largest = len(rules.tiles_to_deal(rules.center(0))) // players
    return players, replace(rules, hand_size=largest) if rules.tiles_each(
        players
    ) > largest else rules


def tiles_in(value):
    """At any depth. Nothing but tuples may hold other values, so no tile can hide."""
    tiles, layer = set(), [value]
    while layer:
        for kind in set(map(type, layer)):
            assert issubclass(kind, tuple | int | str | games.GameRules | None)
        tuples = [part for part in layer if isinstance(part, tuple)]
        tiles.update(part for part in tuples if isinstance(part, Tile))
        layer = [*chain.from_iterable(part for part in tuples if not isinstance(part, Tile))]
    return tiles


def check_that_tiles_are_conserved_and_neighbors_match(table):
    seen = table.watch()
    everywhere = [*(tile for hand in table.hands for tile in hand), *table.boneyard, *seen.played()]
    assert sorted(everywhere) == list(full_set(table.rules.top))
    numbers = {CENTER: set(seen.root or ())}
    for line in table.lines:
        assert line.start in numbers[line.parent]
        number, numbers[line.label] = (
            line.start,
            {tile.low for tile in line.tiles if tile.is_double},
        )
        for tile in line.tiles:
            assert number in tile
            number = sum(tile) - number
        assert line.end == number


def check_that_only_legal_moves_are_taken(table, random):
    label = random.choice([CENTER, *(line.label for line in table.lines)])
    before = table.observe(table.turn), table.hands, table.boneyard
    tiles = random.choice(before[0].hand), random.choice(full_set(table.rules.top))
    for move in ("draw", "pass", "done", *(f"{tile}@{label}" for tile in tiles)):
        if move not in map(str, before[0].legal_moves):
            with pytest.raises(IllegalMoveError):
                table.play(move)
    assert (table.observe(table.turn), table.hands, table.boneyard) == before


def check_that_no_hidden_tile_shows(table, seat):
    on_board = set(table.watch().played())
    assert tiles_in(table.observe(seat)) == on_board | set(table.hands[seat])
    assert tiles_in(table.watch()) == on_board


def check_that_events_replay_and_tell_the_history(table):
    again = table.rewound(len(table.history))
    for seat in range(len(table.hands)):
        assert again.observe(seat) == table.observe(seat)
    moves = []
    for deed in deeds_of(table.events):
        moves += [(deed.seat, "draw")] * len(deed.drew)
        if act := deed.act:
            text = {Kind.PASSED: "pass", Kind.STOPPED: "done"}.get(act.kind)
            moves.append((deed.seat, text or f"{act.tile}@{act.line}"))
        assert deed.step == len(moves) - 1
    assert moves == [(seat, str(move)) for seat, move in table.history]
    assert table.events[-1].kind is Kind.ENDED


@pytest.mark.parametrize("name", games.TITLES)
@settings(max_examples=50)
@given(st.data(), st.integers())
def test_what_holds_in_every_game(name, data, seed):
    players, rules = data.draw(tables(name))
    game, random = Game.new(players=players, deal=str(seed), rules=rules), Random(seed)
    for index in range(3):
        table = game.next_round() if index else game.round
        while not table.is_over:
            check_that_only_legal_moves_are_taken(table, random)
            check_that_no_hidden_tile_shows(table, random.randrange(players))
            table.play(random.choice(table.legal_moves()))
            check_that_tiles_are_conserved_and_neighbors_match(table)
            # Each tile is drawn and laid once at most, with up to two passes a seat in between.
            assert len(table.history) <= 2 * len(full_set(rules.top)) * (2 * players + 1)
        check_that_events_replay_and_tell_the_history(table)
        if game.is_over:
            best = (min if rules.lowest_wins else max)(game.totals())
            assert {game.totals()[seat] for seat in game.winners()} == {best}
            break
