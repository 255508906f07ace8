"""Goes into the page's library, where Python runs it as it starts. It saves wasted time.

zipimport searches for a module folder by folder, then opens its archive and reads it twice. And
traceback imports _colorize, the slowest module of all, which is unused until there is an error.
"""

import gc
import marshal
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from zipimport import zipimporter

ZIP_HEADER, BYTECODE_HEADER = 30, 16  # In bytes. A file's name lies between them.


class Archive:
    """Finds and loads the bytecode in one of pack.py's archives, which are not compressed."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._file = os.open(path, os.O_RDONLY)
        self._entries = zipimporter(path)._get_files()  # type: ignore[attr-defined]

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self._entries
        entry = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if entry not in self._entries:
            return None
        spec = ModuleSpec(name, self, loader_state=entry)  # type: ignore[arg-type]
        spec.origin, spec.has_location = f"{self._path}/{entry}", True
        spec.submodule_search_locations = [f"{self._path}/{stem}"] if is_package else None
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary one will do."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        entry = module.__spec__.loader_state
        size, offset = self._entries[entry][3:5]
        content = os.pread(self._file, size, offset + ZIP_HEADER + len(entry))
        exec(marshal.loads(content[BYTECODE_HEADER:]), vars(module))


def add_archive(path: str) -> None:
    sys.meta_path.insert(0, Archive(path))


def from_the_real_colorize(name: str) -> object:
    if sys.modules.get("_colorize") is stand_in:
        del sys.modules["_colorize"]
    return getattr(__import__("_colorize"), name)


gc.disable()  # A start leaves no garbage to speak of. app/page/worker.py turns it on again.
for path in reversed(sys.path):
    if path.endswith(".zip"):
        add_archive(path)
sys.modules["_colorize"] = stand_in = ModuleType("_colorize")
vars(stand_in)["__getattr__"] = from_the_real_colorize
