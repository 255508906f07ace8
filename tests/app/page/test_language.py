"""Which language shows, and that a change of it loses nothing."""

import pytest

from tests.app.saved import company_match, new_match, preset_match, storage_with
from tests.app.tab import Tab
from tests.languages import PSEUDO, bypassing, catalog, texts_of

DEAL = "deal=hola&rounds=1&level=easy"


def language(tab):
    return tab.view["language"]


def test_the_language_follows_the_browser_until_another_is_chosen():
    tab = Tab(language="es")
    assert (language(tab), "Jugar en grupo" in tab.text()) == ("es", True)
    tab.act("settings").act("language", "language=en")
    assert (language(tab), tab.text("dialog-settings-title")) == ("en", "Settings")
    assert language(Tab(tab.store, language="es")) == "en"
    tab.act("language", "language=es")
    assert tab.text("dialog-settings-title") == "Ajustes"
    assert language(Tab(tab.store, language="en")) == "en"


@pytest.mark.parametrize(
    "fragment",
    [
        f"{DEAL}&lang=es",
        f"lang=es&{DEAL}",
        "deal=hola&lang=es&rounds=1&level=easy",
        "deal=hola&amp;lang=es&amp;rounds=1&amp;level=easy",
        "deal=hola%26lang=es%26rounds=1%26level=easy",
        "deal%3Dhola%26rounds%3D1%26level%3Deasy%26lang%3Des",
        f"{DEAL}&LANG=ES",
        f"{DEAL}&lang=es-MX",
        f"{DEAL}&lang=es_419).",
        f"{DEAL}&lang=es?fbclid=x",
        f"{DEAL}&lang=%20es",
    ],
)
def test_a_link_gives_its_language_and_its_game(fragment):
    tab = Tab(fragment=fragment)
    assert (language(tab), tab.alert, tab.hand) == ("es", "", Tab(fragment=DEAL).hand)
    assert any("Nueva partida" in said for said in tab.said)
    assert language(tab.another()) == "es"
    assert language(tab.act("language", "language=en").reloaded()) == "en"


@pytest.mark.parametrize("place", ["learn", "puzzle", "pad", "learn&game=train"])
def test_so_does_a_link_to_a_place(place):
    for fragment in (f"{place}&lang=es", f"lang=es&{place}"):
        tab = Tab(fragment=fragment)
        assert tab.text() == Tab(fragment=place, language="es").text()
        assert "lang" not in tab.fragment


def test_a_link_with_only_a_language_leaves_the_game_on_screen():
    tab = Tab(fragment=DEAL).step()
    history = tab.history
    for opened in (Tab(tab.store, "lang=es"), tab.send("link", fragment="lang=es")):
        assert (language(opened), opened.history, opened.alert) == ("es", history, "")
    assert tab.fragment == DEAL


@pytest.mark.parametrize(
    "text",
    [
        "https://example.test/#lang=es",
        "https://example.test/?lang=es",
        "example.test/#lang=es",
        "Juega: https://example.test/#lang=es. ¡Suerte!",
        "lang=es",
    ],
)
def test_a_pasted_address_with_only_a_language_is_no_deal(text):
    tab = Tab().act("code").act("open-code", text)
    assert (language(tab), tab.phase, tab.alert) == ("es", "menu", "")
    assert (tab.fragment, tab.view["depth"]) == ("", 0)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("https://example.test/#deal=hola&lang=es see https://x.test/?a=b", "es"),
        ("Juega https://example.test/?lang=es#deal=hola", "es"),
        ("https://example.test/#deal=hola from https://x.test/?lang=es", "en"),
    ],
)
def test_only_the_games_own_link_in_a_message_gives_the_language(text, code):
    tab = Tab().act("open-code", text)
    assert (language(tab), tab.match.game.code) == (code, "hola")


def test_a_link_that_waits_for_its_catalog_does_not_take_the_player_off_a_game():
    tab = Tab()
    tab.controller.handle({"type": "link", "fragment": "pad&lang=es", "today": tab.today})
    tab.act("new-game").send("catalog", code="es", catalog=catalog("es"))
    assert (language(tab), len(tab.all(id="game"))) == ("es", 1)


@pytest.mark.parametrize("place", ["learn", "puzzle&game=train", "pad", "together"])
@pytest.mark.parametrize("action", ["close", "rules", "help", "stats"])
def test_a_screen_that_is_open_follows_a_change(place, action):
    tab = Tab(fragment=place).act(action).act("language", f"language={PSEUDO}")
    assert bypassing(texts_of(tab.view["root"])) == set()


def test_a_deal_may_be_called_lang():
    tab = Tab(fragment="deal=lang%3Des&rounds=1")
    assert (language(tab), tab.match.game.code) == ("en", "lang=es")


def test_a_language_that_is_not_there_is_named_and_the_game_opens():
    tab = Tab(fragment=f"{DEAL}&lang=fr")
    assert tab.alert == "The game is not in “fr”. In a link, lang can be en, es or el."
    assert tab.match.game.code == "hola"


def test_a_setting_from_a_later_release_is_kept():
    tab = Tab()
    tab.profile.settings.options["language"] = "ht"
    later = Tab(tab.choose(sound="off").store, language="es").choose(sound="on")
    assert (language(later), later.another().profile.settings.language) == ("es", "ht")


def test_a_catalog_that_does_not_come_can_be_asked_for_again():
    tab = Tab(fragment=DEAL)
    tab.is_online = False
    tab.act("settings").act("language", "language=es")
    assert language(tab) == "en"
    assert tab.alert == "That could not be downloaded. Check your connection and try again."
    assert language(tab.another()) == "en"
    tab.is_online = True
    assert language(tab.act("language", "language=es")) == "es"


def test_another_tab_follows():
    tab = Tab()
    other = tab.another()
    tab.act("language", "language=es")
    assert language(other.sync()) == "es"


def test_old_results_read_in_the_language_of_today():
    played = Tab(fragment=f"{DEAL}&pace=instant").play_until("game-over")
    again = Tab(played.store, language=PSEUDO)
    for action in ("stats", "review-past"):
        (again.act if action == "stats" else again.tap)(action).settle()
        assert bypassing(texts_of(again.view["root"]), ["hola"]) == set()


def test_what_is_stored_is_the_same_in_every_language():
    stores, store = [], storage_with(company_match(rounds=1), pace="instant")
    for code in ("en", "es"):
        tab = Tab(dict(store), language=code)
        stores.append(tab.play_until("game-over").store)
    assert stores[0] == stores[1]


MATCHES = {
    "foot": lambda: new_match("a", rounds=2),
    "train": lambda: new_match("b", game="train", rounds=1, first_turn="chain", doubles="anywhere"),
    "company": lambda: company_match(rounds=1),
    **{
        name: lambda name=name: preset_match(name, "c")
        for name in ("standard", "partner-fives", "jamaican", "puerto-rican")
    },
}


@pytest.mark.parametrize("name", MATCHES)
def test_a_change_at_any_turn_rewords_everything_and_changes_nothing_else(name):
    """English goes first each time, to fill whatever might remember it."""
    match = MATCHES[name]()
    tab = Tab(storage_with(match, tips="on", counter="on", view="both", pace="instant"))
    typed, english = (
        [match.game.code, *(seat.name for seat in match.table.seats if seat.name)],
        set(),
    )
    while tab.phase not in ("round-over", "game-over"):
        before = (tab.history, tab.hand, tab.phase)
        tab.act("language", f"language={PSEUDO}")
        assert (tab.history, tab.hand, tab.phase) == before
        shown, tab.said = [*texts_of(tab.view["root"])], []
        for key in "etcsl" if tab.phase == "tile" else "":
            tab.press(key)
        shown += texts_of(tab.step().view["root"])
        english |= bypassing(shown + tab.said, typed)
        tab.act("language", "language=en")
    assert english == set()
