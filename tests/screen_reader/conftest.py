"""Real Orca, listening to a whole Chromium on a screen and a bus of their own."""

import json
import os
import re
import subprocess
from contextlib import ExitStack, contextmanager
from queue import Empty, Queue
from shutil import which
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import harness

PATIENCE = 30
BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"


class Orca:
    """It logs to a terminal, since it would hold lines back from a file."""

    def __init__(self, log, environment):
        self.heard, self._speech, self._environment = [], Queue(), environment
        Thread(target=self._listen, args=(log,), daemon=True).start()

    def _listen(self, log):
        try:
            for line in log:
                if found := re.search(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{", line):
                    self._speech.put(" ".join(found[1].split()))
        except OSError:  # Orca has gone.
            pass

    def until(self, pattern):
        """All that it says, up to the first thing that matches."""
        start = len(self.heard)
        while len(self.heard) == start or not re.search(pattern, self.heard[-1]):
            try:
                self.heard.append(self._speech.get(timeout=PATIENCE))
            except Empty:
                pytest.fail(f"Orca never said {pattern!r}. It ended with {self.heard[-8:]}")
        return self.heard[start:]

    def press(self, key):
        """Through the X server, so that Orca has the key first, as it does a person's.

        Nothing here takes the time to speak, so Shift comes first, or the keys would be a run.
        """
        subprocess.run(["xdotool", "key", "Shift_L", key], env=self._environment, check=True)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.kill() if command[0] == "orca" else process.terminate()


@pytest.fixture
def desktop(tmp_path):
    with ExitStack() as stack:
        screen = ("Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp")
        number = stack.enter_context(running(*screen, stdout=subprocess.PIPE)).stdout.readline()
        home = {name: str(tmp_path) for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME")}
        environment = os.environ | home | {"DISPLAY": f":{int(number)}", "LANG": "C.UTF-8"}
        # With no sound card, Orca would wait for its speech server for ever.
        environment |= {"ACCESSIBILITY_ENABLED": "1", "SPEECHD_CMD": "/bin/false"}
        bus = ("dbus-daemon", "--session", "--print-address")
        address = stack.enter_context(running(*bus, stdout=subprocess.PIPE, env=environment))
        environment["DBUS_SESSION_BUS_ADDRESS"] = address.stdout.readline().decode().strip()
        stack.enter_context(running(BUS_LAUNCHER, "--launch-immediately", env=environment))
        stack.enter_context(running("openbox", env=environment))
        yield environment


@pytest.fixture
def orca(desktop, tmp_path):
    reading, writing = os.openpty()
    # With no voice, its reading of a page that has just loaded would never come to an end.
    settings = {"general": {"sayAllOnLoad": False}, "pronunciations": {}, "keybindings": {}}
    settings["profiles"] = {"default": {"profile": ["Default", "default"], "sayAllOnLoad": False}}
    (tmp_path / "orca").mkdir()
    (tmp_path / "orca" / "user-settings.conf").write_text(json.dumps(settings))
    with running("orca", "--debug-file", os.ttyname(writing), env=desktop):
        listener = Orca(os.fdopen(reading, errors="replace"), desktop)
        listener.until("Screen reader on")
        yield listener
    os.close(writing)


@pytest.fixture
def host(dist):
    with harness.serve(dist / "site") as host:
        yield host


@pytest.fixture
def page(desktop, orca):
    options = ["--force-renderer-accessibility", *harness.LOOPBACK_ONLY]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=which("chromium"), headless=False, args=options, env=desktop
        )
        yield browser.new_context(no_viewport=True, service_workers="block").new_page()
        browser.close()
