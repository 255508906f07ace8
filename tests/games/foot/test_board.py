import pytest

from chickenfoot import IllegalMoveError
from chickenfoot.engine import full_set
from tests.games.foot.tables import foot_is_dead, opened
from tests.games.tables import deal, legal, play, told


def states(table):
    return {line.label: line.state for line in table.lines}


def test_legs_fill_in_order_and_none_grows_until_all_six_have_a_tile():
    table = deal("1-12 3-12 5-12 1-2", "2-12 4-12 6-12 1-3")
    assert legal(table) == "1-12@1 3-12@1 5-12@1"
    play(table, "1-12@1 2-12@2 3-12@3 4-12@4 5-12@5")
    assert legal(table) == "6-12@6"
    table.play("6-12@6")
    assert legal(table) == "1-2@1 1-2@2"


def test_a_tile_continues_a_line_with_its_other_half():
    table = play(opened("1-7 0-0", "7-9 0-5"), "7-1@1")
    assert table.lines[0].end == 7
    assert table.lines[0].halves() == [(12, 1), (1, 7)]
    assert legal(table) == "7-9@1"


def test_a_double_closes_its_line_makes_three_toes_and_gives_no_extra_turn():
    table = play(opened("1-1 1-6 2-9", "1-5 1-7 2-8"), "1-1@1")
    assert table.turn == 1
    assert [(line.parent, line.role) for line in table.lines[:2]] == [("0", "leg"), ("1", "toe")]
    assert list(states(table).items())[:5] == [
        ("1", "foot"),
        ("1a", "need"),
        ("1b", "need"),
        ("1c", "need"),
        ("2", "open"),
    ]


def test_nothing_else_is_played_until_all_three_toes_have_a_tile():
    table = play(opened("1-1 1-6 5-9", "1-5 1-7 2-8"), "1-1@1")
    assert legal(table) == "1-5@1a 1-7@1a"
    table.play("1-5@1a")
    assert legal(table) == "1-6@1b"
    play(table, "1-6@1b 1-7@1c")
    assert legal(table) == "5-9@1a"


def test_a_player_who_can_play_must():
    table = opened("1-7", "0-5")
    for move in ("draw", "pass"):
        with pytest.raises(IllegalMoveError, match="must play"):
            table.play(move)


def test_a_drawn_tile_that_fits_must_be_played_on_a_line_of_the_players_choice():
    table = opened("8-9", "0-5", draws="1-2")
    assert legal(table) == "draw"
    table.play("draw")
    assert (table.turn, table.drawn, legal(table)) == (0, (1, 2), "1-2@1 1-2@2")


def test_a_drawn_tile_that_does_not_fit_is_followed_by_a_pass():
    table = opened("8-9", "0-5", draws="7-7")
    with pytest.raises(IllegalMoveError, match="must draw before passing"):
        table.play("pass")
    table.play("draw")
    with pytest.raises(IllegalMoveError, match="only one tile"):
        table.play("draw")
    table.play("pass")
    assert (table.turn, table.drawn) == (1, None)


def test_with_an_empty_boneyard_a_player_with_no_play_passes():
    tiles = [str(tile) for tile in sorted(full_set(6)[:-1], key=lambda tile: tile.high)]
    table = deal(*(" ".join(tiles[n : n + 9]) for n in (0, 9, 18)), top=6)
    assert legal(table) == "pass"
    with pytest.raises(IllegalMoveError, match="boneyard is empty"):
        table.play("draw")


def test_going_out_on_a_double_ends_the_round():
    table = play(opened("1-1", "5-9"), "1-1@1")
    assert (table.is_over, table.outcome.seat, table.scores()) == (True, 0, (0, 14))
    assert table.legal_moves() == ()
    with pytest.raises(IllegalMoveError, match="the round is over"):
        table.play("draw")


def test_going_out_with_toes_empty_ends_the_round():
    table = play(opened("1-1 1-9", "1-5 8-8"), "1-1@1 1-5@1a 1-9@1b")
    assert table.outcome.seat == 0
    assert states(table)["1c"] == "need"


@pytest.mark.parametrize(("worth", "score"), [(50, 55), (25, 30), (0, 5)])
def test_a_blank_half_is_nothing_and_the_double_blank_is_worth_its_rule(worth, score):
    assert deal("0-0 0-2 0-3", "1-2 1-3 1-4", double_blank=worth).scores() == (score, 12)


def starved_foot(**options):
    """The 1-1 is laid with only one other 1 off the board."""
    table = opened("1-2 1-4 0-5 1-1 0-0", "1-3 2-5 0-1 1-5 5-5", top=6, **options)
    return play(table, "1-2@1 1-3@3 1-4@4 2-5@1 0-5@1 0-1@1 1-1@1")


def test_a_double_is_legal_when_its_foot_cannot_be_finished_and_the_round_blocks():
    table = starved_foot()
    assert foot_is_dead(table)
    table.play("1-5@1a")
    while not table.is_over:
        table.play(table.legal_moves()[0])
    assert table.outcome.seat is None
    assert table.boneyard == ()
    assert str(table.history[-1].move) == "draw"


def test_a_dead_foot_closes_once_every_tile_of_its_number_is_on_the_board():
    table = starved_foot(dead_foot="close")
    assert states(table)["1c"] == "need"
    table.play("1-5@1a")
    assert [label for label in states(table) if label[0] == "1"] == ["1", "1a"]
    assert told(table, 2) == ["dropped 1 1 1", "turn 0"]
    assert not foot_is_dead(table)


def test_the_holder_must_lay_the_center_double_and_the_next_seat_follows():
    table = deal("1-12 2-3 4-5", "12-12 2-12 3-4", "5-12 6-7 7-8", opening="holder")
    assert (table.turn, legal(table), table.lines) == (1, "12-12@0", ())
    with pytest.raises(IllegalMoveError, match="opens with 12-12@0"):
        table.play("2-12@1")
    table.play("12-12@0")
    assert (table.turn, legal(table)) == (2, "5-12@1")


def test_while_nobody_holds_the_center_each_turn_is_a_draw_and_a_pass():
    table = deal("1-12 2-3 4-5", "2-12 3-4 5-6", draws="3-12 12-12", first=1, opening="holder")
    assert table.turn == 1
    play(table, "draw pass draw")
    assert (table.turn, legal(table)) == (0, "12-12@0")


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("0-0@2", "does not hold 0-0"),
        ("1-5@7", "no line 7"),
        ("1-5@1", "closed by a double"),
        ("1-5@1b", "toe 1a must be filled"),
        ("2-8@2", "toe 1a must be filled"),
        ("2-8@1a", "does not match the 1 on line 1a"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, why):
    table = play(opened("1-1 1-6 5-9", "1-5 1-7 2-8"), "1-1@1")
    before = table.observe(1)
    with pytest.raises(IllegalMoveError, match=why):
        table.play(move)
    assert table.observe(1) == before


def test_an_observation_is_the_same_however_the_hidden_tiles_lie():
    one = play(opened("8-9 0-0", "0-5 6-7", draws="7-7 9-9"), "draw pass draw pass")
    other = play(opened("8-9 0-0", "9-9 8-8", draws="7-7 0-5"), "draw pass draw pass")
    assert one.observe(0) == other.observe(0)
    assert hash(one.observe(0)) == hash(other.observe(0))
    assert one.observe(1).legal_moves == ()
