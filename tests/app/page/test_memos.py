"""A start that is handed the stored view's memo lays the same picture without working it out."""

import pytest

from chickenfoot.games.foot.layout import remembering
from tests.app.saved import first_position, is_late, storage_with
from tests.app.tab import Tab
from tests.games.foot.layout.test_lay_out import forget

STORED = storage_with(first_position(is_late), view="table")


@pytest.fixture
def started(monkeypatch):
    """Starts afresh, and returns the tab with the number of tiles that it had to find room for."""
    plays, real = [], remembering.after
    monkeypatch.setattr(remembering, "after", lambda *given: plays.append(given) or real(*given))

    def start(memo=""):
        forget()
        plays.clear()
        return Tab(dict(STORED), memo=memo), len(plays)

    return start


def memo_in(tab):
    return tab.one(id="board")[1]["data-memo"]


def test_the_memo_saves_the_work_and_changes_no_view(started):
    plain, work = started()
    views = [plain.view, plain.step().step().settle().view, plain.act("undo").act("undo").view]
    tab, less_work = started(memo_in(started()[0]))
    assert (less_work, work > 20) == (0, True)
    assert [tab.view, tab.step().step().settle().view, tab.act("undo").act("undo").view] == views


@pytest.mark.parametrize(
    "damage",
    [
        lambda memo: memo[:-9],
        lambda memo: memo.replace("false", "true", 1),
        lambda memo: memo.replace("foot", "\ud800"),
        lambda memo: "0",
    ],
)
def test_a_damaged_memo_is_ignored(started, damage):
    plain, work = started()
    tab, its_work = started(damage(memo_in(plain)))
    assert (tab.view, its_work) == (plain.view, work)
