"""The Python that the page really runs: 32-bit, compiled, on a cut library."""

import base64
import gzip
import inspect
import io
import json
import lzma
import subprocess
from pathlib import Path, PureWindowsPath
from zipfile import ZipFile

import pytest

from chickenfoot.site import python
from chickenfoot.site.python import library_imports, shipped_modules
from chickenfoot.site.toolchain import ROOT, BuildError, node_tool
from tests import conformance
from tests.building import built_in
from tests.games.test_conformance import RECORDS

STOCK_NAMES = {
    "pyodide.mjs": ["loader"],
    "pyodide.asm.mjs": ["glue"],
    "pyodide.asm.wasm": ["python", "rest"],
    "python_stdlib.zip": ["library"],
    "game.zip": ["game"],
}


@pytest.fixture
def in_bundle(dist, tmp_path):
    """Calls a function inside the bundle. It must do its own imports, and return JSON."""
    for name, assets in STOCK_NAMES.items():
        paths = [next((dist / "site" / "assets").glob(f"{asset}-*")) for asset in assets]
        unpack = lzma.decompress if paths[0].suffix == ".xz" else bytes
        (tmp_path / name).write_bytes(b"".join(unpack(path.read_bytes()) for path in paths))
    together = built_in(dist / "site")["bytecode"]
    (tmp_path / "together.zip").write_bytes(gzip.decompress(base64.b64decode(together)))

    def call(function, *arguments):
        program = (
            f"{inspect.getsource(function)}\nimport json\n"
            f"json.dumps({function.__name__}(*json.loads({json.dumps(arguments)!r})))"
        )
        runner = Path(__file__).with_name("in_bundle.mjs")
        command = [node_tool("node"), runner, tmp_path.as_posix()]
        done = subprocess.run(command, input=program, capture_output=True, text=True, cwd=ROOT)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return call


def replay_all(conformance_source, records):
    conformance = {}
    exec(conformance_source, conformance)
    return {
        game: [conformance["replay"](one.get("game", game), one).scores() for one in records[game]]
        for game in records
    }


def test_all_recorded_rounds_replay(in_bundle):
    scores = in_bundle(replay_all, inspect.getsource(conformance), RECORDS)
    assert scores == {game: [record["scores"] for record in RECORDS[game]] for game in RECORDS}


def import_all(modules, library_names):
    import importlib
    import sys

    import sitecustomize

    sitecustomize.add_archive("/together.zip")
    for name in library_names:
        module, _, member = name.rpartition(".")
        exec(f"from {module} import {member}" if module else f"import {member}")
    return sys.maxsize, [importlib.import_module(name).__file__ for name in modules]


def test_every_shipped_module_and_all_that_it_names_can_be_imported(in_bundle):
    modules = shipped_modules()
    largest, files = in_bundle(import_all, list(modules), library_imports(modules))
    assert largest == 2**31 - 1
    for name, file in zip(modules, files, strict=True):
        archive = "together" if name.startswith("chickenfoot.app.together") else "game"
        assert file.startswith(f"/{archive}.zip/")
        assert file.endswith(".pyc")


def describe_loading():
    import sys

    import chickenfoot.engine

    loaders = [type(module.__loader__).__name__ for module in (chickenfoot, sys.modules["re"])]
    try:
        import chickenfoot.engine.missing
    except ModuleNotFoundError as error:
        return loaders, error.name, sys.modules["_colorize"].__spec__ is None


def test_the_start_skips_zipimport_and_colors(in_bundle):
    """Python would start all the same, only slower, if sitecustomize failed or were left out."""
    assert in_bundle(describe_loading) == [["Archive"] * 2, "chickenfoot.engine.missing", True]


def play_openings():
    from chickenfoot import Game, create_bot, games
    from chickenfoot.bots.levels import LEVELS

    seen = []
    for code, players in (("Any Code", 2), ("straße ✓", 4)):
        for name, level in ((name, level) for name in games.TITLES for level in LEVELS):
            game = Game.new(players, code, rules=games.standard(name))
            seen.append([" ".join(map(str, tiles)) for tiles in game.shuffles])
            table, bot = game.round, create_bot(level, seed=2**40 + 1)
            while not table.is_over and len(table.history) < 24:
                table.play(bot.choose(table.observe(table.turn)))
            seen.append([str(step.move) for step in table.history])
    return seen


def test_deals_and_bot_moves_equal_those_of_cpython(in_bundle):
    assert in_bundle(play_openings) == play_openings()


def take_rare_paths():
    import collections
    import copy
    import dataclasses
    import json
    import re
    import traceback
    import warnings
    from urllib.parse import quote, unquote

    from chickenfoot import Rules

    codecs = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
    results = [json.loads('"é🐔"'.encode(codec)) for codec in codecs]
    results.append([quote("[é🐔]"), unquote("%5B%C3%A9%FF")])
    results.append(collections.Counter("abb").most_common(1)[0][0])
    results.append(dataclasses.asdict(copy.deepcopy(Rules()))["top"])
    with warnings.catch_warnings(record=True, action="always") as caught:
        warnings.warn("careful", stacklevel=1)
    results.append(str(caught[0].message))
    for mistake in (lambda: json.lods, lambda: json.loads("{"), lambda: re.compile("(")):
        try:
            mistake()
        except Exception:
            results.append(traceback.format_exc().splitlines()[-1].split(": ")[1][:20])
    return results


def test_the_library_covers_codecs_lazy_imports_and_error_reports(in_bundle):
    assert in_bundle(take_rare_paths) == take_rare_paths()


def test_imports_inside_functions_are_found(tmp_path):
    source = tmp_path / "lazy.py"
    source.write_text("import os.path\ndef late():\n    from fractions import Fraction\n")
    assert library_imports({"lazy": source}) == ["fractions.Fraction", "os.path"]


@pytest.mark.parametrize("name", ["numpy", "asyncio", "ipaddress", "chickenfoot.lab.arena"])
def test_an_import_that_the_page_lacks_stops_the_build(tmp_path, name):
    source = tmp_path / "greedy.py"
    source.write_text(f"def late():\n    import {name}\n")
    with pytest.raises(BuildError, match=f"greedy imports {name}, which is not shipped"):
        library_imports({"greedy": source})


def test_a_standard_module_that_only_a_shared_table_needs_is_fetched_with_it(dist, monkeypatch):
    def with_fractions(modules):
        return library_imports(modules) + ["fractions"] * ("chickenfoot.app.together" in modules)

    usual = python.archives()
    monkeypatch.setattr(python, "library_imports", with_fractions)
    library, game, together = python.archives()
    assert (library, game) == (usual.library, usual.game)
    assert {"fractions.pyc", "numbers.pyc"} <= set(ZipFile(io.BytesIO(together)).namelist())


def test_windows_paths_reach_pyodide_with_forward_slashes(monkeypatch):
    given = []

    def node(*command):
        given.extend(map(str, command))
        Path(next(part for part in given if part.endswith("archive.zip"))).touch()

    monkeypatch.setattr(python, "run", node)
    monkeypatch.setattr(python, "PYODIDE", PureWindowsPath(r"C:\game (1)\pyodide"))
    python._in_pyodide("game", [], PureWindowsPath(r"C:\Temp\micropip-1-py3-none-any.whl"))
    assert {"C:/game (1)/pyodide", "C:/Temp/micropip-1-py3-none-any.whl"} <= set(given)
