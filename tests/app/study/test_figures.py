"""Every part of the review screen counts a mistake once, and they agree."""

import re

import pytest

from tests.app.tab import Tab, text_of, walk

# Playing the first tile on the first line keeps the 0-0 at moves 91, 93 and 95 of round 1.
LINK = "deal=r4&opponents=1&top=9&legs=4&hand_size=7&rounds=2"


@pytest.fixture(scope="module")
def tab():
    return Tab(fragment=LINK).play_until("game-over").tap("review").settle()


def told(tab, index, move):
    tab.act("step", f"{index}/{move - 1}")
    return text_of(tab.one(**{"class": "told"}))


def lost_by_round(tab):
    rows = (node for node in walk(tab.one(aria_label="Estimated points")) if node[0] == "tr")
    _, *figures = ([text_of(cell) for cell in row[2]] for row in rows)
    return {name: int(lost) for name, _, lost in figures}


def test_a_kept_double_blank_is_charged_once(tab):
    assert tab.match.game.rounds[0].scores()[0] == 84
    assert lost_by_round(tab) == {"1": 68, "2": 35, "All": 103}


def test_a_repeated_slip_takes_one_card(tab):
    cards = tab.text("findings")
    first, _, rest = cards.partition("9 more mistakes")
    assert re.findall(r"Better: (\S+)", first) == ["0-0"]
    assert len(re.findall("Better:", rest)) == 9
    assert "Round 1, move 95: about 38 points" in cards
    assert "the same slip as at moves 91 and 93, and is counted once, here." in cards


def test_a_repeat_names_the_move_that_is_charged(tab):
    for move in (91, 93):
        repeat = ". It is the same slip as at move 95, and is counted once."
        assert repeat in told(tab, 0, move)
    assert "by about 38 points. It is the same slip as at moves 91 and 93" in told(tab, 0, 95)


def test_two_faults_with_the_same_better_tile_are_not_called_one_slip(tab):
    first, second = told(tab, 0, 81), told(tab, 0, 83)
    assert all("Better was 4-4" in one for one in (first, second))
    assert ("holding the 4-4" in first, "holding the 4-4" in second) == (True, False)
    assert "same slip" not in first + second


def test_the_moves_add_up_to_the_table_and_the_summary(tab):
    charges = []
    for index, played in enumerate(tab.match.game.rounds):
        moves = [move for move, step in enumerate(played.history, start=1) if step.seat == 0]
        text = " ".join(told(tab, index, move) for move in moves)
        charges.append([int(points) for points in re.findall(r"by about (\d+) points", text)])
    first, second = map(sum, charges)
    assert lost_by_round(tab) == {"1": first, "2": second, "All": first + second}
    assert sum(map(len, charges)) == 10
    assert "You made 10 mistakes (a repeated slip counts once)" in tab.text("findings")
    assert f"worth about {first + second} points" in tab.text("findings")


def test_points_beyond_the_score_are_shown_in_full_and_explained(tab):
    assert tab.match.game.rounds[1].scores()[0] == 0 < lost_by_round(tab)["2"]
    assert "can be more than your own score" in tab.text("findings")
    assert "It is not part of your score" in tab.text()
