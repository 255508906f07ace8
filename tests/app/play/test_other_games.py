"""Mexican Train and classic dominoes at the same table."""

import json
import re

import pytest

from chickenfoot import TrainRules
from chickenfoot.app.model import links
from tests.app.saved import company_match, finished, match_of, new_match, storage_with
from tests.app.tab import Tab
from tests.games.tables import deal, play

LINKS = [
    "game=train&top=6&rounds=2&opponents=2&first_turn=chain",
    "game=train&top=6&rounds=2&seats=pep&opening=holder&first_turn=chain",
    "game=classic&opponents=1&target=50",
    "game=classic&style=fives&seats=ppep&partners=on&target=50",
    "game=classic&style=block&partners=on&target=50&view=table",
]


def train(*hands, moves="", **options):
    return Tab.at(match_of(play(deal(*hands, kind=TrainRules, **options), moves)))


@pytest.mark.parametrize("link", LINKS)
def test_a_link_plays_to_the_end_and_shows_no_hidden_tile_on_the_way(link):
    tab = Tab(fragment=f"deal=whole&{link}").choose(counter="on")
    while tab.phase != "game-over":
        table, viewer = tab.match.game.round, tab.controller.state.screen.player.viewer
        hidden = [hand for seat, hand in enumerate(table.hands) if seat != viewer]
        hidden = {str(tile) for pile in (*hidden, table.boneyard) for tile in pile}
        hidden -= {f"{table.deal.center}-{table.deal.center}"}
        shown = set(re.findall(r"\d+-\d+", json.dumps(tab.view["root"])))
        assert table.is_over or not hidden & shown
        assert tab.reloaded().history == tab.history
        tab.step()
    assert tab.view["game"] == tab.match.slot.game == link.split("&")[0].removeprefix("game=")
    again = tab.reloaded()
    assert (again.profile.games_counted, again.stats.games) == (1, 0)
    assert "real choice" in again.tap("review").settle().text("findings")
    assert links.read(links.write(tab.match)).table.key == tab.match.table.key


def test_a_chain_keeps_the_turn_until_done():
    tab = train("1-12 1-2 2-3 9-9", "4-12 5-12 6-7 7-8", first_turn="chain")
    assert not tab.all(data_action="done")
    tab.tap("tile", "1-12").act("line", "1")
    assert "Your turn: add to your train, or stop" in tab.text("status")
    assert tab.tap("tile", "9-9").said[-1].endswith("stays on your train, which needs a 1.")
    assert tab.reloaded().press("d").history == ["1-12@1", "done"]
    assert tab.sync().press("u").history == ["1-12@1"]
    assert tab.text("note") == "Undone: your stop."
    assert (tab.tap("done").said[-1], tab.match.helped) == ("You stopped there.", False)


def test_equal_ends_on_two_trains_are_never_picked_for_the_player():
    tab = train("1-12 2-3 4-5", "2-12 3-4 5-6").choose(auto_line="on").tap("tile", "1-12")
    assert (tab.values("data-line", data_target=""), tab.all(data_action="end")) == (["1", "m"], [])


def test_markers_and_doubles_are_told_from_the_events():
    tab = train("1-2 2-2 4-5", "2-12 3-4 5-6", draws="7-7").tap("draw")
    assert tab.said[-2:] == ["You drew and passed.", "A marker goes on your train."]
    assert "Your train, with a marker, ends in 12" in tab.text("line-1")
    tab = train("1-2 2-2 4-5", "2-12 3-4 5-6", draws="7-7", moves="draw pass 2-12@1")
    assert (
        "You played 2-2 on your train. That double must be covered." in tab.tap("tile", "2-2").said
    )
    assert "Your turn: cover the 2-2 on your train" in tab.text("status")


def test_going_out_on_a_double_asks_nobody_to_cover_it():
    tab = train("1-12 1-2 2-2", "3-12 3-4 5-6", moves="1-12@1 1-2@1", first_turn="chain")
    assert "You played 2-2 on your train." in tab.tap("tile", "2-2").said


def test_the_results_of_one_day_are_in_the_order_of_play_across_the_games():
    played = ["classic", "foot", "train", "classic", "foot"]
    rules = {"classic": {"target": 50}, "foot": {"rounds": 1}, "train": {"rounds": 1}}
    matches = [finished(new_match(game=game, **rules[game])) for game in played]
    tab = Tab(storage_with(*matches)).act("home").tap("stats")
    results = tab.values("data-value", data_action="last-result")
    assert results == ["solo", "classic:solo", "train:solo"]
    listed = tab.values("data-value", data_action="review-past")
    assert listed == [match.id for match in reversed(matches)]


def test_partners_win_together_and_results_are_stored_as_facts():
    match = finished(company_match(names=("Ann", "Bo", "Cy"), game="classic", partners=True))
    tab, names = Tab.at(match), [match.table.names()[seat] for seat in match.game.winners()]
    assert f"{names[0]} and {names[1]} win by 100 points" == tab.text("sheet-title")
    assert f"any kind {names[0]} and {names[1]} win" in tab.act("stats").text()
    stats = json.loads(tab.store["chickenfoot:classic:stats"])["data"]
    assert stats["past"][0]["result"]["winners"] == names
    assert stats["tables"]["classic.d.1.6.7.100.o.pppe"][8] == [[name, 1] for name in names]


def test_each_game_has_its_own_slots_and_the_start_screen_leads_back_to_all():
    tab = Tab.at(new_match("same"))
    for game in ("train", "classic"):
        tab = tab.another(f"deal=same&game={game}")
        assert (tab.match.helped, tab.another().view["game"]) == (False, game)
    assert tab.act("home").text().count("has a game in progress") == 2
    for game, slot in (("classic", "classic:solo"), ("foot", "solo"), ("train", "train:solo")):
        assert tab.tap("game", game).values("data-value", data_action="continue") == [slot]
    assert tab.tap("continue", "train:solo").view["game"] == "train"


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("game=train&first_turn=chain&opponents=4", ("gets 12", "marker", "Done stops early")),
        ("game=classic&style=fives&partners=on", ("gets 7", "first to 150", "Partners sit")),
        ("game=classic&style=block&count=all", ("gets 5", "Nobody draws", "in every hand")),
    ],
)
def test_the_help_describes_the_rules_in_force(link, words):
    text = Tab(fragment=f"deal=a&{link}").act("help").text("dialog-help")
    assert [word for word in words if word not in text] == []
    assert "foot" not in text.lower()


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("game=chess", "game must be foot, train or classic, not 'chess'"),
        ("game=train&legs=4", "legs is an option of Chicken Foot, not of Mexican Train"),
        ("style=block", "style is an option of Classic dominoes, not of Chicken Foot"),
        ("game=classic&partners=maybe", "partners must be on or off, not 'maybe'"),
        ("game=classic&partners=on&opponents=2", "partners need four players, not 3"),
        ("game=classic&opponents=4", "opponents must be a whole number from 1 to 3, not 4"),
    ],
)
def test_a_bad_link_is_named(link, why):
    assert why in Tab(fragment=f"deal=a&{link}").alert
