import json
import re

import pytest

from tests.app.saved import company_match, first_position, is_stuck
from tests.app.tab import Tab
from tests.app.taps import ENDED, choices, count_taps, step_patiently

FOUR = ("Ann", "Bo", "Cy", "Di")
TABLES = {
    "foot": {"rounds": 1},
    "train": {"game": "train", "rounds": 1, "first_turn": "chain"},
    "classic": {"game": "classic"},
}


def at(is_there, **table):
    """Ann is to move, and her hand is hidden."""

    def is_hers(game):
        return game.round.turn == 0 and not game.round.drawn and is_there(game)

    return first_position(is_hers, lambda code: company_match(code, **table))


def has_a_choice(game):
    return len({same[0].tile for same in choices(game)}) > 1


def has_one_play(game):
    return len(choices(game)) == 1 and choices(game)[0][0].tile and len(game.round.hands[0]) > 1


def draws_a_misfit(game):
    if not is_stuck(game):
        return False
    after = game.round.rewound(len(game.round.history))
    after.play("draw")
    return [*map(str, after.legal_moves())] == ["pass"]


def make_a_play(tab):
    """The first on offer, from a hand that shows."""
    steps = len(tab.history)
    while len(tab.history) == steps:
        tab.step()
    return tab


def test_no_hand_shows_until_its_owner_asks_and_it_is_hidden_again_after_the_turn():
    tab = Tab.at(company_match(rounds=1))
    while tab.phase != "game-over":
        played = tab.match.game.round
        if tab.hand:
            assert tab.match.table.seats[played.turn].level is None
            assert set(tab.hand) == set(map(str, played.hands[played.turn]))
            assert tab.reloaded().hand == []
        assert tab.phase != "handover" or tab.hand == []
        assert '"hand-' not in json.dumps(tab.kept)
        tab.step()
    assert tab.stats.games == 1


def test_the_board_stays_in_view_between_turns_with_the_last_plays_marked():
    tab = Tab.at(company_match(names=FOUR, computers=0))
    for _ in range(3):
        tab.play_until("handover").tap("reveal")
        make_a_play(tab)
    laid = {move.partition("@")[0] for move in tab.history if "@" in move}
    assert (tab.phase, len(laid), tab.all(inert="")) == ("handover", 3, [])
    assert set(tab.values("data-tile", data_fresh="")) == laid
    assert all(f"played {tile}" in tab.text("cover") for tile in laid)
    assert tab.reloaded().effects["reveal"] == ["line-3", "line-2", "line-1"]


@pytest.mark.parametrize(
    ("link", "before"), [("rounds=1", 206), ("game=train&rounds=1", 219), ("game=classic", 44)]
)
def test_a_round_for_four_takes_a_quarter_fewer_taps_than_with_a_handover_for_every_turn(
    link, before
):
    turns = count_taps(Tab(fragment=f"deal=family-0&seats=pppp&{link}"))
    assert sum(taps for taps, _ in turns) <= 0.75 * before


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("game", TABLES)
def test_a_forced_turn_costs_at_most_one_tap(game, is_open):
    tab = Tab.at(company_match("taps", FOUR, 0, is_open=is_open, **TABLES[game]))
    step = tab.step
    tab.step = lambda: (
        tab.tap("only") if tab.phase == "tile" and tab.all(data_action="only") else step()
    )
    forced = [taps for taps, has_chosen in count_taps(tab) if not has_chosen]
    assert (len(forced) > 5, max(forced)) == (True, 1)


@pytest.mark.parametrize("game", TABLES)
def test_no_hidden_tile_is_shown_or_said_while_no_hand_is_up(game):
    tab, unseen_draws = Tab.at(company_match("leak", FOUR[:3], **TABLES[game])), 0
    while tab.phase not in ENDED:
        had_hand, played = bool(tab.hand), tab.match.game.round
        unseen_draws += not had_hand and played.turn < 3 and str(played.legal_moves()[0]) == "draw"
        tab.said.clear()
        if not tab.step().hand and tab.phase not in ENDED:
            hidden = {str(tile) for hand in played.hands for tile in hand}
            told = json.dumps([tab.view["root"], tab.said, tab.reply["effects"]])
            assert not hidden & set(re.findall(r"\d+-\d+", told))
    assert unseen_draws


def test_a_draw_and_pass_is_made_unseen_and_its_owner_is_told_at_their_next_look():
    tab = Tab.at(at(draws_a_misfit, computers=0))
    drawn = str(tab.match.game.round.boneyard[0])
    assert (tab.phase, tab.hand) == ("wait", [])
    assert "Ann has nothing that fits, and draws." in tab.text("cover")
    assert tab.beat().history[-2:] == ["draw", "pass"]
    while tab.match.game.round.turn or tab.phase != "handover":
        tab.step()
    assert re.match("You drew .*, which did not fit", tab.tap("reveal").text("note"))
    assert "just drawn" in tab.text(f"hand-{drawn}")


def test_a_tile_that_was_drawn_earlier_and_fits_now_is_not_simply_called_a_misfit():
    tab, endings = Tab.at(company_match(computers=0, game="classic"), tips="off"), set()
    while tab.phase != "game-over":
        step_patiently(tab)
        note = tab.text("note") if tab.hand and tab.all(id="note") else ""
        if found := re.fullmatch(
            r"(?:You|Earlier you) drew (\d+-\d+), (?:which did not|and) (fit|passed)\.", note
        ):
            fitting = {str(move.tile) for move in tab.match.game.round.legal_moves()}
            endings.add((found[1] in fitting, found[2]))
    assert endings == {(True, "passed"), (False, "fit")}


def test_an_only_play_is_a_secret_until_its_owner_looks_and_then_makes_itself():
    tab, free = (Tab.at(at(is_there, computers=0)) for is_there in (has_one_play, has_a_choice))
    assert (tab.text("reveal"), tab.reply["timer"]) == (free.text("reveal"), None)
    steps, tile = len(tab.history), str(choices(tab.match.game)[0][0].tile)
    assert f"only {tile} fits" in tab.tap("reveal").text("status")
    assert (tab.values("data-tile", data_lifted=""), tab.reply["timer"]["after"]) == ([tile], 2125)
    assert tab.tap("only", gap=150).reply["timer"]["after"] == 2125
    assert tab.beat().history[steps].startswith(f"{tile}@")
    assert tab.hand == []


def test_an_only_play_waits_for_somebody_who_confirms_each_play():
    tab = Tab.at(at(has_one_play), confirm="on").tap("reveal")
    assert (tab.phase, tab.reply["timer"]) == ("tile", None)


def test_a_slip_stands_once_the_next_person_has_looked():
    tab = Tab.at(at(has_a_choice, computers=0)).tap("reveal")
    history = make_a_play(tab).play_until("handover").tap("reveal").history
    assert tab.reloaded().press("u").history == tab.press("u").history == history
    assert "only in the moment after it" in tab.text("note")


@pytest.mark.parametrize("game", TABLES)
def test_open_hands_has_no_handover_and_always_shows_the_hand_that_is_to_play(game):
    tab = Tab.at(company_match(is_open=True, **TABLES[game]))
    while tab.phase not in ENDED:
        played = tab.match.game.round
        assert tab.phase != "handover"
        assert played.turn == 2 or set(tab.hand) == set(map(str, played.hands[played.turn]))
        assert set(tab.hand) != set(map(str, played.hands[2]))
        tab.step()
    assert tab.reloaded().act("new-game").act("confirm").match.table.has_open_hands


def test_with_open_hands_plays_are_taken_back_one_by_one():
    tab = Tab.at(company_match(computers=0, is_open=True))
    first = make_a_play(tab).history
    assert make_a_play(tab).tap("undo").history == first
    assert (tab.tap("undo").history, tab.phase) == ([], "tile")


def test_hands_are_opened_and_hidden_again_from_the_menu():
    tab = Tab.at(company_match()).tap("menu").tap("open-hands")
    assert tab.hand == []
    assert (tab.tap("confirm").phase, tab.reloaded().phase) == ("tile", "tile")
    assert (tab.tap("menu").tap("open-hands").phase, tab.hand) == ("handover", [])


def test_a_hand_that_the_wrong_person_asked_for_is_hidden_again_before_it_plays_itself():
    tab = Tab.at(at(has_one_play)).tap("reveal").tap("menu")
    tab.effects.clear()
    assert (tab.tap("hide").phase, tab.hand, tab.reply["timer"]) == ("handover", [], None)
    assert tab.effects["forget"]


def test_an_open_hand_stays_up_long_enough_to_read_the_tile_that_was_drawn():
    tab = Tab.at(at(draws_a_misfit, computers=0, is_open=True)).tap("draw")
    held = tab.hand
    assert "which did not fit" in tab.text("note")
    assert tab.reply["timer"]["after"] > 2000
    assert not set(held) & set(tab.beat().hand)


def test_a_handover_tells_the_page_to_forget_what_it_announced():
    tab = Tab.at(company_match()).tap("reveal")
    tab.effects.clear()
    assert tab.play_until("handover").effects["forget"]


def test_skip_ahead_draws_for_the_person_who_asked_and_for_nobody_else():
    tab = (
        Tab(fragment="deal=s0&seats=pppn&top=9&legs=4&hand_size=7&rounds=1")
        .act("open-hands")
        .tap("confirm")
    )
    skipper, others_stuck = None, 0
    while tab.phase != "game-over":
        played = tab.match.game.round
        if tab.phase == "wait" and played.turn not in (skipper, 3):
            assert played.drawn, "only what follows a person's own draw is automatic"
        others_stuck += skipper not in (None, played.turn) and tab.phase == "stuck"
        if skipper is None and tab.all(data_action="skip"):
            skipper = played.turn
            tab.tap("skip")
        else:
            tab.step()
    assert others_stuck


@pytest.mark.parametrize("way", ["leaves the table", "follows another tab"])
def test_announcements_are_forgotten_whenever_a_hand_is_put_away(way):
    tab = Tab.at(company_match()).tap("reveal")
    tab.effects.clear()
    if way == "leaves the table":
        tab.act("home")
    else:
        tab.another().tap("reveal").step()
        tab.sync()
    assert (tab.hand, tab.effects["forget"]) == ([], True)


def test_wins_are_kept_by_name():
    tab, wins = Tab.at(company_match(computers=0, rounds=1, hand_size=3)), {}
    for _ in range(3):
        for seat in tab.play_until("game-over").match.game.winners():
            wins[("Ann", "Bo")[seat]] = wins.get(("Ann", "Bo")[seat], 0) + 1
        tab.tap("new-game")
    (record,) = tab.reloaded().stats.tables.values()
    assert (record.games, dict(record.names)) == (3, wins)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>&amp;=</b>", "<b>&amp;=</b>"),
        ("  奶奶\t👵 ", "奶奶 👵"),
        ("\u202eAnn\x00\ud800", "Ann"),
        ("hazel", "hazel"),
    ],
)
def test_names_in_any_script_are_kept_as_text(typed, kept):
    tab = Tab().tap("setup").act("add-person", "name=Bo").tap("remove-person", 1)
    tab.act("rename", f"0={typed}").tap("new-game")
    names = tab.reloaded().match.table.names()
    assert names[0] == kept
    assert len({name.casefold() for name in names}) == 4


def test_a_name_too_long_or_used_twice_is_refused():
    tab = Tab().tap("setup").act("add-person", "name=Bo")
    assert "up to 20 characters" in tab.act("rename", "0=" + "x" * 21).tap("new-game").alert
    assert "x" * 21 in tab.reloaded().act("setup").values("value")
    tab.act("rename", "0=Zo\u00eb").act("rename", "4=ZOE\u0308")
    assert "Two players are called" in tab.tap("new-game").alert


def test_a_table_has_two_to_ten_seats():
    tab = Tab().tap("setup")
    for _ in range(11):
        tab.act("add-computer")
    assert len(tab.profile.settings.setup("foot").seats) == 10
    while tab.all(data_action="remove-person"):
        tab.tap("remove-person", 1)
    assert tab.tap("new-game").match.table.letters == "pc"
