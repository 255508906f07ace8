"""Tabs with storage of their own, and a stand-in for the page's carrier and its relays."""

from chickenfoot.app.together import messages
from tests.app.tab import Tab

SMALL = "top=6&rounds=2&hand_size=5"


class Device(Tab):
    """It keeps what it is asked to post for a `Room` to carry."""

    def __init__(self, entries=None, fragment="", *, release="r1", loaded=(), **start):
        self.release, self.order, self.posts, self.asides = release, None, [], []
        self.loaded = Tab.loaded | {"release": release, **dict(loaded)}
        self.heard, self.told = set(), None
        super().__init__(entries, fragment, **start)

    def send(self, kind, **event):
        super().send(kind, **event)
        for order in filter(None, [self.effects.pop(name, None) for name in ("farewell", "post")]):
            if not self.order or order["id"] != self.order["id"]:
                self.heard = set()
            self.order = order
            self.posts.append(order)
        if aside := self.effects.pop("aside", None):
            self.asides.append(aside)
        return self

    def reloaded(self, **options):
        options = {"release": self.release, "tab": self.view["tab"]} | options
        return Device(self.store, self.fragment, today=self.today, **options)

    def hear(self, *heard, link="sent"):
        """Logs, reactions, or messages as they come."""
        texts = [one if isinstance(one, str) else messages.write(one) for one in heard]
        self.told = link, self.order["number"]
        answer = {"id": self.order["id"], "number": self.order["number"]}
        return self.send("post", link=link, messages=texts, **answer)

    def join(self, name):
        return self.act("name", name).tap("join")

    def rest(self):
        """Let every move that makes itself be made."""
        while self.is_busy:
            self.beat()
        return self

    @property
    def is_busy(self):
        referee = getattr(self.controller.state.screen, "referee", None)
        return bool(referee and referee.is_busy)

    @property
    def member(self):
        return self.controller.state.line

    @property
    def log(self):
        return self.member.log

    @property
    def link(self):
        return self.view["link"]

    @property
    def invitation(self):
        return self.one(id="invitation")[1]["data-invitation"]

    @property
    def banner(self):
        return self.text("banner") if self.all(id="banner") else ""

    @property
    def own_posts(self):
        return [order for order in self.posts if order["isOwn"]]


class Room:
    """One relay that never fails. It keeps each device's latest message."""

    def __init__(self, seats="pp", rules=SMALL, deal="kitchen", **options):
        self.stored, self.offline = {}, []
        link = f"together&seats={seats}&deal={deal}&pace=instant&{rules}".rstrip("&")
        self.devices = [Device(fragment=link, **options)]
        self.host, self.fragment = self.devices[0], self.devices[0].invitation.partition("#")[2]
        self.carry()

    @classmethod
    def started(cls, seats="pp", *arguments, **options):
        room = cls(seats, *arguments, **options)
        for name in ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"][
            : seats.count("p") - 1
        ]:
            room.guest(name)
        room.host.tap("start")
        return room.carry()

    def guest(self, name, **options):
        self.devices.append(device := Device(fragment=f"{self.fragment}&pace=instant", **options))
        device.join(name)
        self.carry()
        return device

    def reload(self, device, **options):
        self.devices[self.devices.index(device)] = again = device.reloaded(**options)
        return again

    def carry(self):
        """Until every device that is online has heard all, and its table is at rest."""
        while any([*map(self._serve, self.devices)]):
            pass
        return self

    def _serve(self, device):
        if not device.order or device in self.offline:
            return False
        order, is_new = device.order, False
        is_due = order["isOwn"] or {*self.stored.values()} <= device.heard
        if is_due and order["message"] and order["message"] not in self.stored.values():
            self.stored[order["key"]], is_new = order["message"], True
        while device.asides:
            aside = device.asides.pop(0)
            for other in self.devices:
                if other is not device and other.link and other not in self.offline:
                    other.hear(aside)
        news = [text for text in self.stored.values() if text not in device.heard]
        if device.link and (news or device.told != ("sent", order["number"])):
            device.heard.update(news)
            device.hear(*news)
            is_new = True
        is_new = is_new or device.is_busy
        device.rest()
        return is_new

    @property
    def mover(self):
        """The device that has something to tap, other than a result."""
        waiting = (one for one in self.devices if one.phase in ("tile", "line", "handover"))
        return next(waiting, None)

    def turn(self):
        """Somebody takes a whole turn, or all go on from a round's result."""
        if mover := self.mover:
            posts = len(mover.posts)
            while len(mover.posts) == posts and mover.link:
                mover.step()
        else:
            reading = [one for one in self.devices if one.phase == "round-over"]
            assert reading, [one.phase for one in self.devices]
            for device in reading:
                device.step()
        return self.carry()

    def turn_of(self, device):
        while self.mover is not device:
            self.turn()
        return device

    def finish(self):
        while any(one.phase not in ("game-over", "menu") for one in self.devices):
            self.turn()
        return self
