import json
from functools import cache
from urllib.parse import quote

import pytest

from chickenfoot import ClassicRules, Rules
from chickenfoot.app.model import links
from chickenfoot.app.model.challenge import Card, verdict
from tests.app.careers import played_by
from tests.app.saved import company_match, finished, new_match, one_move_from_the_end, storage_with
from tests.app.tab import Tab, walk


@cache
def sender():
    return played_by("normal", new_match("dare", 1, "casual", rounds=3, top=9, hand_size=7))


def sent(name="Ann", **start):
    tab = Tab(storage_with(sender()), **start).tap("more").tap("challenge").act("sign", name)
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
    tab.tap("reply").act("sign", "Bo").tap("copy")
    before = ann.store["chickenfoot:solo"]
    back = ann.another(fragment(tab))
    assert f"Round Ann Bo 9-9 {theirs[0]}" in back.text("dialog-answered")
    assert f"Total {sum(theirs)} {total}" in back.text("dialog-answered")
    assert back.reloaded().text("dialog-answered") == back.text("dialog-answered")
    assert (back.act("close").store["chickenfoot:solo"], back.fragment) == (before, "")


def test_the_whole_message_can_be_pasted_into_the_single_file():
    message = sent("Zoë & 奶奶=?", address=None).effects["copy"]
    assert Tab(address=None).act("open-code", message).match.challenges[0].name == "Zoë & 奶奶=?"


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
    assert Tab(fragment=passed_on(fragment(sent()))).match.challenges[0].name == "Ann"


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
        (Card("", (1,) * 1001, False), "1 to 1000 rounds, and this one has 1001"),
        (Card("", (1,) * 2500, False), "longer than 5000 characters"),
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
    assert ("copy" in tab.effects, tab.values("data-copy")) == (False, [])
    assert (
        tab.act("close").tap("more").tap("challenge").one(data_live="sign")[1]["value"] == "A" * 21
    )


def test_a_challenge_joins_a_game_already_played_and_the_senders_own_does_not():
    ann = sent()
    assert ann.another(fragment(ann)).match.challenges == ()
    played = finished(new_match("dare", 1, "casual", rounds=3, top=9, hand_size=7))
    tab = Tab(storage_with(played), fragment(ann))
    assert (tab.phase, tab.stats.games) == ("game-over", 1)
    assert tab.text("rivalry") == "You win the challenge by 116 points."
    assert json.loads(tab.store["chickenfoot:solo"])["data"]["challenges"][0]["name"] == "Ann"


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
    assert verdict(rules, (Card("", own, False), Card("Ann", theirs, False))) == told


def from_a_friend(name, *scores):
    return links.write(sender(), Card(name, scores, False))


def test_a_second_challenge_joins_the_first_and_each_can_be_answered():
    tab = Tab(fragment=from_a_friend("Ann", 90, 90, 90)).another(from_a_friend("Bo", 0, 0, 0))
    tab = tab.another(from_a_friend("Ann", 90, 90, 90)).reloaded().play_until("round-over")
    own = tab.match.game.totals()[0]
    gaps = f"{90 - own} points ahead of Ann and {own} points behind Bo"
    assert tab.text("rivalry") == f"After 1 round you are {gaps}."
    tab.play_until("game-over")
    assert "Round You Ann Bo" in tab.text("result-sheet")
    assert tab.text("rivalry").startswith("You beat Ann by ")
    assert "Bo beat you by " in tab.text("rivalry")
    answer = links.read(fragment(tab.tap("more").tap("reply", 1).tap("copy")))
    assert (answer.challenge.name, answer.answer) == ("Bo", tab.match.card)
    own = links.read(fragment(tab.act("close").tap("more").tap("challenge").tap("copy")))
    assert (own.challenge, own.answer) == (tab.match.card, None)
    kept = tab.act("close").tap("new-game").reloaded().act("stats").text("contests")
    assert ("Ann: 270 points" in kept, "Bo: 0 points" in kept) == (True, True)


def test_an_answer_is_kept_once_on_the_result_and_in_stats_after_the_game_has_gone():
    ann, own = sent(), sender().card._replace(name="Ann")
    link = links.write(sender(), own, Card("Bo", (1, 2, 3), False))
    for _ in range(2):
        tab = ann.another(link).act("close")
    assert "Round You Bo" in tab.act("last-result", "solo").text("result-sheet")
    tab = tab.tap("new-game").reloaded().act("stats")
    assert tab.text("contests").count("Bo: 6 points") == 1


def test_a_game_takes_twenty_challenges_and_says_so_to_the_next():
    tab = Tab()
    for number in range(21):
        tab = tab.another(from_a_friend("", number, 0, 0))
    assert (tab.alert, len(tab.profile.parts["solo"].challenges)) == (
        "This game has 20 challenges, and can take no more.",
        20,
    )


def test_a_copy_button_has_its_text_before_it_is_tapped():
    tab = Tab(storage_with(sender())).tap("more").tap("challenge").act("sign", "Ann")
    assert tab.values("data-copy") == [tab.tap("copy").effects["copy"]]
    tab.act("close").tap("share")
    assert tab.values("data-copy") == [
        tab.tap("copy", one).effects["copy"] for one in ("result", "link")
    ]


def test_a_challenge_can_be_reviewed_from_stats_as_soon_as_it_is_over():
    match = one_move_from_the_end()
    match.challenges = (Card("Ann", (12,), False),)
    tab = Tab.at(match).step().act("stats").tap("review-past")
    assert (tab.alert, bool(tab.all(id="review"))) == ("", True)
