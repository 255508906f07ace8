"""Finds the messages in the source.

Babel's own reader of Python misses a call inside an f-string before Python 3.12, and passes over
one whose text is not literal. So this reads the syntax tree, and refuses what it cannot use.
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages import Catalog

from chickenfoot.site.toolchain import ROOT, BuildError, source_files

COMMENT = "# For translators:"
# A form for one number may spell it or leave it out.
COUNTS = {"count", "spelled"}
# The functions of `language.py`, and what their literal arguments are.
_MARKS = {
    "tr": ("one",),
    "tr_n": ("one", "many"),
    "tr_in": ("context", "one"),
    "Phrase": ("one",),
    "Plural": ("one", "many"),
}


class Found(NamedTuple):
    line: int
    forms: tuple[str, ...]
    context: str | None


def parts_of(text: str) -> set[str]:
    """Each as it is written between its braces."""
    return {
        name + f"!{conversion}" * bool(conversion) + f":{spec}" * bool(spec)
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def template(package: Path = ROOT / "chickenfoot") -> Catalog:
    """Every message, with the files that it is in. Line numbers would change with each edit."""
    catalog = Catalog()
    for path in source_files(package, "**/*.py"):
        source, name = path.read_text(encoding="utf-8"), path.relative_to(package).as_posix()
        comments = [*_comments(source)]
        for line, forms, context in sorted(_calls(source, name), key=lambda found: found.line):
            notes = []
            while comments and comments[0][0] <= line:
                notes.append(comments.pop(0)[1])
            text = forms if len(forms) > 1 else forms[0]
            catalog.add(text, locations=[(name, 0)], auto_comments=notes, context=context)
    return catalog


def _comments(source: str) -> Iterator[tuple[int, str]]:
    """Each is about the next message, and goes on through the comment lines that follow it."""
    lines = [line.strip() for line in source.splitlines()]
    for number, line in enumerate(lines, 1):
        if line.startswith(COMMENT):
            words = line.removeprefix(COMMENT)
            for more in lines[number:]:
                if not more.startswith("#"):
                    break
                words += more[1:]
            yield number, words.strip()


def _calls(source: str, name: str) -> Iterator[Found]:
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in _MARKS:
            try:
                yield _read(call)
            except ValueError as error:
                raise BuildError(f"{name}, line {call.lineno}: {error}") from None


def _read(call: ast.Call) -> Found:
    mark = ast.unparse(call.func)
    named = {keyword.arg: keyword.value for keyword in call.keywords}
    given = dict(zip(_MARKS[mark], call.args, strict=False))
    if mark == "Phrase" and "context" in named:
        given["context"] = named["context"]
    texts = {role: _literal(node) for role, node in given.items()}
    forms = tuple(texts[role] for role in ("one", "many") if role in texts)
    wanted = set().union(*map(parts_of, forms))
    if not all(map(str.isidentifier, wanted)):
        raise ValueError("a part must be a plain name, such as {tile}")
    optional = {"count"} if mark == "tr_n" else set()
    if mark.startswith("tr") and None not in named and wanted - optional != {*named} - optional:
        raise ValueError(f"the text has the parts {sorted(wanted)}, and is given {[*named]}")
    return Found(call.lineno, forms, texts.get("context"))


def _literal(node: ast.expr) -> str:
    if not isinstance(node, ast.Constant) or not isinstance(node.value, str) or not node.value:
        raise ValueError("a message must be literal text")
    return node.value
