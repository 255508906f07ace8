"""Bots that misbehave, with the arena run as a real command."""

import contextlib
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import Executor

import pytest

from chickenfoot.lab.workers import workers
from chickenfoot.site.toolchain import ROOT

PATIENCE = 60
PLACES = ("importing", "making", "choosing")
BOT = """
import atexit, contextlib, ctypes, os, threading

def hang():
    while True:
        with contextlib.suppress(BaseException):
            os.write(2, b"hanging\\n")
            threading.Event().wait()

{importing}

class Bot:
    def __init__(self, seed):
        {making}

    def choose(self, observation):
        {choosing}
        return observation.legal_moves[0]
"""


@pytest.fixture
def arena(tmp_path):
    """Starts the command with a bot that runs the given statements.

    Its workers share its pipes, so `communicate` returns only once they are gone as well.
    """
    started = []

    def start(jobs, **statements):
        (tmp_path / "mine.py").write_text(BOT.format(**dict.fromkeys(PLACES, "pass") | statements))
        arguments = f"mine:Bot easy --games 4 --preset children --json --jobs {jobs}".split()
        command = subprocess.Popen(
            [sys.executable, "-m", "chickenfoot", "arena", *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            text=True,
            start_new_session=True,
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
        )
        started.append(command)
        return command

    # A shell starts a background job with Ctrl+C ignored, and the command would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield start
    signal.signal(signal.SIGINT, before)
    for command in started:
        with command, contextlib.suppress(ProcessLookupError):
            os.killpg(command.pid, signal.SIGKILL)


@pytest.mark.parametrize(("place", "jobs"), [("importing", 2), ("making", 1), ("choosing", 2)])
def test_a_bot_that_ends_its_process_fails_the_run(arena, place, jobs):
    command = arena(jobs, **{place: "os._exit(0)"})
    results, messages = command.communicate(timeout=PATIENCE)
    assert (command.returncode, results) == (1, "")
    assert messages.startswith("chickenfoot arena: a worker process ended early")


def test_a_crash_shows_where_the_bot_was(arena):
    command = arena(1, choosing="ctypes.string_at(0)")
    _, messages = command.communicate(timeout=PATIENCE)
    assert command.returncode == 1
    assert 'mine.py", line 17 in choose' in messages


@pytest.mark.parametrize("jobs", [1, 2])
def test_what_a_bot_prints_stays_out_of_the_results(arena, jobs):
    command = arena(
        jobs,
        importing="print('imported'); atexit.register(print, 'finished')",
        making="os.write(1, b'made')",
        choosing="print('chose')",
    )
    results, messages = command.communicate(timeout=PATIENCE)
    assert json.loads(results)["games"] == 4
    for word in ("imported", "made", "chose", "finished"):
        assert word in messages


def test_a_bot_can_be_debugged(arena):
    command = arena(1, importing="import pdb; pdb.set_trace()")
    _, messages = command.communicate("p 'answer' * 2\ncontinue\n", timeout=PATIENCE)
    assert command.returncode == 0
    assert "answeranswer" in messages


# A terminal signals the whole group, and other programs may signal the command alone.
@pytest.mark.parametrize(
    ("place", "jobs", "send"),
    [("importing", 2, os.kill), ("making", 1, os.killpg), ("choosing", 2, os.kill)],
)
def test_ctrl_c_ends_a_bot_that_hangs(arena, place, jobs, send):
    command = arena(jobs, **{place: "hang()"})
    for _ in range(1 if place == "importing" else jobs):
        assert command.stderr.readline() == "hanging\n"
    send(command.pid, signal.SIGINT)
    assert command.communicate(timeout=PATIENCE) == ("", "")
    assert command.returncode == 130


def test_workers_do_not_outlive_a_command_that_is_killed(arena):
    command = arena(2, choosing="hang()")
    assert command.stderr.readline() == "hanging\n"
    command.kill()
    results, _ = command.communicate(timeout=PATIENCE)
    assert results == ""


def test_a_failure_ends_the_run_though_another_game_hangs(arena):
    # The first game fails only once a later one has started, and so can no longer be cancelled.
    command = arena(2, making="hang() if seed else input() / 0")
    assert command.stderr.readline() == "hanging\n"
    _, messages = command.communicate("now\n", timeout=PATIENCE)
    assert command.returncode == 1
    assert "mine:Bot failed in round 1 of deal arena-0-0" in messages


@pytest.mark.parametrize(("platform", "most"), [("win32", 61), ("linux", 128)])
def test_a_large_machine_gets_as_many_workers_as_its_system_allows(platform, most, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "chickenfoot.lab.workers.ProcessPoolExecutor",
        lambda count, *_: asked.append(count) or Executor(),
    )
    monkeypatch.setattr(sys, "platform", platform)
    with workers(128):
        assert asked == [most]
