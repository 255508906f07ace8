import gzip
import json
from pathlib import Path

import pytest

from chickenfoot.games import TITLES
from tests.conformance import replay

DATA = Path(__file__).parents[1] / "data"
RECORDS = {
    game: [*map(json.loads, gzip.decompress((DATA / f"{game}.jsonl.gz").read_bytes()).splitlines())]
    for game in (*TITLES, "variants")
}


@pytest.mark.parametrize(
    ("game", "count"), [("foot", 78), ("train", 120), ("classic", 400), ("variants", 300)]
)
def test_every_recorded_round_replays(game, count):
    assert len(RECORDS[game]) == count
    for record in RECORDS[game]:
        assert len(replay(record.get("game", game), record).history) == len(record["steps"])
