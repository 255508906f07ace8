"""Compiles modules into an archive. pack.mjs runs this inside Pyodide, at build time."""

import ast
import importlib.machinery
import importlib.util
import io
import marshal
import sys
import sysconfig
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

# Imported from C, where no import statement shows it: the codecs that a backup may be in, and
# what reports an exception or a warning.
IMPORTED_FROM_C = (
    *(f"encodings.utf_{name}" for name in ("8_sig", "16", "16_le", "16_be")),
    *(f"encodings.utf_{name}" for name in ("32", "32_le", "32_be")),
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "traceback",
    "warnings",
)
# A library module's own command line and self-test, which nothing in the page can reach.
UNREACHABLE_FUNCTIONS = ("main", "_main", "test", "_test")


class Library:
    """The source of Pyodide's standard library."""

    def __init__(self) -> None:
        self.archive = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
        self.paths = {
            path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
            for path in self.archive.namelist()
            if path.endswith(".py")
        }

    def reachable(self, names: Iterable[str]) -> set[str]:
        """These modules and all that they could import, in any branch of any function."""
        found: set[str] = set()
        pending = list(names)
        while pending:
            name = pending.pop()
            if "." in name:
                pending.append(name.rpartition(".")[0])
            if name in self.paths and name not in found:
                found.add(name)
                path = self.paths[name]
                package = path.rpartition("/")[0].replace("/", ".")
                pending += _imports(ast.parse(self.archive.read(path)), package)
        return found


def _imports(node: ast.AST, package: str) -> Iterator[str]:
    match node:
        case ast.Import():
            yield from (alias.name for alias in node.names)
        case ast.ImportFrom():
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        case ast.FunctionDef() if node.name in UNREACHABLE_FUNCTIONS:
            pass
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                if not isinstance(child, ast.expr):
                    yield from _imports(child, package)


def pack_library(boot_modules: list[str], imports: list[str]) -> bytes:
    library = Library()
    names = library.reachable([*imports, *IMPORTED_FROM_C]) | set(boot_modules)
    frozen = importlib.machinery.FrozenImporter.find_spec
    paths = [library.paths[name] for name in names if name in library.paths and not frozen(name)]
    # Docstrings go, but for those that Pyodide's C code reads as it starts.
    return _archive(
        {
            path: _bytecode(path, library.archive.read(path), 0 if "_pyodide" in path else 2)
            for path in paths
        }
    )


def pack_game(modules: list[str]) -> bytes:
    """These modules, as micropip installed them."""
    installed = Path(sysconfig.get_path("purelib"))
    compiled = {}
    for module in modules:
        stem = module.replace(".", "/")
        path = f"{stem}/__init__.py" if (installed / stem).is_dir() else f"{stem}.py"
        compiled[path] = _bytecode(path, (installed / path).read_bytes(), 0)
    return _archive(compiled)


def _bytecode(path: str, source: bytes, optimize: int) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    # The header's flags, time and size stay zero: there is no source to compare them with.
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _archive(compiled: dict[str, bytes]) -> bytes:
    """Uncompressed: the browser inflates a download far faster than Python inflates a module."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(compiled):
            archive.writestr(zipfile.ZipInfo(f"{path}c"), compiled[path])
    return buffer.getvalue()
