"""Runs bots in other processes, where nothing that they do can end or block the command."""

import faulthandler
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import cast

_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there.


@contextmanager
def workers(count: int) -> Iterator[Executor]:
    """A pool whose processes are gone when the block ends, even if they are stuck."""
    if sys.platform == "win32":
        count = min(count, _MOST_ON_WINDOWS)
    # Unlike a forked process, a spawned one flushes a bot's files and runs its exit handlers.
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _prepare)
    try:
        yield pool
        pool.shutdown()
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown()
        raise


def _prepare() -> None:
    # Standard output is for the results. The descriptor covers what C code and programs print.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    # multiprocessing has closed it, which would end a bot's breakpoint() at once.
    sys.stdin = os.fdopen(0, closefd=False)
    # A bot could catch KeyboardInterrupt, and on Windows the command sleeps until a worker ends.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    faulthandler.enable()
    Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    """A command that is killed has no chance to stop its workers."""
    cast(BaseProcess, multiprocessing.parent_process()).join()
    os._exit(1)
