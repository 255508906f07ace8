"""A stand-in for the page's JavaScript: it carries events to a controller and obeys replies."""

import json
from base64 import b64encode

from chickenfoot.app.page.controller import Controller
from tests.app.saved import TODAY, storage_with
from tests.languages import catalog, offer

ADDRESS = "https://example.test/game/"
RELAYS = ["wss://one.test", "wss://two.test"]


def walk(node):
    """A picture beside the list repeats it, so that is not gone into."""
    if not isinstance(node, str):
        yield node
        for child in () if node[1].get("id") == "picture" else node[2]:
            yield from walk(child)


def text_of(node):
    return node if isinstance(node, str) else " ".join(map(text_of, node[2]))


class Tab:
    """Tabs that share `entries` share storage. None hears of another's writes until `sync`."""

    is_online = True
    loaded = {
        "isDone": True,
        "isSecure": True,
        "relays": RELAYS,
        "release": "r1",
        "here": "file:///g",
    }

    def __init__(
        self,
        entries=None,
        fragment="",
        *,
        today=TODAY,
        room=None,
        controller=None,
        language="en",
        **start,
    ):
        self.store = {} if entries is None else entries
        self.today, self.fragment = today, fragment
        self.room = room  # The most writes that fit at once; None is any number.
        self.controller = controller or Controller()
        self.said, self.effects, self.unsaved, self.kept = [], {}, [], None
        event = {"store": dict(self.store), "unsaved": [], "early": [], "address": ADDRESS}
        event |= {"tab": {}, "agent": "", "isInstalled": False, "languages": offer(language)}
        measures = {"room": [1366, 650, 16]}
        self.send("start", fragment=fragment, **event | measures | start)

    @classmethod
    def at(cls, match, **options):
        return cls(storage_with(match, **options))

    def reloaded(self):
        return Tab(self.store, self.fragment, today=self.today, tab=self.view["tab"])

    def another(self, fragment=""):
        """A new tab in the same browser."""
        return Tab(self.store, fragment, today=self.today)

    def send(self, kind, **event):
        event = json.loads(json.dumps({"type": kind, "today": self.today, **event}))
        languages = self.controller.state.languages
        languages.show(languages.shown)  # A page has a Python of its own, and these share one.
        self.reply = reply = json.loads(json.dumps(self.controller.handle(event)))
        stored = reply["writes"] and self._write(reply["writes"])
        if stored and stored["outcome"] in ("conflict", "failed" * reply["mustBeStored"]):
            return self.send("stored", **stored)
        self.effects |= reply["effects"]
        self.said += reply["effects"].get("announce", [])
        self.fragment = reply["effects"].get("link", self.fragment)
        if "view" in reply:
            self.view, self.stamp, self.keys = reply["view"], reply["stamp"], reply["keys"]
            self.kept = self.view if self.view["isKept"] else self.kept
        if stored:
            self.send("stored", **stored)
        if code := self.effects.pop("catalog", None):
            self.send("catalog", code=code, catalog=catalog(code) if self.is_online else None)
        return self.send("loaded", **self.loaded) if self.effects.pop("load", None) else self

    def _write(self, writes):
        if any(self.store.get(write["key"]) != write["replaces"] for write in writes):
            return {"outcome": "conflict", "store": dict(self.store)}
        if self.room is not None and self.room < len(writes):
            self.unsaved = writes
            return {"outcome": "failed"}
        self.store.update({write["key"]: write["text"] for write in writes})
        self.unsaved = []
        return {"outcome": "saved"}

    def sync(self):
        return self.send("storage", store=dict(self.store))

    def act(self, action, value="", **gesture):
        return self.send(
            "action", action=action, value=str(value), **{"stamp": self.stamp} | gesture
        )

    def tap(self, action, value=None, **gesture):
        """Like `act`, but only through a control that is on screen."""
        wanted = {"data_action": action} | ({} if value is None else {"data_value": str(value)})
        return self.act(action, self.one(**wanted)[1].get("data-value", ""), **gesture)

    def press(self, key, **gesture):
        """With the focus where the view wants it, unless `focused` says otherwise."""
        control = next((node[1] for node in self.all(id=self.view["focus"])), {})
        focused = [control.get("data-action", ""), control.get("data-value", "")]
        given = {"stamp": self.stamp, "place": "", "focused": focused} | gesture
        return self.send("key", key=key, **given)

    def resize(self, width, height, rem=16):
        return self.send("measure", room=[width, height, rem])

    def back(self):
        return self.send("back", depth=self.view["depth"] - 1)

    def choose(self, **options):
        for name, value in options.items():
            self.act("set", f"{name}={value}")
        return self

    def import_file(self, content, size=None):
        return self.send("import", content=b64encode(content).decode(), size=size or len(content))

    def beat(self):
        """Let time pass until the game next changes."""
        stamp = self.stamp
        while self.stamp == stamp:
            if self.reply["hasWork"]:
                self.send("work")
            else:
                self.send("timer", id=self.reply["timer"]["id"])
        return self

    def settle(self):
        while self.reply["hasWork"] or self.reply["timer"]:
            if self.reply["hasWork"]:
                self.send("work")
            else:
                self.beat()
        return self

    def step(self):
        """Do the first thing on offer."""
        if self.phase == "tile":
            return self.act("tile", self.values("data-tile", data_playable="")[0])
        if self.phase == "line":
            return self.act("line", self.values("data-line", data_target="")[0])
        if self.phase == "wait":
            return self.beat()
        return self.tap({"stuck": "draw", "handover": "reveal"}.get(self.phase, "next-round"))

    def play_until(self, phase):
        while self.phase != phase:
            self.step()
        return self

    def all(self, **attributes):
        wanted = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
        return [node for node in walk(self.view["root"]) if wanted.items() <= node[1].items()]

    def one(self, **attributes):
        found = self.all(**attributes)
        assert len(found) == 1, f"{len(found)} elements have {attributes}"
        return found[0]

    def values(self, name, **attributes):
        return [node[1][name] for node in self.all(**attributes) if name in node[1]]

    def text(self, element="frame"):
        return " ".join(text_of(self.one(id=element)).split())

    @property
    def phase(self):
        return self.view["phase"]

    @property
    def alert(self):
        return " ".join(map(text_of, self.all(role="alert")))

    @property
    def hand(self):
        return self.values("data-tile", data_action="tile")

    @property
    def match(self):
        """The game that is on screen, or under the review that is."""
        matches = (screen.match for screen in reversed(self.controller.state.screens))
        return next(filter(None, matches))

    @property
    def history(self):
        return [str(step.move) for step in self.match.game.round.history]

    @property
    def profile(self):
        return self.controller.state.profile

    @property
    def stats(self):
        return self.profile.stats("foot")
