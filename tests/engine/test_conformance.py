import gzip
import json
from pathlib import Path

import pytest

from tests.conformance import replay

RECORDED = Path(__file__).parents[1] / "data" / "rounds.jsonl.gz"
RECORDS = [json.loads(line) for line in gzip.decompress(RECORDED.read_bytes()).splitlines()]


@pytest.mark.parametrize("number", range(78))
def test_recorded_round_replays(number):
    assert len(replay(RECORDS[number]).history) == len(RECORDS[number]["steps"])
