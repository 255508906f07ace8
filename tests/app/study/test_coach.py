"""Reasons on screen, habits and puzzles."""

import json
import re

import pytest

from chickenfoot import games
from chickenfoot.app.model.notebook import KEPT_PUZZLES, STUDIED_GAMES, Notebook, Puzzle, Studied
from chickenfoot.app.storage import puzzles
from chickenfoot.app.study.words import BY_SEARCH, reason_for
from chickenfoot.coach.comparing import compare
from tests.app.careers import played_by, studied
from tests.app.saved import company_match, finished, new_match, storage_with
from tests.app.tab import Tab, text_of, walk
from tests.coach.test_review import run


def coach(game="foot"):
    return Tab(dict(studied(game))).tap("more").tap("coach")


def position(tab, game="foot"):
    return puzzles.read(game, tab.profile.notebook(game).puzzles[0].position)


def answer(tab, move):
    tab.act("drag", move.tile).act("line", move.line)
    return tab


def test_findings_come_as_they_are_found_each_with_a_reason_and_both_moves_on_the_board():
    tab = Tab.at(played_by("easy", new_match("s0", 1, "normal", rounds=2))).tap("review")
    while not tab.all(class_="mistakes"):
        tab.send("work")
    assert "Found so far" in tab.text("findings")
    tab.settle()
    reviewing = tab.controller.state.screen.seen
    mistakes = [(n, c) for n, one in reviewing.reviews.items() for c in one.choices if c.is_mistake]
    assert len(mistakes) >= 4
    for view in ("list", "table"):
        for index, choice in mistakes:
            tab.choose(view=view).act("step", f"{index}/{choice.step}")
            told = text_of(tab.one(class_="told"))
            reason = reason_for(reviewing, index, choice) or (None, BY_SEARCH())
            assert reason[0] == choice.habit
            assert all(clause in told for clause in reason[1:])
            for kind, move in (("played", choice.played), ("better", choice.best)):
                shown = tab.one(class_=f"{'row' if view == 'list' else 'tile'} shown {kind}")
                halves = [int(text_of(node)) for node in walk(shown) if node[0] == "i"]
                assert halves[0] == reviewing.position.end_of(move.line)
                assert sorted(halves) == [*move.tile]


@pytest.mark.parametrize("game", games.TITLES)
def test_the_coach_goes_over_recent_games_once_and_sets_their_clear_mistakes(game):
    tab = coach(game)
    book = tab.profile.notebook(game)
    assert (len(book.games), bool(book.puzzles)) == (2, True)
    assert tab.settle().profile.notebook(game) == book
    (*_, mistake, best), played = position(tab, game)
    seen = played.observe(0)
    for same in seen.choices:
        gap = run(compare(games.strategy_for(seen), same[0], best))[1]
        assert gap.is_clear == (best not in same)
    tab.tap("puzzle")
    assert sorted(tab.hand) == sorted(map(str, seen.hand))
    assert f"In your game it was {mistake.tile}" in tab.text("note")


def test_a_habit_is_named_with_its_count():
    tab = coach()
    costs = [cost for one in tab.profile.notebook("foot").games for cost in one.chances["toe"]]
    counts = f"{sum(map(bool, costs))} of your last {len(costs)} chances"
    assert f"before its double is down: {counts}." in tab.text("habits")


def test_an_improvement_is_shown():
    tab = Tab()
    runs = [(9, 9, 0, 9)] * 3 + [(0, 0, 0, 0)] * 3
    played = (Studied(str(n), n, (0,), {"blank": costs}) for n, costs in enumerate(runs))
    tab.profile.keep_notebook("foot", Notebook((*played,)))
    assert (
        tab.act("coach", "foot")
        .text("habits")
        .endswith(
            "You are getting better at shedding the 0-0. "
            "You missed none of your last 12 chances, after 9 of the 12 before."
        )
    )


def test_a_puzzle_comes_back_until_it_is_solved_at_the_first_try():
    tab = coach()
    first, *others = tab.profile.notebook("foot").puzzles
    (*_, mistake, best), saved = position(tab)[0], tab.store["chickenfoot:solo"]
    answer(tab.tap("puzzle"), mistake)
    assert re.match(r"Not that one .* You tried .* It \w+", tab.text("dialog-verdict"))
    answer(tab.act("close"), best)
    assert "It will come back" in tab.text("dialog-answer")
    assert tab.reloaded().profile.notebook("foot").puzzles == (*others, first)
    for _ in range(len(others) + 1):
        best = position(tab)[0].best
        answer(tab.tap("next-puzzle"), best)
        assert tab.text("dialog-answer").startswith("That’s it!")
    book = tab.reloaded().profile.notebook("foot")
    assert (book.puzzles, book.solved) == ((), len(others) + 1)
    assert (tab.store["chickenfoot:solo"], tab.view["depth"]) == (saved, 4)
    assert tab.tap("review").act("up").tap("review").settle().profile.notebook("foot") == book


def test_a_hint_is_advice_first_and_then_the_answer_which_does_not_solve_it():
    tab = coach()
    before = tab.profile.notebook("foot")
    assert tab.tap("puzzle").tap("hint").text("note").endswith("Hint again gives the answer.")
    assert tab.profile.notebook("foot") == before
    count, book = len(before.puzzles), tab.tap("hint").profile.notebook("foot")
    assert (len(book.puzzles), book.solved) == (count, 0)


@pytest.mark.parametrize("game", games.TITLES)
def test_a_newcomer_gets_seeded_puzzles_and_never_the_same_twice(game):
    tab, hands = Tab().act("coach", game).tap("puzzle").settle(), []
    for _ in range(2):
        assert "Find the best play" in tab.text("note")
        hands.append(tab.hand)
        assert "Best: " in tab.act("answer").text("dialog-answer")
        tab.tap("next-puzzle").settle()
    assert hands[0] != hands[1]
    assert tab.profile.notebook(game) == Notebook(seeded=2)


def test_the_notebook_stays_within_its_limits_and_keeps_the_costliest():
    book = Notebook()
    for number in range(50):
        book = book.with_puzzle(Puzzle("2026-03-14", 50 - number, {"n": number}))
        book = book.with_round(Studied(str(number), number), 0, {"toe": [0]})
    assert [puzzle.cost for puzzle in book.puzzles] == [*range(50, 50 - KEPT_PUZZLES, -1)]
    assert [game.number for game in book.games] == [*range(50 - STUDIED_GAMES, 50)]
    wanted = [
        book.wants(Studied(str(n), n), index) for n, index in ((3, 0), (49, 0), (49, 1), (50, 0))
    ]
    assert wanted == [False, False, True, True]


def test_puzzles_travel_in_the_backup_and_go_with_the_record():
    tab = coach()
    book, file = tab.profile.notebook("foot"), tab.act("export").effects["download"]["text"]
    other = Tab().import_file(file.encode())
    assert f"Your puzzles: 0 here, {len(book.puzzles)} in the file." in other.text()
    assert other.tap("confirm").reloaded().profile.notebook("foot") == book
    other.act("stats").tap("clear-stats").tap("confirm")
    assert other.reloaded().profile.notebook("foot") == Notebook()


@pytest.mark.parametrize(
    "damage", [{"moves": "pass"}, {"best": "done"}, {"center": "x"}, {"totals": []}, {"deal": ""}]
)
def test_a_damaged_puzzle_says_so_and_spares_the_rest(damage):
    store = dict(studied())
    part = json.loads(store["chickenfoot:coach"])
    part["data"]["puzzles"][0]["position"] |= damage
    tab = (
        Tab(store | {"chickenfoot:coach": json.dumps(part)}).tap("more").tap("coach").tap("puzzle")
    )
    assert tab.alert.startswith("That puzzle is damaged")
    assert tab.tap("puzzle").phase == "tile"


def test_a_game_in_company_is_nobodys_habit():
    match = finished(company_match(rounds=1, top=6, hand_size=5))
    tab = Tab(storage_with(match)).tap("review").settle().act("coach", "foot").settle()
    assert tab.profile.notebook("foot") == Notebook()
