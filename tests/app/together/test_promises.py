"""The promises of a shared table, over simulated evenings and in the cases that those found.

1. Devices that hear each other end on the same log.
2. A move shown as sent is never lost without a word.
3. Nothing shown has a tile that the seat may not know, nor the deal's code before the end.
4. Any device may sleep, reload or leave, and the others can go on.
"""

from math import inf
from random import Random

import pytest

from chickenfoot.app.kit import slices
from chickenfoot.app.together import seats
from tests.app.page.test_preparing import SideBySide, everything_in
from tests.app.together.devices import Device, Room

PREPARED = {
    "foot": "top=6&rounds=1&hand_size=7",
    "train": "game=train&top=9&rounds=1&hand_size=9&first_turn=chain",
}


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("os.urandom", Random(0).randbytes)


def at_a_table(monkeypatch, game, *, has_two_seats):
    """Each of the guest's events also goes to a page that prepares, and the replies must agree."""
    monkeypatch.setattr(slices, "SLICE_SECONDS", inf)
    room = Room("ppp" if has_two_seats else "ppn", PREPARED[game])
    if has_two_seats:
        room.host.join("Kit")
    monkeypatch.setattr("os.urandom", bytes)
    guest = room.carry().guest("Bo", controller=SideBySide())
    room.host.tap("start")
    room.carry()
    if has_two_seats:
        guest.act("claim", guest.member.game.people[1]).tap("confirm")
    return room.carry(), guest, guest.controller.page


@pytest.mark.parametrize(("game", "has_two_seats"), [("foot", True), ("train", False)])
def test_posts_are_the_same_whether_prepared_or_not_and_an_unused_one_leaves_no_trace(
    monkeypatch, game, has_two_seats
):
    room, guest, page = at_a_table(monkeypatch, game, has_two_seats=has_two_seats)
    random, unused = Random(game), 0
    while guest.phase != "game-over":
        if room.mover is not guest:
            room.turn()
            continue
        likely = guest.controller.state.screen.likely()
        page.think(most=1)  # Takes the last tap in, and fills the caches.
        before = everything_in(page.preparer.wire, kept := {})
        page.think(most=len(guest.controller.likely()))
        assert everything_in(page.preparer.wire, {}) == before, len(kept)
        unused += sum("post" in one["reply"]["effects"] for one in page.prepared[1:])
        if random.random() < 0.2:  # What the carrier says meanwhile is answered from before them.
            guest.hear(link=random.choice(["sent", "offline"]))
            assert "post" not in guest.reply["effects"]
        else:
            guest.act(*random.choice(likely))
        room.carry()
    assert min(page.used["tile"], unused) > 2
    assert guest.log == room.host.log


def without_bo():
    """A computer plays for him, and has a choice to make."""
    room = Room.started()
    host, bo = room.devices[:2]
    room.turn_of(bo).act("stand-in", bo.member.game.people[1]).tap("confirm")
    room.carry().devices.remove(bo)
    return room, host


def come_back(room):
    phone = room.guest("Bo")
    phone.tap("claim", phone.log.games[0].people[1]).tap("confirm")
    room.carry()
    return phone


def test_what_a_computer_was_seen_to_play_stands_when_its_person_is_back_on_a_new_device():
    room, host = without_bo()
    seen = host.history
    assert len(seen) > len("".join(host.log.games[0].moves).split())
    assert come_back(room).history == host.history == seen


def test_so_does_the_end_that_it_gave_the_game():
    room, host = without_bo()
    host.act("stand-in", host.member.game.people[0]).tap("confirm")
    room.carry().finish()
    assert not host.log.games[0].is_over
    phone = come_back(room)
    assert host.phase == phone.play_until("game-over").phase == "game-over"
    assert (phone.match.game.outcome, phone.stats.games) == (host.match.game.outcome, 1)


def test_a_move_from_another_tab_is_not_sent_until_a_relay_has_it():
    room = Room.started()
    first = room.turn_of(room.host)
    room.devices.append(second := first.reloaded())
    room.carry()
    for tab in (first, second):
        tab.hear(link="offline")
    before = len(first.posts)
    while len(first.posts) == before:
        first.step()
    assert "Move not sent" in second.sync().text()
    assert "Move sent" in second.hear().text()


def test_a_turn_that_is_broken_into_is_not_sent_until_a_relay_has_it():
    room = Room.started("pp", PREPARED["train"])
    while not room.mover.step().controller.state.screen.player.is_mid_turn:
        room.carry()
    mover, other = sorted(room.devices, key=lambda one: one is not room.mover)
    mover.hear(
        seats.taken(other.log, other.member.game.people[other.match.held[0]], mover.member.device)
    )
    assert "Sending…" in mover.text()
    assert "Move sent" in mover.hear().text()


def test_a_result_is_counted_although_another_tab_wrote_just_before_it():
    _, host = without_bo()
    host.act("stand-in", host.member.game.people[0]).tap("confirm")
    host.play_until("round-over").step()
    length = len(Device(dict(host.store)).play_until("game-over").history)
    other = host.reloaded()
    while len(host.history) < length - 1:
        host.beat()
    other.sync().beat()  # It is further behind, and is closed before it shows the end.
    assert host.beat().phase == "game-over"
    assert Device(dict(host.store), "pad").stats.games == host.stats.games == 1


def test_a_seat_that_fills_while_a_question_is_open_leaves_the_old_game_alone():
    old, room = Room.started().turn(), Room()
    device = old.host.send("link", fragment=room.fragment).join("Bo").hear(room.host.log)
    stored = device.store["chickenfoot:shared"]
    room.guest("Cy")
    assert "Every seat is taken" in device.hear(room.host.log).tap("confirm").alert
    device.hear(room.host.tap("start").log)
    assert (device.store["chickenfoot:shared"], device.order["message"]) == (stored, None)
