import json
from itertools import pairwise

import pytest

from chickenfoot.app.model.daily import daily_code, daily_table
from chickenfoot.app.model.feats import done_in, trophies
from chickenfoot.app.model.match import Match
from chickenfoot.engine import Kind, deeds_of
from chickenfoot.games import TITLES
from tests.app.saved import (
    TODAY,
    company_match,
    finished,
    first_position,
    new_match,
    one_move_from_the_end,
    own_plays,
    storage_with,
)
from tests.app.tab import Tab

FOOT = {"opponents": 1, "rounds": 3, "top": 9, "hand_size": 10}
CLASSIC = {"game": "classic", "opponents": 1, "target": 50}


def won(game):
    return 0 in game.winners()


def own_deeds(played):
    return [deed for deed in deeds_of(played.events) if deed.seat == 0]


def in_a_round(is_so):
    return lambda game: any(map(is_so, game.rounds))


def whole_foot(played):
    laid = [deed for deed in deeds_of(played.events) if deed.tile]
    fours = zip(laid, laid[1:], laid[2:], laid[3:], strict=False)
    return any(four[0].tile.is_double and not any(one.seat for one in four) for four in fours)


def covered(played):
    deeds = deeds_of(played.events)
    pairs = pairwise(deeds)
    return sum(bool(a.effect(Kind.DEMANDED) and b.tile and a.seat == b.seat == 0) for a, b in pairs)


def both_ends(game):
    before = game.round.rewound(len(game.round.history) - 1)
    ends, hand = sorted(line.end for line in before.lines), before.hands[0]
    is_out = won(game) and not game.round.hands[0]
    return is_out and [*hand[0]] == ends and not hand[0].is_double


def was_behind(game):
    own, other = map(sum, zip(*game.score_sheet()[:2], strict=True))
    return own > other


# A table, and the feat as somebody watching would judge it.
FEATS = {
    "win": (FOOT, won),
    "comeback": (FOOT, lambda game: won(game) and was_behind(game)),
    "expert": (CLASSIC | {"level": "expert"}, lambda game: won(game) and len(game.rounds) > 2),
    "sweep": (
        CLASSIC,
        lambda game: len(game.rounds) > 2 and not any(one.hands[0] for one in game.rounds),
    ),
    "whole-foot": (FOOT, in_a_round(whole_foot)),
    "sure-footed": (FOOT, in_a_round(lambda one: not one.hands[0] and len(own_deeds(one)) == 10)),
    "last-double": (
        FOOT,
        in_a_round(lambda one: not one.hands[0] and own_deeds(one)[-1].tile.is_double),
    ),
    "every-train": (
        {"game": "train", "rounds": 1},
        in_a_round(lambda one: len({deed.act.line for deed in own_deeds(one) if deed.tile}) == 5),
    ),
    "long-train": (
        {"game": "train", "rounds": 1, "opponents": 1, "hand_size": 21},
        in_a_round(lambda one: sum(d.act.line == "1" for d in own_deeds(one) if d.tile) >= 16),
    ),
    "covered": ({"game": "train", "rounds": 1}, in_a_round(lambda one: covered(one) >= 4)),
    "shutout": (CLASSIC, lambda game: not game.totals()[1]),
    "both-ends": (CLASSIC, both_ends),
    "big-five": (
        CLASSIC | {"style": "fives", "target": 100},
        in_a_round(
            lambda one: any(
                (scored := deed.effect(Kind.SCORED)) and scored.number >= 25
                for deed in own_deeds(one)
            )
        ),
    ),
}


def about_to_win(game):
    def is_there(played):
        return len(own_plays(played)) == 1 == len(played.round.hands[0])

    return first_position(is_there, lambda code: new_match(code, game=game, rounds=1))


def earned(tab):
    return {*tab.another().profile.shelf.earned}


def test_every_trophy_has_a_name_of_its_own_and_a_test():
    names = [name for game in (None, *TITLES) for name in trophies(game)]
    assert sorted(names) == sorted([*FEATS, "daily"])


@pytest.mark.parametrize("name", FEATS)
def test_a_trophy_goes_to_just_those_games_that_have_its_feat(name):
    (table, is_done), verdicts = FEATS[name], set()
    for seed in range(300):
        match = finished(new_match(str(seed), **table))
        assert (name in done_in(match)) == bool(is_done(match.game)), seed
        verdicts.add(name in done_in(match))
        if len(verdicts) == 2 and seed > 20:
            return
    raise AssertionError("every game came out the same")


def test_the_daily_trophy_is_for_the_deal_of_the_day_alone():
    days = (f"2026-03-{number:02}" for number in range(1, 29))
    deals = (Match.new(daily_table("classic"), daily_code(day), daily=day) for day in days)
    match = next(one for one in map(finished, deals) if won(one.game))
    assert "daily" in done_in(match)
    match.daily = None
    assert {"win", "daily"} & {*done_in(match)} == {"win"}


def test_a_helped_game_or_one_in_company_earns_none():
    match = one_move_from_the_end()
    match.helped = True
    assert not earned(Tab.at(match).play_until("game-over"))
    games = [finished(company_match(str(seed), computers=0, rounds=1)) for seed in range(20)]
    assert any(won(one.game) for one in games)
    assert not any(map(done_in, games))


def test_a_trophy_is_shown_with_the_game_that_first_earned_it_and_on_the_shelf():
    tab = Tab.at(one_move_from_the_end()).play_until("game-over")
    assert "New trophy: Out of the shell" in tab.reloaded().text("result-sheet")
    shelf = tab.act("stats").tap("trophies")
    assert "You won a game. Earned on March 14, 2026." in shelf.text("trophy-win")
    assert "yet to be earned" in shelf.text("trophy-expert")
    again = Tab(tab.store | storage_with(about_to_win("train"))).play_until("game-over")
    assert "Out of the shell" not in again.text("result-sheet")


def test_trophies_and_the_streak_travel_in_a_backup_and_go_with_the_record():
    tab = Tab.at(one_move_from_the_end()).play_until("game-over")
    tab.act("daily-puzzle").act("pick", tab.values("data-value", data_action="pick")[0])
    file, names = tab.act("export").effects["download"]["text"], earned(tab)
    other = Tab().import_file(file.encode())
    assert f"Your trophies: 0 here, {len(names)} in the file." in other.text("dialog-question")
    assert "Your streak: 0 days here, 1 day in the file." in other.text("dialog-question")
    assert earned(other.tap("confirm")) == names >= {"win"}
    assert other.profile.streak.has(TODAY)
    assert "trophies" in other.act("stats").tap("clear-stats").text("dialog-question")
    assert not earned(other.tap("confirm"))
    assert not other.another().profile.streak.runs


def test_two_tabs_that_finish_unheard_keep_the_trophies_of_both():
    foot, train = one_move_from_the_end(), about_to_win("train")
    alone = [earned(Tab.at(match).play_until("game-over")) for match in (foot, train)]
    assert alone[1] - alone[0]
    first = Tab(storage_with(train, foot))
    second = first.another().act("continue", train.slot)
    first.sync().play_until("game-over")
    second.play_until("game-over")
    assert earned(first) == alone[0] | alone[1]
    assert first.another().profile.shelf.earned["win"].match == foot.id


def test_an_ending_that_lost_to_another_tabs_move_earns_nothing():
    first = Tab.at(one_move_from_the_end())
    second = first.another()
    first.sync().act("undo")
    (last,) = own_plays(second.match.game)
    second.act("drag", last.tile).act("line", last.line)
    assert second.history == first.history
    assert not second.profile.shelf.earned
    assert not earned(second)


def test_a_trophy_from_a_later_release_is_kept_and_not_counted():
    part = {"version": 4, "data": {"earned": {"moon": {"day": TODAY, "match": "x"}}}}
    store = storage_with(one_move_from_the_end()) | {"chickenfoot:trophies": json.dumps(part)}
    tab = Tab(store).play_until("game-over")
    assert earned(tab) >= {"moon", "win"}
    assert f"earned {len(earned(tab)) - 1} of 14" in tab.act("today").text("trophy-card")
