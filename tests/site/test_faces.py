import math
import re
from itertools import combinations
from pathlib import Path

import pytest

from chickenfoot.site import faces

STYLES = "".join(p.read_text() for p in (Path(__file__).parents[2] / "web" / "css").glob("*.css"))
IVORIES = set(re.findall(r"--ivory[:,] (#\w{6})", STYLES))


def luminance(color):
    channels = [int(color[place : place + 2], 16) / 255 for place in (1, 3, 5)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("pips", range(13))
def test_numbers_have_enough_contrast_on_every_shade_of_tile(pips):
    assert len(IVORIES) >= 2
    for ivory in (*IVORIES, "#ffffff"):
        assert (luminance(ivory) + 0.05) / (luminance(faces.COLORS[pips]) + 0.05) >= 4.5


@pytest.mark.parametrize("pips", range(13))
def test_each_half_has_its_number_of_dots_and_none_touch(pips):
    assert len(faces.DOTS[pips]) == pips
    assert all(math.dist(a, b) > 20 for a, b in combinations(faces.DOTS[pips], 2))
