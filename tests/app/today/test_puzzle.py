import re
from itertools import islice

import pytest

from chickenfoot.app.today.book import BOOK
from chickenfoot.app.today.puzzles import Puzzle
from chickenfoot.games import TITLES
from tests.app.saved import TODAY, storage_with
from tests.app.tab import Tab
from tests.app.today import proof
from tools import find_puzzles

every_game = pytest.mark.parametrize("game", TITLES)


def at_the_puzzle(game="foot", entries=None, **start):
    return Tab(entries, **start).act("game", game).tap("today").tap("daily-puzzle")


def plays(game="foot", day=TODAY):
    """The right one, and a wrong one."""
    puzzle = Puzzle.of(game, day)
    return puzzle.best, next(move for move in puzzle.choices if move != puzzle.best)


@every_game
def test_one_play_is_sure_to_go_out_and_every_other_is_sure_to_lose(game):
    for puzzle in proof.book(game, stride=10):
        assert proof.is_sound(puzzle)
        assert find_puzzles.is_fit(puzzle)


@every_game
def test_the_book_is_what_its_tool_finds_and_lasts_over_a_year(game):
    entries = BOOK[game].split()
    assert entries[:2] == [*islice(find_puzzles.varied(game), 2)]
    assert len({*entries}) == find_puzzles.SIZE > 366


@every_game
def test_a_reason_is_true_of_the_position(game):
    kinds = set()
    for puzzle in proof.book(game, stride=1):
        reason, played = puzzle.reason(), puzzle.played
        replies = {move: proof.after(played, move) for move in puzzle.choices}
        reply = replies.pop(puzzle.best)
        if "has to pass" in reason:
            assert (reply.turn, [*map(str, reply.legal_moves())]) == (1, ["pass"])
            assert not any(one.turn and not one.legal_moves()[0].tile for one in replies.values())
        elif "go again" in reason:
            assert (reply.turn, bool(reply.legal_moves()[0].tile)) == (0, True)
        else:
            (own,) = re.findall(r"[Yy]our (\d-\d)", reason)
            for other in replies.values():
                assert proof.can_force(other, 1, lambda end, own=own: own in map(str, end.hands[0]))
            for forced in re.findall(r"has to play (\d-\d)", reason):
                assert {str(move.tile) for move in reply.legal_moves()} == {forced}
        kinds.add(re.sub(r"an? \w+|\d-\d", "", reason))
    assert len(kinds) >= 3


@every_game
def test_the_puzzle_depends_on_the_day_and_on_no_setting(game):
    usual = at_the_puzzle(game).text("puzzle")
    other = storage_with(level="expert", pace="instant", faces="numbers")
    assert at_the_puzzle(game, other).text("puzzle") == usual
    assert at_the_puzzle(game, today="2026-03-15").text("puzzle") != usual


@every_game
def test_a_wrong_play_shows_how_it_loses_and_the_right_one_why_it_wins(game):
    tab, (right, wrong) = at_the_puzzle(game), plays(game)
    told = tab.tap("pick", wrong).text("answer")
    assert told.startswith("Not that one Hazel can then win")
    assert f"You played {wrong.tile}" in told
    assert tab.view["focus"] == "verdict"
    assert tab.tap("pick-again").text("question").count("already tried") == 1
    told, reason = tab.tap("pick", right).text("answer"), Puzzle.of(game, TODAY).reason()
    assert told.startswith(f"That’s it! {reason} You played {right.tile}")
    assert "You ran out of tiles." in told
    assert reason in tab.said


def test_an_answer_is_remembered_for_its_day_and_game_and_counts_in_no_record():
    tab, (right, wrong) = at_the_puzzle(), plays()
    assert "Try it again" in tab.tap("pick", wrong).back().text("puzzle-card")
    tab.tap("daily-puzzle").tap("pick", right).tap("pick-again").tap("pick", wrong)
    later = tab.another().act("today")
    assert "You solved it." in later.text("puzzle-card")
    assert "Solve it" in later.tap("up").act("game", "train").tap("today").text("puzzle-card")
    assert "Solve it" in Tab(tab.store, today="2026-03-15").act("today").text("puzzle-card")
    assert {*tab.store} <= {"chickenfoot:answers", "chickenfoot:settings"}


def test_a_puzzle_that_is_open_at_midnight_stays_and_counts_for_its_own_day():
    tab = at_the_puzzle()
    tab.today = "2026-03-15"
    assert "That’s it!" in tab.send("day").tap("pick", plays()[0]).text("answer")
    assert "Solve it" in tab.back().text("puzzle-card")
    assert tab.profile.streak.has(TODAY)


def test_the_tail_of_a_double_tap_does_not_sweep_the_verdict_away():
    tab = at_the_puzzle().tap("pick", plays()[1]).tap("pick-again", isDouble=True)
    assert tab.all(id="answer")


def test_a_play_that_is_not_on_offer_is_ignored():
    tab = at_the_puzzle().act("pick", "9-9@7")
    assert tab.all(id="question")
    assert not tab.profile.streak.runs


def test_the_link_opens_the_puzzle_and_back_leads_to_today():
    tab = Tab(fragment="puzzle")
    assert tab.all(id="question")
    assert tab.back().all(id="puzzle-card")


def test_two_tabs_that_answer_unheard_keep_both_answers():
    first = at_the_puzzle()
    second = at_the_puzzle("train", first.store)
    first.tap("pick", plays()[0])
    assert "That’s it!" in second.tap("pick", plays("train")[0]).text("answer")
    assert {*first.another().profile.answers.latest} == {"foot", "train"}
