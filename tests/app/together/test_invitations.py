"""An invitation opens however it has been passed on, or is refused with the cause."""

from urllib.parse import quote

import pytest

from chickenfoot.app.together import relays
from tests.app.tab import ADDRESS, RELAYS
from tests.app.together.devices import Device, Room

LOCAL = "http://127.0.0.1:8412/"


@pytest.fixture(scope="module")
def host():
    return Room().host


def table_of(device):
    order = device.join("Bo").order
    return order["secret"], order["relays"]


@pytest.mark.parametrize(
    "passed_on",
    [
        lambda link: link,
        lambda link: f"Come and play Chicken Foot: {link}.\r\n\r\nSent from my phone",
        lambda link: f"<{link}>",
        lambda link: f"[Join]({link})",
        lambda link: f"\ufeff  {link.upper()}  ",
        lambda link: link.partition("#")[2],
        lambda link: f"{link}?fbclid=IwAR0abc",
        lambda link: f"{link}&utm_source=chat#:~:text=play",
        lambda link: f"{link[:50]}\n> {link[50:80]}\n> {link[80:]}",
        lambda link: f"{link[:60]}\u200b{link[60:]}",
        lambda link: f"https://safe.test/?url={quote(link, safe='')}&data=05",
        lambda link: quote(quote(link, safe="")),
        lambda link: f"{link[:-9]} is cut, so again: {link}",
    ],
)
def test_an_invitation_opens_as_people_pass_it_on(host, passed_on):
    text, wanted = passed_on(host.invitation), (host.order["secret"], RELAYS)
    assert table_of(Device().act("code").act("open-code", text)) == wanted
    assert table_of(Device().act("open-invitation", text)) == wanted


def test_an_invitation_that_is_cut_or_changed_anywhere_is_refused_with_the_cause(host):
    fragment = host.invitation.partition("#")[2]
    cut = [fragment[:length] for length in range(1, len(fragment))]
    changed = [f"{fragment[:n]}x{fragment[n + 1 :]}" for n in range(5, len(fragment), 3)]
    for damaged in cut + changed:
        device = Device(fragment=damaged)
        assert "cut short or changed on its way" in device.alert, damaged
        assert (device.order, device.view["depth"]) == (None, 0)


def test_a_deal_that_only_looks_like_an_invitation_is_a_deal():
    assert Device().act("open-code", "join").match.game.code == "join"
    assert Device(fragment="deal=join%3Dus").match.game.code == "join=us"


def test_opening_an_invitation_connects_only_after_join_and_survives_a_reload(host):
    guest = Device(fragment=host.invitation.partition("#")[2]).reloaded()
    assert (guest.order, guest.link, len(guest.all(type="text"))) == (None, "", 1)
    assert (guest.join("Bo").order["message"], guest.link) == (None, "sending")


def test_the_secret_has_128_bits_and_is_new_for_each_table(host):
    assert len(bytes.fromhex(host.order["secret"])) == 16
    assert Room().host.order["secret"] != host.order["secret"]


def test_the_single_file_passes_on_a_code_and_never_its_path():
    host = Device(fragment="together", address=None)
    shared = host.one(id="copy")[1]["data-copy"] + host.one(id="invitation")[1]["data-qr"]
    assert "file:" not in shared + host.text()
    assert table_of(Device().act("open-code", shared))[0] == host.order["secret"]


def test_a_link_opens_a_table_with_the_usual_keys_and_only_once():
    link = "together&seats=npp&game=train&top=9&relay=ws://127.0.0.1:7777&relay=WSS://Own.Test/"
    host = Device(fragment=link, address=LOCAL)
    assert host.order["relays"] == ["ws://127.0.0.1:7777", "wss://own.test"]
    assert (host.match.table.letters, host.match.table.rules.top) == ("npp", 9)
    assert (host.match.held, host.fragment) == ((1,), "")
    assert host.reloaded(address=LOCAL).invitation == host.invitation


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("together&seats=pn", "two or more people"),
        ("together&seats=ppppp&game=classic", "cannot be dealt"),
        ("together&top=7", "top must be"),
        ("together&relay=ws://127.0.0.1:7777", "on that same computer"),
        ("together&relay=ws://relay.test", "is not an address like"),
        ("together" + "".join(f"&relay=r{n}.test" for n in range(9)), "1 to 8"),
    ],
)
def test_a_link_that_cannot_open_a_table_says_why(link, cause):
    device = Device(fragment=link)
    assert (cause in device.alert, device.order) == (True, None), device.alert


def test_an_invitation_cannot_send_a_hosted_page_to_this_computer():
    host = Device(fragment="together&relay=ws://localhost:7777", address=LOCAL)
    fragment = host.invitation.partition("#")[2]
    assert "on that same computer" in Device(fragment=fragment).alert
    assert table_of(Device(fragment=fragment, address=None))[1] == ["ws://localhost:7777"]


@pytest.mark.parametrize("page", [ADDRESS, "http://127.0.0.1.evil.test/", "http://localhost.x/"])
def test_only_loopback_and_disk_are_local(page):
    assert not relays.is_local(page)
    assert relays.is_local(LOCAL)


def test_a_player_can_change_the_list_and_go_back_to_the_usual_one():
    device = Device().tap("settings").tap("relays")
    assert "is not an address like" in device.act("keep-relays", "http://own.test").alert
    device = device.act("keep-relays", " own.test, wss://Two.test/ own.test").reloaded()
    assert device.act("open-code", "#together").order["relays"] == ["wss://own.test", RELAYS[1]]
    assert device.act("keep-relays", "").act("open-code", "#together").order["relays"] == RELAYS


def test_a_page_that_cannot_fetch_or_seal_says_so():
    device = Device(loaded={"isDone": False}).tap("family").act("devices", "devices=own")
    assert "could not be downloaded" in device.alert
    assert device.act("home").tap("family").all(id="new-name")
    device = Device(fragment="together", loaded={"isSecure": False})
    assert ("https address" in device.alert, device.order) == (True, None)


@pytest.mark.parametrize("text", ["", "hello", ADDRESS])
def test_what_is_no_invitation_is_not_called_a_damaged_one(text):
    assert "That is not an invitation" in Device().act("open-invitation", text).alert
