"""Whole games between browsers, through real relays on loopback."""

import json
import zlib
from base64 import b64decode, b64encode
from operator import itemgetter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser import driver, together, together_tour
from tests.browser.driver import PHONE, click
from tests.browser.harness import wait_for_body, wait_until_started
from tests.browser.relays import Relay, Wire, down, signed
from tests.browser.test_access import AXE, BLANK, CLIPPED, RUN_AXE

WHEN = itemgetter("created_at")


@pytest.fixture
def sit_down(open_page):
    def sit(link, *names, host_url=None, **options):
        options = {"painted": False} | options
        host = open_page(link, **options | ({"url": host_url} if host_url else {}))
        guests = [open_page(f"{together.invitation(host)}&pace=instant", **options) for _ in names]
        for guest, name in zip(guests, names, strict=True):
            together.join(guest, name)
        together.start(host, *guests)
        return host, *guests

    return sit


def test_nothing_connects_over_a_whole_solo_game_or_before_join(open_page):
    page = open_page(f"deal=alone&opponents=2&pace=instant&{together.SMALL}", painted=False)
    wire = Wire(page)
    driver.play_until(page, "game-over")
    for action in ("home", "family"):
        click(page, action)
    page.get_by_label("Everyone’s own").check()
    expect(page.get_by_label("Your name")).to_be_visible()
    page.get_by_role("button", name="I have an invitation").click()
    page.get_by_label("Paste the invitation").fill(together.INVITATION)
    page.keyboard.press("Enter")
    expect(page.locator("[data-action=join]")).to_be_visible()
    driver.wait_until_answered(page)
    assert (wire.sockets, page.get_attribute("body", "data-link")) == ([], None)


def test_a_game_goes_through_relays_of_which_one_is_down_and_one_rate_limits(relay, sit_down):
    with down() as dead, Relay(per_minute=3) as limited:
        link = together.table_link(
            [dead, limited.url, relay.url], "ppnp", "top=9&rounds=2&hand_size=7"
        )
        pages = sit_down(link, "<b>Bo</b>", "Cy")
        wire = Wire(pages[0])
        pages[0].reload()
        wait_for_body(pages[0], "[data-link=sent]")
        together.play_until(pages, "game-over")
        logs = [*map(together.log_of, pages)]
        assert logs[0] == logs[1] == logs[2]
        assert len(wire.events(relay.url)) == together.turns_in(logs[0], seat=0) > 10
        assert max(map(WHEN, limited.held())) < max(map(WHEN, relay.held()))
    for page in pages:
        record = driver.stored(page, "stats")["people"]
        games = {one["name"]: one["games"] for one in record}  # Either guest may be seated first.
        assert games == {"Player 1": 1, "<b>Bo</b>": 1, "Cy": 1}
    expect(pages[0].locator("#result-sheet")).to_contain_text("<b>Bo</b>")
    held = relay.held()
    secret = driver.stored(pages[0], "shared")["ticket"]["secret"]
    assert len(held) == 3
    assert not any(word in json.dumps(held) for word in ("kitchen", "Player", secret))
    for sealed in (b64decode(event["content"]) for event in held):
        for start in range(32):  # Nor is the log there deflated, behind a header.
            with pytest.raises(zlib.error):
                zlib.decompress(sealed[start:])


def test_the_single_file_hosts_partners_and_they_play_again(relay, sit_down, dist):
    link = together.table_link(
        [relay.url], "pnpn", "game=classic&style=fives&partners=on&target=50"
    )
    host, guest = sit_down(link, "Bo", host_url=(dist / "chickenfoot.html").as_uri())
    together.play_until([host, guest], "game-over")
    first = together.log_of(host, "classic:")
    assert first == together.log_of(guest, "classic:")
    for page in (guest, host):
        page.click("[data-action=new-game]")
        expect(page.locator("#hand [data-tile]").first).to_be_attached()
    together.play_until([host, guest], "game-over")
    again = together.log_of(host, "classic:")
    assert (again.number, again.table, again.code) == (2, first.table, first.next_code)
    assert again == together.log_of(guest, "classic:")


def test_a_train_game_outlasts_a_reload_and_a_relay_that_forgets_everything(relay, sit_down):
    link = together.table_link([relay.url], "pp", "game=train&top=6&rounds=1")
    host, guest = sit_down(link, "Bo", size=PHONE, touch=True)
    expect(host).to_have_title("Your turn · Mexican Train")
    relay.stop()
    wait_for_body(host, "[data-link=offline]")
    expect(host.get_by_role("alert")).to_contain_text("No connection to the others")
    before = driver.hand(host)
    together.take_turn(host)
    expect(host.locator("#status")).to_contain_text("Move not sent")
    after = driver.hand(host)
    assert after != before
    host.reload()
    wait_until_started(host)
    assert (driver.hand(host), host.title()) == (after, "Mexican Train")
    relay.start()
    expect(host.locator("#status")).to_contain_text("Move sent")
    expect(guest).to_have_title("Your turn · Mexican Train")
    together.play_until([host, guest], "game-over")
    assert together.log_of(host, "train:") == together.log_of(guest, "train:")


def test_the_keyboard_keeps_its_place_when_a_shared_device_waits_for_another(relay, open_page):
    host = open_page(together.table_link([relay.url], "ppp", ""))
    together.join(host, "Bo")
    guest = open_page(together.invitation(host), painted=False)
    together.join(guest, "Cy")
    together.start(host, guest)
    while guest.title() == "Chicken Foot":
        if driver.phase(host) == "handover":
            driver.act(host, "reveal")
        driver.press(host, "Enter")
    assert host.evaluate("document.activeElement.id") == "rest"


def test_forgeries_and_a_flood_change_nothing_and_play_goes_on(relay, sit_down):
    host, guest = sit_down(together.table_link([relay.url]), "Bo")
    old, source = relay.held(), Random(1)
    together.take_turn(host)
    expect(guest).to_have_title("Your turn · Chicken Foot")
    before = [driver.stored(page, "shared") for page in (host, guest)]
    sizes = [source.choice((0, 40, 900, 45_000 * (number < 20))) for number in range(600)]
    junk = [signed(old[0], content=b64encode(source.randbytes(size)).decode()) for size in sizes]
    assert sum(taken for taken, _ in relay.publish(*junk, *map(signed, old * 100))) > 700
    driver.act(guest, "say", "ha")  # It comes after all of that.
    expect(host.locator(".reaction")).to_contain_text("Ha ha!")
    assert [driver.stored(page, "shared") for page in (host, guest)] == before
    host.reload()
    wait_until_started(host)
    together.play_until([host, guest], "game-over")
    assert together.log_of(host) == together.log_of(guest)


def test_axe_finds_nothing_on_any_screen_with_a_language_each(relay, new_context, open_page):
    pages = []
    for locale in ("en", "es"):
        (context := new_context(color_scheme="dark", locale=locale)).add_init_script(path=AXE)
        pages.append(open_page(context=context))
    screens = together_tour.every_screen(*pages, relay)
    assert [(name, found) for name, page in screens if (found := page.evaluate(RUN_AXE))] == []


def test_every_screen_works_in_forced_colors_with_text_twice_the_size(relay, open_page):
    pages = [open_page(size=PHONE, forced_colors="active", painted=False) for _ in range(2)]
    faults = []
    for name, page in together_tour.every_screen(*pages, relay):
        driver.set_text_size(page, 200)
        faults += [(name, fault) for fault in page.evaluate(CLIPPED) + page.evaluate(BLANK)]
    assert faults == []
