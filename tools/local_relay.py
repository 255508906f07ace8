"""Runs tools/relay.py for build.py, whose own Python lacks the package that it needs."""

import contextlib
import subprocess
from collections.abc import Iterator

from chickenfoot.site.toolchain import ROOT, BuildError
from tools.environment import PYTHON, install_python_packages

DEFAULT_PORT = 7777


@contextlib.contextmanager
def running(port: int) -> Iterator[tuple[str, subprocess.Popen[str]]]:
    """Its address, once it is listening, and its process. Port 0 is any free one."""
    install_python_packages("relay")
    command = [str(PYTHON), "-m", "tools.relay", f"--port={port}"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            if not (address := process.stdout.readline().strip()):
                raise BuildError(
                    "If a relay is running there already, use it with `python3 build.py play "
                    f"--relay ws://127.0.0.1:{port}`. Or start another with `relay --port N`."
                )
            yield address, process
        finally:
            process.terminate()
