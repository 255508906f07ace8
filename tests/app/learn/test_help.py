"""Help's pictures."""

from itertools import combinations

import pytest

from chickenfoot.games import TITLES, cards_for
from tests.app.saved import new_match
from tests.app.tab import Tab, text_of, walk

TABLES = [
    {},
    {"top": 6, "legs": 4, "hand_size": 5, "double_blank": 0, "dead_foot": "close"},
    {"game": "train"},
    {"game": "train", "top": 6, "first_turn": "chain", "double_blank": 25},
    {"game": "classic", "opponents": 1},
    {"game": "classic", "style": "block", "count": "difference"},
    {"game": "classic", "style": "fives", "partners": True},
]


def cards(**table):
    return cards_for(new_match(**table).table.words)


def card(word, **table):
    (found,) = (one for one in cards(**table) if word in one.caption)
    return found


def laid(one):
    return [piece for piece in one.pieces if len(piece.pips) == 2]


def words_in_sight(node):
    """Without what is folded away, and the numbers on the tiles."""
    if isinstance(node, str):
        return node.split()
    tag, attributes, children = node
    if "aria-hidden" in attributes or attributes.get("class", "").startswith("end "):
        return []
    shown = children[:1] if tag == "details" else children
    return [word for child in shown for word in words_in_sight(child)]


@pytest.mark.parametrize("game", TITLES)
def test_help_is_short_and_starts_with_the_lesson(game):
    tab = Tab.at(new_match(game=game)).act("help")
    body = tab.one(id="dialog-help-body")
    assert len(words_in_sight(body)) < 160
    assert next(node for node in walk(body) if node[0] == "button")[1]["data-action"] == "lesson"
    assert tab.tap("lesson").view["game"] == game
    assert tab.all(id="guide")


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_each_picture_has_words_and_tiles_that_the_set_holds(table):
    tab = Tab.at(new_match(**table)).act("help")
    figures = [node for node in walk(tab.one(id="dialog-help")) if node[0] == "figure"]
    assert 5 <= len(figures) <= 8
    for _, _, (picture, caption) in figures:
        assert picture[1]["role"] == "img"
        assert picture[1]["aria-label"].endswith(".")
        assert text_of(caption).endswith(".")
    for one in cards(**table):
        for first, second in combinations(laid(one), 2):
            assert sorted(first.pips) != sorted(second.pips)
            assert abs(first.at - second.at) >= 1
        assert all(pips <= tab.match.table.rules.top for tile in laid(one) for pips in tile.pips)


def test_the_foot_has_three_toes():
    pieces = laid(card("chicken foot"))
    (double,) = (one for one in pieces if len({*one.pips}) == 1)
    toes = [one for one in pieces if one.at.real > double.at.real]
    assert [toe.pips[0] for toe in toes] == [double.pips[0]] * 3
    assert len({toe.angle for toe in toes}) == 3


@pytest.mark.parametrize(("top", "legs"), [(12, 6), (9, 4)])
def test_the_legs_are_those_of_the_rules(top, legs):
    center, *others = card("legs", top=top, legs=legs, hand_size=7).pieces
    assert center.pips == (top, top)
    assert sum(one.kind in ("tile", "slot") for one in others) == legs


@pytest.mark.parametrize(
    ("table", "total"),
    [
        ({}, "62 against you"),
        ({"double_blank": 25}, "37 against you"),
        ({"game": "train"}, "15 against you"),
        ({"game": "classic"}, "16 for you"),
        ({"game": "classic", "style": "fives"}, "15 for you"),
    ],
    ids=str,
)
def test_the_count_is_by_the_rules(table, total):
    assert cards(**table)[-1].pieces[-1].text == total


def test_the_rest_is_one_tap_away():
    tab = Tab.at(new_match(game="train")).act("help")
    for words in ("Show my tiles", "Longest arranges", "shed your heaviest", "seats for up to"):
        assert words in tab.text("dialog-help")
    assert tab.tap("keys").all(id="dialog-keys")
    rules = tab.act("help").tap("rules").text()
    assert "A double that no tile is left to cover" in rules
    assert "the win is shared" in rules
