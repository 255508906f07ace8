"""What somebody does next with a device, using only what it shows."""

from chickenfoot.app.together import seats
from chickenfoot.app.together.joining import Joining
from chickenfoot.app.together.lobby import Lobby

# These end the evening, or belong to other games.
_NOT_TAPPED = (
    *("leave", "alone", "home", "setup", "replay-game", "settings", "help", "new-game"),
    *("claim", "stand-in"),
)
_ARRANGING = ("arrange", "add-seat", "fill", "remove-seat", "move-up")
_KEYS = ("Enter", "Enter", "Escape", "ArrowLeft", "ArrowDown", *"12dhnprsu")


def go_on(tab, random):
    """As a person who wants the games played. Returns whether there was anything to do."""
    screen = tab.screen
    if tab.controller.state.question:
        tab.tap("confirm")
    elif tab.controller.state.dialog or (tab.member and not screen.line):
        tab.back()
    elif not tab.member and tab.all(data_action="continue") and random.random() < 0.5:
        tab.tap("continue")
    elif not tab.member or (tab.is_alone and (tab.world.is_healed or random.random() < 0.05)):
        tab.send("link", fragment=tab.world.invitation)
    elif isinstance(screen, Joining):
        return _join(tab)
    elif isinstance(screen, Lobby):
        return _may_deal(tab) and not seats.free(tab.log) and bool(tab.tap("start"))
    else:
        return _play(tab, random)
    return True


def fidget(tab, random):
    """Any key, or any control that is on screen, if it leaves the seats as they are."""
    if not tab.member:
        return
    if random.random() < 0.3 and tab.is_at_the_table and tab.phase != "game-over":
        tab.press(random.choice(_KEYS))
    elif isinstance(tab.screen, Lobby):
        tap_any(tab, random, *_ARRANGING)
    elif tab.screen.line:
        names = dict.fromkeys(tab.values("data-action"))
        tap_any(tab, random, random.choice([one for one in names if one not in _NOT_TAPPED] or "-"))


def tap_any(tab, random, *names):
    """Returns whether one of them was there."""
    controls = [node[1] for node in tab.all() if node[1].get("data-action") in names]
    if controls:
        control = random.choice(controls)
        tab.act(control["data-action"], control.get("data-value", ""))
    return bool(controls)


def change_a_seat(tab, random, name):
    """Through the Players dialog, or the list of names. Returns whether it was done."""
    if tab.controller.state.dialog or not (tab.member and tab.screen.line):
        return False
    before = tab.log
    if tab.is_at_the_table:
        tab.act("players")
    tap_any(tab, random, name)
    while tab.controller.state.question:
        tab.tap("confirm")
    return not tab.member or tab.log != before


def _may_deal(tab):
    """On a calm evening that is left to the host, and on others everybody taps at once."""
    world = tab.world
    return tab is world.tabs[0] if world.is_calm else world.network.now % 6 == 0


def _join(tab):
    if not tab.all(data_action="join"):
        return False
    has_a_namesake = "has a seat already" in tab.text("standing")
    tab.join(f"{tab.browser.name} {tab.world.network.now}" if has_a_namesake else tab.browser.name)
    return True


def _play(tab, random):
    if '"noted"' in tab.shown:
        tab.tap("noted")
    elif tab.screen.player.selection.is_planning:
        tab.act("plan")
    elif tab.phase == "tile":
        glowing = tab.values("data-tile", data_playable="")
        stops = tab.all(data_action="done") and random.random() < 0.2
        tab.tap("done") if stops else tab.act("tile", random.choice(glowing))
    elif tab.phase == "line":
        tab.act("line", random.choice(tab.values("data-line", data_target="")))
    elif tab.phase == "game-over":
        if tab.is_alone or tab.member.ticket.number >= tab.world.games:
            return False
        if not (_may_deal(tab) or "A new game has begun" in tab.shown):
            return False
        tab.act("new-game")
    elif tab.phase == "wait":
        return False
    else:
        tab.act({"stuck": "draw", "handover": "reveal", "round-over": "next-round"}[tab.phase])
    return True
