"""How a round and a game end on screen, and the moments on the way."""

import pytest

from chickenfoot import Rules
from chickenfoot.app.model.stats import Record
from chickenfoot.app.model.table import Table
from chickenfoot.engine import Outcome, Reason
from tests.app.saved import finished, match_of, new_match, play_until
from tests.app.tab import Tab, text_of, walk
from tests.games.foot.tables import opened


def going_out(other="5-6"):
    """The person's last tile fits, and the opponent is left with `other`."""
    return Tab.at(match_of(opened("1-7", other)))


@pytest.mark.parametrize(
    ("points", "places", "verdict"),
    [
        ((10, 22, 30, 40), (1, 2, 3, 4), ("You win!", "by 12 points")),
        (
            (19, 10, 30, 40),
            (2, 1, 3, 4),
            ("Second of four", "Hazel wins, with 9 fewer points than you"),
        ),
        (
            (11, 11, 10, 40),
            (2, 2, 1, 4),
            ("Joint second of four", "Rusty wins, with 1 fewer point than you"),
        ),
        ((10, 10, 30, 40), (2, 1, 3, 4), ("Second of four", "Hazel wins on the tie-break")),
        ((10, 10, 30, 40), (1, 1, 3, 4), ("You and Hazel share the win", "")),
    ],
)
def test_the_verdict_says_where_the_player_came_and_by_how_much(points, places, verdict):
    outcome = Outcome(Rules().sides(4), points, places, Reason.TOTAL)
    assert Table.solo(Rules(), 3, "normal").words.verdict(outcome) == verdict


def test_the_result_ranks_everyone_and_comes_before_its_buttons():
    tab = Tab.at(finished(new_match(rounds=1)))
    rows = [" ".join(text_of(row).split()) for row in tab.one(class_="ranking")[2]]
    assert [row.split()[:2] for row in rows] == [
        ["1", "Waddle"],
        ["2", "Dilly"],
        ["3", "You"],
        ["4", "Button"],
    ]
    assert rows[2].startswith("3 You This round + 59 Total 59")
    tags = [node[0] for node in walk(tab.one(id="result-sheet"))]
    assert tags.index("h2") < tags.index("ol") < tags.index("button")
    assert "Third of four. Waddle wins, with 12 fewer points than you." in tab.said


def test_each_row_knows_where_it_stood_and_what_it_counts_up_from():
    match = play_until(
        new_match("moving"), lambda game: len(game.rounds) == 2 and game.round.is_over
    )
    first, totals = match.game.score_sheet()[0], match.game.totals()
    order, before = (sorted(range(4), key=points.__getitem__) for points in (totals, first))
    tab = Tab.at(match)
    assert order != before
    assert tab.values("data-was") == [str(before.index(seat)) for seat in order]
    assert tab.values("data-from")[1::2] == [str(first[seat]) for seat in order]


def test_the_seats_beside_a_result_have_its_totals():
    tab = going_out().resize(844, 390).tap("tile", "1-7")
    assert ("11 pts" in tab.text("seat-1"), "You won the round" in tab.text("status")) == (
        True,
        True,
    )


def test_points_scored_in_play_never_drop_while_a_result_is_counted_up():
    tab = Tab(fragment="deal=a&game=classic&style=fives&opponents=1").play_until("round-over")
    scored, totals = tab.match.game.round.scored, tab.match.game.totals()
    assert min(scored) > 0
    assert sorted(map(int, tab.values("data-from"))) == sorted(scored * 2)
    assert sorted(tab.values("data-start")) == sorted(f"{100 * n // 150}%" for n in scored)
    assert f"You {totals[0]}, Hazel {totals[1]}" in tab.values("aria-label", class_="race")[0]


def test_a_caught_double_blank_is_named_and_marked():
    tab = going_out("0-0").tap("tile", "1-7")
    assert "Dilly is caught with the 0-0: 50 points." in tab.said
    assert tab.values("aria-label", data_stings="") == ["0-0"]
    assert not going_out().tap("tile", "1-7").all(data_stings="")


@pytest.mark.parametrize(
    ("record", "is_best"),
    [
        (Record(games=1, best=5, recent=((5, 1),)), True),
        (Record(games=1, best=0, recent=((0, 1),)), False),
        (Record(games=1, helped=1, recent=((5, 1),)), False),
        (Record(), False),
    ],
    ids=["beaten", "matched", "only helped games", "first game"],
)
def test_a_best_total_is_one_that_beats_an_earlier_one(record, is_best):
    tab = going_out()
    tab.stats.tables[tab.match.table.key] = record
    assert ("Your best total yet" in tab.tap("tile", "1-7").text()) == is_best
    assert (tab.effects["moment"], bool(tab.all(data_won=""))) == ("win", True)


def test_a_foot_sprouts_and_its_closing_is_marked():
    tab = Tab.at(match_of(opened("1-1 1-6 9-9 8-8", "1-5 1-7 0-8 0-9")))
    assert tab.tap("tile", "1-1").effects["moment"] == "sprout"
    tab.settle().tap("only").settle()
    assert (tab.effects["moment"], tab.values("data-line", data_finished="")) == ("cheer", ["1"])
    assert "Foot done!" in tab.text("seat-1")


def test_tiles_are_dealt_when_a_round_begins_and_not_on_a_reload():
    tab = Tab().tap("new-game")
    assert (tab.effects["moment"], "moment" in tab.reloaded().effects) == ("deal", False)
    assert tab.play_until("round-over").tap("next-round").effects["moment"] == "deal"
