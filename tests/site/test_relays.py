"""A build's list of relays, and the relay on this computer."""

import contextlib
import json
import os
import re
import signal
import socket
import subprocess
import sys

import pytest
import websocket

from chickenfoot.site import relays
from chickenfoot.site.server import HOST
from chickenfoot.site.toolchain import ROOT, TRIALS, BuildError
from tests.building import RELAYS, built_in

BUILD_PY = [sys.executable, ROOT / "build.py"]
LIST = (
    "# Zoë’s\n\nwss://relay.example.org/  # ours\n  WS://LocalHost:7777\nwss://relay.example.org\n"
)
LISTED = ("wss://relay.example.org", "ws://localhost:7777")


@pytest.fixture
def own_output(tmp_path):
    return os.environ | {"CHICKENFOOT_DIST": str(tmp_path / "dist")}


@contextlib.contextmanager
def running(*arguments, until, env=None):
    """What build.py has printed, up to that text. It is stopped as by Ctrl+C."""
    command = [*BUILD_PY, *arguments]
    # A shell's background job ignores that, and would pass this on.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            printed = ""
            while until not in printed:
                printed += next(process.stdout)
            yield printed
        finally:
            process.send_signal(signal.SIGINT)


def ask_for_events(address):
    with contextlib.closing(websocket.create_connection(address, 30, http_no_proxy=[HOST])) as line:
        line.send(json.dumps(["REQ", "all", {"since": 0}]))
        return json.loads(line.recv())


def test_the_default_list_is_public_and_the_tests_own_is_not(dist):
    assert len(relays.default_relays()) >= 3
    assert all(address.startswith("wss://") for address in relays.default_relays())
    assert built_in(dist / "site")["relays"] == [*RELAYS]
    assert all(address.startswith(f"ws://{HOST}:") for address in RELAYS)
    assert dist.is_relative_to(TRIALS)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_list_is_read_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "relays.txt"
    path.write_text(LIST, encoding=encoding, newline=newline)
    assert relays.listed_in(path) == LISTED


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Relays\nwss://a.example", "line 1: 'Relays' is not an address in full"),
        ("\n\nhttps://a.example", "line 3: 'https://a.example' is not an address like"),
        ("ws://192.168.1.2:7777", "line 1: 'ws://192.168.1.2:7777' is not an address like"),
        ("wss://a.example, wss://b.example", "line 1: put one address on each line"),
        ("# None yet.", "it names 0 relays"),
        ("".join(f"wss://{n}.example\n" for n in range(9)), "it names 9 relays"),
        (None, "cannot be read: No such file"),
    ],
)
def test_a_bad_list_is_refused_with_the_cause(tmp_path, content, message):
    path = tmp_path / "relays.txt"
    if content:
        path.write_text(content)
    with pytest.raises(BuildError, match=rf"relays\.txt.*{message}"):
        relays.listed_in(path)


def test_a_build_takes_a_list_or_addresses_and_keeps_its_release(dist, tmp_path, own_output):
    (tmp_path / "ours.txt").write_text(LIST, encoding="utf-8")
    for options, wanted in (
        (["--relays", "ours.txt"], LISTED),
        (["build", f"--relay={LISTED[1]}", f"--relay={LISTED[0]}"], LISTED[::-1]),
    ):
        printed = subprocess.check_output([*BUILD_PY, *options], cwd=tmp_path, env=own_output)
        assert b"do not publish" in printed
        assert built_in(tmp_path / "dist" / "site") == built_in(dist / "site") | {
            "relays": [*wanted]
        }


def test_a_bad_address_stops_the_build(tmp_path, own_output):
    command = [*BUILD_PY, "play", "--relay", "http://a.example"]
    done = subprocess.run(command, env=own_output, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("--relay: 'http://a.example' is not an address")
    assert not (tmp_path / "dist").exists()


def test_the_relay_answers_until_it_is_stopped():
    with running("relay", "--port=0", until="To use it") as printed:
        address, port = re.search(r"(ws://127\.0\.0\.1:(\d+))", printed).groups()
        assert ask_for_events(address) == ["EOSE", "all"]
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((HOST, int(port)))


def test_a_busy_port_stops_the_relay_with_a_way_out():
    with socket.create_server((HOST, 0)) as taken:
        port = taken.getsockname()[1]
        done = subprocess.run(
            [*BUILD_PY, "relay", f"--port={port}"], capture_output=True, text=True
        )
    assert done.returncode == 1
    assert f"cannot start on port {port}" in done.stderr
    assert "relay --port N" in done.stderr


def test_playing_with_a_local_relay_leaves_nothing_to_publish(tmp_path, own_output):
    options = ("play", "--local-relay", "--port=0", "--no-browser")
    with running(*options, until="Chicken Foot is at", env=own_output):
        (address,) = built_in(TRIALS / "local-relay" / "site")["relays"]
        assert ask_for_events(address) == ["EOSE", "all"]
    assert not (tmp_path / "dist").exists()
