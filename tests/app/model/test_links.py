"""Links and codes as people pass them on."""

from urllib.parse import quote

import pytest

from chickenfoot.app.model import links
from tests.app.saved import company_match, new_match
from tests.app.tab import ADDRESS, Tab

CLEAN = "deal=abc&opponents=1"
TAILS = ("#_=_", "#.VxYz12AbCde", ":~:text=a-,b&text=c", "?s=20&t=AbC", "#top", "&xtor=RSS-1")
WRITTEN = [
    new_match("xk3p9q2m7a", rounds=4),
    new_match("a&level=easy b?", 1, "expert", "classic", style="fives"),
    company_match("daily-2026-03-14", game="train", top=9, rounds=2),
]


def game_of(tab):
    assert tab.alert == ""
    return tab.match.game.code, tab.match.table.letters


@pytest.mark.parametrize(
    "fragment",
    [
        *(CLEAN + tail for tail in ("&fbclid=x", "&utm_source=x&utm_medium=y.", "&gclid=", "&")),
        *(CLEAN + tail for tail in ("?utm_source=x&fbclid=y", "&igsh=MTIz==", "&FBCLID=x")),
        *(CLEAN + tail for tail in (".", ",", ").", "!", "?", "%22", "%3E", "%E3%80%82", "&.")),
        *(CLEAN.replace("&", amp) for amp in ("&amp;", "&amp;amp;", "&amp%3B", "&#38;")),
        "deal%3Dabc%26opponents%3D1",
        "deal%3Dabc%26opponents%3D1&fbclid=x",
        *("deal=abc%26opponents=1", "deal=abc%26opponents%3D1", "deal=abc%2526opponents=1"),
        *(CLEAN + tail for tail in TAILS),
        "utm_source=x&deal=abc&amp;opponents=1.",
    ],
)
def test_a_link_opens_the_same_game_whatever_it_has_picked_up(fragment):
    tab = Tab(fragment=fragment)
    assert game_of(tab) == ("abc", "pn")
    assert tab.step().reloaded().history == tab.history != []


@pytest.mark.parametrize(
    ("fragment", "code"),
    [
        ("deal=abc.", "abc."),
        ("opponents=3&deal=why?", "why?"),
        ("deal=game#1", "game#1"),
        ("deal=abc?fbclid=x", "abc"),
        ("deal=abc:~:text=Play&text=x", "abc"),
        ("deal=abc#.VxYz12AbCde", "abc"),
        ("deal=a%26level%3Deasy&opponents=3", "a&level=easy"),
        ("deal=a%26amp%3Bb", "a&amp;b"),
        ("deal=100%2541", "100%41"),
        ("deal=a+b", "a+b"),
        ("deal=abc.&fbclid=x", "abc."),
    ],
)
def test_the_deal_itself_is_never_tidied(fragment, code):
    assert game_of(Tab(fragment=fragment)) == (code, "pnnn")


@pytest.mark.parametrize(
    ("fragment", "why"),
    [
        ("deal=abc&oponents=1&fbclid=x", "unknown part, 'oponents'"),
        ("deal=abc&amp;levle=easy.", "unknown part, 'levle'"),
        ("deal=abc&seat=pn", "unknown part, 'seat'"),
        ("deal=abc&rounds=1.5", "not '1.5'"),
        ("deal=abc&rounds=.", "not ''"),
    ],
)
def test_a_slip_is_still_refused_by_name(fragment, why):
    assert why in Tab(fragment=fragment).alert


@pytest.mark.parametrize("fragment", ["_=_", "fbclid=x", "top"])
def test_a_fragment_with_no_game_in_it_opens_the_start_screen(fragment):
    tab = Tab(fragment=fragment)
    assert (tab.phase, tab.alert) == ("menu", "")


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("deal=my word&opponents=1", "my word"),
        ("“deal=my word&opponents=1”", "my word"),
        (f"Try {ADDRESS}#deal=my long word&amp;opponents=1. It is fun", "my long word"),
        ("deal = my word & opponents = 1", "my word"),
        ("deal=abc\n&opponents=1", "abc"),
        (f"({CLEAN})", "abc"),
        (f"{ADDRESS}#deal%3Dabc%26opponents%3D1", "abc"),
        (f"{CLEAN} & have fun", "abc"),
        (f"<{ADDRESS}#{CLEAN}&fbclid=x>", "abc"),
        ("Play opponents=1&deal=abc tonight", "abc"),
        (f"{ADDRESS}#opponents=1&deal=abc or deal=other&opponents=2", "abc"),
    ],
)
def test_a_typed_code_opens_the_game_that_its_link_would(typed, code):
    assert game_of(Tab().act("open-code", typed)) == (code, "pn")


def test_a_typed_deal_that_could_end_at_either_word_is_not_guessed_at():
    assert "whether “word” is part of the deal" in Tab().act("open-code", "deal=my word").alert


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("dael=abc&opponents=1", "unknown part, 'dael'"),
        ("opponents=1&dael=abc", "unknown part, 'dael'"),
        (f"{ADDRESS}#dael=abc", "unknown part, 'dael'"),
        (ADDRESS, "the deal is missing"),
    ],
)
def test_a_typed_link_with_no_deal_in_it_is_not_taken_for_a_deal(typed, why):
    assert why in Tab().act("open-code", typed).alert


@pytest.mark.parametrize("words", ["salt & pepper", "e=mc2", "top=dog"])
def test_other_words_are_still_a_deal(words):
    assert game_of(Tab().act("open-code", words)) == (words, "pccc")


def is_same_or_damaged(tab, match):
    if tab.alert:
        return "cut short on its way" in tab.alert and not tab.profile.matches
    return (tab.match.game.code, tab.match.table.key) == (match.game.code, match.table.key)


@pytest.mark.parametrize("match", WRITTEN)
def test_a_written_link_that_has_lost_anything_never_opens_another_game(match):
    link = links.write(match)
    parts = link.split("&")
    cut = [link[:length] for length in range(1, len(link))]
    cut += ["&".join(parts[:n] + parts[n + 1 :]) for n in range(1, len(parts))]
    for fragment in cut:
        assert is_same_or_damaged(Tab(fragment=fragment), match), fragment
        assert is_same_or_damaged(Tab().act("open-code", f"Play: {ADDRESS}#{fragment}"), match)
        assert "=" not in fragment or is_same_or_damaged(Tab().act("open-code", fragment), match)


@pytest.mark.parametrize("match", WRITTEN)
def test_a_written_link_opens_its_game_however_it_was_passed_on(match):
    link = links.write(match)
    ways = [link.replace("&", "%26"), quote(link, safe=""), link.upper(), f"{link}&pace=instant"]
    for fragment in ways + [link + tail for tail in (*TAILS, "&unheard_of=1", ").")]:
        for tab in (Tab(fragment=fragment), Tab().act("open-code", f"{ADDRESS}#{fragment}")):
            assert (tab.alert, is_same_or_damaged(tab, match)) == ("", True), fragment


def test_all_rounds_can_be_asked_for_by_name():
    assert Tab(fragment="deal=a&top=9&opponents=1&rounds=All").match.table.rules.round_count == 10
