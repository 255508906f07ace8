import pytest

from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.model import sums
from chickenfoot.app.model.pad import MOST_ROUNDS
from chickenfoot.app.model.table import Seat
from tests.app.saved import company_match, finished, score_pad

EVE = Seat(None, "Eve", "owl")


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("0", "0"),
        ("007", "7"),
        (" 12 + 07+\t50\u00a0", "12+7+50"),
        ("\uff11\uff12\uff0b\uff17", "12+7"),
        ("\u0661\u0662", "12"),
        ("9999", "9999"),
    ],
)
def test_points_as_people_type_them(typed, tidy):
    assert sums.tidied(typed) == tidy


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "0 for none"),
        ("12+", "each side"),
        ("1++2", "each side"),
        ("12 7", "127, or 12\\+7"),
        ("9999+1", "over 9,999"),
        ("1+" * 100 + "1", "200 characters"),
        *((f"1{sign}5", f"“{sign}” cannot be counted") for sign in "-,e_²"),
    ],
)
def test_anything_else_is_refused_with_its_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        sums.tidied(typed)


@pytest.mark.parametrize(
    "rules",
    [
        {"top": 6, "hand_size": 4},
        {"game": "train", "top": 6},
        {"game": "classic"},
        {"game": "classic", "style": "block", "partners": True},
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_sheet_leads_ends_and_ranks_as_the_same_game_does_on_the_screen(rules, seed):
    game = finished(company_match(f"pad-{seed}", "ABCD", 0, **rules)).game
    pad = score_pad(names="ABCD", **rules)
    for played in game.rounds:
        first, side = played.deal.first, pad.sides.of
        assert not pad.is_over
        assert pad.leader() is None if first is None else side(pad.leader()) == side(first)
        row = pad.round
        for column, points in enumerate(played.outcome.points):
            pad = pad.entered(row, column, str(points))
    assert (pad.is_over, pad.ranking().outcome) == (True, game.outcome)


def test_a_tie_goes_to_more_rounds_at_zero_and_a_missed_round_is_not_one():
    pad = score_pad((0, 5, 20), (20, 5, 0), rounds=3).joined(EVE)
    assert pad.totals == (20, 10, 20, 20)
    pad = pad.entered(3, 0, "0").entered(3, 1, "10").entered(3, 2, "1").entered(3, 3, "0")
    assert (pad.is_over, pad.ranking().outcome.places) == (True, (1, 3, 4, 2))


def test_whoever_leaves_keeps_their_scores_but_has_no_place():
    pad = score_pad((1, 20, 30), rounds=2).left(0).entered(2, 1, "5").entered(2, 2, "5")
    assert (pad.is_over, pad.totals, pad.ranking().places) == (True, (1, 25, 35), {1: 1, 2: 2})
    with pytest.raises(RefusedError, match="needs two players"):
        pad.left(1)


def test_sitting_out_gains_nothing_and_leaving_by_mistake_costs_nothing():
    pad = score_pad((1, 20, 30))
    assert pad.left(0).back(0) == pad
    assert pad.left(0).entered(2, 1, "5").entered(2, 2, "5").back(0).totals == (35, 25, 35)


def test_the_lead_moves_on_one_seat_whoever_joins_or_leaves():
    pad = score_pad(*[(1, 1, 1)] * 4)
    assert (pad.leader(), pad.joined(EVE).leader(), pad.left(1).leader()) == (1, 1, 2)


def test_ending_early_leaves_out_a_round_that_is_half_entered():
    pad = score_pad((9, 5, 7), (0, 50))
    assert (pad.totals, pad._replace(is_ended=True).totals) == ((9, 55, 7), (9, 5, 7))


def test_a_correction_can_take_a_win_back():
    pad = score_pad((60,), (45,), game="classic")
    assert (pad.is_over, pad.entered(2, 0, "4").is_over) == (True, False)


def test_all_fives_keeps_a_round_open_and_ends_the_moment_the_target_is_reached():
    pad = score_pad(("5+10", 5, 20), game="classic", style="fives", target=50)
    assert (pad.round, pad.closed().round, pad.entered(1, 2, "20+30").is_over) == (1, 2, True)


def test_a_sheet_has_ten_names_and_a_last_round():
    with pytest.raises(RefusedError, match="2 to 10 players"):
        score_pad(names="ABCDEFGHIJ").joined(EVE)
    start, nobody, in_play = (pad := score_pad((0, 0, 0), game="classic")).rows
    pad = pad._replace(rows=(start, *[nobody] * (MOST_ROUNDS - 1), in_play))
    last = pad.entered(MOST_ROUNDS, 1, "7")
    assert (pad.is_over, last.is_over, last.round, last.totals) == (False, True, 1000, (0, 7, 0))


def scored(pad, *scores):
    """All Fives, in the order in which the points were made."""
    for column, points in scores:
        cell = pad.rows[-1][column]
        pad = pad.entered(pad.round, column, f"{cell}+{points}" if cell else str(points))
    return pad


def test_a_correction_gives_a_race_to_whoever_reached_the_target_first():
    fives = score_pad(names="AB", game="classic", style="fives", target=100)
    by_rounds = score_pad((10,), (0, 60), (0, 55), names="AB", game="classic")
    for pad in (by_rounds, scored(fives, (0, 10), (1, 60), (1, 55))):
        corrected = pad.entered(1, 0, "100")
        assert (pad.ranking().outcome.winners, corrected.totals) == ((1,), (100, 0))
        assert corrected.entered(1, 0, "10").totals == (10, 115)
    late = scored(fives, (1, 60), (0, 10), (1, 55)).entered(1, 0, "100")
    assert (late.totals, late.entered(1, 1, "100+55").totals) == ((100, 60), (0, 100))


@pytest.mark.parametrize("rounds", [2, 13])
def test_leaving_as_the_last_to_be_counted_and_coming_straight_back_costs_nothing(rounds):
    pad = score_pad((40, 30, 8), (53, 1), rounds=rounds)
    assert pad.left(2).back(2) == pad


def test_a_corrected_start_survives_leaving_and_rejoining():
    pad = score_pad((93, 30, 8)).joined(EVE).entered(0, 3, "8")
    assert pad.left(3).back(3).totals[3] == 8


def test_a_latecomers_start_follows_the_scores_that_it_was_taken_from():
    pad = score_pad((93, 30, 8)).joined(EVE)
    assert (pad.entered(1, 0, "39").totals[3], pad.entered(1, 3, "8").totals[3]) == (39, 8)


def test_somebody_who_joins_while_hands_are_counted_plays_from_the_next_round():
    pad = score_pad((9, 5, 7), (20,)).joined(EVE).entered(2, 1, "1").entered(2, 2, "30")
    assert (pad.round, pad.rows[-1], pad.totals) == (3, ("",) * 4, (29, 6, 37, 37))
