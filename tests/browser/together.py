"""Seats pages at a shared table, through its hooks."""

from itertools import groupby

from chickenfoot.app.kit import codec
from chickenfoot.app.model.ticket import Log
from chickenfoot.app.together import invitations
from chickenfoot.app.together.log import CHOSEN
from chickenfoot.app.together.replay import replayed
from tests.browser import driver
from tests.browser.harness import wait_for_body

SMALL = "top=6&rounds=2&hand_size=5"
INVITATION = invitations.write(invitations.Invitation("0" * 32, ("ws://127.0.0.1:7777",)))


def table_link(relays, seats="pp", rules=SMALL, pace="instant"):
    parts = ["together", f"seats={seats}", "deal=kitchen", f"pace={pace}", rules]
    return "&".join([*filter(None, parts), *(f"relay={url}" for url in relays)])


def invitation(host):
    """The part after the `#`."""
    return host.get_attribute("[data-invitation]", "data-invitation").partition("#")[2]


def join(page, name):
    page.get_by_role("textbox").fill(name)
    page.click("[data-action=join]")


def start(host, *guests):
    host.click("[data-action=start]")
    for page in (host, *guests):
        page.wait_for_selector("#game")
        wait_for_body(page, "[data-link=sent]")


def play_until(pages, wanted):
    """Each takes the first thing on offer, all at once."""
    for page in pages:
        driver.start_playing(page, wanted)
    for page in pages:
        driver.finish_playing(page)


def take_turn(page):
    """By real clicks, once it has come."""
    phase = driver.settle(page)
    while phase in ("tile", "line"):
        with driver.next_view(page):
            page.click(driver.CONTROLS[phase])
        phase = driver.phase(page)


def log_of(page, game=""):
    """The game that is stored."""
    driver.wait_until_answered(page)
    return codec.read(Log, driver.stored(page, f"{game}shared")["ticket"]["log"]).games[-1]


def turns_in(log, seat):
    """Those in which this person chose something."""
    count = 0
    for text, played in zip(log.moves, replayed(log).rounds, strict=True):
        turns = groupby(zip(played.history, text.split(), strict=True), lambda pair: pair[0].seat)
        count += sum(who == seat and any(CHOSEN in one for _, one in moves) for who, moves in turns)
    return count
