"""The layout through whole rounds, one play at a time."""

from statistics import median
from typing import NamedTuple

import pytest

from chickenfoot.app.layout import lay_out
from tests.app.layout.boards import (
    ASPECTS,
    SQUARE,
    TALL,
    WIDE,
    boards_of,
    crowded_boards,
    seeded_round,
)
from tests.app.layout.geometry import check_layout, fitted_scale, moved_tiles
from tests.games.foot import extremes


class Screen(NamedTuple):
    """A box in pixels, and the tile widths in it that a layout must beat."""

    box: tuple[int, int]
    usual_midway: float
    usual_at_end: float
    worst: float


SCREENS = {
    WIDE: Screen((1338, 409), usual_midway=30, usual_at_end=20, worst=9),
    SQUARE: Screen((500, 500), usual_midway=20, usual_at_end=15.2, worst=10),
    TALL: Screen((362, 542), usual_midway=18.5, usual_at_end=13.6, worst=8),
}


def checked_layouts(center, boards, aspect):
    """A layout for each board in turn, each grown from the one before."""
    layouts, previous = [], None
    for lines in boards:
        layout = lay_out(center, lines, previous, aspect)
        check_layout(center, lines, layout, previous)
        layouts.append(previous := layout)
    return layouts


def share_of(count, aspect):
    """The aspects take three seeds each in turn, so that each meets 2, 3 and 4 players."""
    return [seed for seed in range(count) if ASPECTS[seed // 3 % 3] == aspect]


@pytest.mark.parametrize("aspect", ASPECTS)
def test_seeded_rounds_stay_sound_and_steady_and_fill_the_screen(aspect):
    screen = SCREENS[aspect]
    moves, midway, at_end = [], [], []
    for table in map(seeded_round, share_of(1000, aspect)):
        layouts = checked_layouts(table.deal.center, boards_of(table), aspect)
        moves += map(moved_tiles, layouts, layouts[1:])
        midway.append(fitted_scale(layouts[len(layouts) // 2], *screen.box))
        at_end.append(fitted_scale(layouts[-1], *screen.box))

    disturbed = [len(tiles) for tiles in moves if tiles]
    assert len(disturbed) / len(moves) < 0.05
    assert median(disturbed) <= 4
    assert median(midway) > screen.usual_midway
    assert median(at_end) > screen.usual_at_end
    assert min(at_end) > screen.worst


@pytest.mark.parametrize("aspect", ASPECTS)
def test_a_finished_round_is_sound_and_fills_the_screen_when_laid_from_nothing(aspect):
    screen, scales = SCREENS[aspect], []
    for table in map(seeded_round, share_of(100, aspect)):
        [layout] = checked_layouts(table.deal.center, [table.lines], aspect)
        scales.append(fitted_scale(layout, *screen.box))
    assert median(scales) > screen.usual_at_end


@pytest.mark.parametrize("aspect", ASPECTS)
@pytest.mark.parametrize(
    ("build", "measure", "extreme"),
    [
        (extremes.most_lines, len, 42),
        (extremes.longest_line, lambda lines: max(len(line.tiles) for line in lines), 25),
        (extremes.deepest_label, lambda lines: max(len(line.label) for line in lines), 11),
    ],
    ids=["most lines", "longest line", "deepest label"],
)
def test_extreme_boards_are_sound_and_compact(build, measure, extreme, aspect):
    table = build()
    assert measure(table.lines) == extreme
    for boards in boards_of(table), [table.lines]:
        layout = checked_layouts(12, boards, aspect)[-1]
        assert fitted_scale(layout, *SCREENS[aspect].box) > SCREENS[aspect].worst


@pytest.mark.parametrize("seed", range(20))
def test_feet_packed_as_tightly_as_the_rules_allow_are_sound(seed):
    boards, aspect = crowded_boards(seed), ASPECTS[seed % 3]
    checked_layouts(12, boards, aspect)
    checked_layouts(12, boards[-1:], aspect)
