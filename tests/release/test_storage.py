"""The second promise: what a release stored opens whole. tests/data has a sample of each format."""

import json
from pathlib import Path

import pytest

from chickenfoot.app.storage import backup
from tests.app.tab import Tab

SAMPLES = Path(__file__).parents[1] / "data"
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
DERIVED = ("people", "settled", "marks", "is_cut_short")


def sample(kind, version):
    return (SAMPLES / f"{kind}-{version}.json").read_text(encoding="utf-8")


def check_export(tab, stored):
    """It has all that was stored, and besides only what is derived from that."""
    exported = json.loads(tab.act("export").effects["download"]["text"])["parts"]
    assert {f"chickenfoot:{name}" for name in exported} == stored.keys()
    for name, part in exported.items():
        data, before = part["data"], stored[f"chickenfoot:{name}"]["data"]
        if "challenge" in before:
            (data["challenge"],) = data.pop("challenges")
        for day in before.get("days", {}).values() if name == "classic:stats" else ():
            day["par"] = day["par"] or None
        assert {
            field: data[field] for field in data if field in before or field not in DERIVED
        } == before


def opened_whole(stored):
    tab = Tab({key: json.dumps(part) for key, part in stored.items()})
    check_export(tab, stored)
    return tab


def check_sample(tab, version=1):
    profile = tab.profile
    assert tab.alert == ""
    matches = {str(slot): match for slot, match in profile.matches.items()}
    assert {slot: (m.game.code, m.game.totals()) for slot, m in matches.items()} == PROGRESS[
        version
    ]
    assert matches["company"].table.names() == ["Zoë", "奶奶", "Hazel"]
    assert (profile.games_counted, tab.stats.daily.on("2026-03-14")) == (COUNTED[version], 1)
    assert (profile.settings["faces"], profile.settings.house("foot").custom.top) == ("numbers", 6)
    stored = json.loads(sample("storage", version))
    check_export(tab, {key: json.loads(text) for key, text in stored.items()})


@pytest.mark.parametrize("version", range(1, backup.VERSION + 1))
def test_storage_opens_whole_and_is_left_as_it_was(version):
    stored = json.loads(sample("storage", version))
    tab = Tab(dict(stored))
    check_sample(tab, version)
    assert tab.store == stored


@pytest.mark.parametrize("version", range(1, backup.VERSION + 1))
def test_a_backup_imports_whole(version):
    text = sample("backup", version)
    assert json.loads(text)["version"] == version
    check_sample(Tab().import_file(text.encode()).tap("confirm").reloaded(), version)


def test_playing_other_games_leaves_the_first_releases_parts_as_it_can_read_them():
    stored = json.loads(sample("storage", 1))
    tab = Tab(dict(stored), "deal=a&game=classic&target=50").play_until("game-over")
    before, after = (json.loads(store.pop("chickenfoot:settings")) for store in (stored, tab.store))
    assert stored.items() <= tab.store.items()
    assert after["version"] == 1
    assert after["data"]["options"] == before["data"]["options"] | {"place": "solo"}


def test_a_plan_and_another_games_house_rules_open_as_they_were_written():
    stored = {key: json.loads(text) for key, text in json.loads(sample("storage", 2)).items()}
    added = json.loads(sample("added", 2))
    for key, fields in added.items():
        stored[key]["data"] |= fields
    tab = opened_whole(stored)
    assert tab.profile.settings.house("train").rules.first_turn == "chain"
    assert (tab.profile.settings.style("classic"), tab.profile.settings["preview"]) == (
        "partners",
        "off",
    )
    assert tab.profile.parts["train:solo"].plans[0].run == ((5, 2), (2, 4))


def test_a_players_settings_stay_at_version_1_until_they_choose_a_later_level():
    tab = Tab(json.loads(sample("storage", 1))).act("home").choose(view="both")
    assert json.loads(tab.store["chickenfoot:settings"])["version"] == 1
    assert json.loads(tab.choose(level="strong").store["chickenfoot:settings"])["version"] == 2


def test_a_family_its_record_and_a_score_pad_open_as_they_were_written():
    profile = opened_whole(json.loads(sample("family", 2))).profile
    table = profile.parts["company"].table
    assert (table.has_open_hands, table.seats[1].bird) == (True, "owl")
    assert (table.seats, profile.family_record[0]) == (profile.family.seats, ("Zoë", 1, 1))
    assert (profile.pad.totals, profile.pad.gone) == ((24, 0, 31, 31), (2,))


def test_ratings_days_a_challenge_and_puzzles_open_as_they_were_written():
    tab = opened_whole(json.loads(sample("ladder", 2)))
    assert (tab.alert, tab.match.challenges[0].name, tab.match.table.level) == (
        "",
        "Zoë",
        "skilled",
    )
    assert (tab.stats.rated, tab.profile.stats("classic").days["2026-03-14"].place) == (2, 3)
    assert tab.act("coach", "foot").tap("puzzle").phase == "tile"


def test_several_challenges_runs_of_days_and_a_pads_marks_open_as_they_were_written():
    tab = opened_whole(json.loads(sample("rivals", 2)))
    pad, rivals = tab.profile.pad, tab.profile.parts["solo"].challenges
    assert [one.second for one in tab.stats.contests] == [*rivals]
    assert rivals == (("Zoë", (12,), False), ("奶奶", (0,), True))
    assert [run.days for run in tab.stats.daily.runs] == [3, 2, 1]
    assert (pad.totals, pad.marks[1]) == ((15, 10, 5, 20), (1, 0, ((5, 6), (0, 4))))
    assert tab.profile.settings.pad_houses["train"].rules.top == 9
