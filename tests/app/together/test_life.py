"""Phones sleep, people leave, and connections fail."""

import json

from chickenfoot.app.together.table import LONG_WAIT_MS, SLOW_SENDING_MS
from tests.app.together.devices import Device, Room


def wait_out(device, milliseconds):
    assert device.reply["timer"]["after"] == milliseconds
    return device.send("timer", id=device.reply["timer"]["id"])


def stand_in_for(device, seat):
    return device.tap("players").tap("stand-in", device.log.games[-1].people[seat]).tap("confirm")


def test_a_game_goes_on_tomorrow_from_the_start_screen():
    room = Room.started("ppn").turn().turn()
    host, bo = room.devices
    hand = bo.hand
    assert bo.act("home").link == ""
    bo = room.reload(bo)
    assert (bo.order, "with Player 1 and Hazel" in bo.text("continue-shared")) == (None, True)
    assert bo.tap("continue").hand == hand
    room.carry().finish()
    assert bo.match.game.outcome == host.match.game.outcome


def test_a_game_goes_on_from_a_backup():
    room = Room.started("pp").turn()
    backup = room.devices[1].act("export").effects["download"]["text"]
    room.devices[1] = new = Device().import_file(backup.encode()).tap("confirm")
    assert new.order is None
    new.tap("continue")
    room.carry().finish()
    assert (new.match.held, new.profile.games_counted) == ((1,), 1)


def test_a_move_that_had_not_gone_goes_after_a_reload():
    room = Room.started("pp")
    host, bo = room.devices
    room.offline = [host]
    room.turn()
    assert bo.history == []
    host = room.reload(host)
    assert "Move not sent" in host.hear(link="offline").text("status")
    room.carry()
    assert bo.history == host.history != []
    assert "Move sent" in room.reload(host).hear(link="offline").text("status")


def test_a_seat_moves_to_another_device_and_all_are_told():
    room = Room.started("ppp").turn()
    host, phone, cy = room.devices
    hand, tablet = phone.hand, room.guest("")
    assert "The game has begun" in tablet.text()
    tablet.tap("claim", host.log.games[0].people[1]).tap("confirm")
    room.carry()
    assert (tablet.hand, phone.hand) == (hand, [])
    assert host.banner == cy.banner == "Bo’s seat has moved to another device. OK"
    assert "Your seat is not on this device now" in phone.reloaded().text()
    for device in (phone, tablet):
        device.tap("claim", host.log.games[0].people[1]).tap("confirm")
        room.carry()
    assert (host.banner, tablet.banner) == ("Bo’s seat has moved to another device. OK", "")
    room.finish()
    assert [one.profile.games_counted for one in room.devices] == [1, 0, 1, 1]


def test_a_computer_stands_in_until_the_person_takes_the_seat_back():
    room = Room.started("ppp", "top=6&rounds=4&hand_size=5")
    host, bo, cy = room.devices
    room.devices.remove(bo)
    room.turn()
    assert wait_out(host, LONG_WAIT_MS).banner == "Still waiting for Bo. Seats OK"
    assert (host.tap("noted").banner, host.reply["timer"]) == ("", None)
    stand_in_for(host, 1)
    room.carry()
    assert host.banner == cy.banner == "A computer is playing for Bo. OK"
    while len(host.match.game.rounds) < 4 or len(host.history) < 4:
        room.turn()
    room.devices.append(bo)
    room.carry()
    assert (bo.match.round_title, bo.history) == ("Round 4 of 4", host.history)
    assert bo.banner == "A computer is playing your seat. Take it back"
    history = host.history
    bo.tap("claim")
    room.carry()
    assert ("Bo is back." in cy.banner, bo.banner, host.history) == (True, "", history)
    room.finish()
    assert len({one.match.game.outcome for one in room.devices}) == 1


def test_an_old_move_from_a_sleeping_phone_is_overruled_and_its_owner_is_told():
    room = Room.started("pp", "").turn()
    host, bo = room.devices
    room.devices.remove(bo)
    stand_in_for(host, 1)
    room.carry().turn().turn().turn()
    history = host.history
    fitting = bo.values("data-tile", data_playable="")
    bo.act("tile", next(tile for tile in fitting if tile not in history[1])).play_until("wait")
    room.devices.append(bo)
    room.carry()
    assert (host.history, bo.history) == (history, history)
    assert "a move by Bo has been taken back" in bo.reloaded().alert
    assert bo.tap("noted").reloaded().alert == ""


def test_with_no_relay_the_page_says_so_and_offers_to_finish_here():
    for way, held in (("people", (0, 1)), ("computers", (0,))):
        room = Room.started("pp").turn()
        host = room.host.hear(link="offline")
        assert "No connection to the others. Nothing is lost" in host.alert
        assert "cannot be told" in host.tap("players").tap("claim").alert
        history = host.tap("close").history
        host.tap("alone").tap("part", way)
        host = host.reloaded()
        assert (host.link, host.order, host.alert, host.match.held) == ("", None, "", held)
        assert host.history[: len(history)] == history
        host.play_until("game-over")
        assert ([one.games for one in host.profile.family_record], host.order) == ([1, 1], None)


def test_a_game_that_was_finished_alone_can_be_rejoined_and_counts_once():
    room = Room.started("pp").turn()
    host, bo = room.devices
    host.act("alone").tap("part", "people").play_until("game-over")
    room.devices[0] = host = Device(host.store, room.fragment).join("")
    room.carry()
    host.tap("claim", bo.log.games[0].people[0]).tap("confirm")
    assert host.history == bo.history
    room.carry().finish()
    assert host.profile.games_counted == 1


def test_the_record_has_the_ending_that_stands_and_no_other():
    room = Room.started("pp").finish()
    for device in room.devices:
        device.tap("new-game")
        room.carry()
    host, bo = room.turn().devices
    host.act("alone").tap("part", "computers").play_until("game-over")
    alone = host.stats.past[-1].result
    room.devices[0] = host = Device(host.store, room.fragment).join("")
    room.carry()
    host.tap("claim", bo.log.games[-1].people[0]).tap("confirm")
    room.carry().finish()
    ours, theirs = host.reloaded().stats, bo.stats
    assert alone != theirs.past[-1].result == ours.past[-1].result
    assert (ours.people, ours.tables, len(ours.past)) == (theirs.people, theirs.tables, 2)


def test_a_move_that_no_relay_takes_is_said_to_be_slow():
    host = Room.started("pp").host.play_until("wait").rest()
    assert "slow to reach the others" in wait_out(host, SLOW_SENDING_MS).alert
    assert host.hear().alert == ""


def test_leaving_hands_the_seat_to_a_computer():
    room = Room.started("pp").turn()
    host, bo = room.devices
    bo.tap("players").tap("leave").tap("confirm")
    assert (bo.profile.matches, bo.link) == ({}, "")
    assert host.hear(bo.order["message"]).banner == "A computer is playing for Bo. OK"
    assert host.play_until("game-over").profile.games_counted == 1


def test_a_damaged_log_is_named_and_the_invitation_mends_it():
    room = Room.started("pp").turn()
    host, bo = room.devices
    part = json.loads(bo.store["chickenfoot:shared"])
    part["data"]["ticket"]["log"]["games"][0]["moves"] = ["0:9-9@1"]
    store = bo.store | {"chickenfoot:shared": json.dumps(part)}
    assert "Open its invitation again" in Device(store).alert
    again = Device(store, room.fragment).join("Bo").hear(host.log)
    again.tap("claim", host.log.games[0].people[1]).tap("confirm").tap("confirm")
    assert again.hand == bo.hand


def test_a_link_to_the_same_deal_does_not_open_the_other_seats():
    host = Room.started("pp").host
    other = Device(host.store, "deal=kitchen&seats=pp&top=6&rounds=2&hand_size=5")
    assert (other.match.ticket, other.match.helped) == (None, True)


def test_a_device_that_is_far_behind_makes_no_pause_until_it_has_caught_up():
    room = Room.started("pnpn", "top=6&rounds=3&hand_size=5", "porch")
    asleep = Device(dict(room.devices[1].store)).choose(pace="slow")
    asleep.hear(room.finish().host.log)
    assert asleep.phase == "wait"
    while asleep.reply["hasWork"]:
        asleep.send("work")
    assert asleep.match.game.outcome == room.host.match.game.outcome


def test_a_table_is_within_reach_after_its_game_since_the_others_may_play_again():
    room = Room.started("pp").finish()
    host, bo = room.devices
    assert not bo.act("home").all(data_action="continue")
    host.tap("new-game")
    room.carry()
    bo.tap("family").tap("continue")
    room.carry()
    assert bo.banner == "A new game has begun."
    assert bo.act("home").view["focus"] == "continue-shared"


def test_finishing_alone_is_offered_only_while_the_others_cannot_be_told():
    host = Room.started("pp").host.tap("players")
    assert not host.all(data_action="alone")
    assert len(host.hear(link="offline").all(data_action="alone")) == 2
