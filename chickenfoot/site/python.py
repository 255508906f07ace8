"""The bytecode that the page runs: the game, its library, and what only a shared table needs."""

import ast
import io
import json
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from chickenfoot.site.toolchain import (
    HERE,
    PYODIDE,
    ROOT,
    BuildError,
    cached,
    digest,
    installed_version,
    node_tool,
    run,
    source_files,
)

MICROPIP = "0.11.1"
SHIPPED_PACKAGES = ("engine", "bots", "coach", "games", "app")
TOGETHER = "chickenfoot/app/together/"

# Pyodide loads its event loop and its package installer as it starts, and the game uses neither.
# Each is replaced by the few names that the start-up touches. See docs/figures.md for the gain.
LEFT_OUT = {
    "asyncio/__init__.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": (
        "SITE_PACKAGES = DSO_DIR = object()\ndef init_loaded_packages(): pass"
    ),
    # urllib.parse loads it, to split a URL whose host is in brackets. The game splits none.
    "ipaddress.py": "def ip_address(host): raise ValueError('the page leaves out ipaddress')",
}


class Archives(NamedTuple):
    library: bytes
    game: bytes
    together: bytes  # That folder, and any standard module that nothing else needs.


def archives() -> Archives:
    modules = shipped_modules()
    at_start = {name: path for name, path in modules.items() if ROOT / TOGETHER not in path.parents}
    with ThreadPoolExecutor() as pool:
        libraries = pool.map(_library_archive, map(library_imports, (at_start, modules)))
        game = _game_archive(modules)
        library, whole_library = libraries
    started = _selection(lambda path: not path.startswith(TOGETHER), game)
    had = {path for one in (library, started) for path in ZipFile(io.BytesIO(one)).namelist()}
    return Archives(library, started, _selection(lambda path: path not in had, game, whole_library))


def _selection(is_wanted: Callable[[str], bool], *sources: bytes) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as selection:
        for source in (ZipFile(io.BytesIO(one)) for one in sources):
            for entry in source.infolist():
                if is_wanted(entry.filename):
                    selection.writestr(entry, source.read(entry))
    return buffer.getvalue()


def shipped_modules() -> dict[str, Path]:
    package = ROOT / "chickenfoot"
    paths = [package / "__init__.py", package / "language.py", package / "phrases.py"]
    for name in SHIPPED_PACKAGES:
        paths += source_files(package / name, "**/*.py")
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in paths
    }


def library_imports(modules: dict[str, Path]) -> list[str]:
    """Everything that these modules import from outside, at the top or inside a function."""
    names: set[str] = set()
    for module, path in modules.items():
        for name in _imports(path):
            top, _, rest = name.partition(".")
            is_left_out = f"{top}/__init__.py" in LEFT_OUT or f"{top}.py" in LEFT_OUT
            if top in sys.stdlib_module_names and not is_left_out:
                names.add(name)
            elif top != "chickenfoot" or rest.partition(".")[0] in ("site", "lab", "cli"):
                raise BuildError(f"{module} imports {name}, which is not shipped to the page.")
    return sorted(names)


def _imports(path: Path) -> list[str]:
    names = []
    for node in ast.walk(ast.parse(path.read_bytes(), path)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return names


def _library_archive(imports: list[str]) -> bytes:
    def pack() -> bytes:
        with TemporaryDirectory() as folder:
            source = Path(folder) / "source.zip"
            _write_library_source(source)
            return _in_pyodide("library", imports, source)

    return cached("library", digest(*_recipe(), json.dumps(LEFT_OUT), *imports), pack)


def _write_library_source(target: Path) -> None:
    with ZipFile(PYODIDE / "python_stdlib.zip") as stock, ZipFile(target, "w") as ours:
        for path in stock.namelist():
            ours.writestr(path, LEFT_OUT[path] if path in LEFT_OUT else stock.read(path))
        ours.write(HERE / "sitecustomize.py", "sitecustomize.py")


def _game_archive(modules: dict[str, Path]) -> bytes:
    with TemporaryDirectory() as folder:
        # Without the hook, which would build the site in order to put it in the wheel.
        run(sys.executable, "-m", "hatchling", "build", "-twheel", "--no-hooks", "-d", folder)
        (wheel,) = Path(folder).glob("*.whl")
        # From the wheel, as the files on disk may have been edited since it was made.
        with ZipFile(wheel) as packed:
            sources = [packed.read(path.relative_to(ROOT).as_posix()) for path in modules.values()]

        def install() -> bytes:
            micropip = Path(folder) / f"micropip-{MICROPIP}-py3-none-any.whl"
            micropip.write_bytes(cached("micropip", MICROPIP, _download_micropip))
            return _in_pyodide("game", list(modules), micropip, wheel)

        return cached("game", digest(*_recipe(), *modules, *sources), install)


def _recipe() -> list[bytes | str]:
    scripts = [(HERE / name).read_bytes() for name in ("pack.mjs", "pack.py", "sitecustomize.py")]
    return [*scripts, MICROPIP, str(installed_version("pyodide"))]


def _download_micropip() -> bytes:
    with TemporaryDirectory() as folder:
        for_pyodide = ["--python-version=3.14", "--only-binary=:all:", "--no-deps"]
        requirement = f"micropip=={MICROPIP}"
        run(sys.executable, "-m", "pip", "download", *for_pyodide, "-d", folder, requirement)
        (wheel,) = Path(folder).glob("*.whl")
        return wheel.read_bytes()


def _in_pyodide(job: str, names: list[str], *inputs: Path) -> bytes:
    with TemporaryDirectory() as folder:
        archive = Path(folder) / "archive.zip"
        # Pyodide treats paths as URLs: it takes a wheel's name from after the last forward slash.
        paths = [path.as_posix() for path in (PYODIDE, archive, *inputs)]
        run(node_tool("node"), HERE / "pack.mjs", job, json.dumps(names), *paths)
        return archive.read_bytes()
