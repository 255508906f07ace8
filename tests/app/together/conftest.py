from random import Random

import pytest


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("os.urandom", Random(0).randbytes)
