"""The promises of a shared table, over simulated evenings and in the cases that those found.

1. Devices that hear each other end on the same log.
2. A move shown as sent is never lost without a word.
3. Nothing shown has a tile that the seat may not know, nor the deal's code before the end.
4. Any device may sleep, reload or leave, and the others can go on.
"""

from functools import cache
from math import inf
from random import Random

import pytest

from chickenfoot.app.kit import slices
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.stats import Stats
from chickenfoot.app.storage.profile import Profile
from chickenfoot.app.together import log, member, seats
from chickenfoot.app.together.following import follow
from chickenfoot.app.together.table import SharedTable
from tests.app.page.test_preparing import SideBySide, everything_in
from tests.app.together import simulation
from tests.app.together.devices import Device, Room
from tests.app.together.simulation import Evening

EVENINGS = len(simulation.TABLES)  # One for each.
MISHAPS = (
    *("foot", "train", "classic", "loss", "repeats", "staleness", "cut_off", "split", "sleep"),
    *("reload", "reload in mid-turn", "slow thoughts", "two releases", "two seats on a device"),
    *("claim", "import_a_backup", "open_a_second_tab", "stand_in", "leave", "vanish"),
    *("racing joins", "racing Starts", "racing Play agains", "went on without somebody"),
    *("moves on a fork", "sent, and then overruled"),
)
BRIEF = "game=train&top=6&rounds=1&hand_size=6&first_turn=chain"
PREPARED = {
    "foot": "top=6&rounds=1&hand_size=7",
    "train": "game=train&top=9&rounds=1&hand_size=9&first_turn=chain",
}


@cache
def evening(seed):
    return Evening(seed).run()


@pytest.mark.parametrize("seed", range(EVENINGS))
def test_the_promises_hold_on_a_bad_evening(seed):
    assert evening(seed)["tiles looked at"]


def test_everything_that_can_go_wrong_has_done_so_on_some_evening():
    """A change to the screens changes what a seed meets, so this goes on until it has met all."""
    missing = {*MISHAPS}
    for seed in range(60):
        missing -= (+evening(seed)).keys()
        if not missing:
            break
    assert not missing


@pytest.mark.parametrize("seed", [0, 1, 4])
def test_a_calm_evening_has_one_post_for_each_persons_turn(seed):
    assert Evening(seed, is_calm=True).run()["calm turns"] > 5


def _with_the_next_hand(match, seat, sight=Match.sight):
    shown, hands = sight(match, seat), match.game.round.hands
    return shown._replace(round_title=" ".join(map(str, hands[((seat or 0) + 1) % len(hands)])))


def _with_the_code(screen, view=SharedTable.view):
    return view(screen)._replace(title=screen.match.game.code)


def _telling_at_once(screen, write=SharedTable._write_choice):
    write(screen)
    screen.line.tell()


# What to replace, with what, on which kind of evening, and the complaint that must follow.
BREAKS = {
    "a fork is left standing": (log, "_rank", log.choices, False, "promise 1"),
    "nobody is told": (member, "overruled", lambda *_: [], False, "lost without a word"),
    "sent at once": (member.Member, "delivery", "sent", True, "no relay has a move"),
    "a tile shows": (Match, "sight", _with_the_next_hand, True, "got out"),
    "the code shows": (SharedTable, "view", _with_the_code, True, "deal's code"),
    "nobody stands in": (seats, "away", lambda *_: frozenset(), False, "wait for each other"),
    "no result is counted": (Profile, "_count", lambda *_: None, True, "not counted"),
    "a first ending stays": (Stats, "uncount", lambda *_: None, False, "another result"),
    "a turn is told twice": (SharedTable, "_write_choice", _telling_at_once, True, "one post"),
}


@pytest.mark.parametrize("name", BREAKS)
def test_the_simulation_notices_a_break(monkeypatch, name):
    owner, attribute, broken, is_calm, complaint = BREAKS[name]
    if is_calm:
        monkeypatch.setattr(simulation, "TABLES", [(BRIEF, (3, 4))])
    monkeypatch.setattr(owner, attribute, broken)
    with pytest.raises(AssertionError, match=complaint):
        any(not Evening(seed, is_calm=is_calm).run() for seed in range(60))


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


def test_an_ending_that_was_shown_stands_against_a_game_that_goes_on():
    room, host = without_bo()
    backup = Device(dict(host.store))
    host.act("stand-in", host.member.game.people[0]).tap("confirm")
    ending = room.carry().finish().host.match.game.outcome
    host.hear(backup.play_until("round-over").log)
    assert (host.phase, host.match.game.outcome) == ("game-over", ending)


def test_a_tab_that_has_yet_to_join_follows_another_to_its_seat():
    room = Room()
    first = Device(fragment=room.fragment)
    second = Device(first.store, room.fragment)
    room.devices.append(first.join("Bo"))
    room.carry()
    assert (second.sync().match.held, second.member.device) == ((1,), first.member.device)
    assert second.fragment == ""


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


def test_somebody_whose_seat_has_gone_is_still_told_of_a_lost_move():
    room = Room.started()
    bo = room.devices[1]
    while len(room.turn_of(bo).values("data-tile", data_playable="")) < 2:
        room.turn()
    phone = room.guest("Bo")
    phone.tap("claim", bo.member.game.people[1]).tap("confirm").rest()
    for device, pick in (bo, min), (phone, max):
        device.act("tile", pick(device.values("data-tile", data_playable="")))
        if device.phase == "line":
            device.step()
    assert "Move sent" in bo.hear().text()
    bo.hear(phone.log)
    assert bo.all(id="joining")
    assert "a move by Bo has been taken back" in bo.alert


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


def test_a_choice_that_a_shorter_log_has_overruled_is_taken_off_the_screen():
    """Two logs can have the same moves, and differ in how many of them people chose."""
    room = Room.started()
    earlier = room.turn().mover.member.ticket
    mover, before = room.mover, room.mover.history
    room.turn()
    assert mover.history[: len(before)] == before != mover.history
    history = follow(mover.match, earlier).game.round.history
    assert len(history) <= len(before)
