"""Relays and the page's carrier, in ticks, as `web/js/together/carrier-table.js` has them."""

from dataclasses import dataclass, field

TICK_MS = 500
GRACE, BRIDGING, RETRY, FINISHING = 2, 10, 4, 60  # In ticks.


@dataclass
class Weather:
    delay: int = 1  # The most ticks that anything takes. Beyond 1, things overtake each other.
    loss: float = 0
    repeats: float = 0
    staleness: float = 0  # How often a relay says yes, and keeps the older event.


@dataclass(eq=False)
class Visit:
    """One socket, and what its carrier believes that the relay holds."""

    latest: dict[str, str] = field(default_factory=dict)
    is_ready: bool = False
    is_shown: bool = False
    due: int | None = None  # Of the next try at publishing.


class Network:
    def __init__(self, random, seen, relays, weather):
        self.random, self.seen, self.weather, self.now = random, seen, weather, 0
        self.stored = [{} for _ in range(relays)]
        self.listeners = [{} for _ in range(relays)]  # Carriers, by their visits.
        self.on_accepted = lambda message: None
        self.published = set()
        self._under_way = []

    @property
    def is_idle(self):
        return not self._under_way

    def tick(self):
        self.now += 1
        due = [one for one in self._under_way if one[0] <= self.now]
        self._under_way = [one for one in self._under_way if one[0] > self.now]
        for _, arrive in due:
            arrive()

    def later(self, arrive, *, may_be_lost=True):
        if may_be_lost and self.happens("loss"):
            return
        for _ in range(1 + self.happens("repeats")):
            self._under_way.append((self.now + self.random.randint(1, self.weather.delay), arrive))

    def happens(self, fault):
        does = self.random.random() < getattr(self.weather, fault)
        self.seen[fault] += does
        return does

    def publish(self, relay, visit, key, message):
        def arrive():
            self.on_accepted(message)
            self.later(lambda: visit.latest.update({key: message}))
            if not self.happens("staleness"):
                self.stored[relay][key] = message
                self.pass_on(relay, visit, key, message)

        self.published.add((key, message))
        self.later(arrive)

    def pass_on(self, relay, source, key, message):
        for visit, carrier in self.listeners[relay].items():
            if visit is not source:
                self.later(lambda v=visit, c=carrier: c.receive(v, key, message))


class Carrier:
    """Python is given each distinct log once, so one that it drops is gone for good."""

    def __init__(self, network, order):
        self.network, self.order = network, order
        self.visits, self._inbox, self._given = {}, [], set()
        self._is_owed, self._reported = order["isOwn"], None

    @property
    def is_idle(self):
        return not self._inbox and all(visit.is_shown for visit in self.visits.values())

    def post(self, order):
        is_new = order["message"] != self.order["message"]
        self.order = order
        self._is_owed |= order["isOwn"]
        for visit in self.visits.values():
            visit.is_shown &= not is_new
            if is_new or order["isOwn"]:
                visit.due = self.network.now if order["isOwn"] else None

    def aside(self, message):
        for relay, visit in self.visits.items():
            self.network.pass_on(relay, visit, None, message)

    def reach(self, relays):
        for relay in [one for one in self.visits if one not in relays]:
            del self.network.listeners[relay][self.visits.pop(relay)]
        for relay in relays:
            if relay not in self.visits:
                self._connect(relay)

    def receive(self, visit, key, message):
        if visit not in self.visits.values():
            return
        if key:
            visit.latest[key] = message
        if not key or message not in self._given or self.network.happens("repeats"):
            self._given.add(message)
            self._inbox.append(message)

    def deliver(self):
        """Returns whether this device's news is still to go."""
        network, message = self.network, self.order["message"]
        ready = {relay: visit for relay, visit in self.visits.items() if visit.is_ready}
        is_held = any(message in visit.latest.values() for visit in ready.values())
        self._is_owed &= not is_held
        for relay, visit in ready.items():
            if message is None or message in visit.latest.values():
                visit.is_shown, visit.due = True, None
            elif visit.due is None:
                visit.due = network.now + (BRIDGING if is_held else GRACE + network.weather.delay)
            elif visit.due <= network.now:
                visit.due = network.now + RETRY + 2 * network.weather.delay
                network.publish(relay, visit, self.order["key"], message)
        return self._is_owed

    def report(self):
        """The event for Python, if there is one."""
        link = "sent" if any(visit.is_shown for visit in self.visits.values()) else "sending"
        told = {"number": self.order["number"], "link": link if self.visits else "offline"}
        if not self._inbox and told == self._reported:
            return None
        messages, self._inbox, self._reported = self._inbox, [], told
        return {"id": self.order["id"], "messages": messages, **told}

    def _connect(self, relay):
        def arrive():
            stored = [*self.network.stored[relay].items()]
            for key, message in self.network.random.sample(stored, len(stored)):
                self.receive(visit, key, message)
            visit.is_ready = True

        self.visits[relay] = visit = Visit()
        self.network.listeners[relay][visit] = self
        self.network.later(arrive, may_be_lost=False)
