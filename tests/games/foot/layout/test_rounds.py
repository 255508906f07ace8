"""The layout through whole rounds, one play at a time."""

from functools import cache
from statistics import median
from typing import NamedTuple

import pytest

from tests.games.foot import extremes
from tests.games.foot.layout.boards import (
    ASPECTS,
    BOXES,
    BROAD,
    HOUSE_RULES,
    SQUAT,
    TALL,
    WIDE,
    boards_of,
    crowded_boards,
    seeded_round,
    standard_round,
)
from tests.games.geometry import check_layout, fitted_scale, moved_tiles


class Widths(NamedTuple):
    """The tile widths in pixels that a layout must beat, over so many rounds."""

    rounds: int
    usual_midway: float
    usual_at_end: float
    worst: float


PLAY_BY_PLAY = 12  # Of those rounds.
WIDTHS = {
    # The aim is 28.5. The bots' median is about that, give or take 0.5 over a hundred rounds.
    WIDE: Widths(100, usual_midway=34, usual_at_end=28, worst=16),
    TALL: Widths(100, usual_midway=25, usual_at_end=19.5, worst=13),
    BROAD: Widths(20, usual_midway=32, usual_at_end=25, worst=16),
    SQUAT: Widths(20, usual_midway=15, usual_at_end=11.5, worst=8),
}


@cache
def standard_boards(seed, policy):
    return boards_of(standard_round(seed, policy))


def checked_layouts(boards, aspect):
    layouts, previous = [], None
    for board in boards:
        layout = board.layout(aspect)
        check_layout(board, layout, previous)
        layouts.append(previous := layout)
    return layouts


@pytest.mark.parametrize("policy", ["random", "normal"])
@pytest.mark.parametrize("aspect", ASPECTS)
def test_standard_rounds_stay_sound_and_steady_and_fill_the_box(aspect, policy):
    widths, moves, midway, at_end = WIDTHS[aspect], [], [], []
    for seed in range(widths.rounds):
        boards = standard_boards(seed, policy)
        if seed < PLAY_BY_PLAY:
            layouts = checked_layouts(boards, aspect)
            moves += map(bool, map(moved_tiles, layouts, layouts[1:]))
        half, whole = checked_layouts([boards[len(boards) // 2], boards[-1]], aspect)
        midway.append(fitted_scale(half, *BOXES[aspect]))
        at_end.append(fitted_scale(whole, *BOXES[aspect]))

    assert sum(moves) / len(moves) < 0.13
    assert median(midway) > widths.usual_midway
    assert median(at_end) > widths.usual_at_end
    assert min(at_end) > widths.worst


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_rounds_with_house_rules_stay_sound(rules):
    for seed in range(8):
        checked_layouts(boards_of(seeded_round(seed, rules)), ASPECTS[seed % 4])


@pytest.mark.parametrize("aspect", [1e-9, 0.05, 0.3, 1, 1.001, 8, 1e9])
def test_any_aspect_is_sound(aspect):
    for policy in "random", "normal":
        checked_layouts(standard_boards(0, policy), aspect)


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
    layout = checked_layouts(boards_of(table), aspect)[-1]
    assert fitted_scale(layout, *BOXES[aspect]) > WIDTHS[aspect].worst


@pytest.mark.parametrize("seed", range(12))
def test_feet_packed_as_tightly_as_the_rules_allow_are_sound(seed):
    checked_layouts(crowded_boards(seed), ASPECTS[seed % 4])
