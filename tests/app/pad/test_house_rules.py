"""The score pad under the rules that people play at home."""

import pytest

from chickenfoot import games
from tests.app.pad.test_pad import count, keys, opened, rows
from tests.app.saved import finished, preset_match, score_pad
from tests.app.tab import Tab


def regional(name, *rounds):
    return opened(*rounds, names="ABCD", game="classic", **vars(games.preset("classic", name)))


def test_a_round_of_six_love_is_one_tap_and_the_sheet_agrees_with_the_game():
    game, tab = finished(preset_match("jamaican", "pad")).game, regional("jamaican")
    for number, played in enumerate(game.rounds, 1):
        pad = tab.profile.pad
        assert pad.totals == played.watch().totals[:2]
        assert (pad.leader() is None) == (played.deal.first is None)
        winner = played.outcome.seat
        tab.tap("close-round") if winner is None else tab.tap("won", f"{number}:{winner % 2}")
    assert tab.reloaded().text("sheet-title").startswith("Six-love!")
    assert "Back to 0" in tab.text("sheet")


def test_a_correction_to_six_love_carries_on_and_is_1_or_0():
    tab = regional("jamaican", (1,), (1,), (0, 1), (1,)).tap("cell", "3:1").act("enter-typed", "7")
    assert (tab.profile.pad.totals, tab.text("refusal")) == (
        (1, 0),
        "A round’s winner scores 1, and the others 0.",
    )
    assert tab.act("enter-typed", "0").profile.pad.totals == (3, 0)


def test_the_early_bonus_starts_switched_on_and_others_are_added_by_a_tap():
    tab = regional("puerto-rican", (40,)).tap("score", "2:1")
    assert (
        keys(tab.tap("pad-bonus", "capicua"), "1", "8").text("entry-note")
        == "That makes 193 points."
    )
    assert rows(tab.tap("enter"))[1] == ["0", "18+100+75"]


def test_six_love_is_ranked_by_the_totals_on_show_after_somebody_leaves():
    pad = score_pad((1,), (1,), (0, 1), game="classic", scoring="six-love").left(2)
    assert pad.ranking().outcome.points == pad.totals[:2] == (2, 1)
    for column in (0, *[1] * 6):
        pad = pad.entered(pad.round, column, "1")
    assert (pad.is_over, pad.ranking().outcome.points) == (True, (0, 6))


def test_first_to_six_is_a_six_love_only_if_nobody_else_has_scored():
    for others, title in ((1, "Ann wins"), (0, "Six-love! Ann wins")):
        tab = opened(*[(0, 1)] * others, *[(1,)] * 6, game="classic", scoring="six")
        assert tab.text("sheet-title").startswith(title)


def test_all_pass_is_added_while_the_round_goes_on():
    tab = regional("dominican")
    for _ in range(2):
        tab.tap("score", "1:0").tap("pad-bonus", "all_pass").tap("enter")
    assert rows(tab) == [["25+25", ""]]


def test_all_pass_needs_four_on_paper_too():
    with pytest.raises(ValueError, match="These rules need 4 players"):
        score_pad(game="classic", all_pass=25)


@pytest.mark.parametrize("game", ["foot", "train"])
def test_it_takes_double_18_which_no_game_does(game):
    tab = Tab().tap("game", game).tap("pad").act("add-person", "name=A").act("add-person", "name=B")
    tab = tab.act("preset", "preset=custom").act("rule", "top=18").reloaded().tap("new-game")
    assert "Round 1 of 19 Start with the 18-18." in tab.text("round")
    count(tab.tap("next-cell").tap("entry-way"), "18-18", "16-17")
    tab = tab.tap("enter").reloaded()
    assert (tab.alert, rows(tab)) == ("", [["69", ""]])
    assert "double-18: 190 tiles" in tab.tap("rules").text("rules")
    tab = tab.act("home").tap("setup").act("preset", "preset=custom")
    assert [one[1]["value"] for one in tab.one(name="top")[2]] == ["6", "9", "12", "15"]
