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
    tab = with_people(*FOUR, tab=Tab().tap("game", game)).tap("new-game")
    assert (tab.view["game"], tab.match.table.names()) == (game, [*FOUR])
    again = tab.reloaded().act("home").tap("family")
    assert (again.view["game"], again.values("value", data_change="rename")) == (game, [*FOUR])


def test_a_tab_leads_to_its_own_game_and_back():
    tab = Tab().tap("game", "train").tap("family")
    assert (tab.view["game"], tab.back().view["game"]) == ("train", "train")


def test_a_bird_is_chosen_swapped_if_taken_and_kept_with_the_game():
    tab = with_people("Ann", "Bo").tap("birds", 0).tap("bird", "0=owl")
    tab.tap("birds", 1).tap("bird", "1=owl").tap("add-computer").tap("new-game")
    table = tab.reloaded().match.table
    assert table.birds()[:2] == (BIRDS["blue chick"], BIRDS["owl"])
    assert table.letters == "ppc"


def test_seats_are_ordered_so_that_partners_can_be_chosen():
    tab = with_people("Ann", "Bo", tab=Tab().tap("game", "classic"))
    assert (
        tab.act("preset", "preset=partners").text("verdict") == "Ann and Coco against Bo and Benny."
    )
    tab.act("seat-level", "all=expert").tap("move-up", 2)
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


def test_ten_people_get_hands_that_the_set_can_deal_and_an_eleventh_no_seat():
    tab = with_people(*"ABCDEFGHIJK")
    assert tab.text("verdict") == "The set is too small for 10 hands of 15, so each gets 8 tiles."
    tab.back().tap("game", "classic").tap("family")
    assert "at most 4 players. Remove 6 seats" in tab.text("verdict")
    played = tab.back().tap("game", "foot").tap("family").tap("new-game").match.game.round
    assert ([*map(len, played.hands)], len(played.boneyard)) == ([8] * 10, 10)


@pytest.mark.parametrize("screen", ["family", "setup"])
def test_help_describes_the_rules_being_chosen(screen):
    tab = Tab().tap(screen).act("preset", "preset=children").tap("help")
    assert "The set is double-6" in tab.text("dialog-help")
    assert "Tiles each 5" in tab.tap("rules").text("rules")
    assert tab.back().all(id=screen)


def test_open_hands_is_remembered():
    tab = with_people("Ann", "Bo").act("open-hands", "open-hands=on").reloaded()
    assert tab.tap("family").tap("new-game").hand


def test_a_link_seats_the_family_and_a_family_night_leaves_ones_own_table_alone():
    tab = with_people("Ann", "Bo")
    assert tab.back().tap("new-game").match.table.letters == "pccc"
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
    assert "Family record" in tab.tap("more").text("dialog-more")
    wanted = {name: tuple(figures) for name, figures in wanted.items()}
    assert rows(tab.act("stats"), "stats") == wanted
    assert sum(wins for _, wins in wanted.values()) > 1
    assert "Family record" not in tab.tap("clear-stats").tap("confirm").text()


def early_record(games, names, people=None):
    """Ann and Bo's last game, after others of which only the winners were kept."""
    store = storage_with(finished(company_match(rounds=1)))
    stats = json.loads(store["chickenfoot:stats"])
    stats["data"]["people"] = [
        dict(zip(("name", "games", "wins"), one, strict=True)) for one in people or ()
    ]
    (row,) = stats["data"]["tables"].values()
    row[0], row[8:] = games, [names]
    (past,) = stats["data"]["past"]
    past["save"] |= past["save"].pop("table")
    stats["version"], stats["data"]["daily"] = 2, {"last": None, "days": 0, "best": 0}
    return Tab(store | {"chickenfoot:stats": json.dumps(stats)})


def test_a_record_of_winners_alone_gives_only_what_is_known_and_says_so():
    tab = early_record(5, [["Ann", 3], ["Dilly", 2]])
    assert tab.profile.family_record == [("Ann", 3, 3), ("Bo", 1, 0)]
    tab = tab.tap("new-game").play_until("game-over").reloaded()
    assert {one.name: one.games for one in tab.profile.family_record} == {"Ann": 4, "Bo": 2}
    for screen in ("more", "stats"):
        assert "Games, at least" in tab.act(screen).text()
        assert "others who played them may be missing" in tab.text()


def test_a_record_whose_games_are_all_still_there_is_exact_and_has_those_who_never_won():
    tab = early_record(1, [["Ann", 1]])
    assert tab.profile.family_record == [("Ann", 1, 1), ("Bo", 1, 0)]
    assert "at least" not in tab.text()


def test_a_guess_that_was_stored_as_a_count_is_taken_out_again():
    tab = early_record(9, [["Ann", 3], ["Cy", 6]], [("Ann", 9, 3), ("Cy", 9, 6), ("Bo", 2, 0)])
    assert tab.profile.family_record == [("Cy", 6, 6), ("Ann", 3, 3), ("Bo", 2, 0)]


@pytest.mark.parametrize("twin", ["Ann\u200b", "A\u00adnn", "\ufeffANN\ufe0f", "Ann\u3164"])
def test_what_cannot_be_seen_does_not_make_another_person(twin):
    tab = Tab().tap("family").act("add-person", "name=Ann").act("add-person", f"name={twin}")
    assert "Two players are called" in tab.tap("new-game").alert


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \u200d"])
def test_a_name_with_nothing_to_see_is_refused(name):
    tab = Tab().tap("family").act("add-person", f"name={name}")
    assert ("can be seen" in tab.alert, tab.profile.family.seats) == (True, ())
    tab.act("add-person", "name=A").act("add-person", "name=B").act("rename", f"0={name}")
    assert "can be seen" in tab.tap("new-game").alert


def test_a_stored_game_with_such_names_still_opens():
    store = storage_with(company_match(names=("Ann", "Bo", "Cy")))
    text = store["chickenfoot:company"].replace('"Bo"', '"Ann\u200b"').replace('"Cy"', '"\u200b"')
    tab = Tab(store | {"chickenfoot:company": text})
    assert (tab.alert, tab.match.table.names()[:3]) == ("", ["Ann", "Ann\u200b", "\u200b"])
