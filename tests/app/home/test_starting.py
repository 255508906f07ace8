import json

import pytest

from chickenfoot import Game, Rules, create_bot
from chickenfoot.app.kit import codec
from chickenfoot.app.model import links
from chickenfoot.app.model.stats import Stats
from chickenfoot.app.model.streak import Run
from chickenfoot.engine import deeds_of
from chickenfoot.games.countdown.rules import zero_rounds
from tests.app.saved import TODAY, company_match, finished, new_match, storage_with
from tests.app.tab import ADDRESS, Tab


def test_the_first_game_is_one_tap_and_four_rounds_and_says_how_long_it_takes():
    tab = Tab()
    assert tab.text("play") == "Play about 10 minutes"
    assert tab.text("lineup") == "3 Casual opponents Standard · 4 rounds Change Change the table"
    table = tab.tap("new-game").match.table
    assert (table.rules, table.letters) == (Rules(rounds=4), "pccc")


def test_thirteen_rounds_are_one_choice_away_and_still_what_a_link_means():
    tab = Tab().tap("setup").act("rule", "length=").back()
    assert tab.text("play") == "Play about 25 minutes"
    assert tab.tap("new-game").match.table.rules == Rules()
    assert Tab(fragment="deal=a").match.table.rules.round_count == 13


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_length_of_a_game_is_reckoned_from_real_rounds(players):
    turns, bot = [], create_bot("normal", seed=0)
    for seed in range(60):
        played = Game.new(players, f"length-{seed}").round
        while not played.is_over:
            played.play(bot.choose(played.observe(played.turn)))
        turns.append(len(deeds_of(played.events)))
    reckoned = Rules().usual_length(players)[1]
    assert reckoned == pytest.approx(sum(turns) / len(turns), rel=0.15)


def pressed_early(*actions):
    return [{"type": "action", "action": action, "value": "", "stamp": ""} for action in actions]


@pytest.mark.parametrize("taps", [1, 2])
@pytest.mark.parametrize(("fragment", "seats"), [("", 4), ("deal=a&opponents=1", 2)])
def test_play_pressed_while_loading_starts_one_game_and_asks_nothing(taps, fragment, seats):
    tab = Tab(fragment=fragment, early=pressed_early(*["new-game"] * taps))
    assert (len(tab.match.table.seats), tab.all(data_action="confirm")) == (seats, [])


def test_no_dialog_takes_the_place_of_a_question():
    tab = Tab(storage_with(new_match("mine")), "deal=theirs", early=pressed_early("settings"))
    assert tab.act("help").tap("confirm").match.game.code == "theirs"


def test_starting_over_asks_first():
    tab = Tab.at(new_match()).step().act("home")
    assert tab.tap("new-game").tap("close").tap("continue").match.game.code == "test"
    assert tab.tap("menu").tap("new-game").tap("confirm").match.game.code != "test"


def test_a_link_starts_its_game_and_a_reload_continues_it():
    tab = Tab(fragment="deal=%20Any%20Code&opponents=2&rounds=4&level=easy&pace=fast&view=table")
    assert tab.match.game.shuffles == Game.new(3, "any code", rules=Rules(rounds=4)).shuffles
    assert (tab.profile.settings["pace"], tab.profile.settings["view"]) == ("fast", "table")
    again = tab.step().press("v").reloaded()
    assert again.history == tab.history != []
    assert again.profile.settings["view"] == "auto"


def test_reloading_a_finished_link_shows_its_result_and_new_game_clears_the_link():
    tab = Tab(fragment="deal=a&rounds=1&level=easy").play_until("game-over").reloaded()
    assert (tab.phase, tab.stats.games) == ("game-over", 1)
    assert tab.tap("new-game").fragment == ""


def test_a_link_asks_before_replacing_a_different_game():
    store = storage_with(new_match("mine"))
    declined = Tab(dict(store), "deal=theirs&pace=instant").tap("close")
    assert (declined.fragment, declined.profile.settings["pace"]) == ("", "normal")
    assert declined.tap("continue").match.game.code == "mine"
    assert Tab(store, "deal=theirs").tap("confirm").match.game.code == "theirs"


@pytest.mark.parametrize(
    ("fragment", "why"),
    [
        ("deal=a&opponents=10", "opponents must be a whole number from 1 to 9, not 10"),
        ("deal=a&opponents=7", "the largest hand for 8 players is 11"),
        ("deal=a&rounds=0", "rounds must be a whole number from 1 to 13, not 0"),
        ("deal=a&rounds=four", "not 'four'"),
        ("deal=a&level=hard", "must be easy, casual, normal, skilled, strong or expert, not"),
        ("deal=a&pace=warp", "pace must be"),
        ("deal=a&view=3d", "view must be"),
        ("deal=a&top=8", "top must be 6, 9, 12 or 15, not 8"),
        ("deal=a&seats=pq", "each letter of seats must be p, e, c, n, k, s or x, not 'q'"),
        ("deal=a&seats=nn", "At least one seat must be a person"),
        ("deal=a&seats=pn&level=easy", "seats cannot be given together"),
        ("deal=a&colour=red", "unknown part, 'colour'"),
        ("deal=a&deal=b", "gives deal twice"),
        ("opponents=2", "the deal is missing"),
        ("deal=a%00b", "cannot be shown"),
        ("deal=" + "x" * 101, "longer than 100 characters"),
        ("deal=a&rounds=" + "9" * 5000, "longer than 5000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_link_is_named_and_the_saved_game_is_left_alone(fragment, why):
    store = storage_with(new_match())
    tab = Tab(dict(store), fragment)
    assert why in tab.alert
    assert (tab.phase, tab.store) == ("menu", store)


@pytest.mark.parametrize(
    "match",
    [
        new_match("a&b=ç #1", opponents=7, level="expert", hand_size=5),
        company_match(top=9, legs=4, hand_size=7, double_blank=0, opening="holder", rounds=2),
        company_match(computers=0, dead_foot="close"),
    ],
)
def test_a_shared_link_carries_the_deal_and_the_rules_and_no_names(match):
    link = Tab.at(match).act("share").tap("copy", "link").effects["copy"]
    assert "Ann" not in link
    opened = Tab(fragment=link.removeprefix(f"{ADDRESS}#")).match
    assert (opened.game.shuffles, opened.table.key) == (match.game.shuffles, match.table.key)


def test_the_single_file_shares_a_code_that_the_start_screen_accepts():
    match = finished(new_match(opponents=1, rounds=1))
    tab = Tab(storage_with(match), address=None).tap("share")
    code, result = (tab.tap("copy", which).effects["copy"] for which in ("link", "result"))
    assert code.partition("&")[2] == "deal=test&opponents=1&level=easy&rounds=1"
    assert f"with {match.game.totals()[0]} points" in result
    for typed in (f" {code.upper()}\n", result, f"{ADDRESS}#{code}"):
        assert Tab().act("open-code", typed).match.game.shuffles == match.game.shuffles
    assert Tab().act("open-code", "Grandma").match.game.code == "grandma"
    assert "the deal is missing" in Tab().act("open-code", " ").alert


def test_the_daily_deal_is_the_same_for_all_and_differs_by_date():
    mine, yours = Tab().tap("setup").act("seat-level", "all=easy").act("daily"), Tab().act("daily")
    assert mine.match.game.shuffles == yours.match.game.shuffles
    assert mine.match.table.key == "12.6.15.50.s.b.4.pnnn"
    assert Tab(today="2026-03-15").act("daily").match.game.shuffles != mine.match.game.shuffles
    assert Tab(fragment=links.write(mine.match)).match.daily == TODAY


def test_finishing_the_daily_deal_extends_a_streak_once_a_day():
    store, streaks = {}, []
    for today in ("2027-12-31", "2028-01-01", "2028-01-01", "2028-01-03"):
        tab = Tab(store, today=today).act("home").act("daily").play_until("game-over")
        streaks.append(tab.stats.daily.on(today))
    assert streaks == [1, 2, 2, 1]
    assert (tab.stats.daily.best, tab.stats.daily.on("2028-01-05")) == (2, 0)


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ("2027-03-01 2026-03-01", 1),
        ("2027-03-01 2026-03-01 2026-03-02", 2),
        ("2026-03-01 2026-03-02 2027-03-02 2026-03-03", 3),
        ("2026-03-01 2026-03-02 2001-01-01 2027-03-02 2026-03-03", 3),
        ("2026-03-01 2026-03-02 2027-03-02 2027-03-03 2026-03-03 2026-03-04", 4),
        ("2026-03-01 2026-03-02 2026-03-01", 2),
        ("2026-03-01 2026-03-02 2026-03-04 2026-03-05", 2),
        ("2026-03-01 2026-03-02 2026-03-04 2026-03-03 2026-03-05", 5),
        ("2026-03-05 2026-03-03 2026-03-01 2026-03-04 2026-03-02", 5),
    ],
)
def test_a_day_played_with_the_clock_wrong_neither_freezes_nor_breaks_the_streak(days, streak):
    stats = Stats()
    for day in days.split():
        stats.daily = stats.daily.joined([Run(day, 1)])
        stats = codec.read(Stats, json.loads(json.dumps(codec.write(Stats, stats))))
    assert stats.daily.on(day) == streak


def test_the_start_screen_moves_on_with_the_date():
    tab = Tab().act("daily").play_until("game-over").act("home")
    assert "played today’s deal" in tab.text()
    tab.today = "2026-03-15"
    assert "played today’s deal" not in tab.send("day").text()
    assert "view" not in tab.send("day").reply


def test_solo_daily_and_company_games_never_replace_each_other_and_each_can_be_reached():
    tab = Tab().tap("new-game").act("home").act("daily").act("home").tap("setup")
    tab = tab.act("add-person", "name=Bo").tap("new-game").act("home").reloaded()
    assert str(tab.tap("continue").match.slot) == "solo"
    assert str(tab.back().tap("family").tap("continue").match.slot) == "company"
    assert str(tab.back().tap("today").tap("daily").match.slot) == "daily"


def test_help_and_tips_describe_the_rules_in_force():
    match = new_match(top=9, legs=4, hand_size=7, double_blank=25, dead_foot="close")
    tab = Tab.at(match, tips="on")
    assert "The 9-9 needs four legs" in tab.text("tip")
    text = tab.act("help").text("dialog-help")
    for words in ("double-9: 55 tiles", "gets 7", "four legs", "0-0 counts 25", "toes are dropped"):
        assert words in text


def test_the_tie_break_is_told_in_words_when_it_decided():
    matches = (
        finished(new_match(str(seed), opponents=1, top=6, legs=4, hand_size=3, rounds=3))
        for seed in range(5000)
    )
    match = next(m for m in matches if len({*m.game.totals()}) == 1 == len(m.game.winners()))
    mine, hers = zero_rounds(match.game.score_sheet())
    assert (
        Tab.at(match)
        .text("result-sheet")
        .count(
            f"You and Dilly tied on {match.game.totals()[0]} points. "
            f"The tie goes to whoever scored zero in more rounds: You {mine}, Dilly {hers}."
        )
        == 1
    )


@pytest.mark.parametrize("screen", ["setup", "stats"])
def test_escape_leaves_a_screen(screen):
    tab = Tab().tap(screen)
    assert "Escape" in tab.keys
    assert not tab.press("Escape").all(id=screen)
