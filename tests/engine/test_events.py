from chickenfoot.engine import Kind, deeds_of
from tests.games.foot.tables import opened
from tests.games.tables import play, told


def test_a_round_logs_each_move_what_it_set_off_and_whose_turn_follows():
    table = play(opened("1-1 1-6 5-9", "1-5 1-7 2-8"), "1-1@1")
    assert told(table, 4) == ["laid 0 1 1 1-1", "opened 0 1 1", "demanded 0 1 1", "turn 1"]
    play(table, "1-5@1a 1-6@1b 1-7@1c")
    assert told(table, 3) == ["laid 1 1c 1 1-7", "satisfied 1 1 1", "turn 0"]
    assert told(play(table, "5-9@1a"), 2) == ["laid 0 1a 5 5-9", "ended 0"]


def test_only_its_own_seat_learns_a_drawn_tile():
    table = play(opened("8-9 9-9", "0-5 0-6", draws="7-7 6-6"), "draw pass draw")

    def drawn(events):
        return [event.tile and str(event.tile) for event in events if event.kind is Kind.DREW]

    assert drawn(table.observe(0).events) == ["7-7", None]
    assert drawn(table.observe(1).events) == [None, "6-6"]
    assert drawn(table.events) == [None, None]


def test_a_draw_and_what_follows_it_are_one_deed():
    table = play(opened("8-9 9-9", "0-5 0-6", draws="7-7 6-6"), "draw pass draw")
    passed, deciding = deeds_of(table.observe(0).events)[-2:]
    assert (passed.turn, passed.step, passed.drew, passed.is_pass) == (4, 5, ((7, 7),), True)
    assert (deciding.turn, deciding.step, deciding.act) == (5, 6, None)
