import copy
import json
from itertools import islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chickenfoot.app.model.table import Table
from tests.app.saved import new_match, storage_with
from tests.app.tab import Tab
from tests.release.test_storage import check_sample
from tests.release.whole import entries, sample

BACKUP, SECOND, LATEST = (sample("backup", version) for version in (1, 2, 6))
LONG_NAMED = {"name": "x" * 21, "games": 2, "wins": 0}
STORAGE, LATEST_STORAGE = entries("storage", 1), entries("storage", 6)


@pytest.mark.parametrize(
    "content",
    [
        BACKUP.encode(),
        BACKUP.encode("utf-8-sig"),
        BACKUP.replace("\n", "\r\n").encode(),
        BACKUP.encode("utf-16"),
        BACKUP.encode("utf-16-be"),
        ("\ufeff" + BACKUP).encode("utf-16-be"),
        json.dumps(json.loads(BACKUP), indent="\t", sort_keys=True).encode(),
    ],
    ids=["plain", "BOM", "CRLF", "UTF-16", "UTF-16BE", "UTF-16BE with BOM", "re-indented"],
)
def test_a_backup_imports_however_an_editor_saved_it(content):
    check_sample(Tab().import_file(content).tap("confirm").reloaded())


def test_import_says_what_it_will_replace_and_changes_nothing_until_confirmed():
    store = storage_with(new_match())
    tab = Tab(dict(store)).import_file(BACKUP.encode())
    assert "Your game: round 1 of 13 here, round 2 of 4 in the file." in tab.text("dialog-question")
    assert "Your record: 0 games here, 3 games in the file." in tab.text("dialog-question")
    assert tab.tap("close").store == store


def test_an_import_never_replaces_data_from_a_newer_version():
    newer = {"chickenfoot:stats": '{"version":99,"data":"?"}'}
    tab = Tab(dict(newer)).import_file(BACKUP.encode())
    assert "Import the file in the newer version" in tab.alert
    assert tab.store.items() >= newer.items()
    assert not tab.all(data_action="confirm")


def test_importing_twice_counts_nothing_twice():
    tab = Tab().import_file(BACKUP.encode()).tap("confirm")
    check_sample(tab.import_file(BACKUP.encode()).tap("confirm").reloaded())


def test_an_import_replaces_the_games_that_the_file_has_none_of():
    tab = Tab(entries("storage", 2)).import_file(BACKUP.encode())
    assert "Your Mexican Train game: finished here, none in the file." in tab.text(
        "dialog-question"
    )
    check_sample(tab.tap("confirm").reloaded())


def wins_by_name(data):
    return next(iter(data["stats"]["tables"].values()))[-1]


def changed(change, text=BACKUP):
    data = json.loads(text)
    change(data)
    return json.dumps(data).encode()


@pytest.mark.parametrize(
    ("content", "size", "why"),
    [
        (b"", None, "it is empty"),
        (b"", 5_000_001, "over 5 MB"),
        (b"\x89PNG\r\n\x1a\n", None, "not text"),
        (b"name,score\n", None, "not a JSON object"),
        (b'{"name": "other"}', None, "not a Chicken Foot backup"),
        (BACKUP[:999].encode(), None, "cut short at line"),
        (b'{"a":' * 99_999, None, "nested more than 16 levels"),
        (b'{"a":"' + b'\\"' * 999_999, None, "cut short"),
        (b'{"version":' + b"9" * 5000 + b"}", None, "a number that is too long"),
        (changed(lambda d: d.update(version=99)), None, "newer version"),
        (changed(lambda d: d["parts"]["stats"].update(version=9), LATEST), None, "newer version"),
        (changed(lambda d: d["parts"].update(map={}), LATEST), None, "its part 'map' is damaged"),
        (changed(lambda d: d["parts"].pop("settings"), LATEST), None, "settings is missing"),
        (changed(lambda d: d.pop("stats")), None, "stats is missing"),
        (changed(lambda d: d["games"]["solo"].update(moves=["pass"])), None, "round 1 breaks"),
        (changed(lambda d: d["games"].update(solo=d["games"]["daily"])), None, "in the place of"),
        (changed(lambda d: d["settings"]["seats"][0].update(name="x" * 201)), None, "has 201"),
        (changed(lambda d: wins_by_name(d).append(["x" * 21, 1])), None, "up to 20 characters"),
        (changed(lambda d: d["stats"].update(people=[LONG_NAMED])), None, "has 21"),
        (changed(lambda d: d["settings"]["options"].update(pace="1")), None, "pace must be"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(content, size, why):
    tab = Tab(dict(LATEST_STORAGE)).import_file(content, size)
    assert why in tab.alert
    assert tab.store == LATEST_STORAGE


def with_stats(change):
    stored = json.loads(STORAGE["chickenfoot:stats"])
    change({"stats": stored["data"]})
    return STORAGE | {"chickenfoot:stats": json.dumps(stored)}


def exported(tab):
    return tab.act("export").effects["download"]["text"].encode(errors="replace")


def test_a_backup_with_a_damaged_past_game_imports_and_says_so():
    store = with_stats(lambda d: d["stats"]["past"][0]["save"].update(moves=["pass"]))
    tab = Tab().import_file(exported(Tab(store)))
    assert "The moves of 1 past game in the file are damaged" in tab.text("dialog-question")
    stats = tab.tap("confirm").reloaded().stats
    assert (stats.games, len(stats.past)) == (3, 3)
    assert "That game is damaged" in tab.act("review-past", stats.past[0].id).alert


def test_a_stored_name_of_any_length_opens_cut_short_and_can_be_exported_and_imported():
    tab = Tab(with_stats(lambda d: wins_by_name(d).append(["x" * 5000, 1])))
    assert tab.alert == ""
    records = Tab().import_file(exported(tab)).tap("confirm").stats.tables.values()
    assert ("x" * 20, 1) in [pair for record in records for pair in record.names]


@pytest.mark.parametrize("room", range(5))
def test_an_import_that_does_not_fit_changes_nothing_and_says_so(room):
    store = storage_with(new_match(), place="start")
    tab = Tab(dict(store)).import_file(BACKUP.encode())
    tab.room = room
    assert "not imported: this browser’s storage is full" in tab.tap("confirm").alert
    assert "The backup was imported." not in " ".join([*tab.said, tab.text()])
    tab.room = None
    assert (tab.act("stats").store, tab.stats.games) == (store, 0)
    assert tab.act("home").tap("continue").match.game.code == "test"


def test_an_import_that_meets_another_tabs_write_changes_nothing():
    tab = Tab.at(new_match()).act("home").import_file(BACKUP.encode())
    other = tab.another().tap("continue").step()
    assert "not imported: another tab" in tab.tap("confirm").alert
    again = tab.another()
    assert (again.stats.games, again.history) == (0, other.history)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
) | st.sampled_from([0, 1, 6, 10**30, "", "\ud800", "expert", "9999-12-31", "0001-01-01", "draw"])


def places(data):
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict):
            yield from places(data[key])


@st.composite
def mutations(draw, text):
    if draw(st.integers(0, 3)) == 0:
        start = draw(st.integers(0, len(text)))
        return text[:start] + draw(st.text(max_size=3)) + text[start + draw(st.integers(0, 40)) :]
    data = json.loads(text)
    everywhere = list(places(data))
    parent, key = draw(st.sampled_from(everywhere))
    if draw(st.integers(0, 4)) == 0:
        del parent[key]
    else:
        others = st.sampled_from(everywhere).map(lambda at: copy.deepcopy(at[0][at[1]]))
        parent[key] = draw(VALUES | others)
    return json.dumps(data)


def visit_everything(tab):
    for action in ("home", "stats", "review-past", "leave-review", "house", "home", "export"):
        tab.act(action, next(iter(tab.values("data-value", data_action=action)), ""))
    for slot in list(tab.profile.matches):
        if slot.kind == "shared":  # Its log is replayed, and may be refused, as it opens.
            if tab.act("home").act("continue", slot).phase == "tile":
                tab.step().act("players").act("part", "people")
        elif tab.act("continue", slot).act("share").tap("close").phase != "game-over":
            tab.step()


@settings(max_examples=300)
@given(mutations(BACKUP) | mutations(SECOND) | mutations(LATEST))
def test_a_mutated_backup_loads_or_is_refused(text):
    tab = Tab().import_file(text.encode())
    if tab.alert:
        assert tab.store == {}
    else:
        visit_everything(tab.tap("confirm"))
        assert tab.reloaded().alert == ""


def mutated_stores(store, keys=None):
    return st.sampled_from(sorted(keys or store)).flatmap(
        lambda key: st.tuples(st.just(store), st.just(key), mutations(store[key]))
    )


@settings(max_examples=400)
@given(mutated_stores(entries("storage", 2)) | mutated_stores(LATEST_STORAGE))
def test_a_mutated_save_loads_or_is_kept_intact(mutation):
    store, key, text = mutation
    tab = Tab(store | {key: text})
    was_refused = bool(tab.alert)
    assert Tab().import_file(exported(tab)).alert == ""
    visit_everything(tab)
    assert not was_refused or text in tab.store.values()


FAMILY = ["chickenfoot:family", "chickenfoot:pad"]


@settings(max_examples=200)
@given(mutated_stores(entries("family", 2), FAMILY) | mutated_stores(LATEST_STORAGE, FAMILY))
def test_a_mutated_family_or_score_pad_loads_or_is_kept_intact(mutation):
    store, key, text = mutation
    tab = Tab({name: store[name] for name in FAMILY} | {key: text})
    assert not tab.alert or text in tab.store.values()
    assert Tab().import_file(exported(tab)).alert == ""
    for action in ("pad", "share", "pad-players", "rules", "up", "new-sheet", "family", "new-game"):
        tab.act(action)


def with_tables(count):
    """A backup whose record has so many different tables."""
    options = product((0, 25, 50), "sh", "bc", range(3, 16), range(1, 14), *["ecnksx"] * 2)
    keys = (
        f"12.6.{hand}.{blank}.{a}.{b}.{rounds}.p{c}{d}"
        for blank, a, b, hand, rounds, c, d in options
    )
    tables = dict.fromkeys(islice(keys, count), (1, 0, 1, 20, 20, 1, 1, [[20, 1]], []))
    return changed(lambda data: data["stats"].update(tables=tables))


def test_a_record_over_the_limit_is_refused_before_any_table_is_read(monkeypatch):
    monkeypatch.delattr(Table, "from_key")
    alert = Tab().import_file(with_tables(60_000)).alert
    assert "its record has 60,000 different tables, and the limit is 10,000" in alert


def test_stats_lists_a_long_record_a_part_at_a_time():
    tab = Tab().import_file(with_tables(450)).tap("confirm").act("stats")
    lengths = [len(tab.one(name="table")[2]), len(tab.tap("older-tables").one(name="table")[2])]
    assert (lengths, len(tab.tap("older-tables").one(name="table")[2])) == ([200, 400], 450)
    assert not tab.all(id="older-tables")


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        (
            {"people": [{"name": f"n{n}", "games": 1, "wins": 0} for n in range(1001)]},
            "1,000 people",
        ),
        ({"ratings": [[1, 1]] * 300_000}, "500,000 values"),
    ],
)
def test_any_other_list_has_a_limit_too(fields, why):
    assert why in Tab().import_file(changed(lambda data: data["stats"].update(fields))).alert


def test_stats_shows_nothing_of_another_game_under_one_that_was_never_played():
    tab = Tab(dict(STORAGE)).act("stats")
    assert "Win rate" in tab.text() or "Wins by name" in tab.text()
    shown = tab.act("stats-game", "game=train").text()
    assert "No finished games yet" in shown
    assert not any(words in shown for words in ("Wins", "Zoë", "points", "Review"))
