"""Play with prepared replies is the same play as without them."""

import json
from collections import Counter
from enum import Enum
from math import inf
from random import Random

import pytest

from chickenfoot.app.kit import slices
from chickenfoot.app.page.controller import Controller
from chickenfoot.app.page.guard import RUN_MS
from chickenfoot.app.page.preparing import Preparer
from chickenfoot.app.page.wire import Wire
from chickenfoot.app.session import pars
from tests.app.saved import TODAY, company_match, new_match, storage_with
from tests.app.tab import Tab

WORK = {"type": "work", "today": TODAY}
GAMES = {
    "foot": lambda code: new_match(code, rounds=2, top=9, hand_size=7),
    "train": lambda code: new_match(code, game="train", rounds=1, first_turn="chain"),
    "classic": lambda code: new_match(code, 1, game="classic", style="fives", target=50),
    "company": lambda code: company_match(code, rounds=1, top=9, hand_size=7),
}
ASIDES = ("undo", "hint", "view", "faces", "put-back", "plan", "hide", "hurry")
GESTURES = [{}] * 6 + [{"gap": RUN_MS}, {"gap": 300}, {"still": 0}, {"age": 0}, {"isDouble": True}]


@pytest.fixture(autouse=True)
def _alike_in_every_copy(monkeypatch):
    monkeypatch.setattr(slices, "SLICE_SECONDS", inf)
    monkeypatch.setattr("os.urandom", bytes)


def as_sent(value):
    return json.loads(json.dumps(value))


def everything_in(one, seen):
    """Unlike a snapshot, this also looks inside tuples and jobs."""
    is_ours = type(one).__module__.startswith("chickenfoot") and not isinstance(one, Enum)
    if id(one) in seen or not (is_ours or isinstance(one, (tuple, list, dict, set))):
        return id(one)
    seen[id(one)] = one
    members = vars(one) if is_ours and not isinstance(one, tuple) else one
    if isinstance(members, dict):
        return id(one), [(key, everything_in(value, seen)) for key, value in members.items()]
    inner = [everything_in(member, seen) for member in members]
    return id(one), sorted(inner, key=repr) if isinstance(one, set) else inner


class Page:
    """Treats a Preparer as session.js and prepared.js do."""

    def __init__(self):
        self.preparer, self.prepared, self.taken, self.used = Preparer(), [], {}, Counter()

    def call(self, event):
        event, self.taken = event | self.taken, {}
        return json.loads(self.preparer.handle(json.dumps(event)))

    def think(self, most=inf):
        while len(self.prepared) < most and "prepared" in (reply := self.call(WORK)):
            self.prepared.append(reply["prepared"])

    def handle(self, event):
        if event["type"] == "work":
            while "prepared" in (reply := self.call(event)):
                self.prepared.append(reply["prepared"])
            self.prepared *= "view" not in reply
            return reply
        prepared, self.prepared = self.prepared, []
        for one in () if event.get("isDouble") else prepared:
            is_slow = all(event.get(name, inf) >= time for name, time in one["least"].items())
            if is_slow and all(event.get(name) == value for name, value in one["event"].items()):
                self.taken = {"taken": one["number"]}
                self.used[event.get("action", "key")] += 1
                return one["reply"]
        return self.call(event)


class SideBySide(Controller):
    """Each event also goes to a page that prepares, and to one that does not."""

    def __init__(self):
        super().__init__()
        self.plain, self.page = Wire(), Page()

    def handle(self, event):
        ignored = {"hasWork": None}
        assert self.page.handle(event) | ignored == as_sent(self.plain.handle(event)) | ignored
        return super().handle(event)


def play_at_random(tab, random):
    """Returns how often each action's prepared reply was used."""
    page = tab.controller.page
    while tab.phase not in ("game-over", "menu"):
        if not tab.reply["hasWork"]:
            page.think(most=random.choice([0, 1, inf, inf, inf]))
        likely = tab.controller.state.screen.likely()
        gesture, luck = random.choice(GESTURES), random.random()
        if tab.controller.state.screen.player.selection.is_planning:
            tab.act("plan")
        elif luck < 0.06:
            tab.act(random.choice(ASIDES))
        elif luck < 0.2:
            tab.press("Enter", **gesture)
        elif likely and not (luck < 0.4 and tab.reply["timer"]):
            tab.act(*random.choice(likely), **gesture)
        elif tab.reply["hasWork"]:
            tab.send("work")
        else:
            tab.send("timer", id=tab.reply["timer"]["id"])
    return page.used


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_views_saves_and_announcements_are_the_same_whether_prepared_or_not(game, seed):
    options = {"view": ("table", "list", "both")[seed], "confirm": "on" if seed == 1 else "off"}
    stored = storage_with(GAMES[game](f"ahead-{seed}"), tips="on", **options)
    used = play_at_random(Tab(stored, controller=SideBySide()), Random(seed))
    assert used["tile"]
    assert used.total() > 8
    assert bool(used["reveal"]) == (game == "company")


@pytest.mark.parametrize("game", ["foot", "train", "classic"])
def test_so_they_are_in_a_lesson(game):
    tab = Tab(controller=SideBySide()).act("game", game).act("lesson")
    assert play_at_random(tab, Random(game))["tile"]


@pytest.mark.parametrize("game", GAMES)
def test_a_reply_that_is_not_used_leaves_no_trace(game):
    tab, prepared = Tab(storage_with(GAMES[game]("trace")), controller=SideBySide()), Counter()
    page = tab.controller.page
    while tab.phase != "game-over":
        if tab.phase != "wait":
            page.think(most=1)  # Takes the last tap in, and fills the caches.
            before = everything_in(page.preparer.wire, kept := {})
            page.think(most=len(tab.controller.likely()))
            assert everything_in(page.preparer.wire, {}) == before, len(kept)
            prepared.update(one["reply"]["view"]["phase"] for one in page.prepared[1:])
        tab.step()
    assert prepared["wait"] + prepared["handover"] > 3


def test_work_that_a_tap_overtakes_is_done_again(monkeypatch):
    monkeypatch.setattr(pars, "_par", lambda *_: iter([None, 42]))
    tab = Tab(controller=SideBySide()).act("daily")
    while tab.phase == "wait":
        tab.controller.page.preparer.wire.controller.state.pars._jobs.clear()
        tab.beat()
    page = tab.controller.page
    state = page.preparer.wire.controller.state
    page.think(most=len(tab.controller.likely()))
    assert "view" in page.call(WORK)  # The par is found, but the page has stopped listening.
    tap = page.prepared[0]
    page.handle(tap["event"])
    page.call(WORK)
    assert state.screen.match.stamp == tap["reply"]["stamp"]
    assert state.pars.of(state.screen.match) == 42


def test_nothing_is_prepared_while_a_hint_is_thought_out_or_a_dialog_is_open(monkeypatch):
    tab = Tab(fragment="deal=quick&rounds=4&pace=instant").settle()
    assert tab.controller.likely()
    assert not tab.act("menu").controller.likely()
    monkeypatch.setattr(slices, "SLICE_SECONDS", 0)
    tab.act("close").act("hint")
    assert tab.reply["hasWork"]
    assert not tab.controller.likely()
