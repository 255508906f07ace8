"""The Caribbean games at the table, in a challenge and on several devices."""

from functools import cache, partial

from chickenfoot.app.model import links
from chickenfoot.app.model.challenge import Card, news
from chickenfoot.app.model.feats import done_in
from chickenfoot.engine import PASS
from tests.app.saved import finished, first_position, play_until, preset_match
from tests.app.tab import Tab
from tests.app.together.devices import Room


def at(name, is_there):
    return first_position(is_there, partial(preset_match, name))


def has_bonus(game, name):
    outcome = game.round.outcome
    return outcome and outcome.seat == 0 and name in (one.name for one in outcome.bonuses)


def last_move_again(match):
    """At the page, which then tells and celebrates it."""
    move = match.game.round.history[-1].move
    match.rewind(len(match.game.round.history) - 1)
    tab = Tab.at(match).act("tile", str(move.tile))
    return tab.act("line", move.line) if tab.phase == "line" else tab


@cache
def six_love():
    games = (finished(preset_match("jamaican", f"love-{n}")) for n in range(99))
    return next(one for one in games if 0 in one.game.winners() and len(one.game.rounds) > 12)


def test_the_next_player_sits_on_the_right_and_a_pass_is_a_knock():
    def is_there(game):
        played = game.round
        return (
            played.turn == 0 and played.legal_moves() == (PASS,) and played.history[-1].move is PASS
        )

    tab = Tab.at(at("cuban", is_there), view="table")
    places = [tab.one(id=f"seat-{seat}")[1]["data-place"] for seat in (1, 2, 3)]
    assert places == ["right", "across", "left"]
    assert (tab.text("draw"), "knocked" in tab.text("seat-3")) == ("Knock", True)
    assert "You knocked." in tab.tap("draw").said
    plain = Tab.at(at("partners", is_there), view="table")
    assert (plain.text("draw"), plain.one(id="seat-1")[1]["data-place"]) == ("Pass", "left")


def test_a_capicua_is_named_and_celebrated_and_the_score_shows_each_bonus():
    tab = last_move_again(
        at("puerto-rican", lambda g: len(g.rounds) == 2 and has_bonus(g, "capicua"))
    )
    assert tab.text("sheet-title").startswith("Capicúa! You won the round")
    assert tab.effects["moment"] == "win"
    assert "Capicúa +100 Early round +75" in tab.text("result-sheet")
    assert "100 for a last tile that fitted both ends and 75 for an early round" in tab.text()
    assert "Of that: Capicúa 100 Of that: Early round 75" in tab.tap("more").text("dialog-more")


def test_all_pass_is_told_as_it_is_scored_and_is_no_all_fives():
    def is_there(game):
        return (
            game.round.scored[0] == 25
            and not game.round.is_over
            and game.round.turn == 1
            and game.round.rewound(len(game.round.history) - 1).scored[0] == 0
        )

    tab = last_move_again(match := at("dominican", is_there))
    assert any("That scores 25, because all the others knocked" in said for said in tab.said)
    assert not tab.all(id="end-sum")
    assert "big-five" not in done_in(finished(match))


def test_a_broken_run_is_told_and_marked_on_the_score_sheet():
    match = at("jamaican", lambda g: g.round.is_over and max(g.round.scores()) > max(g.totals()))
    tab = Tab.at(match)
    assert "The run is broken: back to love all." in tab.text("result-sheet")
    assert "Back to 0 Total 0 0" in tab.tap("more").text("dialog-more")


def test_a_six_love_is_named_and_is_no_shutout_if_the_others_ever_scored():
    tab = Tab.at(six_love())
    assert tab.text("sheet-title") == "Six-love! You and Button win! 6 to 0"
    assert ("win" in done_in(six_love()), "shutout" in done_in(six_love())) == (True, False)


def test_a_challenge_at_six_love_counts_only_what_stands():
    match = six_love()
    card, rules = match.card._replace(name="Ann"), match.table.rules
    assert (card.total, sum(card.scores) > 6) == (6, True)
    tab = Tab(fragment=links.write(match, card)).reloaded()
    assert tab.match.challenges == (card,)
    assert news(rules, card.after(card.wipes[0]), [card], is_over=False).endswith("level with Ann.")
    behind = Card("", (0,) * card.wipes[-1], False)
    assert news(rules, behind, [card], is_over=False).endswith("level with Ann.")


def test_no_limit_cuts_off_a_long_six_love():
    match = finished(preset_match("jamaican", "long-81"))
    assert len(match.game.rounds) > 200
    tab = Tab.at(match).reloaded()
    assert (tab.alert, tab.phase) == ("", "game-over")
    assert links.read(links.write(match, match.card, match.card)).answer == match.card


def test_the_coach_speaks_of_chances_where_only_the_round_counts():
    matches = (preset_match("jamaican", f"slip-{number}") for number in range(20))
    rounds = (play_until(match, lambda game: game.round.is_over) for match in matches)
    reviews = (Tab.at(match).tap("review").settle().text() for match in rounds)
    assert "one chance in a hundred" in next(text for text in reviews if "Better" in text)


def test_devices_share_a_regional_game_and_a_table_of_ten():
    for seats, rules in (
        ("pepe", "game=classic&preset=jamaican&scoring=six&hand_size=3"),
        ("peeeeeeeep", "game=train&top=15&rounds=1&hand_size=3&draws=until&doubles=anywhere"),
    ):
        devices = Room.started(seats, rules).finish().devices
        assert {(one.phase, one.alert) for one in devices} == {("game-over", "")}
        assert len({one.match.game.round.history for one in devices}) == 1
