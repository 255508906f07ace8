"""The layout through whole rounds, one play at a time."""

from statistics import median

import pytest

from chickenfoot.app.layout import lay_out
from tests import extremes
from tests.layout.boards import boards_of, crowded_boards, seeded_round
from tests.layout.geometry import check_layout, moved_tiles, span

BATCH = 250


def checked_layouts(center, boards):
    """A layout for each board in turn, each grown from the one before."""
    layouts, previous = [], None
    for lines in boards:
        layout = lay_out(center, lines, previous)
        check_layout(center, lines, layout, previous)
        layouts.append(previous := layout)
    return layouts


@pytest.mark.parametrize("first_seed", range(0, 1000, BATCH))
def test_seeded_rounds_stay_sound_steady_and_compact(first_seed):
    moves, spans = [], []
    for seed in range(first_seed, first_seed + BATCH):
        table = seeded_round(seed)
        layouts = checked_layouts(table.deal.center, boards_of(table))
        moves += map(moved_tiles, layouts, layouts[1:])
        spans.append(span(layouts[-1]))

    disturbed = [len(tiles) for tiles in moves if tiles]
    assert len(disturbed) / len(moves) < 0.05
    assert median(disturbed) <= 4
    assert median(spans) < 33
    assert max(spans) < 50


def test_a_finished_round_is_sound_and_compact_when_laid_from_nothing():
    spans = []
    for table in map(seeded_round, range(100)):
        [layout] = checked_layouts(table.deal.center, [table.lines])
        spans.append(span(layout))
    assert median(spans) < 33


@pytest.mark.parametrize(
    ("build", "measure", "extreme"),
    [
        (extremes.most_lines, len, 42),
        (extremes.longest_line, lambda lines: max(len(line.tiles) for line in lines), 25),
        (extremes.deepest_label, lambda lines: max(len(line.label) for line in lines), 11),
    ],
    ids=["most lines", "longest line", "deepest label"],
)
def test_extreme_boards_are_sound_and_compact(build, measure, extreme):
    table = build()
    assert measure(table.lines) == extreme
    for boards in boards_of(table), [table.lines]:
        assert span(checked_layouts(12, boards)[-1]) < 40


@pytest.mark.parametrize("seed", range(20))
def test_feet_packed_as_tightly_as_the_rules_allow_are_sound(seed):
    boards = crowded_boards(seed)
    checked_layouts(12, boards)
    checked_layouts(12, boards[-1:])
