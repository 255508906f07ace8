"""Each game's lesson, played through the whole app."""

import pytest

from chickenfoot.app.learn.screen import LAST_LOOK_MS
from chickenfoot.games import TITLES, standard, tutorial_for
from tests.app.saved import company_match, first_position, has_line_choice, new_match, storage_with
from tests.app.tab import Tab

each_game = pytest.mark.parametrize("game", TITLES)
PHONE = (390, 844)
WORDS_A_MINUTE, SECONDS_A_TAP = 180, 2


def lesson(game, tab=None):
    return (tab or Tab()).resize(*PHONE).act("lesson", game)


def follow(tab, step):
    """Taps what the step asks for."""
    move = step.moves[0]
    if not move.tile:
        return tab.tap("draw")
    tab.tap("tile", move.tile)
    assert (tab.phase == "line") == bool(step.where)
    return tab.act("line", move.line) if step.where else tab


def played_through(game, tab=None):
    tab = lesson(game, tab)
    for step in tutorial_for(game).steps:
        follow(wait(tab), step)
    return tab.send("timer", id=tab.reply["timer"]["id"])


def wait(tab):
    while tab.phase == "wait":
        tab.beat()
    return tab


def shown(tab, part):
    """Without the picture of the tile, or the word on keys."""
    pieces = (one for one in tab.one(class_=part)[2] if one[0] != "small")
    return "".join(one if isinstance(one, str) else one[2][-1] for one in pieces).strip()


def script(game):
    tutorial = tutorial_for(game)
    return tutorial.opening.split() + [str(move) for _, move in tutorial.script().values()]


def saved(tab):
    return {key: text for key, text in tab.store.items() if not key.endswith(":settings")}


def words_of(text):
    return text(tile="3-6", name="Hazel", points=20).split()


def seconds(game):
    """The timers at the normal pace, the reading of every text, and the taps."""
    tab, timers, words, taps = lesson(game), LAST_LOOK_MS, 0, 0
    for step in tutorial_for(game).steps:
        while tab.phase == "wait":
            if tab.reply["hasWork"]:
                tab.send("work")
            else:
                timers += tab.reply["timer"]["after"]
                tab.send("timer", id=tab.reply["timer"]["id"])
        words += sum(len(words_of(text)) for text in (step.idea, step.task, step.where) if text)
        taps += 1 + bool(step.where)
        follow(tab, step)
    words += len(words_of(tutorial_for(game).moral))
    return timers / 1000, 60 * words / WORDS_A_MINUTE, taps * SECONDS_A_TAP


@each_game
def test_a_lesson_lasts_about_90_seconds(game):
    assert 70 <= sum(seconds(game)) <= 100


@each_game
def test_a_lesson_has_the_standard_rules_but_for_its_small_hands(game):
    rules = tutorial_for(game).rules
    assert rules.changed("hand_size", standard(game).hand_size) == standard(game)


@each_game
@pytest.mark.parametrize("view", ["list", "table"])
def test_every_step_is_shown_and_announced_and_the_learner_goes_out(game, view):
    tab, steps = lesson(game, Tab().choose(view=view)), tutorial_for(game).steps
    for number, step in enumerate(steps, 1):
        wait(tab)
        told = f"{shown(tab, 'idea')} {shown(tab, 'task')}"
        assert tab.said[-1] == f"Step {number} of {len(steps)}. {told}"
        assert words_of(step.idea)[-1] in told
        assert "{" not in told
        assert not {"hint", "undo", "plan", "tip"} & {*tab.values("data-action")}
        follow(tab, step)
    assert tab.history == script(game)
    assert tab.match.game.round.outcome.winners == (0,)
    assert not {"review", "result"} & {*tab.values("data-action")}
    assert not any(word in " ".join(tab.said) for word in ("helped", "Tip:"))


@each_game
@pytest.mark.parametrize(
    "options",
    [{}, {"confirm": "on"}, {"auto_draw": "on", "auto_line": "on", "pace": "instant"}],
    ids=str,
)
def test_enter_alone_plays_a_lesson_with_any_settings(game, options):
    tab = lesson(game, Tab().choose(**options))
    for _ in range(2 * len(tutorial_for(game).steps)):
        if wait(tab).phase != "round-over":
            tab.press("Enter")
    assert tab.history == script(game)
    assert sum(text.startswith("Step") for text in tab.said) == len(tutorial_for(game).steps)
    assert "Well done!" in tab.press("Enter").text()


@each_game
def test_every_wrong_tap_gets_a_nudge_and_makes_no_move(game):
    tab = lesson(game)
    for step in tutorial_for(game).steps:
        before, move = wait(tab).history, step.moves[0]
        task = shown(tab, "task")
        for tile in {*tab.hand} - {str(move.tile)}:
            for action in ("tile", "drag"):
                assert tile in tab.act(action, tile).text("note")
                assert tab.said[-1] == task
                assert tab.phase != "line"
        for action in ("undo", "hint", "skip", "finish", "longest", "lay", "plan", "replay-round"):
            assert tab.act(action).said[-1].endswith(task)
        if step.where:
            tab.tap("tile", move.tile)
            (wrong,) = {*tab.values("data-line", data_target="")} - {move.line}
            assert "other place" in tab.act("line", wrong).text("note")
            assert tab.view["focus"] == f"line-{move.line}"
            tab.press("Escape")
        assert (tab.history, tab.reply["timer"]) == (before, None)
        follow(tab, step)
    assert tab.history == script(game)


@each_game
def test_a_lesson_stores_nothing_but_that_it_was_seen(game):
    before = saved(tab := Tab())
    assert saved(played_through(game, tab)) == before
    assert f"{game}:lesson" in tab.reloaded().profile.settings.seen
    assert "persist" not in tab.profile.settings.seen
    assert not tab.kept or "guide" not in str(tab.kept)


@each_game
def test_the_gold_button_starts_a_real_game_without_the_tips_just_taught(game):
    tab = played_through(game)
    assert len(tab.all(class_="button primary large")) == 1
    tab.tap("new-game").choose(pace="instant")
    assert (tab.match.slot.game, tab.match.is_practice, tab.view["depth"]) == (game, False, 1)
    taught = {step.tip for step in tutorial_for(game).steps} - {""}
    offered = {}
    for code in "abc":
        tab.send("link", fragment=f"deal={code}&game={game}&opponents=1").act("confirm")
        while tab.phase != "round-over":
            if tab.phase != "wait":
                sight = tab.match.sight(0)
                offered |= dict(sight.words.tips(sight.seen))
            tab.step()
    assert taught <= offered.keys()
    assert not {f"Tip: {offered[name]}" for name in taught} & {*tab.said}


@pytest.mark.parametrize("way", ["leave", "menu", "back", "finish"])
def test_a_lesson_opened_from_a_game_comes_back_to_it(way):
    tab = Tab.at(first_position(has_line_choice))
    before = saved(tab), tab.history, tab.hand
    tab.act("help").tap("lesson")
    follow(tab, tutorial_for("foot").steps[0])
    assert tab.reloaded().history == before[1]
    if way == "finish":
        played_through("foot", tab).tap("continue")
    elif way == "menu":
        tab.tap("menu").act("leave")
    else:
        tab.back() if way == "back" else tab.tap("leave")
    assert (saved(tab), tab.history, {*tab.hand}) == (*before[:2], {*before[2]})
    assert tab.view["depth"] == 1
    assert ("foot:lesson" in tab.profile.settings.seen) == (way == "finish")


def test_the_gold_button_continues_the_game_that_was_left_and_shows_no_hand_in_company():
    tab = played_through("foot", Tab(storage_with(new_match(), company_match()))).tap("continue")
    assert tab.match.table.is_company
    assert (tab.phase, tab.hand) == ("handover", [])


def test_help_in_a_lesson_has_the_real_rules_and_the_script_survives_a_visit_to_them():
    tab, (first, *rest) = lesson("foot"), tutorial_for("foot").steps
    follow(tab, first).tap("menu").tap("help")
    assert "gets 15" in tab.text("dialog-help")
    tab.tap("rules").back()
    for step in rest:
        follow(wait(tab), step)
    assert tab.history == script("foot")


def test_a_lesson_is_a_picture_on_the_smallest_screen_and_its_list_changes_no_setting():
    tab = Tab().resize(320, 568).act("lesson", "foot")
    assert tab.one(id="board")[1]["class"] == "table"
    assert tab.tap("view").one(id="board")[1]["class"] != "table"
    assert tab.profile.settings["view"] == "auto"


@pytest.mark.parametrize(("link", "game"), [("learn", "foot"), ("learn&game=train", "train")])
def test_a_link_opens_a_lesson(link, game):
    tab = Tab(fragment=link)
    assert (tab.view["game"], len(tab.all(id="guide"))) == (game, 1)
    assert tab.tap("leave").reloaded().view["depth"] == 0


def test_a_lesson_in_no_game_is_refused():
    tab = lesson("chess")
    assert "game must be foot, train or classic" in tab.alert
    assert tab.view["depth"] == 0
