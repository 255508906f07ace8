import pytest

from chickenfoot.app.kit import slices
from chickenfoot.engine import LineState, deeds_of
from tests.app.saved import (
    first_position,
    has_line_choice,
    is_stuck,
    match_of,
    most_fitting,
    new_match,
    own_plays,
)
from tests.app.tab import Tab
from tests.games.foot.tables import foot_is_dead, opened
from tests.games.tables import play


def at(first, second="0-5 0-6 0-7", *, moves="", draws="", **options):
    """Legs end in 1, 2, 3 and 4, and it is the person's turn unless `moves` say otherwise."""
    return Tab.at(match_of(play(opened(first, second, draws=draws), moves)), **options)


def test_tiles_that_fit_glow_and_one_that_fits_a_single_line_is_played_at_once():
    tab = at("1-7 1-2 8-9")
    assert tab.hand == ["8-9", "1-7", "1-2"]
    assert tab.values("data-tile", data_playable="") == ["1-7", "1-2"]
    assert tab.tap("tile", "1-7").history[-1] == "1-7@1"


def test_a_tile_that_fits_several_lines_is_lifted_and_escape_puts_it_back():
    tab = at("1-7 1-2 8-9").tap("tile", "1-2")
    assert (tab.phase, tab.values("data-line", data_target="")) == ("line", ["1", "2"])
    assert tab.press("Escape").phase == "tile"
    assert len(tab.history) == 4


@pytest.mark.parametrize(
    "pick",
    [
        lambda tab: tab.tap("line", "2"),
        lambda tab: tab.tap("end", 2),
        lambda tab: tab.press("2"),
        lambda tab: tab.press("ArrowDown").press("Enter"),
    ],
)
def test_a_line_is_picked_by_tap_by_number_by_key_or_by_cursor(pick):
    assert pick(at("1-7 1-2 8-9").tap("tile", "1-2")).history[-1] == "1-2@2"


def test_arrows_reach_a_tenth_glowing_line():
    def fits_ten(game):
        tiles = [move.tile for move in own_plays(game)]
        return any(tiles.count(tile) >= 10 for tile in tiles)

    match = first_position(fits_ten)
    tile = most_fitting(match)
    tenth = [move for move in own_plays(match.game) if move.tile == tile][9]
    tab = Tab.at(match).tap("tile", tile)
    assert tab.values("aria-keyshortcuts") == list("123456789")
    for _ in range(9):
        tab.press("ArrowRight")
    assert tab.press("Enter").history[-1] == str(tenth)


def test_the_cursor_starts_on_a_playable_tile_and_visits_every_tile():
    tab = at("1-7 1-2 8-9")
    visited = [tab.view["focus"], *(tab.press("ArrowRight").view["focus"] for _ in range(2))]
    assert visited == ["hand-1-7", "hand-1-2", "hand-8-9"]
    assert tab.press("ArrowUp").view["focus"] == "hand-1-2"


def test_a_tile_that_does_not_fit_says_why():
    assert "8-9 does not fit: no open line ends in an 8 or a 9." in (
        at("1-7 1-2 8-9").tap("tile", "8-9").text("note")
    )
    footed = at("1-1 1-9 2-9", "1-5 0-6 0-7", moves="1-1@1 1-5@1a")
    assert "Your turn: the foot needs two more 1s" in footed.text("status")
    assert "2-9 does not fit: the foot needs two more 1s." in footed.tap("tile", "2-9").said


def test_the_line_is_picked_for_me_only_when_it_makes_no_difference():
    def tab():
        return at("1-2 2-9 2-5", "3-5 0-6 0-7", moves="1-2@1 3-5@3", auto_line="on")

    assert tab().tap("tile", "2-9").history[-1] == "2-9@1"
    assert tab().tap("tile", "2-5").phase == "line"


def test_with_confirmation_a_play_takes_a_second_tap():
    tab = at("1-7 1-2 8-9", confirm="on").tap("tile", "1-7")
    assert (tab.phase, len(tab.history)) == ("line", 4)
    assert tab.tap("tile", "1-7").history[-1] == "1-7@1"


def test_a_draw_and_its_pass_are_one_beat_and_the_tile_is_shown():
    tab = at("8-9 9-9 8-8", draws="7-7 6-6").press("d")
    assert tab.history[4:] == ["draw", "pass"]
    assert "You drew 7-7, which did not fit." in tab.text("note")
    assert "just drawn" in tab.text("hand-7-7")
    assert tab.beat().history[6:] == ["draw", "pass"]
    assert "drew, passed" in tab.text("seat-1")
    assert (tab.phase, tab.text("note")) == ("stuck", "You drew 7-7, which did not fit.")
    assert "6-6" not in " ".join(tab.said)


def test_a_drawn_tile_that_fits_waits_for_the_player():
    tab = at("8-9 9-9 8-8", draws="1-7").tap("draw")
    assert (tab.phase, tab.view["focus"]) == ("tile", "hand-1-7")
    assert "You drew 1-7, and it fits." in tab.text("note")


def test_the_setting_draws_and_passes_for_the_player():
    tab = at("8-9 9-9 8-8", draws="7-7 6-6 1-7", auto_draw="on")
    assert tab.phase == "wait"
    assert tab.settle().phase == "tile"
    assert tab.history[4:] == ["draw", "pass", "draw", "pass", "draw"]


def test_skip_ahead_appears_when_stuck_twice_and_stops_at_a_tile_to_play():
    tab = at("8-9 9-9 8-8", draws="7-7 6-6 7-8 5-5 7-9 5-6 1-7")
    assert not tab.all(data_action="skip")
    tab.tap("draw").settle().tap("skip")
    assert tab.reply["timer"]["after"] <= 100
    assert tab.settle().values("data-tile", data_playable="") == ["1-7"]
    assert tab.tap("tile", "1-7").reply["timer"]["after"] > 100


def test_a_foot_that_cannot_be_finished_is_explained_and_can_be_skipped_to_the_end():
    match = first_position(lambda game: foot_is_dead(game.round) and is_stuck(game))
    tab = Tab.at(match, auto_draw="on")
    assert "This foot cannot be finished" in tab.text("note")
    assert "The round is blocked" in tab.play_until("round-over").text("result-sheet")
    assert "left to finish the foot" in tab.text("result-sheet")


def test_computer_moves_come_one_at_a_time_within_a_second_and_a_half_and_are_ringed():
    tab = Tab.at(new_match()).step()
    waited, movers = 0, []
    while tab.phase == "wait":
        waited += tab.reply["timer"]["after"]
        movers.append([deed.seat for deed in deeds_of(tab.beat().match.game.round.events)])
    assert movers == [[0, 1], [0, 1, 2], [0, 1, 2, 3]]
    assert 750 < waited <= 1500
    theirs = {move.partition("@")[0] for move in tab.history[1:] if "@" in move}
    assert set(tab.values("data-tile", data_fresh="")) == theirs != set()


def test_a_tap_hurries_the_computers_until_the_players_turn():
    tab = Tab.at(new_match()).step().tap("hurry")
    assert tab.reply["timer"]["after"] <= 100
    assert tab.beat().reply["timer"]["after"] <= 100


def test_a_timer_for_an_older_state_is_dropped():
    tab = Tab.at(new_match()).step()
    old = tab.reply["timer"]["id"]
    history = tab.beat().history
    assert tab.send("timer", id=old).history == history


def test_a_dialog_holds_the_game_still():
    tab = Tab.at(new_match()).step().tap("menu")
    assert (tab.reply["timer"], tab.reply["hasWork"]) == (None, False)
    assert tab.tap("close").reply["timer"]


def test_input_aimed_at_an_older_position_makes_no_move():
    tab = at("1-7 2-7 8-9", "3-9 0-6 0-7", pace="instant")
    old = tab.stamp
    tab.tap("tile", "1-7").settle()
    assert len(tab.act("tile", "2-7", stamp=old).history) == 6


def test_a_double_tap_leaves_a_tile_lifted():
    assert at("1-7 1-2 8-9").tap("tile", "1-2").tap("tile", "1-2", gap=150).phase == "line"


def test_expert_thinks_during_the_pause_and_is_cut_short_on_a_slow_device(monkeypatch):
    def computer_chooses(game):
        return game.round.turn == 1 and len({m.tile for m in game.round.legal_moves()}) > 5

    clock = iter(range(10**6))
    monkeypatch.setattr(slices, "perf_counter", lambda: next(clock))
    tab = Tab.at(first_position(computer_chooses, lambda code: new_match(code, level="expert")))
    assert tab.reply["hasWork"]
    assert tab.reply["timer"]
    assert not tab.send("work").reply["hasWork"]
    assert "view" not in tab.reply
    before = len(tab.history)
    assert len(tab.send("timer", id=tab.reply["timer"]["id"]).history) == before + 1


def test_the_view_is_the_same_however_the_hidden_tiles_lie():
    one = at("1-7 1-2 8-9", "0-5 0-6 0-7", draws="5-5", counter="on").press("h").settle()
    other = at("1-7 1-2 8-9", "9-9 7-7 2-2", draws="6-6", counter="on").press("h").settle()
    one.view["tab"]["game"] = other.view["tab"]["game"]  # A game's id is random.
    assert (one.view, one.said) == (other.view, other.said)


@pytest.mark.parametrize(
    ("key", "said"),
    [
        ("e", "Open ends: 1, 2, 3, 4."),
        ("t", "3 tiles: 8-9, 1-7, 1-2. Fitting: 1-7, 1-2."),
        ("c", "Tiles: You 3, Dilly 3. Boneyard: 80."),
        ("s", "Round 1 of 1. Totals: You 0 points, Dilly 0 points."),
        ("l", "You played 3-12 on the 12 on leg 3. Dilly played 4-12 on the 12 on leg 4."),
    ],
)
def test_single_keys_read_out_the_position(key, said):
    assert at("1-7 1-2 8-9").press(key).said[-1] == said


def test_single_character_keys_can_all_be_turned_off():
    tab = at("8-9 9-9 8-8", keys="off", view="table")
    assert [key for key in tab.keys if len(key) == 1] == []
    assert len(tab.press("d").history) == 4


def test_the_hand_sorts_by_points_with_the_double_blank_first():
    assert at("0-0 0-11 8-9", sort="points").hand == ["0-0", "8-9", "0-11"]


def test_a_long_line_shows_its_newest_tiles_and_counts_the_rest():
    match = first_position(lambda game: any(len(line.tiles) == 9 for line in game.round.lines))
    line = next(line for line in match.game.round.lines if len(line.tiles) == 9)
    tab = Tab.at(match, view="list").resize(1024, 650)
    assert "+6" in tab.text(f"line-{line.label}")
    assert [bool(tab.all(id=f"laid-{tile}")) for tile in line.tiles] == [False] * 6 + [True] * 3


def test_each_tip_is_shown_once_and_they_can_be_turned_off():
    tab = Tab(fragment="deal=tips&opponents=1&level=easy&rounds=4").play_until("game-over")
    tips = [said for said in tab.said if said.startswith("Tip:")]
    for topic in ("legs", "chicken foot", "draw one tile", "0-0"):
        assert sum(topic in tip for tip in tips) == 1
    quiet = Tab(fragment="deal=tips&opponents=1&level=easy&rounds=4")
    assert not quiet.tap("menu").tap("tip", "off").all(id="dialog-menu")
    assert sum(said.startswith("Tip:") for said in quiet.play_until("game-over").said) == 1


def test_both_views_mark_the_same_lines():
    match = first_position(lambda game: has_line_choice(game) and len(game.round.lines) > 12)
    tab = Tab.at(match).tap("tile", most_fitting(match))

    def marks():
        lines = (node[1] for node in tab.all() if "data-line" in node[1])
        return {a["data-line"]: (a["data-state"], a.get("aria-keyshortcuts")) for a in lines}

    in_the_list = marks()
    tab.press("v")
    assert marks() == in_the_list
    on_the_table = [node for node in tab.all() if node[1].get("id", "").startswith("laid-")]
    assert len(on_the_table) == len(match.game.round.observe(0).played())


def test_toes_that_the_house_rule_drops_are_explained():
    def has_dropped_toes(game):
        labels = {line.label for line in game.round.lines}
        feet = (line for line in game.round.lines if line.state is LineState.CLOSED)
        return any(f"{foot.label}c" not in labels for foot in feet) and not game.round.is_over

    def deal(code):
        return new_match(code, opponents=1, top=6, hand_size=7, dead_foot="close", rounds=1)

    assert "the empty toes were dropped" in Tab.at(first_position(has_dropped_toes, deal)).text()


def test_the_buttons_on_a_phone_keep_their_places_through_a_round():
    tab, seen = Tab.at(new_match(rounds=1)).resize(390, 844), set()
    while tab.phase != "game-over":
        seen.add(tuple(button[1]["data-action"] for button in tab.one(id="buttons")[2]))
        tab.step()
    assert seen == {("undo", "hint", "view", "faces", "menu")}


def test_a_drawn_tile_that_blocks_the_round_is_not_said_to_fit():
    def is_last_draw(game):
        if not is_stuck(game) or len(game.round.boneyard) > 1:
            return False
        return play(game.round.rewound(len(game.round.history)), "draw").is_over

    tab = Tab.at(first_position(is_last_draw)).tap("draw")
    assert tab.phase == "round-over"
    assert next(said for said in tab.said if said.startswith("You drew ")).endswith("did not fit.")
