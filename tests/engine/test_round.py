import pytest

from chickenfoot import MalformedMoveError, Move, Round, Rules
from chickenfoot.engine import Tile, full_set
from tests.games.foot.tables import opened


@pytest.mark.parametrize(
    "move",
    [
        *("", "1-7", "1-7@", "@1", "1-7@a", "1-7@1d", "1-7@1@1", "16-1@1", "1_7@1", "draw@1"),
        *("\u0661-\u0667@1", "1-7@11", None, 17, b"draw", Move(None, None), Move(Tile(1, 99), "1")),
    ],
)
def test_a_malformed_move_is_another_error_than_an_illegal_one(move):
    with pytest.raises(MalformedMoveError, match="move"):
        opened("1-7", "0-5").play(move)


def test_moves_are_values_with_a_text_form():
    move = Move.parse(" 12-7@3B ")
    assert (str(move), move.tile.low, move.tile.high, move.line) == ("7-12@3b", 7, 12, "3b")
    assert {move} == {Move.parse("7-12@3b")}


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda d: d["boneyard"].append(d["hands"][0][0]), "0-0 is dealt twice"),
        (lambda d: d["boneyard"].append("6-6"), "6-6 is the center double"),
        (lambda d: d["boneyard"].append("7-9"), "7-9 is not in a double-6 set"),
        (lambda d: d["boneyard"].append("x"), "'x' is not a tile"),
        (lambda d: d["boneyard"].pop(), "lacks 1 of the tiles, 5-6 first"),
        (lambda d: d["boneyard"].append(d["hands"][1].pop()), "seat 1 is dealt 2 tiles"),
        (lambda d: d["hands"].pop(), "number of players must be a whole number from 2 to 10"),
        (lambda d: d.update(first=2), "first must be a whole number from 0 to 1, not 2"),
        (lambda d: d.update(center=7), "center must be"),
        (lambda d: d.update(boneyard="0-1"), "is a list of tiles"),
        (lambda d: d.update(hands=None), "is a list of hands"),
    ],
)
def test_an_impossible_deal_says_why(change, why):
    tiles = [str(tile) for tile in full_set(6)[:-1]]
    given = {"center": 6, "hands": [tiles[:3], tiles[3:6]], "boneyard": tiles[6:], "first": 0}
    change(given)
    with pytest.raises(ValueError, match=why):
        Round.from_deal(**given, rules=Rules(top=6, hand_size=3))
