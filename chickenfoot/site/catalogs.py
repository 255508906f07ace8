"""The translations in `locale/`: one .po file for each language, named by its two letters.

`python3 build.py translate [CODE]` brings them up to date with the source, or starts a new one.
"""

import io
import sys
from collections.abc import Iterator
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from chickenfoot.site import messages
from chickenfoot.site.toolchain import ROOT, BuildError, source_files

FOLDER = ROOT / "locale"


def own_name(code: str) -> str:
    """As in "Español"."""
    try:
        if code.isalpha() and code.islower():
            return str(Locale(code).get_language_name()).capitalize()
    except UnknownLocaleError:
        pass
    raise BuildError(f"“{code}” is not the code of a language, such as es or fr.")


def read(path: Path) -> Catalog:
    try:
        text = io.StringIO(path.read_text(encoding="utf-8-sig"))
        return read_po(text, locale=path.stem, abort_invalid=True)
    except UnicodeDecodeError:
        raise BuildError(f"{path.name} must be saved as UTF-8.") from None
    except PoFileError as error:
        raise BuildError(f"{path.name} cannot be read: {error}") from None


def compiled(folder: Path = FOLDER) -> dict[str, bytes]:
    """Each language's .mo file. A message that has no translation yet is left in English."""
    found = {}
    for path in source_files(folder, "*.po"):
        own_name(path.stem)
        catalog, content = read(path), io.BytesIO()
        for message in _by_text(catalog).values():
            if not _is_translated(message):
                catalog.delete(message.id, message.context)
            elif fault := _mismatch(message):
                raise BuildError(f"{path.name}, line {message.lineno}: {fault}")
        write_mo(content, catalog)
        found[path.stem] = content.getvalue()
    return found


def translations(content: bytes) -> GNUTranslations:
    return GNUTranslations(io.BytesIO(content))


def faults(catalog: Catalog, template: Catalog) -> Iterator[str]:
    """All that keeps a catalog from being whole and up to date."""
    wanted, had = _by_text(template), _by_text(catalog)
    yield from (f"missing: {key}" for key in wanted if key not in had)
    yield from (f"no longer used: {key}" for key in had if key not in wanted)
    for key, message in had.items():
        if not _is_translated(message):
            yield f"not translated, or marked fuzzy: {key}"
        elif fault := _mismatch(message):
            yield f"{fault}: {key}"
        elif key in wanted and _notes(message) != _notes(wanted[key]):
            yield f"its comment has changed: {key}"


def update(path: Path, template: Catalog) -> None:
    """A changed message keeps its old translation, marked fuzzy until somebody has read it."""
    own_name(path.stem)
    catalog = read(path) if path.exists() else _new(path.stem)
    catalog.update(template, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)


def _new(code: str) -> Catalog:
    nobody = dict.fromkeys(("msgid_bugs_address", "last_translator", "language_team"), "-")
    return Catalog(code, None, "", "chickenfoot", "1", fuzzy=False, **nobody)


def _forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (str(text or ""),)


def _by_text(catalog: Catalog) -> dict[tuple[str | None, ...], Message]:
    return {(one.context, *_forms(one.id)): one for one in catalog if one.id}


def _notes(message: Message) -> list[str]:
    return " ".join(message.auto_comments).split()


def _is_translated(message: Message) -> bool:
    return all(_forms(message.string)) and not message.fuzzy


def _mismatch(message: Message) -> str:
    wanted = set().union(*map(messages.parts_of, _forms(message.id)))
    optional = messages.COUNTS if message.pluralizable else set()
    for form in _forms(message.string):
        try:
            parts = messages.parts_of(form)
        except ValueError:
            return "a brace has no partner"
        if not wanted - optional <= parts <= wanted | (optional & {"count"}):
            return f"the parts are {sorted(parts)}, and should be {sorted(wanted)}"
    return ""


def main(codes: list[str]) -> None:
    template = messages.template()
    for path in sorted({*source_files(FOLDER, "*.po"), *(FOLDER / f"{one}.po" for one in codes)}):
        update(path, template)
        print(f"{path.name}: {len([*faults(read(path), template)])} of {len(template)} to do")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except BuildError as error:
        sys.exit(str(error))
