"""The carrier by itself, with no Python in the page, against real relays on loopback."""

import base64
import contextlib
import hmac
import json
import random
from itertools import pairwise

import pytest

from chickenfoot.site.toolchain import ROOT, node_tool, run
from tests.browser import harness, relays
from tests.browser.carrier_rig import NOW, SECRET, Device, ScriptedRelay, encoded

HOUR = 3600
_BUNDLE = """require("esbuild").buildSync(
  {entryPoints: ["tests/browser/carrier_page.js"], bundle: true, outfile: process.argv[1]})"""
_SEEDED = "{ let seed = 7; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647 }"


@pytest.fixture(scope="module")
def page_url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("carrier")
    with contextlib.chdir(ROOT):
        run(node_tool("node"), "-e", _BUNDLE, folder / "page.js")
    page = '<!doctype html><link rel="icon" href="data:,"><script src="page.js"></script>'
    (folder / "index.html").write_text(page)
    with harness.serve(folder) as host:
        yield host.url


@pytest.fixture
def down(problems):
    problems.expect(relays.CANNOT_CONNECT)
    with relays.down() as url:
        yield url


@pytest.fixture
def device(new_relay, new_context, page_url):
    """Asks for `new_relay` so that pages close before their relays do."""

    def make(*reached, key=None, wrong_by=0):
        context = new_context(size=(100, 100))
        context.clock.install(time=NOW + wrong_by - HOUR)
        context.clock.pause_at(NOW + wrong_by)
        context.add_init_script(_SEEDED)
        for relay in reached:
            if isinstance(relay, ScriptedRelay):
                relay.install(context)
        page = context.new_page()
        page.goto(page_url)
        return Device(page, [getattr(relay, "url", relay) for relay in reached], key)

    return make


def gaps(times):
    return [later - earlier for earlier, later in pairwise(times)]


def test_news_goes_to_every_relay_as_one_event_and_arrives_once(device, new_relay, down):
    first, second = new_relay(), new_relay()
    ann, bob = device(first, down, second), device(first, down, second)
    bob.post(None)
    assert (bob.link, bob.messages) == ("sent", [])
    for sender, receiver, message in [(ann, bob, b"one"), (bob, ann, b"two"), (ann, bob, b"three")]:
        sender.post(message, own=True)
        receiver.hear(message)
        receiver.post(message)
    for each, posts in [(ann, 2), (bob, 1)]:
        each.wait(12, step=3)
        assert len(each.events(first.url)) == posts
        assert each.events(first.url) == each.events(second.url)
    assert (ann.messages, bob.messages) == ([b"two"], [b"one", b"three"])
    assert bob.reports[-1] == {
        "type": "post",
        "id": "first",
        "number": 4,
        "link": "sent",
        "messages": [],
    }
    assert len(first.held()) == 2


def test_a_relay_sees_only_a_derived_topic_and_fresh_ciphertext(device, relay):
    ann, bob = device(relay), device(relay)
    for turn, each in enumerate([ann, bob] * 2):
        each.post(b"plays the double %d" % turn, own=True)
    events = ann.events() + bob.events()
    root = hmac.digest(b"", bytes.fromhex(SECRET), "sha256")
    topic = hmac.digest(root, b"chickenfoot topic\x01", "sha256").hex()
    assert {json.dumps(event["tags"]) for event in events} == {json.dumps([["d", topic]])}
    assert all(30_000 <= event["kind"] < 40_000 for event in events)
    contents = [base64.b64decode(event["content"]) for event in events]
    assert len({content[:12] for content in contents}) == len(events) == 4
    assert not any(b"double" in content for content in contents)
    bob.post(None, id="another table", secret="07" * 16)
    assert [r["messages"] for r in bob.reports if r["id"] == "another table"] == [[], []]


def test_the_largest_message_gets_through(device, relay):
    message = random.Random(1).randbytes(40_000)
    device(relay).post(message, own=True)
    bob = device(relay)
    bob.post(None)
    assert (bob.link, bob.messages) == ("sent", [message])


def test_reloading_publishes_nothing_and_later_news_replaces_the_old(device, relay):
    ann = device(relay)
    for turn in range(5):
        ann.post(b"turn %d" % turn, own=True)
    assert gaps([event["created_at"] for event in ann.events()]) == [1] * 4
    ann.page.reload()
    ann.post(b"turn 4", own=True)
    ann.post(b"turn 4", id="afresh")
    ann.wait(10, step=5)
    assert (ann.link, ann.events(), ann.messages) == ("sent", [], [b"turn 4"] * 2)
    ann.page.reload()
    ann.page.clock.set_system_time(NOW)
    ann.post(b"turn 5", own=True)
    assert relay.held() == ann.events()
    assert relay.held()[0]["created_at"] == NOW + 5


def test_two_tabs_with_one_key_hear_and_outdate_each_other(device, relay):
    one = device(relay)
    two = device(relay, key=one.order["key"])
    two.post(None)
    for turn, (sender, receiver) in enumerate([(one, two), (two, one)] * 2):
        sender.post(b"turn %d" % turn, own=True)
        receiver.hear(b"turn %d" % turn)
        assert [event["created_at"] for event in relay.held()] == [NOW + turn]


def test_a_relay_that_lost_everything_is_healed_after_a_second(device, relay):
    ann = device(relay)
    ann.post(b"log", own=True)
    relay.stop()
    ann.until_link("offline")
    relay.start()
    ann.wait(1)
    assert (ann.link, relay.held()) == ("sending", [])
    ann.wait(1)
    assert (ann.link, len(relay.held())) == ("sent", 1)


def test_a_device_bridges_relays_after_five_seconds_or_so(device, new_relay):
    left, right = new_relay(), new_relay()
    ann, bob, cat = device(left), device(left, right), device(right)
    cat.post(None)
    ann.post(b"log", own=True)
    bob.post(b"log")
    bob.wait(4, step=4)
    assert (bob.link, bob.events()) == ("sent", [])
    bob.wait(4, step=4)
    cat.hear(b"log")
    assert [sent["to"] for sent in bob.sent("EVENT")] == [right.url]


def test_nothing_is_published_before_the_stored_events_have_come_and_then_the_newest(device):
    slow = ScriptedRelay()
    slow.is_silent = True
    ann = device(slow)
    ann.silent = [slow.url]
    ann.post(b"old", own=True)
    ann.post(b"the newest", own=True)
    ann.wait(5, step=5)
    assert (ann.link, ann.events()) == ("sending", [])
    ann.wait(1)
    assert ann.link == "offline"
    slow.is_silent = False
    slow.say("EOSE", ann.sent("REQ")[0]["frame"][1])
    ann.until_link("sent")
    [event] = ann.events()
    assert len(base64.b64decode(event["content"])) == 12 + len(b"the newest") + 16


def test_a_relay_that_is_down_is_tried_for_ever_with_growing_pauses(device, down):
    ann = device(down)
    ann.post(b"log", own=True)
    assert ann.link == "offline"
    ann.wait(280, step=4)
    pauses = gaps(ann.connections)
    assert pauses[0] <= 1
    assert pauses[2] < pauses[4] < pauses[6]
    assert len(set(pauses[6:])) >= 3
    assert all(45 <= pause <= 64 for pause in pauses[6:])


@pytest.mark.parametrize(
    "waking",
    ["dispatchEvent(new Event('online'))", "document.dispatchEvent(new Event('visibilitychange'))"],
)
def test_waking_reconnects_at_once_and_checks_a_socket_that_seems_open(
    device, relay, problems, waking
):
    problems.expect(relays.CANNOT_CONNECT)
    relay.stop()
    dead = ScriptedRelay()
    ann = device(relay, dead)
    ann.post(b"log", own=True)
    relay.start()
    dead.is_silent, ann.silent = True, [dead.url]
    ann.do(waking)
    assert len(relay.held()) == 1
    assert len(ann.connections) == 3
    ann.wait(5)
    assert len(ann.connections) == 4


def test_a_rate_limit_is_waited_out_and_gets_no_asides(device, new_relay):
    limited, free = new_relay(per_minute=1), new_relay()
    ann = device(limited, free)
    ann.post(b"one", own=True)
    ann.post(b"two", own=True)
    assert ann.link == "sent"
    ann.wait(40, step=2)
    tries = ann.sent("EVENT", limited.url)[1:]
    assert len({sent["frame"][1]["id"] for sent in tries}) == 1
    pauses = gaps([sent["at"] for sent in tries])
    assert len(pauses) >= 4
    assert pauses[1] < pauses[2] < pauses[3]
    ann.aside(b"cluck")
    assert ann.events(free.url)[-1]["kind"] < 30_000 <= ann.events(limited.url)[-1]["kind"]


def test_a_refused_message_is_not_sent_until_it_is_accepted(device):
    fussy = ScriptedRelay(judge=lambda event: "blocked: not today")
    ann = device(fussy)
    ann.post(b"log", own=True)
    ann.wait(2)
    assert ann.link == "sending"
    fussy.judge = lambda event: ""
    ann.wait(4)
    assert (ann.link, len(fussy.accepted)) == ("sent", 1)


def test_a_closed_subscription_is_taken_out_again(device):
    fickle = ScriptedRelay()
    ann = device(fickle)
    ann.post(None)
    fickle.say("CLOSED", fickle.subscription, "error: shutting down idle subscription")
    ann.until_link("offline")
    ann.wait(1)
    assert (ann.link, len(ann.connections)) == ("sent", 2)


@pytest.mark.parametrize(("message", "noticed_after"), [(b"log", 10), (None, 40)])
def test_a_socket_that_died_in_silence_is_replaced(device, message, noticed_after):
    dead = ScriptedRelay()
    ann = device(dead)
    ann.post(None)
    dead.is_silent, ann.silent = True, [dead.url]
    ann.post(message, own=bool(message))
    ann.wait(noticed_after - 1, step=noticed_after - 1)
    assert ann.link != "offline"
    ann.wait(1)
    assert ann.link == "offline"
    dead.is_silent, ann.silent = False, []
    ann.wait(1)
    assert (ann.link, len(dead.accepted)) == ("sent", 1 if message else 0)


def test_a_quiet_relay_is_checked_without_an_event_and_kept(device, relay):
    ann = device(relay)
    ann.post(None)
    ann.wait(100, step=5)
    assert (len(ann.connections), ann.events(), len(ann.sent("CLOSE"))) == (1, [], 3)
    assert not any("since" in sent["frame"][2] for sent in ann.sent("REQ"))


def strict(too_new, too_old=""):
    def judge(event):
        ahead = event["created_at"] - NOW
        return too_new if ahead > 900 else too_old if ahead < -900 else ""

    return ScriptedRelay(judge)


STRFRY = "invalid: created_at too late", "invalid: created_at too early"
NOSTREAM = [f"rejected: created_at is more than 900 seconds in the {w}" for w in ("future", "past")]
KHATRU = "blocked: event too much in the future", "blocked: event too old"
RS_RELAY = ["invalid: The event created_at field is out of the acceptable range (+900sec)"]


@pytest.mark.parametrize(
    ("words", "hours"),
    [(STRFRY, 5.5), (STRFRY, -9), (KHATRU, 1.5), (NOSTREAM, -26), (RS_RELAY, 13)],
)
def test_a_wrong_clock_plays_through_a_strict_relay_and_a_lenient_one(device, relay, words, hours):
    fussy = strict(*words)
    ann = device(fussy, relay, wrong_by=hours * HOUR)
    ann.post(b"one", own=True)
    tries = len(ann.events(fussy.url))
    ann.post(b"two", own=True)
    assert len(ann.events(fussy.url)) == tries + 1
    assert gaps([event["created_at"] for event in fussy.accepted]) == [1]
    assert relay.held() == ann.events(relay.url)[1:]


def test_a_relay_that_likes_no_time_is_not_pestered(device):
    never = ScriptedRelay(judge=lambda event: STRFRY[0])
    ann = device(never)
    ann.post(b"log", own=True)
    assert len(ann.events()) == 17
    assert ann.link == "sending"


def test_fast_play_slows_down_before_its_times_are_too_far_ahead(device, relay):
    ann = device(relay)
    ann.post(b"start", own=True)
    # As if 590 posts had been made in this second.
    ahead = device(relay, key=ann.order["key"], wrong_by=590)
    ahead.post(b"ahead", own=True)
    ann.hear(b"ahead")
    for turn in range(60):
        ann.post(b"turn %d" % turn, own=True)
        ann.wait(0.05, step=0.05)
    ann.wait(1)
    assert [event["created_at"] - NOW for event in ann.events()] == [0, *range(591, 604)]
    bob = device(relay)
    bob.post(None)
    assert (ann.link, bob.messages) == ("sent", [b"turn 59"])


def test_an_aside_arrives_once_each_time_and_is_not_kept(device, new_relay):
    first, second = new_relay(), new_relay()
    ann, bob = device(first, second), device(first, second)
    ann.post(None)
    bob.post(None)
    ann.aside(b"cluck")
    ann.aside(b"cluck")
    assert first.held() == []
    first.publish(*ann.events(first.url))
    ann.post(b"log", own=True)
    bob.until("record.decrypted >= 6")
    bob.hear(b"log")
    assert (ann.messages, sorted(bob.messages)) == ([], [b"cluck", b"cluck", b"log"])


def test_an_aside_is_not_retried_nor_heard_from_storage_and_delays_no_message(device):
    fussy = ScriptedRelay(judge=lambda event: "blocked: no" if event["kind"] < 30_000 else "")
    ann = device(fussy)
    ann.post(None)
    ann.aside(b"cluck")
    ann.post(b"log", own=True)
    assert ann.link == "sent"
    ann.wait(70, step=5)
    assert len(ann.events()) == 2
    fussy.stored = ann.events()
    ann.post(None, id="afresh")
    assert ann.messages == [b"log"]


def test_junk_frames_and_altered_events_change_nothing(device, relay):
    ann = device(relay)
    ann.post(b"old", own=True)
    ann.post(b"new", own=True)
    old, new = ann.events()
    liar = ScriptedRelay()
    bob = device(liar)
    bob.post(None)
    name = liar.subscription
    for text in ["", "{", "null", "7", "[]", '["OK"]', '["EOSE"]', "[" * 30_000, b"\x00\xff"]:
        liar.line.send(text)
    for event in [None, 7, [], {}, *(new | {field: None} for field in ("id", "kind", "content"))]:
        liar.say("EVENT", name, event)
    liar.say("EVENT", "unasked", old)
    liar.say("EVENT", name, old | {"padding": "x" * 70_000})
    liar.say("EVENT", name, old | {"content": "A" * 54_000})
    liar.say("OK", {}, "true", 7)
    altered = [
        {"content": "not base64!"},
        {"content": new["content"][:16] + old["content"][16:]},
        {"created_at": NOW + 9},
        {"pubkey": "ab" * 32},
        {"kind": old["kind"] - 10_000},
    ]
    for change in altered:
        liar.say("EVENT", name, old | {"id": new["id"]} | change)
    for event in (new, new, old):
        liar.say("EVENT", name, event)
    liar.say("CLOSED", name, "")
    bob.until_link("offline")
    assert bob.messages == [b"new"]
    # Four of the altered ones, and the true one.
    assert bob.page.evaluate("record.decrypted") == 5


def test_a_flood_of_forgeries_and_replays_hides_nothing_live_or_stored(device, relay):
    ann, bob = device(relay), device(relay)
    ann.post(b"old", own=True)
    [real] = ann.events()
    bob.post(None)
    noise = random.Random(2)
    contents = [real["content"], encoded(noise.randbytes(2000))] * 300
    flood = [relays.signed(real, content=c, created_at=NOW + 9 + n) for n, c in enumerate(contents)]
    assert all(accepted for accepted, _ in relay.publish(*flood))
    ann.post(b"new", own=True)
    bob.hear(b"new")
    assert bob.messages == [b"old", b"new"]
    late = device(relay)
    late.post(None)
    assert (late.link, late.messages) == ("sent", [b"new"])


def test_a_relay_that_floods_is_hung_up_on_while_another_is_heard(device, relay):
    loud = ScriptedRelay()
    ann, bob = device(relay), device(loud, relay)
    bob.post(None)
    for _ in range(42):
        loud.line.send("x" * 1_000_000)
    ann.post(b"log", own=True)
    bob.hear(b"log")
    bob.until("record.sockets[0].isOver")
    assert bob.link == "sent"


def test_python_gets_a_bounded_rate_and_the_newest_of_each_device(device, relay):
    ann, bob, cat = device(relay), device(relay), device(relay)
    cat.post(None)
    for turn in range(40):
        ann.post(b"turn %d" % turn, own=True)
    bob.post(b"from Bob", own=True)
    cat.until("record.decrypted === 41")
    assert len(cat.messages) == 16
    cat.wait(0.2, step=0.2)
    assert cat.reports[-1]["messages"] == [encoded(b"turn 39"), encoded(b"from Bob")]


def test_a_listener_is_told_sent_only_after_the_last_of_many_authors(device, relay):
    crowd, late = device(relay), device(relay)
    logs = [b"log %02d" % number for number in range(66)]
    for number, log in enumerate(logs, 1):
        crowd.post(log, own=True, id=str(number), key=f"{number:064x}")
    late.post(None)
    assert late.link == "sending"
    late.wait(3)
    assert (late.link, sorted(late.messages)) == ("sent", logs)
    assert [report["link"] for report in late.reports].count("sent") == 1


def test_closing_first_sends_what_no_relay_has_and_then_leaves_nothing_running(
    device, relay, problems
):
    problems.expect(relays.CANNOT_CONNECT)
    relay.stop()
    ann = device(relay)
    ann.post(b"last move", own=True)
    reports = ann.reports
    ann.close()
    relay.start()
    ann.wait(2)
    assert len(relay.held()) == 1
    assert ann.is_at_rest
    ann.do("dispatchEvent(new Event('online'))")
    assert ann.is_at_rest
    assert ann.reports == reports


def test_closing_gives_up_after_half_a_minute_and_waits_for_no_news_of_others(device, down):
    ann = device(down)
    ann.post(b"heard")
    ann.close()
    assert ann.is_at_rest
    ann.post(b"own", own=True)
    ann.close()
    ann.wait(25, step=5)
    assert not ann.is_at_rest
    ann.wait(5, step=5)
    assert ann.is_at_rest


def test_the_wire_shows_what_a_page_sends_to_each_relay(device, new_relay):
    first, second = new_relay(), new_relay()
    ann = device(first, second)
    wire = relays.Wire(ann.page)
    ann.post(b"log", own=True)
    ann.aside(b"cluck")
    assert wire.events(first.url) == first.held()
    assert (len(wire.sockets), len(wire.events()), len(wire.asides(second.url))) == (2, 2, 1)
