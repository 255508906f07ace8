import math
import re
from itertools import combinations, product

import pytest
from coloraide import Color

from chickenfoot.app.model.flocks import BIRDS, FLOCKS
from chickenfoot.bots.levels import LEVELS
from chickenfoot.engine.tiles import HIGHEST
from chickenfoot.site import birds, faces
from chickenfoot.site.toolchain import WEB
from tests.app.saved import company_match, new_match

THEME = (WEB / "css" / "theme.css").read_text()
IVORY = re.search(r"--ivory: (#\w{6})", THEME)[1]  # A tile's darkest.


def seen_with(deficiency, color):
    color = Color(color)
    return color.filter(deficiency, method="machado").clip() if deficiency else color


@pytest.mark.parametrize("pips", range(19))
def test_dots_numerals_and_badges_have_the_contrast_that_wcag_asks(pips):
    assert Color(faces.COLORS[pips]).contrast(IVORY) >= 3
    assert Color(faces.NUMERALS.get(pips, faces.COLORS[pips])).contrast(IVORY) >= 4.5
    ground, number = faces.badge(pips)
    assert Color(number).contrast(ground) >= 4.5


@pytest.mark.parametrize(
    ("deficiency", "least"), [(None, 21), ("protan", 6.5), ("deutan", 6.5), ("tritan", 11)]
)
def test_any_two_numbers_differ_in_color(deficiency, least):
    """By CIEDE2000, in which about 2 can just be noticed."""
    colors = [seen_with(deficiency, color) for color in faces.COLORS[: HIGHEST + 1]]
    assert min(a.delta_e(b, method="2000") for a, b in combinations(colors, 2)) >= least


@pytest.mark.parametrize("theme", [(0, 1, 2), (3, 1, 4)], ids=["light", "dark"])
def test_text_stands_out_on_felt_wood_and_paper(theme):
    """axe-core cannot judge text on a texture."""
    blocks = [dict(re.findall(r"--([\w-]+): (#\w+)", block)) for block in THEME.split("}")]
    grounds, on_felt, on_paper = ([block for block in blocks if block][n] for n in theme)
    for inks, surfaces in (
        (on_felt, [grounds[name] for name in ("felt", "felt-edge", "wood", "wood-edge")]),
        (on_paper, [grounds["paper"], *(on_paper[name] for name in ("raised", "own", "problem"))]),
    ):
        for ink, surface in product(("ink", "soft-ink", "accent"), surfaces):
            assert Color(inks[ink]).contrast(surface) >= 4.5, (ink, surface)


def test_every_seat_has_a_portrait_of_its_own():
    for match in (
        new_match(opponents=9, hand_size=9),
        company_match(names=("Dilly",), computers=9, hand_size=9),
        company_match(names="ABCDEFGHIJ", computers=0, hand_size=9),
    ):
        names = match.table.birds()
        assert len({*names}) == 10
        assert all(is_drawn(name) for name in names)


def test_people_choose_among_birds_that_no_computer_player_has():
    flocks = {flock.portrait(name) for flock in FLOCKS.values() for name in flock.names}
    assert all(is_drawn(one) and one not in flocks for one in BIRDS.values())


def is_drawn(portrait):
    drawing, *plumes = portrait.split(".")
    rules = [f".{drawing}{{background-image:", *(f".{one}{{background-color:" for one in plumes)]
    return all(rule in birds.css() for rule in rules)


def test_no_two_levels_share_a_bird_or_a_name():
    tables = [new_match(opponents=9, level=level, hand_size=9).table for level in LEVELS]
    portraits = {portrait for table in tables for portrait in table.birds()[1:]}
    assert len(portraits) == len({name for table in tables for name in table.names()[1:]}) == 54
    assert all(map(is_drawn, portraits))


@pytest.mark.parametrize("pips", range(19))
def test_each_half_has_its_number_of_dots_and_none_touch(pips):
    assert len(faces.DOTS[pips]) == pips
    assert all(max(map(abs, dot)) + faces.dot_width(pips) / 2 <= 44 for dot in faces.DOTS[pips])
    assert all(
        math.dist(a, b) >= faces.dot_width(pips) + 3 for a, b in combinations(faces.DOTS[pips], 2)
    )
