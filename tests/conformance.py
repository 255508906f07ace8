"""Replays the recorded rounds. It needs only the engine, so it also runs inside the bundle."""

from chickenfoot import Round, games


def replay(game, record):
    """Check the turn and the legal moves at every step, then the scores. Returns the round."""
    deal = [record[part] for part in ("center", "hands", "boneyard", "first")]
    table = Round.from_deal(*deal, rules=games.rules_type(game)(**record.get("rules", {})))
    for number, (seat, move, legal) in enumerate(record["steps"]):
        assert not table.is_over, number
        assert table.turn == seat, number
        assert sorted(map(str, table.legal_moves())) == sorted(legal.split()), number
        table.play(move)
    assert table.is_over
    assert table.legal_moves() == ()
    assert list(table.scores()) == record["scores"]
    return table
