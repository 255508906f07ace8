"""Replays the recorded rounds. It needs only the engine, so it also runs inside the bundle."""

from chickenfoot import Round


def replay(record):
    """Check the turn and the legal moves at every step, then the scores. Returns the round."""
    table = Round.from_deal(record["center"], record["hands"], record["boneyard"], record["first"])
    for number, (seat, move, legal) in enumerate(record["steps"]):
        assert not table.is_over, number
        assert table.turn == seat, number
        assert sorted(map(str, table.legal_moves())) == sorted(legal.split()), number
        table.play(move)
    assert table.is_over
    assert table.legal_moves() == ()
    assert list(table.scores()) == record["scores"]
    return table
