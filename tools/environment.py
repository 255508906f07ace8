"""The project's own virtual environment, with pinned packages."""

import subprocess
import sys

from chickenfoot.site.toolchain import ROOT, BuildError, digest, run, source_files

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def install_python_packages(group: str) -> None:
    """Install requirements/GROUP.txt, unless that was done since the pins last changed."""
    folder = ROOT / "requirements"
    pins = digest(*(path.read_bytes() for path in source_files(folder, "*.txt")))
    stamp = VENV / f"{group}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == pins:
        return
    print(f"Installing the Python packages in requirements/{group}.txt...", flush=True)
    if not _has_pip():
        _create()
    run(PYTHON, "-m", "pip", "install", "--requirement", folder / f"{group}.txt")
    stamp.write_text(pins)


def _has_pip() -> bool:
    probe = [str(PYTHON), "-m", "pip", "--version"]
    return PYTHON.exists() and subprocess.run(probe, capture_output=True).returncode == 0


def _create() -> None:
    try:
        run(sys.executable, "-m", "venv", VENV)
    except BuildError as error:
        raise BuildError(
            f"{error}\nPython's venv module is needed. On Debian and Ubuntu it is the package "
            "python3-venv."
        ) from error
