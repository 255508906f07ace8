"""Finds the browsers that the tests drive, and installs them where it may."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from chickenfoot.site.toolchain import CACHE, BuildError, run
from tools.environment import PYTHON

# A whole browser spends about a second on its own toolbar for each test's profile. This has none.
HEADLESS_SHELL = "chromium-headless-shell"
PLAYWRIGHT_INSTALL = (PYTHON, "-m", "playwright", "install", "--only-shell", "chromium")
CHROMIUM_NAMES = (
    HEADLESS_SHELL,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
DEBIAN_PACKAGES = {
    "firefox": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
SCREEN_READER_PACKAGES = {
    **{name: name for name in ("orca", "chromium", "openbox", "xdotool")},
    "/usr/libexec/at-spi-bus-launcher": "at-spi2-core",
    "dbus-daemon": "dbus-x11",
    "Xvfb": "xvfb",
}


def find_chromium() -> str | None:
    """None leaves it to Playwright's own download."""
    if chosen := os.environ.get("CHICKENFOOT_CHROMIUM"):
        if not shutil.which(chosen):
            raise BuildError(f"CHICKENFOOT_CHROMIUM is {chosen}, which is not a program.")
        return shutil.which(chosen)
    if _playwright_has_chromium():
        return None
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


@cache
def _playwright_has_chromium() -> bool:
    folder = re.search(r"Install location: +(.+)", run(*PLAYWRIGHT_INSTALL, "--dry-run"))
    return folder is not None and Path(folder[1], "INSTALLATION_COMPLETE").exists()


def install_chromium() -> None:
    if find_chromium() or _playwright_has_chromium():
        return
    print("No Chrome or Chromium was found. Installing one...", flush=True)
    try:
        libraries = ["--with-deps"] if _may_use_apt() else []
        run(*PLAYWRIGHT_INSTALL, *libraries)
    except BuildError as error:
        if not _may_use_apt():
            raise BuildError(
                f"{error}\nThe tests need Chrome or Chromium. Install one, or set "
                "CHICKENFOOT_CHROMIUM to its path."
            ) from error
        _apt_install(HEADLESS_SHELL)


def find_program(name: str) -> str | None:
    own = CACHE / "programs" / name / "bin" / name
    return shutil.which(name) or shutil.which(f"{name}-esr") or shutil.which(own)


def install_other_browsers() -> None:
    """Firefox and WebKitGTK, with what drives them."""
    _install_missing(DEBIAN_PACKAGES)
    install_from_conda_forge("geckodriver", "0.37.1")


def install_screen_reader() -> None:
    """Orca, with a desktop and a whole Chromium for it to listen to."""
    _install_missing(SCREEN_READER_PACKAGES)


def _install_missing(packages: dict[str, str]) -> None:
    missing = {name: package for name, package in packages.items() if not find_program(name)}
    if missing and not _may_use_apt():
        raise BuildError(
            f"Not found: {', '.join(missing)}. On Debian, install {' '.join(missing.values())}."
        )
    if missing:
        _apt_install(*missing.values())


def install_from_conda_forge(name: str, version: str) -> str:
    """The program's path. One that is already on PATH will do, whatever its version."""
    if path := find_program(name):
        return path
    micromamba = shutil.which("micromamba")
    if micromamba is None:
        raise BuildError(f"{name} was not found. Put it on PATH, or micromamba to install it with.")
    print(f"Installing {name}...", flush=True)
    prefix = CACHE / "programs" / name
    run(micromamba, "create", "-y", "-p", prefix, "-c", "conda-forge", f"{name}={version}")
    return str(Path(prefix, "bin", name))


def _may_use_apt() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get") is not None


def _apt_install(*packages: str) -> None:
    print(f"Installing {', '.join(packages)}...", flush=True)
    # One unreachable source makes this fail, though the rest may hold all that is needed.
    subprocess.run(["apt-get", "update"], capture_output=True)
    unattended = {"DEBIAN_FRONTEND": "noninteractive"}
    run("apt-get", "install", "--yes", "--no-install-recommends", *packages, env=unattended)
