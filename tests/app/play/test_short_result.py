"""A result is short, and what it leaves out is one tap away."""

import pytest

from chickenfoot.app.model import links
from chickenfoot.app.model.challenge import Card
from chickenfoot.app.model.rating import Rating
from chickenfoot.app.play.views.steps import rating_news
from tests.app import careers
from tests.app.saved import TODAY, company_match, finished, new_match, score_pad, storage_with
from tests.app.tab import ADDRESS, Tab, walk

SAFARI = "AppleWebKit/605"


def challenged():
    match = new_match(rounds=1)
    tab = Tab(fragment=links.write(match, Card("Ann", (9,), False)), agent=SAFARI)
    return tab.act("close").play_until("game-over")


RESULTS = {
    "plain": lambda: Tab.at(finished(new_match(rounds=1))),
    "daily": lambda: Tab.at(finished(careers.daily(TODAY))),
    "company": lambda: Tab.at(finished(company_match(rounds=1))),
    "a step up": lambda: Tab(storage_with(*careers.results("WWWW"))),
    "a challenge, in Safari": challenged,
}


@pytest.mark.parametrize("size", [(390, 844), (1366, 650)])
@pytest.mark.parametrize("kind", RESULTS)
def test_it_has_play_again_in_gold_and_at_most_six_other_controls(kind, size):
    tab = RESULTS[kind]().resize(*size)
    covered = [node for whole in tab.all(inert="") for node in walk(whole)]
    buttons = [node[1] for node in tab.all() if node[0] == "button" and node not in covered]
    assert [one["data-action"] for one in buttons if "primary" in one["class"]] == ["new-game"]
    assert 5 <= len(buttons) <= 7


def test_more_has_the_rest_and_leads_to_the_board_and_back():
    tab = RESULTS["daily"]().tap("more")
    assert "Score sheet" in tab.text("dialog-more")
    wanted = {"challenge", "result", "deal", "replay-game", "coach", "calendar"}
    assert wanted <= {*tab.values("data-action")}
    assert not tab.tap("result").all(id="dialog-more") + tab.all(id="result-sheet")
    assert tab.tap("result").all(id="result-sheet")


def test_share_holds_its_text_for_a_share_sheet_and_falls_back_on_copying():
    store = storage_with(finished(new_match(rounds=1)), pad=score_pad((1, 2, 3)))
    assert not Tab(dict(store)).values("data-share")
    tab = Tab(store, canShare=True)
    (text,) = tab.values("data-share")
    assert f"Play the same deal: {ADDRESS}#" in text
    assert tab.another().act("copy", "result").effects["copy"] == text
    assert Tab(dict(store), "pad", canShare=True).values("data-share")
    tab.send("report", effect="share", isDone=False)
    assert tab.tap("copy", "result").effects["copy"] == text


@pytest.mark.parametrize("action", ["share", "challenge"])
def test_no_address_is_shown_bare(action):
    tab = RESULTS["plain"]().act(action)
    assert "://" not in tab.text()
    assert tab.values("href")[0].startswith(ADDRESS)


@pytest.mark.parametrize(
    ("before", "now", "told"),
    [
        (Rating(1300), Rating(1200, 300), ""),
        (Rating(1300, 141), Rating(1280, 139), ""),
        (Rating(1300), Rating(1400, 300), "Your provisional rating is 1400, up 100."),
        (Rating(1300, 90), Rating(1290, 88), "Your rating is 1290, down 10."),
    ],
)
def test_a_provisional_rating_does_not_announce_its_falls(before, now, told):
    assert rating_news(before, now) == told
