import json

import pytest

from chickenfoot.app.model.flocks import BIRDS
from tests.app.saved import company_match, finished, storage_with
from tests.app.tab import Tab

FOUR = ("Ann", "Bo", "Cy", "Di")


def with_people(*names, tab=None):
    tab = (tab or Tab()).tap("family")
    for name in names:
        tab.act("add-person", f"name={name}")
    return tab


def rows(tab, element):
    words = tab.text(element).partition("Name Games Wins ")[2].split()
    return {words[n]: (int(words[n + 1]), int(words[n + 2])) for n in range(0, 9, 3)}


@pytest.mark.parametrize("game", ["foot", "train", "classic"])
def test_four_people_start_any_game_and_are_remembered(game):
    tab = with_people(*FOUR).act("pick-game", f"game={game}").tap("new-game")
    assert (tab.view["game"], tab.match.table.names()) == (game, [*FOUR])
    again = tab.reloaded().act("home").tap("family")
    assert (again.view["game"], again.values("value", data_change="rename")) == (game, [*FOUR])


def test_a_lobby_leads_to_its_own_game_and_back():
    tab = Tab().tap("game", "train").tap("family")
    assert (tab.view["game"], bool(tab.back().all(id="lobby"))) == ("train", True)


def test_a_bird_is_chosen_swapped_if_taken_and_kept_with_the_game():
    tab = with_people("Ann", "Bo").tap("birds", 0).tap("bird", "0=owl")
    tab.tap("birds", 1).tap("bird", "1=owl").tap("add-computer").tap("new-game")
    table = tab.reloaded().match.table
    assert table.birds()[:2] == [BIRDS["blue chick"], BIRDS["owl"]]
    assert table.letters == "ppc"


def test_seats_are_ordered_so_that_partners_can_be_chosen():
    tab = with_people("Ann", "Bo").act("pick-game", "game=classic").act("preset", "preset=partners")
    assert "partners need four players" in tab.tap("new-game").alert
    tab.tap("add-computer").act("seat-level", "2=expert").tap("add-computer").tap("move-up", 2)
    assert "Ann and Bo against Sage and Merlin." in tab.text()
    assert tab.tap("new-game").match.table.letters == "pxpx"


def test_somebody_who_sits_out_comes_back_with_one_tap_and_their_bird():
    tab = with_people(*FOUR).act("bird", "1=duck").tap("remove-person", 1)
    tab = tab.reloaded().tap("family").act("add-person", "name=Eve").tap("call-back", "Bo")
    assert tab.profile.family.seats[-1] == (None, "Bo", "duck")
    assert not tab.tap("remove-person", 0).tap("forget-people").all(data_action="call-back")


def test_a_double_tap_removes_one_person():
    tab = with_people(*FOUR).tap("remove-person", 1).tap("remove-person", 1, gap=200)
    assert len(tab.profile.family.seats) == 3


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ann"], "two or more people"),
        (["Zo\u00eb", "ZOE\u0308"], "Two players are called"),
        (["Ann", "x" * 21], "up to 20 characters"),
    ],
)
def test_a_group_that_cannot_play_is_told_why_and_loses_no_name(names, cause):
    tab = with_people(*names)
    assert cause in tab.text("verdict")
    assert cause in tab.tap("new-game").alert
    assert tab.reloaded().tap("family").values("value", data_change="rename") == names


def test_eight_people_get_hands_that_the_set_can_deal_and_a_ninth_no_seat():
    tab = with_people(*"ABCDEFGHI")
    assert "10 tiles each" in tab.text("verdict")
    assert "at most 4 players. Remove 4 seats" in tab.act("pick-game", "game=classic").text(
        "verdict"
    )
    played = tab.act("pick-game", "game=foot").tap("new-game").match.game.round
    assert ([*map(len, played.hands)], len(played.boneyard)) == ([10] * 8, 10)


@pytest.mark.parametrize("screen", ["family", "house"])
def test_help_describes_the_rules_being_chosen(screen):
    tab = Tab().tap(screen).act("preset", "preset=children").tap("help")
    assert "The set is double-6" in tab.text("dialog-help")
    assert "Tiles each 5" in tab.tap("rules").text("rules")
    assert tab.back().all(id=screen)


def test_a_game_is_short_unless_the_family_or_its_rules_say_otherwise():
    tab = with_people("Ann", "Bo")
    assert "4 rounds" in tab.text("verdict")
    assert "13 rounds" in tab.choose(length="full").text("verdict")
    assert "7 rounds" in tab.choose(length="quick").act("rule", "rounds=7").text("verdict")


def test_open_hands_is_remembered():
    tab = with_people("Ann", "Bo").act("open-hands", "open-hands=on").reloaded()
    assert tab.tap("family").tap("new-game").hand


def test_the_names_under_house_rules_become_the_family_and_a_link_seats_it():
    tab = (
        Tab()
        .tap("house")
        .act("seat-kind", "1=p")
        .act("seat-name", "0=Ann")
        .act("seat-name", "1=Bo")
    )
    tab.act("home").tap("family")
    assert tab.another("deal=a&seats=pp").match.table.names() == ["Ann", "Bo"]


def test_the_record_goes_by_name_across_tables_and_games():
    matches = [
        company_match("a", ("Ann", "Bo"), 0, rounds=1),
        company_match("b", ("BO", "Cy", "Ann"), 1, "train", top=6, rounds=1),
        company_match("c", ("Ann", "Cy"), 2, "classic", partners=True, target=50),
    ]
    wanted = {"Ann": [3, 0], "Bo": [2, 0], "Cy": [2, 0]}
    for match in map(finished, matches):
        for seat in {*match.game.winners()} & {*match.table.people}:
            wanted[match.table.names()[seat].title()][1] += 1
    tab = Tab(storage_with(*matches))
    assert "Family record" in tab.text("result-sheet")
    wanted = {name: tuple(figures) for name, figures in wanted.items()}
    assert rows(tab.act("family"), "family") == rows(tab.act("stats"), "stats") == wanted
    assert sum(wins for _, wins in wanted.values()) > 1
    assert "Family record" not in tab.tap("clear-stats").tap("confirm").text()


def test_wins_from_a_record_without_people_carry_over_but_not_a_computers():
    store = storage_with(finished(company_match(rounds=1)))
    stats = json.loads(store["chickenfoot:stats"])
    del stats["data"]["people"]
    (row,) = stats["data"]["tables"].values()
    row[0], row[-1] = 5, [["Ann", 3], ["Dilly", 2]]
    tab = Tab(store | {"chickenfoot:stats": json.dumps(stats)})
    assert tab.profile.family_record == [("Ann", 5, 3)]
    tab.tap("new-game").play_until("game-over")
    assert {one.name: one.games for one in tab.profile.family_record} == {"Ann": 6, "Bo": 1}
