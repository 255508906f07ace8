"""Double-15, ten seats, and drawing until a tile fits."""

import pytest

from chickenfoot import Game, IllegalMoveError, Rules, TrainRules
from tests.games.tables import deal, legal, play


@pytest.mark.parametrize(
    ("top", "sizes"),
    [(12, [15, 15, 15, 12, 12, 11, 11, 8, 8]), (15, [15, 15, 15, 15, 15, 12, 12, 11, 11])],
)
def test_the_usual_hands_of_mexican_train(top, sizes):
    games = (Game.new(players, rules=TrainRules(top=top)) for players in range(2, 11))
    assert [len(game.round.hands[0]) for game in games] == sizes


def test_ten_trains_are_in_the_order_of_their_seats():
    game = Game.new(10, "ten", rules=TrainRules(top=15))
    assert [line.label for line in game.round.lines] == [*map(str, range(1, 11)), "m"]
    assert (game.rules.round_count, str(game.round.watch().root)) == (16, "15-15")


@pytest.mark.parametrize("kind", [Rules, TrainRules])
def test_a_player_draws_until_a_tile_fits(kind):
    hands = "0-1 0-2 0-3", "1-2 1-3 1-4"
    table = deal(*hands, kind=kind, top=6, draws="2-2 2-3 2-6")
    assert legal(play(table, "draw")) == "pass"
    table = table.from_deal(*table.deal, rules=kind(top=6, hand_size=3, draws="until"))
    with pytest.raises(IllegalMoveError, match="must draw before passing"):
        play(table, "draw draw pass")
    assert legal(play(table, "draw")).startswith("2-6@1")


@pytest.mark.parametrize("kind", [Rules, TrainRules])
def test_double_18_is_only_for_real_tiles(kind):
    with pytest.raises(ValueError, match="top must be 6, 9, 12 or 15, not 18"):
        kind(top=18)
    rules = kind().changed("top", 18)
    with pytest.raises(ValueError, match="top must be 6, 9, 12 or 15, not 18"):
        Game.new(rules=rules)
    assert (rules.round_count, rules.changed("top", 12)) == (19, kind())
