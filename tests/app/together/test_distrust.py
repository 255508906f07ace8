"""Whoever has the invitation can send anything. Only a sound log of this table is taken in."""

import json
import tracemalloc
import zlib
from base64 import b64decode, b64encode
from copy import deepcopy
from random import Random

import pytest

from chickenfoot.app.model.table import Seat
from chickenfoot.app.model.ticket import HERE, Person
from chickenfoot.app.storage import document
from chickenfoot.app.together import messages, replay, seats
from chickenfoot.app.together.log import choices
from chickenfoot.app.together.messages import Reaction
from chickenfoot.games import rules_type
from chickenfoot.games.game import Round
from tests.app.tab import walk
from tests.app.together.devices import SMALL, Device, Room

PLACES = ("joining", "lobby", "table")
STRANGER = Person(0, HERE, "elsewhere", "Zed", 9)


def device_at(place):
    """With its room. On the join screen it has heard the table, and found every seat taken."""
    if place == "lobby":
        room = Room("pppn")
        return room.guest("Bo"), room
    room = Room.started("ppn")
    for _ in range(3):
        room.turn()
    return room.guest("Cy") if place == "joining" else room.mover, room


def packed(data):
    text = data if isinstance(data, bytes) else json.dumps(data).encode()
    return b64encode(zlib.compress(text)).decode()


def unpacked(value):
    return json.loads(zlib.decompress(b64decode(messages.write(value))))


def everything(device):
    return device.log, dict(device.store), device.view, len(device.posts), len(device.said)


def ignores(device, message):
    before = everything(device)
    return everything(device.hear(message)) == before and "view" not in device.reply


def with_news(log):
    """If it were taken in, that would show."""
    return log._replace(people=log.people | {"zed": STRANGER})


def with_last_game(log, **fields):
    return log._replace(games=(*log.games[:-1], log.games[-1]._replace(**fields)))


def with_moves(log, text):
    *earlier, last = log.games[-1].moves
    return with_last_game(log, moves=(*earlier, f"{last} {text}"))


def malformed(log):
    whole = messages.write(log)
    text = zlib.decompress(b64decode(whole))
    yield from ("", "!", "é", "AAAA", whole[:-9], whole[4:], b64encode(text).decode())
    yield from map(packed, (b"", b"\xff\xfe\xfd", text[:-1], [], {}, {"version": 0}, {"log": 1}))
    yield packed({"version": document.VERSION})
    yield packed(b'{"version":' + b"9" * 5000 + b"}")
    yield packed(b'{"log":' + b"[" * 70_000 + b"]" * 70_000 + b"}")
    yield packed(text.replace(b"Zed", b"\\ud800"))
    yield packed(text.replace(b'"place":9', b'"place":NaN'))


def oversized(log):
    data = unpacked(log)
    yield packed(data | {"more": Random(0).randbytes(messages.LARGEST_PACKED).hex()})
    yield packed(data | {"more": " " * messages.LARGEST_UNPACKED})


def unsound(log):
    def lobby(**fields):
        return log._replace(lobby=log.lobby._replace(**{"edition": 5} | fields))

    def person(who="zed", **fields):
        return log._replace(people=log.people | {who: STRANGER._replace(**fields)})

    table = log.lobby.table
    yield from (lobby(id="another"), lobby(code="another"), lobby(edition=seats.LARGEST + 1))
    yield lobby(table=table._replace(rules=rules_type("train")()))
    yield lobby(table=table._replace(has_open_hands=True))
    for wrong in (), (Seat(), Seat("easy")), (Seat(),) * 9, (Seat(), Seat(), Seat("easy", "Bo")):
        yield lobby(table=table._replace(seats=wrong))
    yield from (person(edition=10**12), person(place=10**12), person(""), person("<b>"))
    yield from (person(name="Z" * 21), person(presence="there"), person(device="d" * 41))
    begun = (
        log
        if log.games
        else seats.started(
            seats.joined(log._replace(people={"y": STRANGER, "z": STRANGER}), "x", "Cy")
        )
    )
    game, train = begun.games[0], rules_type("train")()
    first, second, *_ = game.people
    named = game.table.seats
    for fields in (
        *({"number": number} for number in (0, 2, 3)),
        {"is_over": True},
        {"people": (first, "nobody", *game.people[2:])},
        {"people": (first, first, *game.people[2:])},
        {"people": (first, "", second)},
        {"people": game.people[:2]},
        {"code": "another", "moves": ()},
        *({"next_code": code} for code in ("", " a", "A", "a\n", "a" * 500)),
        {"table": game.table._replace(rules=train), "moves": ()},
        {"table": game.table._replace(seats=(named[1], *named[1:]))},
        {"table": game.table._replace(seats=(Seat(), *named[1:]))},
        {"moves": ("",) * 5000},
    ):
        yield with_last_game(begun, **fields)
    yield begun._replace(games=(game, game))
    yield begun._replace(games=(game, game._replace(number=2)))


@pytest.mark.parametrize("kind", [malformed, oversized, unsound])
@pytest.mark.parametrize("place", PLACES)
def test_a_bad_message_changes_nothing(place, kind):
    device, _ = device_at(place)
    news = with_news(device.log)
    assert [n for n, message in enumerate(kind(news)) if not ignores(device, message)] == []
    assert "zed" in device.hear(news).log.people


@pytest.mark.parametrize("kind", [malformed, oversized])
def test_nor_does_one_that_comes_before_the_table_is_found(kind):
    room = Room()
    device = Device(fragment=room.fragment).join("Bo").hear()
    assert all(ignores(device, message) for message in kind(with_news(room.host.log)))
    assert device.hear(room.host.log).all(id="lobby")


def test_a_deflate_bomb_is_not_blown_up():
    bomb, (device, _) = packed(b" " * 30_000_000), device_at("table")
    assert len(bomb) < messages.LARGEST_PACKED * 4 / 3
    tracemalloc.start()
    is_ignored, (_, peak) = ignores(device, bomb), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (is_ignored, peak < 1_000_000) == (True, True)


@pytest.mark.parametrize("place", ["joining", "table"])
def test_an_illegal_or_out_of_turn_move_changes_nothing(place):
    device, room = device_at(place)
    log, played = room.mover.member.with_shown(), room.mover.match.game.round
    seat, move = played.turn, played.legal_moves()[0]
    theirs = f"{played.hands[1 - seat][0]}@{move.line}"
    wrong = [f"{1 - seat}:{move}", f"{1 - seat}:{theirs}", f"{seat}:{theirs}", f"2:{move}"]
    wrong += [f"{seat}:{move.tile}@99", "draw", "pass", f"{seat}:done", f"{seat}:{move} {move}"]
    wrong += [f"0{seat}:{move}", f":{move}", f"{seat}:{seat}:{move}", f"{seat}:", "13-13@1", "\0"]
    wrong += [f" {seat}:{move}", f"{seat}:{move} ", f"{seat}:{move}\n", f"{seat}:0{move}"]
    assert [text for text in wrong if not ignores(device, with_moves(log, text))] == []
    assert ignores(device, with_last_game(log, moves=(*log.games[0].moves, "draw")))
    assert not ignores(device, with_moves(log, f"{seat}:{move}"))


def test_every_earlier_message_changes_nothing_when_it_comes_again():
    room = Room.started("ppn").finish()
    for device in room.devices:
        device.tap("new-game")
    room.carry().turn()
    earlier = {order["message"]: None for one in room.devices for order in one.posts}
    assert len(earlier) > 10
    for device in (*room.devices, room.guest("Cy")):
        assert all(ignores(device, message) for message in earlier if message)


def test_a_reaction_is_shown_once_and_only_if_it_fits():
    device, room = device_at("table")
    game = device.log.games[0]
    said = Reaction(game.people[0], "nice", (1, choices(game)))
    wrong = [said._replace(person=who) for who in ("", "nobody")]
    wrong += [said._replace(which=which) for which in ("", "rude")]
    wrong += [said._replace(moment=moment) for moment in ((0, 3), (2, 3), (1, 99), (1, 10**12))]
    assert all(ignores(device, reaction) for reaction in wrong)
    assert (ignores(device, said), ignores(device, said)) == (False, True)
    assert ignores(room.guest("Cy"), said)
    assert ignores(device_at("lobby")[0], said)


@pytest.mark.parametrize("place", PLACES)
def test_a_later_format_asks_for_a_reload_and_changes_nothing_else(place):
    device, _ = device_at(place)
    before = device.log, dict(device.store), len(device.posts)
    device.hear(packed(unpacked(with_news(device.log)) | {"version": document.VERSION + 1}))
    assert "newer version of the game. Reload this page" in device.alert
    assert (device.log, device.store, len(device.posts)) == before


ODD = (None, True, -1, 0, 1, 2, 9, 0.5, 10**4, 10**12, "", "a", "here", "train", "expert", [], {})


def places_in(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from places_in(data[key])


def mutated(data, random):
    data = deepcopy(data)
    places = [*places_in(data["log"])]
    holder, key = random.choice(places)
    other, other_key = random.choice(places)
    if (luck := random.random()) < 0.1:
        del holder[key]
    elif luck < 0.3:
        holder[key] = deepcopy(other[other_key])
    elif luck < 0.45 and isinstance(holder[key], str | list) and holder[key]:
        value, cut = holder[key], random.randrange(len(holder[key]))
        holder[key] = value[:cut] + value[random.randrange(len(value)) :]
    else:
        holder[key] = deepcopy(random.choice(ODD))
    return data


@pytest.mark.parametrize("place", PLACES)
def test_a_mutated_log_is_ignored_or_leaves_one_that_opens_and_that_the_others_take(place):
    (first, room), random, taken = device_at(place), Random(place), 0
    data, stored, device = unpacked(room.host.log), dict(first.store), first
    for _ in range(500):
        if ignores(device, packed(mutated(data, random))):
            continue
        taken += 1
        replay.check(messages.read(messages.write(device.rest().log)))
        assert not device.member.match or device.reloaded().log == device.log
        device = Device(dict(stored), first.fragment)
        device = (device if device.link else device.join("Cy")).hear(room.host.log).rest()
    assert 5 < taken < 100


def test_the_largest_numbers_that_are_taken_in_spoil_no_later_message_or_save():
    room = Room("ppp")
    host, guest, most = room.host, room.guest("Bo"), seats.LARGEST
    people = {who: one._replace(edition=most) for who, one in host.log.people.items()}
    people["zed"] = STRANGER._replace(place=most, presence="gone")
    log = host.log._replace(lobby=host.log.lobby._replace(edition=most), people=people)
    for device in (host, guest):
        device.hear(log)
    room.guest("Cy")
    host.tap("add-seat", "").tap("start")
    room.carry().turn()
    assert [one.reloaded().log for one in room.devices] == [host.log] * 3
    host.act("alone").tap("part", "computers")
    assert host.reloaded().play_until("game-over").alert == ""


def test_play_again_is_refused_where_the_others_would_refuse_the_next_game():
    room = Room.started().finish()
    log = room.host.member.with_shown()
    games = tuple(log.games[0]._replace(number=seats.LARGEST + n) for n in (-1, 0))
    host = room.host.hear(log._replace(games=games)).tap("new-game")
    assert (host.log.games, "Open a new one" in host.alert) == (games, True)


def test_two_crowds_of_unknown_people_do_not_part_the_devices():
    room = Room.started()
    for number, device in enumerate(room.devices):
        crowd = {f"{number}x{n}": STRANGER for n in range(60)}
        device.hear(device.log._replace(people=device.log.people | crowd))
    host, guest = room.carry().finish().devices
    assert (host.log, host.phase) == (guest.log, "game-over")


@pytest.fixture
def moves_made(monkeypatch):
    made, play = [], Round.play
    monkeypatch.setattr(Round, "play", lambda self, move: (made.append(move), play(self, move))[1])
    return made


def test_a_flood_late_in_a_game_costs_at_most_one_rounds_moves_a_message(moves_made):
    room = Room.started("ppn", SMALL.replace("rounds=2", "rounds=7"))
    while len(room.host.match.game.rounds) < 7 or not room.mover:
        room.turn()
    device = room.turn().host
    log, earlier = device.log, [order["message"] for order in device.posts]
    longest = max(len(text.split()) for text in log.games[0].moves)
    moves_made.clear()
    assert ignores(device, log)
    device.hear(*earlier, *malformed(with_news(log)), *oversized(with_news(log)))
    assert moves_made == []
    flood = [with_moves(log, f"0:6-6@x{n} " * 500) for n in range(100)]
    before = everything(device)
    assert everything(device.hear(*flood)) == before
    assert 100 <= len(moves_made) <= 100 * (len(log.games[0].moves[-1].split()) + 1) + longest


def test_a_flood_of_sound_changes_is_one_post_and_replays_nothing(moves_made):
    device, _ = device_at("table")
    log, posts = device.log, len(device.posts)
    people = ({"zed": STRANGER._replace(edition=n)} for n in range(100))
    moves_made.clear()
    device.hear(*(log._replace(people=log.people | one) for one in people))
    assert (device.log.people["zed"].edition, len(device.posts), moves_made) == (99, posts + 1, [])


@pytest.mark.parametrize(
    ("sent", "shown"),
    [
        ("<img src=x>&amp;", "<img src=x>&amp;"),
        ('" onload="x', '" onload="x'),
        ("{0} %s \\1", "{0} %s \\1"),
        ("Z\0e\x1bd\n\u202eZ", "Zed Z"),
        ("\u200b", "Player 2"),
    ],
)
def test_a_name_stays_text(sent, shown):
    room = Room()
    data = unpacked(with_news(room.host.log))
    data["log"]["people"]["zed"]["name"] = sent
    host = room.host.hear(packed(data))
    views = [host.view, room.carry().guest("Cy").view, host.tap("start").rest().act("players").view]
    for view in views:
        nodes = [*walk(view["root"])]
        assert any(shown in child for node in nodes for child in node[2] if isinstance(child, str))
        for tag, attributes, _ in nodes:
            assert tag.isalnum()
            assert tag != "img"
            assert {name for name, one in attributes.items() if shown in str(one)} <= {"aria-label"}
    assert not {*"\0\x1b\u202e"} & {*json.dumps([views, host.said], ensure_ascii=False)}
