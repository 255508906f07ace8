import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from chickenfoot import language
from tests import building

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")

# Games make many small tuples and few cycles, so looking for cycles every 700 is wasted.
gc.set_threshold(100_000)
# numpy's threads spin as they wait for each other, and the other core is busy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    language.use(language.ENGLISH)


@pytest.fixture(scope="session")
def dist():
    """A fresh build: the folder that holds site/ and chickenfoot.html."""
    return building.build()
