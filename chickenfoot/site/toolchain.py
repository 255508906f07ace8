"""The programs that a build runs, and the cache that spares it from running them again."""

import hashlib
import json
import os
import shutil
import subprocess
import uuid
from collections.abc import Callable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).resolve().parent
WEB = ROOT / "web"
PYODIDE = ROOT / "node_modules" / "pyodide"
CACHE = ROOT / ".cache"
# Builds that name only this computer's relays are kept out of dist/, so that none is published.
TRIALS = ROOT / ".trials"
OLDEST_NODE = 18
WINDOWS_LITTER = ("desktop.ini", "thumbs.db")


class BuildError(Exception):
    """A step failed, for a reason that the message gives in full."""


def output_folder() -> Path:
    return Path(os.environ.get("CHICKENFOOT_DIST") or ROOT / "dist").resolve()


def source_files(folder: Path, pattern: str = "*") -> list[Path]:
    """The matches in order, less what file managers and editors leave, such as `._main.py`."""
    return sorted(
        path
        for path in folder.glob(pattern)
        if path.name.lower() not in WINDOWS_LITTER
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> str:
    """What the command printed. It stays quiet unless it fails."""
    done = subprocess.run(
        command,
        cwd=ROOT,
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        name = " ".join(map(str, command))
        raise BuildError(f"`{name}` failed:\n{done.stdout}{done.stderr}".rstrip())
    return done.stdout


def node_tool(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise BuildError(
            f"{name} was not found. Building the page needs Node.js {OLDEST_NODE} or later, "
            "with npm: https://nodejs.org/"
        )
    return path


def check_node() -> None:
    version = run(node_tool("node"), "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Building the page needs Node.js {OLDEST_NODE} or later, not {version}.")


def install_node_packages(*, dev: bool = False) -> None:
    check_node()
    manifest = json.loads((ROOT / "package.json").read_bytes())
    wanted = manifest["dependencies"] | (manifest["devDependencies"] if dev else {})
    if any(installed_version(name) != version for name, version in wanted.items()):
        print("Installing the npm packages...", flush=True)
        run(node_tool("npm"), "ci", "--include=dev" if dev else "--omit=dev")


def installed_version(package: str) -> str | None:
    manifest = ROOT / "node_modules" / package / "package.json"
    return str(json.loads(manifest.read_bytes())["version"]) if manifest.exists() else None


def digest(*parts: bytes | str) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:12]


def cached(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    """The result of `make`, which must depend on nothing that `key` leaves out."""
    path = CACHE / kind / key
    if not path.exists():
        write(path, make())
    return path.read_bytes()


def write(path: Path, content: bytes) -> None:
    """Replace the file in one step, so that a server or another build never reads half of it."""
    if path.exists() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}")
    draft.write_bytes(content)
    draft.replace(path)
