"""Every house rule and preset, through the set-up sheet, a link, a key, a save and Help."""

import pytest

from chickenfoot import ClassicRules, TrainRules, games
from chickenfoot.app.model import links
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.table import Table
from tests.app.home.test_setup import sheet, shown
from tests.app.saved import finished
from tests.app.tab import Tab

REGIONAL = {
    name: games.preset("classic", name)
    for name in ("jamaican", "dominican", "puerto-rican", "cuban")
}
ADDED = [
    (game, name, value)
    for game in games.TITLES
    for name, option in games.rules_type(game).options().items()
    for value in option.values[1:]
    if option.is_added
]


@pytest.mark.parametrize(("game", "name", "value"), ADDED)
def test_an_option_reaches_links_keys_saves_stats_and_the_printed_rules(game, name, value):
    usual = games.standard(game).quick()
    rules = (usual if name != "scoring" else ClassicRules()).changed(name, value)
    match, plain = Match.new(Table.solo(rules, 3, "easy"), "a"), Table.solo(usual, 3, "easy")
    table = match.table
    assert links.read(links.write(match)).table.key == Table.from_key(table.key).key == table.key
    assert table.key != plain.key
    assert table.describe() != plain.describe()
    assert table.words.help() != plain.words.help() or name == "block"
    tab = Tab.at(finished(match)).reloaded()
    assert (tab.alert, tab.match.table, [*tab.profile.stats(game).tables]) == (
        "",
        table,
        [table.key],
    )
    option = rules.options()[name]
    assert f"{option.label} {option.shown(value)}" in tab.act("help").tap("rules").text("rules")


def test_keys_and_links_of_the_rules_that_were_released_are_as_they_were():
    table = Table.solo(ClassicRules(style="fives", partners=True), 3, "normal")
    assert table.key == "classic.f.1.6.7.150.o.pnnn"
    assert Table.solo(TrainRules(), 1, "easy").key == "train.12.15.0.o.s.13.pe"


@pytest.mark.parametrize("name", REGIONAL)
def test_a_regional_preset_is_dealt_from_the_sheet_or_a_link_and_help_names_it(name):
    tab = sheet("classic").act("preset", f"preset={name}").reloaded().tap("new-game")
    linked = Tab(fragment=f"deal=a&game=classic&preset={name}")
    assert tab.match.table.rules == linked.match.table.rules == REGIONAL[name]
    title = str(ClassicRules.preset_changes[name][0])
    assert f"one way to play the {title} game" in tab.act("help").text("dialog-help")
    assert title in Table.from_key(tab.match.table.key).describe()


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("game=classic&preset=dominican&scoring=six", "scoring=six cannot go with target=200"),
        ("game=classic&style=fives&capicua=25", "style=fives cannot go with capicua=25"),
        ("game=classic&all_pass=25&opponents=1", "all_pass needs four players"),
        ("preset=cuban", "cuban is a preset of Classic dominoes, not of Chicken Foot"),
        ("preset=haitian", "preset must be standard, double-9 or children"),
        ("doubles=anywhere", "doubles is an option of Mexican Train"),
        ("top=18", "top must be 6, 9, 12 or 15"),
    ],
)
def test_a_link_that_cannot_be_played_says_why(link, why):
    assert why in Tab(fragment=f"deal=a&{link}").alert


def test_a_preset_brings_its_own_length_unless_one_was_chosen():
    tab = sheet("classic")
    lengths = [
        shown(tab.act("preset", f"preset={name}"), "length") for name in (*REGIONAL, "block")
    ]
    assert lengths == ["", "200", "500", "150", ""]
    assert shown(tab.act("rule", "length=50").act("preset", "preset=cuban"), "length") == "50"


@pytest.mark.parametrize(
    ("steps", "described"),
    [
        ("dominican custom puerto-rican", "Puerto Rican, to 500"),
        ("dominican custom standard", "Draw, to 100"),
        ("dominican custom jamaican custom", "Jamaican, six-love"),
        ("custom count=all target=61 jamaican custom", "all dots count, to 61"),
        ("custom count=all puerto-rican custom", "all dots count, to 100"),
        ("jamaican custom lead=rotate length=6 cuban custom", "anticlockwise, first to six"),
    ],
)
def test_looking_through_the_presets_neither_loses_our_rules_nor_mixes_lengths(steps, described):
    tab = sheet("classic")
    for step in steps.split():
        tab.act("rule", step) if "=" in step else tab.act("preset", f"preset={step}")
    assert tab.tap("new-game").match.table.words.describe_rules().endswith(described)


def test_six_love_is_said_to_be_long_and_has_a_short_form():
    tab = sheet("classic").act("preset", "preset=jamaican")
    assert "How long First to six Six-love" in tab.text("setup")
    assert "a game to come back to" in tab.text("setup")
    tab = tab.act("rule", "length=6").back().reloaded()
    assert "Jamaican · First to six" in tab.text("lineup")
    assert tab.tap("new-game").match.table.rules.scoring == "six"
    assert sheet("classic", tab).act("preset", "preset=block").text("verdict") == ""


def test_ours_starts_from_the_preset_and_never_offers_rules_that_clash():
    def offered():
        return {one[1]["name"] for one in tab.all(data_change="rule") if one[0] == "select"}

    tab = sheet("classic").act("preset", "preset=dominican").act("preset", "preset=custom")
    assert (shown(tab, "capicua"), shown(tab, "target")) == ("25", "200")
    every = offered()
    tab.act("rule", "scoring=six")
    assert every - offered() == {
        "target",
        "count",
        "capicua",
        "chuchazo",
        "all_pass",
        "early_bonus",
    }
    assert shown(tab.act("rule", "capicua=25").act("rule", "length="), "scoring") == "six-love"
    tab.act("rule", "style=fives")
    assert every - offered() == {"scoring", "capicua", "chuchazo", "all_pass", "early_bonus"}
    assert tab.tap("new-game").match.table.rules.goal == 150


@pytest.mark.parametrize("game", games.TITLES)
def test_each_option_has_its_sentence_and_only_under_ours(game):
    tab, options = sheet(game), games.rules_type(game).options()
    assert not tab.all(id="about-top")
    tab.act("preset", "preset=custom")
    assert all(tab.text(f"about-{name}").endswith(".") for name in options)
