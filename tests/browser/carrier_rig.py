"""A device that runs only the carrier, on a stopped clock, and a relay that can misbehave."""

import base64
import json
import secrets

NOW = 1_800_000_000
SECRET = "5e" * 16


def encoded(message):
    return base64.b64encode(message).decode()


class Device:
    """Each action returns once the relays have answered, except those listed in `silent`."""

    def __init__(self, page, relays, key=None):
        self.page, self.silent = page, []
        self.order = {"id": "first", "number": 0, "secret": SECRET, "relays": relays}
        self.order["key"] = key or secrets.token_hex(32)

    def do(self, script, argument=None):
        both = f"async ([argument, silent]) => {{ {script}; await settle(silent); }}"
        self.page.evaluate(both, [argument, self.silent])

    def post(self, message, *, own=False, **changes):
        self.order |= changes | {"number": self.order["number"] + 1, "isOwn": own}
        self.do("post(argument)", self.order | {"message": message and encoded(message)})

    def aside(self, message):
        self.do("carrier.aside(argument)", encoded(message))

    def close(self):
        self.do("carrier.close()")

    def wait(self, seconds, step=1):
        """Move the clock, in steps too short for an answer that is on its way to seem late."""
        for _ in range(round(seconds / step)):
            self.page.clock.run_for(round(step * 1000))
            self.do("")

    def until(self, condition):
        self.do(f"await until(() => {condition})")

    def hear(self, message):
        self.until(f"messages().includes('{encoded(message)}')")

    def until_link(self, link):
        self.until(f"record.reports.at(-1).link === '{link}'")

    @property
    def reports(self):
        return self.page.evaluate("record.reports")

    @property
    def link(self):
        return self.reports[-1]["link"]

    @property
    def messages(self):
        return [base64.b64decode(text) for text in self.page.evaluate("messages()")]

    @property
    def connections(self):
        """When each was tried, in seconds."""
        return self.page.evaluate("record.sockets.map((socket) => socket.at / 1000)")

    @property
    def is_at_rest(self):
        return self.page.evaluate("!record.timers.size && record.sockets.every((s) => s.isOver)")

    def sent(self, verb, to=None):
        everything = self.page.evaluate("record.sent")
        return [s for s in everything if s["frame"][0] == verb and to in (None, s["to"])]

    def events(self, to=None):
        return [sent["frame"][1] for sent in self.sent("EVENT", to)]


class ScriptedRelay:
    """Stands in for a relay, in one browser context. It stores nothing but what `stored` is given.

    `judge` gives the reason to refuse an event, or "" to accept it.
    """

    def __init__(self, judge=lambda event: ""):
        self.url, self.judge = "ws://127.0.0.1:9/scripted", judge
        self.is_silent, self.stored, self.accepted = False, [], []

    def install(self, context):
        context.route_web_socket(self.url, self._connect)

    def say(self, *frame):
        self.line.send(json.dumps(frame))

    def _connect(self, line):
        self.line = line
        line.on_message(lambda text: self.is_silent or self._answer(*json.loads(text)))

    def _answer(self, verb, subject, *filters):
        if verb == "REQ":
            if "#d" in filters[0]:
                self.subscription = subject
                for event in self.stored:
                    self.say("EVENT", subject, event)
            self.say("EOSE", subject)
        elif verb == "EVENT":
            reason = self.judge(subject)
            if not reason:
                self.accepted.append(subject)
            self.say("OK", subject["id"], not reason, reason)
