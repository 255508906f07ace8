"""What it is like to sit at a shared table."""

from chickenfoot.app.table.pacing import Beat
from chickenfoot.app.together.log import choices
from chickenfoot.app.together.table import READING_MS
from tests.app.together.devices import Room


def actions(device):
    return {*device.values("data-action")}


def take_turn(device):
    posts = len(device.posts)
    while len(device.posts) == posts:
        device.step()
    return device


def test_it_is_clear_whose_turn_it_is_and_whether_a_move_has_gone():
    room = Room.started("pp")
    host, bo = room.devices
    assert (host.view["title"], bo.view["title"]) == ("Your turn · Chicken Foot", "Chicken Foot")
    assert bo.said[-2:] == ["New game. Round 1 of 2.", "Player 1’s turn: the legs need six 6s."]
    assert ("Your turn" in host.text("status"), "Player 1’s turn" in bo.text("status")) == (1, 1)
    take_turn(host)
    assert (host.link, "Sending…" in host.text("status")) == ("sending", True)
    stale = {"id": host.order["id"], "number": host.order["number"] - 1, "messages": []}
    assert host.send("post", link="sent", **stale).link == "sending"
    assert "Move not sent" in host.hear(link="offline").text("status")
    assert (host.hear().link, "Move sent" in host.text("status")) == ("sent", True)
    assert "Move sent" in host.hear(link="offline").text("status")
    bo.hear(host.log).rest()
    assert (bo.effects["sound"], bo.view["title"]) == ("call", "Your turn · Chicken Foot")


def test_an_awaited_move_shows_at_once_and_those_after_it_at_the_players_pace():
    room = Room.started("pnnp", "")
    host, bo = room.devices
    take_turn(host)
    bo.choose(pace="normal").hear(host.log)
    assert bo.history == host.history[:1]
    assert Beat.PASS <= bo.reply["timer"]["after"] <= Beat.NEWS


def test_a_chain_of_tiles_is_one_message():
    room = Room.started("pp", "game=train&first_turn=chain")
    host, posts = room.host, len(room.host.posts)
    take_turn(host)
    assert (choices(host.log.games[0]) > 1, len(host.posts)) == (True, posts + 1)


def test_there_is_no_help_and_nothing_tells_the_deal_before_the_end():
    room = Room.started("pp", "game=train&top=6&rounds=2", "plum-pudding", canShare=True)
    host, barred = room.host, {"hint", "undo", "longest", "share", "review", "replay-round"}
    assert "no hints or undo" in host.press("h").text("note")
    while host.phase != "game-over":
        history = host.history
        for action in ("plan", "plan", "menu", "more", "close", *barred, "copy", "challenge"):
            if host.act(action).phase != "game-over":
                assert not barred & actions(host)
                assert "plum" not in str([host.view, host.effects, host.fragment])
        assert (host.history, host.match.helped) == (history, False)
        room.turn()
    assert "plum-pudding" in str(host.act("share").one(id="shared"))


def test_planning_and_dialogs_do_not_stop_the_table():
    room = Room.started("pnp", "game=train")
    host, bo = room.devices
    bo.tap("plan").press("?")
    room.turn()
    assert (bo.history, bo.view["title"]) == (host.history, "Your turn · Mexican Train")
    assert "Planning" in bo.tap("close").text("status")


def test_each_reads_a_result_at_their_own_pace():
    room = Room.started("pp", "top=6&rounds=2&hand_size=10")
    host, bo = room.devices
    while host.phase != "round-over":
        room.turn()
    bo.tap("next-round")
    bo.play_until("wait").rest()
    room.carry()
    assert (host.phase, host.banner) == ("round-over", "The next round has begun.")
    assert host.view["title"].startswith("The next round has begun")
    assert host.tap("next-round").rest().history == bo.history != []


def test_a_slow_reader_is_called_when_the_next_rounds_first_choice_is_theirs():
    room = Room.started("pp")
    host, bo = room.devices
    while host.phase != "round-over":
        room.turn()
    bo.tap("next-round")
    room.carry()
    assert (bo.phase, host.banner, bo.reply["timer"]["after"]) == ("wait", "", READING_MS)
    bo.send("timer", id=bo.reply["timer"]["id"])
    room.carry()
    assert (host.banner, host.effects["sound"]) == ("The next round has begun.", "call")
    assert host.tap("next-round").rest().phase == "tile"
    room.finish()


def test_play_again_keeps_the_table_and_a_review_is_of_ones_own_seat():
    room = Room.started("ppn").finish()
    host, bo = room.devices
    first = bo.match
    assert bo.tap("review").controller.state.screen.seen.seat == 1
    host.tap("new-game")
    room.carry()
    assert bo.all(id="findings"), "the review stays up"
    assert bo.back().banner == "A new game has begun."
    assert bo.tap("new-game").match.game.code == host.match.game.code != first.game.code
    assert (bo.match.table, bo.match.held) == (first.table, (1,))
    room.carry().finish()
    assert [one.games for one in bo.profile.family_record] == [2, 2]
    assert bo.order["secret"] not in bo.store["chickenfoot:stats"]
    past = bo.reloaded().act("home").act("stats").act("review-past", first.id)
    assert (past.controller.state.screen.seen.seat, past.link) == (1, "")


def test_a_reaction_goes_beside_the_log_once_for_each_move():
    room = Room.started("pp")
    host, bo = room.devices
    posts, stamp = len(bo.posts), host.stamp
    (aside,) = bo.tap("react").tap("say", "ouch").asides
    room.carry()
    assert (host.text("reactions"), host.said[-1]) == ("Bo Ouch!", "Bo says: Ouch!")
    assert (len(bo.posts), host.stamp, host.phase) == (posts, stamp, "tile")
    assert host.hear(aside).text("reactions") == "Bo Ouch!"
    assert "has had its say" in bo.tap("react").text("dialog-react")
    assert bo.act("say", "ha").asides == []
    room.turn()
    assert bo.act("say", "anything at all").asides == []
    assert bo.act("say", "ha").asides
