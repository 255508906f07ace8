import pytest

from chickenfoot import Game, IllegalMoveError, Rules
from chickenfoot.engine import Tile
from tests.games.tables import finish, finish_round


@pytest.mark.parametrize(("players", "boneyard"), [(2, 60), (3, 45), (4, 30)])
def test_each_player_gets_fifteen_and_the_center_double_is_set_aside(players, boneyard):
    table = Game.new(players=players, deal="a").round
    assert table.observe(0).hand_sizes == (15,) * players
    assert len(table.boneyard) == boneyard
    assert Tile(12, 12) not in table.deal.tiles


def test_the_centers_count_down_and_the_lead_moves_on():
    game = finish(Game.new(players=3, deal="a"))
    assert [table.deal.center for table in game.rounds] == list(range(12, -1, -1))
    assert [table.history[0].seat for table in game.rounds] == [0, 1, 2] * 4 + [0]
    assert game.totals() == tuple(map(sum, zip(*(t.scores() for t in game.rounds), strict=True)))


def test_a_quick_game_ends_at_the_double_nine():
    game = finish(Game.new(players=2, deal="a", rules=Rules(rounds=4)))
    assert game.round.deal.center == 9
    with pytest.raises(IllegalMoveError, match="the game is over"):
        game.next_round()


def test_there_is_no_next_round_or_winner_in_the_middle_of_one():
    game = Game.new(players=2, deal="a")
    with pytest.raises(IllegalMoveError, match="until this one is over"):
        game.next_round()
    assert (game.totals(), game.winners()) == ((0, 0), ())


def test_an_observation_carries_the_totals_of_earlier_rounds():
    game = Game.new(players=2, deal="a")
    finish_round(game)
    totals = game.totals()
    assert game.next_round().observe(0).totals == totals != (0, 0)


def tied_games():
    rules = Rules(top=6, hand_size=3, legs=4, rounds=3)
    games = (finish(Game.new(players=3, deal=str(seed), rules=rules)) for seed in range(2000))
    for game in games:
        tied = [seat for seat, total in enumerate(game.totals()) if total == min(game.totals())]
        if len(tied) == 2:
            yield game, {seat: sum(t.scores()[seat] == 0 for t in game.rounds) for seat in tied}


def test_a_tie_goes_to_the_player_with_more_rounds_at_zero():
    game, zeros = next(found for found in tied_games() if len(set(found[1].values())) == 2)
    assert game.winners() == (max(zeros, key=zeros.get),)


def test_a_tie_in_rounds_at_zero_too_is_shared():
    game, zeros = next(found for found in tied_games() if len(set(found[1].values())) == 1)
    assert game.winners() == tuple(zeros)


def test_a_deal_code_fixes_every_shuffle_for_good():
    game = Game.new(players=4, deal="any code")
    assert " ".join(map(str, game.shuffles[0][:5])) == "1-11 10-10 3-5 2-3 0-2"
    assert " ".join(map(str, game.shuffles[12][-5:])) == "2-11 1-2 1-6 6-10 10-12"


def test_codes_ignore_case_and_surrounding_spaces_and_new_ones_differ():
    assert Game.new(deal="  Any CODE ").shuffles == Game.new(deal="any code").shuffles
    assert Game.new().code != Game.new().code
    with pytest.raises(ValueError, match="deal code"):
        Game.new(deal=" ")


@pytest.mark.parametrize(
    ("option", "why"),
    [
        ({"top": 7}, "top must be 6, 9, 12 or 15, not 7"),
        ({"top": 6.0}, "top must be"),
        ({"legs": 5}, "legs must be 4 or 6"),
        ({"hand_size": 22}, "hand_size must be a whole number from 3 to 21"),
        ({"double_blank": False}, "double_blank must be 50, 25 or 0"),
        ({"opening": "highest"}, "opening must be set-aside or holder"),
        ({"dead_foot": None}, "dead_foot must be block or close"),
        ({"top": 6, "rounds": 8}, "rounds must be a whole number from 1 to 7"),
    ],
)
def test_a_bad_rule_is_named(option, why):
    with pytest.raises(ValueError, match=why):
        Rules(**option)


def test_a_table_that_cannot_be_dealt_names_the_largest_hand_that_can():
    with pytest.raises(ValueError, match="largest hand for 4 players is 6"):
        Game.new(players=4, rules=Rules(top=6, hand_size=7))
    shuffled_in = Rules(top=6, hand_size=7, opening="holder")
    assert Game.new(players=4, rules=shuffled_in).round.boneyard == ()
