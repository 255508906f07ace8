"""Compiles modules into an archive. pack.mjs runs this inside Pyodide, at build time."""

import ast
import importlib.machinery
import importlib.util
import io
import marshal
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from pathlib import Path

# Needed though the game names none of them: the codecs that a backup may be in, what reads a
# catalog, what reports an exception or a warning, and what describes a forward reference.
UNNAMED = (
    *(f"encodings.utf_{name}" for name in ("8_sig", "16", "16_le", "16_be")),
    *(f"encodings.utf_{name}" for name in ("32", "32_le", "32_be")),
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "struct",
    "traceback",
    "warnings",
    "_ast_unparse",
)
# Nothing in the page can reach a library module's command line or self-test, or start a process.
UNREACHABLE_FUNCTIONS = ("main", "_main", "_parse_args", "_test", "popen")
# The game calls only `import_module`, and reads catalogs that it is handed. Other functions of
# these would bring in mail, archives and locales.
TOP_LEVEL_ONLY = {"importlib", "gettext"}
# They stand in for C modules that Pyodide has.
FALLBACKS = {"_pydatetime", "hashlib"}


class Library:
    """The source of Pyodide's standard library."""

    def __init__(self) -> None:
        self.archive = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
        self.paths = {
            path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
            for path in self.archive.namelist()
            if path.endswith(".py")
        }

    def reachable(self, names: list[str]) -> set[str]:
        """These modules, what their functions import when called, and what all of those need."""
        named = {parent for name in names for parent in _with_parents(name)}
        found: set[str] = set()
        pending = list(named)
        while pending:
            name = pending.pop()
            if name in self.paths and name not in found | FALLBACKS:
                found.add(name)
                path = self.paths[name]
                package = path.rpartition("/")[0].replace("/", ".")
                tree = ast.parse(self.archive.read(path))
                in_functions = name.partition(".")[0] in named - TOP_LEVEL_ONLY
                for imported in _imports(tree, package, in_functions):
                    pending += _with_parents(imported)
        return found


def _with_parents(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: length + 1]) for length in range(len(parts))]


def _imports(node: ast.AST, package: str, in_functions: bool) -> Iterator[str]:
    match node:
        case ast.Import():
            yield from (alias.name for alias in node.names)
        case ast.ImportFrom():
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        case ast.FunctionDef() if not in_functions or node.name.startswith(UNREACHABLE_FUNCTIONS):
            pass
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                if not isinstance(child, ast.expr):
                    yield from _imports(child, package, in_functions)


def pack_library(imports: list[str], boot_modules: list[str]) -> bytes:
    library = Library()
    names = library.reachable([*imports, *UNNAMED]) | set(boot_modules)
    paths = [library.paths[name] for name in names if name in library.paths and not _frozen(name)]
    sources = {path: library.archive.read(path) for path in paths}
    # Docstrings go, but for those that Pyodide's C code reads as it starts.
    return _archive(
        {path: _bytecode(path, sources[path], 0 if "_pyodide" in path else 2) for path in sources}
    )


def _frozen(name: str) -> bool:
    """Whether the module is built into Python, which never looks for it in the archive."""
    name = name.replace("importlib._bootstrap", "_frozen_importlib")
    return importlib.machinery.FrozenImporter.find_spec(name) is not None


def pack_game(modules: list[str]) -> bytes:
    """These modules, as micropip installed them, less docstrings, asserts and signatures' types."""
    installed = Path(sysconfig.get_path("purelib"))
    compiled = {}
    for module in modules:
        stem = module.replace(".", "/")
        path = f"{stem}/__init__.py" if (installed / stem).is_dir() else f"{stem}.py"
        compiled[path] = _bytecode(path, _untyped(ast.parse((installed / path).read_bytes())), 2)
    return _archive(compiled)


def _untyped(tree: ast.Module) -> ast.Module:
    """Each annotated function would be compiled with a second one, which returns its types.

    A class's annotations stay, since they declare the fields of a dataclass or a named tuple. A
    dataclass gets its name as its docstring, or it would work one out from those as it is loaded.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
    return tree


def _bytecode(path: str, source: bytes | ast.Module, optimize: int) -> bytes:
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
