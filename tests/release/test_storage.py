"""The second promise: what a release stored opens whole. tests/data has a sample of each format."""

import json
import re

import pytest

from tests.app.tab import Tab
from tests.release.whole import check_whole, entries, sample

FIRST = {
    "daily": ("daily-2026-03-14", (148, 76, 37, 60)),
    "solo": ("second", (49, 47)),
    "company": ("dbcx5jgkvk", (6, 11, 0)),
}
SECOND = {
    "train:solo": ("rails", (5, 4)),
    "classic:solo": ("snake", (0, 3)),
    "classic:company": ("partners", (0, 55, 0, 55)),
}
PROGRESS = {1: FIRST, 2: FIRST | SECOND}
COUNTED = {1: 3, 2: 5}


def opened_whole(stored):
    """It is upgraded at once, and only once."""
    tab = Tab(dict(stored))
    upgraded = dict(tab.store)
    assert {key: json.loads(text)["version"] for key, text in upgraded.items()} == dict.fromkeys(
        stored, 6
    )
    again = Tab(tab.store)
    assert (tab.alert, again.alert, again.store) == ("", "", upgraded)
    check_whole(again.profile, stored)
    for key in (key for key in stored if key.endswith("stats")):  # The latest played stays last.
        assert [*json.loads(stored[key])["data"]["tables"]] == [
            *again.profile.parts[key[12:]].tables
        ]
    return again


def check_sample(tab, version=1):
    profile = tab.profile
    assert tab.alert == ""
    matches = {str(slot): match for slot, match in profile.matches.items()}
    assert {slot: (m.game.code, m.game.totals()) for slot, m in matches.items()} == PROGRESS[
        version
    ]
    assert matches["company"].table.names() == ["Zoë", "奶奶", "Hazel"]
    assert (profile.games_counted, tab.stats.daily.on("2026-03-14")) == (COUNTED[version], 1)
    assert (profile.settings["faces"], profile.settings.setup("foot").custom.top) == ("numbers", 6)
    check_whole(profile, entries("storage", version))


@pytest.mark.parametrize("version", [1, 2])
def test_storage_opens_whole(version):
    check_sample(opened_whole(entries("storage", version)), version)


@pytest.mark.parametrize("version", [1, 2])
def test_a_backup_imports_whole(version):
    text = sample("backup", version)
    assert json.loads(text)["version"] == version
    check_sample(Tab().import_file(text.encode()).tap("confirm").reloaded(), version)


def test_this_version_is_written_just_as_its_samples_are():
    """If this fails, the shape has changed: raise the version, and add an upgrade and samples."""
    stored, text = entries("storage", 6), sample("backup", 6)
    tab = Tab(dict(stored))
    assert (tab.alert, tab.store) == ("", stored)
    assert json.loads(tab.act("export").effects["download"]["text"]) == json.loads(text)
    assert Tab().import_file(text.encode()).tap("confirm").store == stored


def data_of(stored):
    """Less what version 5 added to each game, and version 6 to each card."""
    added = r',"held":null,"ticket":null|,"wipes":\[\]'
    texts = {key: re.sub(added, "", text) for key, text in stored.items()}
    return {key: json.loads(text)["data"] for key, text in texts.items()}


def test_version_5_only_lacks_totals_that_go_back_to_0():
    stored = entries("storage", 5)
    tab = Tab(dict(stored))
    assert (tab.alert, data_of(tab.store)) == ("", data_of(stored))
    assert Tab().import_file(sample("backup", 5).encode()).tap("confirm").store == tab.store


def test_version_4_only_lacks_shared_tables():
    stored = entries("storage", 4)
    tab = Tab(dict(stored))
    old, new = data_of(stored), data_of(tab.store)
    assert new["chickenfoot:settings"].pop("relays") == []
    assert new["chickenfoot:settings"]["options"].pop("devices") == "one"
    assert (tab.alert, new) == ("", old)
    assert all(tab.act("review-past", past.id).alert == "" for past in tab.profile.past)


def test_version_3_differs_only_in_its_settings_and_the_familys_last_game():
    stored = entries("storage", 3)
    tab = Tab(dict(stored))
    old, new = data_of(stored), data_of(tab.store)
    was, _ = old.pop("chickenfoot:settings"), old["chickenfoot:family"].pop("game")
    assert (tab.alert, {key: new[key] for key in old}) == ("", old)
    setups = new["chickenfoot:settings"]["setups"]
    assert all(house.items() <= setups[game].items() for game, house in was["houses"].items())


def with_house_seats(letters, **options):
    part = json.loads(entries("storage", 2)["chickenfoot:settings"])
    kinds = {"p": None, "x": "expert", "e": "easy"}
    seats = [{"level": kinds[one], "name": f"Name {n}"} for n, one in enumerate(letters)]
    part["data"]["seats"] = seats
    part["data"]["options"] |= {"opponents": "3", "level": "casual", "preset": "standard"} | options
    return Tab({"chickenfoot:settings": json.dumps(part)})


def test_seats_from_house_rules_become_ones_own_table_or_the_familys():
    assert with_house_seats("pxe").tap("new-game").match.table.letters == "pxe"
    tab = with_house_seats("ppx", opponents="1", level="strong")
    assert tab.tap("new-game").match.table.letters == "ps"
    table = tab.act("home").tap("family").tap("new-game").reloaded().match.table
    assert table.names() == ["Name 0", "Name 1", "Sage"]


def test_an_upgrade_that_does_not_fit_leaves_what_was_stored():
    stored = entries("storage", 2)
    tab = Tab(dict(stored), room=1)
    assert ("Not being saved" in tab.alert, tab.store) == (True, stored)
    check_whole(tab.profile, stored)


@pytest.mark.parametrize(
    ("sentence", "facts"),
    [
        ("Won with 1 point (helped)", (1, True, (), None, True, None, None)),
        ("Lost with 59 points", (59, False, (), None, False, None, None)),
        ("Third of four with 59 points", (59, False, (), None, False, 3, 4)),
        ("\u2068جدتي\u2069 wins", (None, False, ("جدتي",), False, False, None, None)),
        (
            "Zoë, Ma and Pa and Hazel share the win",
            (None, False, ("Zoë", "Ma and Pa", "Hazel"), True, False, None, None),
        ),
        ("Nobody knows", None),
    ],
)
def test_a_result_in_words_becomes_the_facts_that_it_told_and_no_more(sentence, facts):
    part = json.loads(entries("storage", 1)["chickenfoot:stats"])
    past = part["data"]["past"][-1]
    past["result"], past["save"]["seats"][0]["name"] = sentence, "Ma and Pa"
    tab = Tab({"chickenfoot:stats": json.dumps(part)}).reloaded()
    assert tab.stats.past[-1].result == facts
    assert (sentence if facts else "Result unknown") in tab.act("stats").text()


def test_a_plan_and_another_games_house_rules_open_as_they_were_written():
    stored = {key: json.loads(text) for key, text in entries("storage", 2).items()}
    for key, fields in json.loads(sample("added", 2)).items():
        stored[key]["data"] |= fields
    tab = opened_whole({key: json.dumps(part) for key, part in stored.items()})
    assert tab.profile.settings.setup("train").rules.first_turn == "chain"
    assert (tab.profile.settings.setup("classic").preset, tab.profile.settings["preview"]) == (
        "partners",
        "off",
    )
    assert tab.profile.parts["train:solo"].plans[0].run == ((5, 2), (2, 4))


def test_a_family_its_record_and_a_score_pad_open_as_they_were_written():
    profile = opened_whole(entries("family", 2)).profile
    table = profile.parts["company"].table
    assert (table.has_open_hands, table.seats[1].bird) == (True, "owl")
    assert (table.seats, profile.family_record[0]) == (profile.family.seats, ("Zoë", 1, 1))
    assert (profile.pad.totals, profile.pad.gone) == ((24, 0, 31, 31), (2,))


def test_ratings_days_a_challenge_and_puzzles_open_as_they_were_written():
    tab = opened_whole(entries("ladder", 2))
    assert (tab.alert, tab.match.challenges[0].name, tab.match.table.level) == (
        "",
        "Zoë",
        "skilled",
    )
    assert (tab.stats.rated, tab.profile.stats("classic").days["2026-03-14"].place) == (2, 3)
    assert tab.act("coach", "foot").tap("puzzle").phase == "tile"


def test_several_challenges_runs_of_days_and_a_pads_marks_open_as_they_were_written():
    tab = opened_whole(entries("rivals", 2))
    pad, friends = tab.profile.pad, tab.profile.parts["solo"].challenges
    assert [one.second for one in tab.stats.contests] == [*friends]
    assert friends == (("Zoë", (12,), False, ()), ("奶奶", (0,), True, ()))
    assert [run.days for run in tab.stats.daily.runs] == [3, 2, 1]
    assert (pad.totals, pad.marks[1]) == ((15, 10, 5, 20), (1, 0, ((5, 6), (0, 4))))
    assert tab.profile.settings.pad_setups["train"].rules.top == 9
