"""Real Nostr relays on loopback, and ways to watch them, for the tests and the benchmarks."""

import contextlib
import json
import socket
import subprocess
import sys

import nostr_sdk
import websocket

from chickenfoot.site.server import HOST
from chickenfoot.site.toolchain import ROOT
from tools.relay import DEFAULT_PER_MINUTE

# For `problems.expect`: Chromium itself logs this, and a page cannot stop it.
CANNOT_CONNECT = rf"WebSocket connection to 'ws://{HOST}:\d+/?' failed"
TIMEOUT = 30


class Relay:
    """Runs inside `with`. `per_minute` limits the events of each connection."""

    def __init__(self, per_minute=DEFAULT_PER_MINUTE):
        self._per_minute, self._running = per_minute, None
        with _free_port() as self._port:
            self.url = f"ws://{HOST}:{self._port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """Empty, and always on the same port."""
        # In a process of its own, since the library's shutdown can leave a busy socket open.
        options = [f"--port={self._port}", f"--per-minute={self._per_minute}"]
        command = [sys.executable, "-m", "tools.relay", *options]
        self._running = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
        assert self._running.stdout.readline().strip() == self.url

    def stop(self):
        """Drops every connection, and forgets every event."""
        if self._running:
            self._running.kill()
            self._running.communicate()
            self._running = None

    def held(self):
        """The events that it stores: the latest of each device at each table."""
        with self._connect() as line:
            line.send(json.dumps(["REQ", "held", {"since": 0}]))
            frames = iter(lambda: json.loads(line.recv()), ["EOSE", "held"])
            return [event for _, _, event in frames]

    def publish(self, *events):
        """Sends events as a stranger would. Gives (accepted, reason) for each."""
        with self._connect() as line:
            for event in events:
                line.send(json.dumps(["EVENT", event]))
            return [tuple(json.loads(line.recv())[2:]) for _ in events]

    def _connect(self):
        line = websocket.create_connection(self.url, TIMEOUT, http_no_proxy=[HOST])
        return contextlib.closing(line)


@contextlib.contextmanager
def down():
    """The address of a relay that refuses to connect."""
    with _free_port() as port:
        yield f"ws://{HOST}:{port}"


def signed(like, *, key=None, **changes):
    """A valid event with the kind, tags, content and time of another, under a stranger's key."""
    fields = like | changes
    event = (
        nostr_sdk.EventBuilder(nostr_sdk.Kind(fields["kind"]), fields["content"])
        .tags([nostr_sdk.Tag.parse(tag) for tag in fields["tags"]])
        .custom_created_at(nostr_sdk.Timestamp.from_secs(fields["created_at"]))
        .finalize(nostr_sdk.Keys.parse(key) if key else nostr_sdk.Keys.generate())
    )
    return json.loads(event.as_json())


class Wire:
    """What a page says to relays from now on, across reloads, be it accepted or not.

    Playwright tells of it only during a call, so wait for something in the page before looking.
    """

    def __init__(self, page):
        self.sockets = []
        self._sent = []
        page.on("websocket", self._watch)

    def _watch(self, line):
        self.sockets.append(line)
        url = line.url.removesuffix("/")
        line.on("framesent", lambda text: self._sent.append((url, json.loads(text))))

    def frames(self, verb, to=None):
        """Those that begin with this verb, sent to any relay or to the one at this address."""
        return [frame for url, frame in self._sent if frame[0] == verb and to in (None, url)]

    def events(self, to=None):
        """The events that carry a log."""
        return [event for _, event in self.frames("EVENT", to) if not _is_ephemeral(event)]

    def asides(self, to=None):
        return [event for _, event in self.frames("EVENT", to) if _is_ephemeral(event)]


def _is_ephemeral(event):
    return 20_000 <= event["kind"] < 30_000


@contextlib.contextmanager
def _free_port():
    with socket.socket() as holder:
        holder.bind((HOST, 0))
        yield holder.getsockname()[1]
