"""In company, no press shows a hand by accident, and no Take back tells of a hidden tile."""

import json
from random import Random

import pytest

from tests.app.play.test_company import FOUR, TABLES, at, has_a_choice, has_one_play, make_a_play
from tests.app.saved import company_match, first_position
from tests.app.tab import Tab
from tests.app.taps import ENDED

PACES = ("slow", "normal", "fast", "instant")


@pytest.mark.parametrize("pace", PACES)
def test_a_hand_shows_only_after_stillness_whatever_is_pressed(pace):
    random, tab, shown = Random(pace), Tab.at(company_match("a", computers=0), pace=pace), 0
    for _ in range(600):
        if tab.phase in ENDED:
            tab.step()
        still = random.choice([random.uniform(0, 899), random.uniform(0, 1500)])
        gesture = {"still": still} | random.choice([{}, {"gap": still}])
        had_hand, was_offered = bool(tab.hand), tab.phase == "handover"
        controls = [node[1] for node in tab.all() if "data-action" in node[1]]
        control = random.choice([one for one in controls if one["data-action"] != "menu"])
        if (way := random.random()) < 0.1 and tab.reply["timer"]:
            tab.send("timer", id=tab.reply["timer"]["id"])
        elif way < 0.6:
            tab.press(random.choice(["Enter"] * 6 + [*"12du", "ArrowLeft", "Escape"]), **gesture)
        else:
            tab.act(
                control["data-action"],
                control.get("data-value", ""),
                isDouble=still < 400,
                **gesture,
            )
        if tab.hand and not had_hand:
            assert (was_offered, still >= 900) == (True, True)
            shown += 1
    assert shown > 10


@pytest.mark.parametrize("pace", PACES)
def test_an_eager_player_is_told_how_to_get_their_hand(pace):
    tab = Tab.at(company_match(), pace=pace).tap("reveal", still=300)
    assert (tab.hand, tab.text("note")) == ([], "Wait a second for Show my tiles, or hold it down.")
    assert tab.tap("reveal", still=int(tab.one(id="reveal")[1]["data-waits"]), gap=300).hand


@pytest.mark.parametrize("pace", PACES)
def test_an_only_play_is_up_long_enough_to_read_at_every_pace(pace):
    tab = Tab.at(at(has_one_play), pace=pace).tap("reveal")
    assert tab.tap("only", gap=150, isDouble=True).reply["timer"]["after"] >= 2000
    assert tab.tap("hurry").reply["timer"]["after"] >= 900
    assert (bool(tab.hand), tab.reply["hasWork"]) == (True, False)


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("game", TABLES)
def test_take_back_undoes_nothing_but_one_persons_own_plays(game, is_open):
    offers = 0
    for seed in range(3):
        random = Random(seed)
        tab = Tab.at(company_match(f"slip-{seed}", FOUR[:3], is_open=is_open, **TABLES[game]))
        while tab.phase not in ENDED:
            before = tab.match.game.round.history
            if random.random() < 0.25:
                undone = before[len(tab.press("u").history) :]
                assert len({step.seat for step in undone}) <= 1
                assert all(step.seat != 3 and "@" in str(step.move) for step in undone[:1])
                assert not {"draw", "pass"} & {str(step.move) for step in undone}
                offers += bool(undone)
            tab.step()
    assert offers > 2


def after_a_choice(is_next, **table):
    """Ann has just chosen a play, and `is_next` holds of the round."""

    def play(game):
        after = game.round.rewound(len(game.round.history))
        after.play(after.legal_moves()[0])
        return after

    def is_there(game):
        return has_a_choice(game) and play(game).turn == 1 and is_next(play(game))

    match = at(is_there, **table)
    move = match.game.round.legal_moves()[0]
    tab = Tab.at(match).tap("reveal").tap("tile", move.tile)
    return tab.act("line", move.line) if tab.phase == "line" else tab


def is_stuck(played):
    return not played.legal_moves()[0].tile


def test_while_a_slip_can_be_taken_back_nothing_tells_whether_the_next_person_is_stuck():
    stuck, free = after_a_choice(is_stuck), after_a_choice(lambda played: not is_stuck(played))
    for tab in (stuck, free):
        assert (tab.phase, tab.said[-1]) == ("handover", "Pass the device to Bo")
        assert (tab.reply["timer"]["after"], tab.values("aria-disabled", id="undo")) == (4000, [])
        history = tab.send("timer", id=tab.reply["timer"]["id"]).history
        assert tab.values("aria-disabled", id="undo") == ["true"]
        assert tab.reloaded().press("u").history == history
    assert (stuck.phase, free.phase, free.reply["timer"]) == ("wait", "handover", None)


def before_a_computer():
    def is_there(game):
        return game.round.turn == 1 and has_a_choice(game) and len(game.round.history) > 9

    return first_position(is_there, company_match)


@pytest.mark.parametrize("pace", PACES)
def test_a_computer_player_leaves_a_moment_to_take_a_slip_back(pace):
    tab = Tab.at(before_a_computer(), pace=pace)
    before = tab.history
    make_a_play(tab.tap("reveal")).tap("hurry", gap=200, isDouble=True)
    while tab.reply["hasWork"]:
        tab.send("work")
    assert (len(tab.history), tab.reply["timer"]["after"] >= 2500) == (len(before) + 1, True)
    tab = tab.reloaded()
    assert (tab.tap("undo").history, tab.phase, tab.hand) == (before, "handover", [])
    assert tab.text("note").startswith("Taken back: Bo’s ")
    assert (tab.reloaded().history, tab.match.helped) == (before, False)


@pytest.mark.parametrize("computers", [0, 1])
@pytest.mark.parametrize("game", TABLES)
def test_neither_take_back_nor_the_pause_tells_an_only_play_from_a_choice(game, computers):
    signs = {False: set(), True: set()}
    for seed in range(3):
        tab = Tab.at(company_match(f"only-{seed}", FOUR[:2], computers, **TABLES[game]))
        while tab.phase not in ENDED:
            had_hand, is_only = bool(tab.hand), tab.phase == "wait"
            if had_hand and not tab.step().hand and "@" in tab.history[-1] and tab.reply["timer"]:
                is_lit = not tab.values("aria-disabled", id="undo")
                signs[is_only].add((is_lit, tab.reply["timer"]["after"]))
            elif not had_hand:
                tab.step()
    assert signs[True] == signs[False] == {(True, 4000), (True, 4000 - 1500 * computers)}


def test_a_tap_on_the_only_tile_that_fits_plays_it_unless_it_is_the_reveals_tail():
    tab = Tab.at(at(has_one_play)).tap("reveal")
    (tile,), before = tab.values("data-tile", data_lifted=""), tab.history
    assert tab.tap("tile", tile, gap=150, isDouble=True).history == before
    assert tab.tap("tile", tile).history[-1].startswith(f"{tile}@")


def test_a_stored_slip_with_a_computers_tile_after_it_stands():
    tab = Tab.at(before_a_computer())
    slip = len(tab.history)
    history = make_a_play(tab.tap("reveal")).play_until("handover").history
    saved = json.loads(tab.store["chickenfoot:company"])
    saved["data"]["slips"] = [slip]
    again = Tab(tab.store | {"chickenfoot:company": json.dumps(saved)})
    assert (again.alert, again.press("u").history) == ("", history)
