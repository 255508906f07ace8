"""From Play together to the deal."""

import re

import pytest

from tests.app.together.devices import Device, Room


def names(device):
    return device.match.table.names()


def can_start(device):
    return "aria-disabled" not in device.one(data_action="start")[1]


def test_three_taps_invite_and_one_joins_with_no_jargon_on_the_way():
    host = Device().tap("family").act("devices", "devices=own").act("sign", "Ann")
    seen = [host.act("count", "people=3").act("count", "computers=1").text()]
    assert host.order is None
    host.tap("new-game")
    guest = Device(fragment=host.invitation.partition("#")[2])
    seen += [host.text(), guest.text(), guest.join("Bo").text(), guest.hear().text()]
    seen += [guest.hear(link="offline").text(), guest.hear(host.log).text()]
    assert names(host.hear(guest.log)) == ["Ann", "Bo", "Player 3", "Coco"]
    assert "Bo has joined. Waiting for 1 more player." in host.said
    assert not re.search(r"(?i)\b(relays?|keys?|nostr|server|account)\b", " ".join(seen))
    assert host.act("home").tap("family").all(data_action="invitation"), "the choice is kept"


def test_start_waits_for_every_seat_and_then_anybody_may_tap_it():
    room = Room("ppp")
    bo = room.guest("Bo")
    assert not can_start(room.host)
    assert room.host.act("start").log.games == ()
    room.guest("Cy")
    assert can_start(room.host)
    bo.tap("start")
    room.carry()
    assert [device.match.held for device in room.devices] == [(0,), (1,), (2,)]
    assert len({(*device.hand,) for device in room.devices}) == 3


@pytest.mark.parametrize(
    ("seats", "rules"),
    [
        ("pppppppp", "hand_size=7&rounds=1"),
        ("npep", "top=6&rounds=1&legs=4&hand_size=5&opening=holder"),
        ("ppp", "game=train&top=6&rounds=1&first_turn=chain"),
        ("pnpn", "game=classic&style=fives&partners=on&target=50"),
        ("pp", "game=classic&style=block&target=50"),
    ],
)
def test_each_device_gets_the_same_result_once(seats, rules):
    room = Room.started(seats, rules).finish()
    assert len({device.match.game.outcome for device in room.devices}) == 1
    for device in room.devices:
        again = room.reload(device)
        room.carry()
        assert again.phase == "game-over"
        assert [one.games for one in again.profile.family_record] == [1] * seats.count("p")


def test_the_host_is_offered_changes_to_the_seats():
    room = Room("ppp")
    bo, host = room.guest("Bo"), room.host
    assert not bo.all(data_action="add-seat") + bo.all(data_action="remove-seat")
    host.tap("fill", 2).tap("add-seat", "person").tap("add-seat", "")
    assert host.match.table.letters == "ppcpc"
    host.tap("remove-seat", 3).tap("remove-seat", 3)
    room.carry()
    assert (bo.match.table.letters, can_start(bo)) == ("ppc", True)
    host.tap("remove-seat", 1)
    room.carry()
    assert (can_start(host), "You have no seat now" in bo.text()) == (False, True)


def test_guests_can_start_without_a_host_who_has_gone_with_a_seat_still_free():
    room = Room("pppp")
    bo, cy = room.guest("Bo"), room.guest("Cy")
    room.devices.remove(room.host)
    assert bo.tap("arrange").values("data-value", data_action="remove-seat") == ["0", "2", "3"]
    bo.tap("remove-seat", 0).tap("fill", 2).tap("remove-seat", 3).tap("start")
    room.carry().finish()
    assert (cy.match.table.letters, cy.match.table.names()[:2]) == ("ppc", ["Bo", "Cy"])


def test_partners_are_chosen_by_moving_up():
    room = Room("ppnn", "game=classic&partners=on")
    bo = room.guest("Bo")
    assert "Player 1 and Hazel against Bo and Rusty" in bo.text()
    room.host.tap("move-up", 2)
    room.carry()
    assert "Player 1 and Bo against Hazel and Rusty" in bo.text()


def test_a_guest_at_a_full_table_is_told_and_is_seated_when_a_seat_is_added():
    room = Room("pp")
    room.guest("Bo")
    late = room.guest("Cy")
    assert "Every seat is taken" in late.text()
    assert not any(key.endswith("shared") for key in late.store)
    room.host.tap("add-seat", "person")
    room.carry()
    assert names(late) == ["Player 1", "Bo", "Cy"]


def test_a_name_that_is_taken_or_too_long_is_not_seated():
    room = Room("ppp")
    room.guest("Bo")
    other = room.guest(" bo ")
    assert "Bo has a seat already" in other.text()
    assert "up to 20 characters" in other.join("x" * 21).alert
    assert names(other.join("<b>Bo</b>"))[2] == "<b>Bo</b>"
    room.carry()
    assert not room.host.all(class_="b")
    assert "<b>Bo</b>" in room.host.text()


def test_people_can_rename_themselves():
    room = Room("pp")
    bo = room.guest("Bo")
    assert "Two players are called" in room.host.tap("rename").act("call", "BO").alert
    room.host.act("call", "Ann")
    room.carry()
    assert names(bo) == ["Ann", "Bo"]


def test_one_device_holds_two_seats_with_the_usual_handover():
    room = Room("ppp")
    host = room.host.join("Bo")
    cy = room.guest("Cy")
    host.tap("start")
    room.carry()
    assert (host.match.held, host.phase, host.hand) == ((0, 1), "handover", [])
    assert host.view["title"] == "Player 1’s turn · Chicken Foot"
    room.turn()
    assert (host.hand, cy.phase) == ([], "wait")
    assert "Pass the device to Bo" in host.text()
    room.finish()
    assert host.match.game.outcome == cy.match.game.outcome


def test_a_table_that_has_not_begun_is_kept_but_is_not_the_gold_button():
    host = Room().host
    invitation, host = host.invitation, host.act("home").reloaded()
    assert (host.order, host.view["focus"]) == (None, "play")
    assert host.tap("family").tap("continue").invitation == invitation


def test_joining_asks_before_it_replaces_another_shared_game():
    first, second = Room.started("pp"), Room("pp")
    device = Device(first.host.store, second.fragment).join("Bo").hear(second.host.log)
    assert "Leave your other table?" in device.text()
    assert device.tap("close").order["message"] is None
    assert device.reloaded().act("continue", "shared").log == first.host.log
    assert names(device.tap("join").tap("confirm")) == ["Player 1", "Bo"]
    farewell = device.posts[-2]
    assert (farewell["secret"], farewell["isOwn"]) == (first.host.order["secret"], True)
    assert "A computer is playing for Player 1" in first.devices[1].hear(farewell["message"]).banner


def test_a_host_who_goes_back_to_change_the_rules_keeps_the_guests():
    room = Room("ppp")
    host, bo = room.host, room.guest("Bo")
    invitation = host.invitation
    assert host.back().view["focus"] == "continue-shared"
    host.tap("family").act("devices", "devices=own").act("rule", "length=1").tap("new-game")
    room.carry()
    assert (host.invitation, bo.match.table.rules.rounds) == (invitation, 1)
    assert names(bo) == ["Player 1", "Bo", "Player 3"]
    host.tap("leave").tap("confirm")
    room.carry()
    assert bo.text("notice") == "Player 1 has left the table."
    assert bo.all(data_action="add-seat")
