import json
from functools import cache
from urllib.parse import quote

import pytest

from chickenfoot import ClassicRules, Rules
from chickenfoot.app.model import links
from chickenfoot.app.model.challenge import Card, verdict
from tests.app.careers import played_by
from tests.app.saved import company_match, finished, new_match, storage_with
from tests.app.tab import Tab, walk


@cache
def sender():
    return played_by("normal", new_match("dare", 1, "casual", rounds=3, top=9, hand_size=7))


def sent(name="Ann", **start):
    tab = Tab(storage_with(sender()), **start).tap("challenge").act("sign", f"name={name}")
    return tab.tap("copy", "challenge")


def fragment(tab):
    return tab.effects["copy"].rpartition("#")[2]


def test_a_friend_plays_the_same_tiles_compares_each_round_and_answers():
    ann, theirs = sent(), [scores[0] for scores in sender().game.score_sheet()]
    tab = Tab(fragment=fragment(ann))
    assert f"Ann scored {sum(theirs)} points." in tab.text("dialog-invitation")
    assert (tab.match.game.shuffles, tab.match.table) == (sender().game.shuffles, sender().table)
    tab = tab.reloaded().play_until("round-over")
    gap = tab.match.game.totals()[0] - theirs[0]
    way = "behind" if gap > 0 else "ahead of"
    assert tab.text("rivalry") == f"After 1 round you are {abs(gap)} points {way} Ann."
    assert tab.text("rivalry") in tab.said
    assert sum(node[0] == "tr" for node in walk(tab.one(aria_label="The challenge"))) == 3
    tab.play_until("game-over")
    total = tab.match.game.totals()[0]
    assert total < sum(theirs)
    assert tab.text("rivalry") == f"You win the challenge by {sum(theirs) - total} points."
    tab.tap("challenge").act("sign", "name=Bo").tap("copy", "challenge")
    before = ann.store["chickenfoot:solo"]
    back = ann.another(fragment(tab))
    assert f"Round Ann Bo 9-9 {theirs[0]}" in back.text("dialog-answered")
    assert f"Total {sum(theirs)} {total}" in back.text("dialog-answered")
    assert back.reloaded().text("dialog-answered") == back.text("dialog-answered")
    assert (back.act("close").store["chickenfoot:solo"], back.fragment) == (before, "")


def test_the_whole_message_can_be_pasted_into_the_single_file():
    message = sent("Zoë & 奶奶=?", address=None).effects["copy"]
    assert Tab(address=None).act("open-code", message).match.challenge.name == "Zoë & 奶奶=?"


@pytest.mark.parametrize(
    "passed_on",
    [
        str.upper,
        quote,
        lambda link: link.replace("&", "&amp;"),
        "{}&utm_source=x".format,
        "{}).".format,
    ],
)
def test_a_challenge_survives_being_passed_on(passed_on):
    assert Tab(fragment=passed_on(fragment(sent()))).match.challenge.name == "Ann"


def test_a_challenge_cut_short_anywhere_is_refused_and_starts_nothing():
    link = fragment(sent())
    for length in range(len("challenge=1"), len(link)):
        tab = Tab(fragment=link[:length])
        assert ("cut short on its way. Ask for it again." in tab.alert, tab.store) == (True, {})
    assert "deal is missing" in Tab().act("open-code", link[:20]).alert


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        (Card("A" * 21, (1, 2, 3), False), "name in the challenge is longer than 20 characters"),
        (Card("", (1, 2), False), "the challenge has 2 scores for 3 rounds"),
        (Card("", (1, 2, 10_000), False), "a score of over 9999"),
        (Card("", (1,) * 201, False), "1 to 200 rounds, and this one has 201"),
        (Card("", (1,) * 1500, False), "longer than 2000 characters"),
    ],
)
def test_an_oversized_challenge_is_refused_with_its_cause(card, cause):
    assert cause in Tab(fragment=links.write(sender(), card)).alert


def test_a_changed_score_or_table_is_refused():
    link, card = fragment(sent()), Card("", (0,), False)
    for changed in (link.replace("challenge=", "challenge=1"), link.replace("casual", "easy")):
        assert "changed or cut short" in Tab(fragment=changed).alert
    assert "without its challenge" in Tab(fragment=link.replace("challenge", "answer")).alert
    assert "one person" in Tab(fragment=links.write(company_match(rounds=1), card)).alert


def test_a_name_stays_text_and_cannot_turn_the_words_around_it():
    link = links.write(sender(), Card("<b>\u202eAl\n</b>", (1, 2, 3), helped=True))
    assert "<b>Al </b> scored 6 points, with help." in Tab(fragment=link).text("dialog-invitation")


def test_a_name_that_is_too_long_is_kept_until_it_is_shortened():
    tab = sent("A" * 21)
    assert "up to 20 characters, and “AAAAAAAAAAAAAAAAAAAAA” has 21" in tab.alert
    assert ("copy" in tab.effects, tab.one(data_change="sign")[1]["value"]) == (False, "A" * 21)


def test_a_challenge_joins_a_game_already_played_and_the_senders_own_does_not():
    ann = sent()
    assert ann.another(fragment(ann)).match.challenge is None
    played = finished(new_match("dare", 1, "casual", rounds=3, top=9, hand_size=7))
    tab = Tab(storage_with(played), fragment(ann))
    assert (tab.phase, tab.stats.games) == ("game-over", 1)
    assert tab.text("rivalry") == "You win the challenge by 116 points."
    assert json.loads(tab.store["chickenfoot:solo"])["data"]["challenge"]["name"] == "Ann"


@pytest.mark.parametrize(
    ("rules", "own", "theirs", "told"),
    [
        (Rules(), (5, 5), (20, 0), "You win the challenge by 10 points."),
        (Rules(), (5, 5), (10, 0), "The challenge is a tie."),
        (ClassicRules(), (30, 0), (10, 0, 60), "The challenge goes to Ann, by 40 points."),
        (ClassicRules(), (90, 10), (50, 40, 60), "You win the challenge by 1 round."),
        (ClassicRules(), (90, 0), (50, 40, 60), "The challenge goes to Ann, by 60 points."),
    ],
)
def test_who_wins_a_challenge(rules, own, theirs, told):
    assert (
        verdict(rules, (Card("", own, False), Card("Ann", theirs, False)), ("You", "Ann")) == told
    )
