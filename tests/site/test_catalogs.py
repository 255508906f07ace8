"""Every translation is whole, and the check would tell if one were not."""

import re

import pytest
from fontTools.ttLib import TTFont

from chickenfoot.site import catalogs, messages
from chickenfoot.site.toolchain import WEB, BuildError, source_files
from tests.languages import template

FILES = source_files(catalogs.FOLDER, "*.po")
SOURCE = """
# For translators: a person
# at the table.
drew = f"{tr('{name} drew.', name=name)}"
fits = tr_n("One tile fits {line}.", "{count} tiles fit {line}.", n, line=tr_in("leg", "it"))
"""
HEADER = """msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\nPlural-Forms: nplurals=2; plural=(n != 1);\\n"
"""
WHOLE = """
#. a person at the table.
msgid "{name} drew."
msgstr "{name} robó."

msgid "One tile fits {line}."
msgid_plural "{count} tiles fit {line}."
msgstr[0] "Una ficha encaja en {line}."
msgstr[1] "{count} fichas encajan en {line}."

msgctxt "leg"
msgid "it"
msgstr "ella"
"""


def found_in(tmp_path, source=SOURCE):
    (tmp_path / "words.py").write_text(source)
    return messages.template(tmp_path)


def written(tmp_path, text, encoding="utf-8"):
    (tmp_path / "es.po").write_text(HEADER + text, encoding=encoding)
    return tmp_path / "es.po"


def translated(path):
    for message in catalogs.read(path):
        if message.id:
            yield from message.string if message.pluralizable else [message.string]


def test_every_catalog_is_whole_and_up_to_date():
    """`python3 build.py translate` adds what is missing, for you to fill in."""
    faults = {path.name: [*catalogs.faults(catalogs.read(path), template())] for path in FILES}
    assert faults == {name: [] for name in ("es.po", *faults)}


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("", "", None),
        ('msgctxt "leg"\nmsgid "it"\nmsgstr "ella"', "", "missing"),
        ('"ella"', '"ella"\n\nmsgid "Gone"\nmsgstr "Ido"', "no longer used"),
        ('"ella"', '""', "not translated"),
        ('"{count} fichas encajan en {line}."', '""', "not translated"),
        ("msgctxt", "#, fuzzy\nmsgctxt", "marked fuzzy"),
        ("{name} robó", "{nombre} robó", "the parts are"),
        ("{name} robó", "Robó", "the parts are"),
        ("{name} robó", "{name.title} robó", "the parts are"),
        ("{name} robó", "{name:>9} robó", "the parts are"),
        ("{name} robó", "{name robó", "a brace has no partner"),
        ("encajan en {line}", "encajan", "the parts are"),
        ("a person at", "a bird at", "its comment has changed"),
    ],
)
def test_each_kind_of_fault_is_found(tmp_path, old, new, fault):
    catalog = catalogs.read(written(tmp_path, WHOLE.replace(old, new)))
    found = [*catalogs.faults(catalog, found_in(tmp_path))]
    assert [fault in one for one in found] == [True] * bool(fault)


def test_a_changed_message_keeps_its_translation_but_does_not_use_it(tmp_path):
    path = written(tmp_path, WHOLE)
    catalogs.update(path, changed := found_in(tmp_path, SOURCE.replace("drew.", "drew one.")))
    assert [*catalogs.faults(catalogs.read(path), changed)] == [
        "not translated, or marked fuzzy: (None, '{name} drew one.')"
    ]
    assert "{name} robó." in translated(path)
    spanish = catalogs.translations(catalogs.compiled(tmp_path)["es"])
    assert spanish.gettext("{name} drew one.") == "{name} drew one."
    assert spanish.pgettext("leg", "it") == "ella"


def test_a_catalog_saved_on_windows_is_the_same(tmp_path):
    path = written(tmp_path, WHOLE)
    clean = [*translated(path)]
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert [*translated(path)] == clean


def test_a_catalog_that_would_stop_the_game_stops_the_build(tmp_path):
    written(tmp_path, WHOLE.replace("{name} robó", "{nombre} robó"))
    with pytest.raises(BuildError, match=r"es.po, line 5: the parts are \['nombre'\]"):
        catalogs.compiled(tmp_path)
    written(tmp_path, WHOLE, "cp1252")
    with pytest.raises(BuildError, match=r"es\.po must be saved as UTF-8"):
        catalogs.compiled(tmp_path)
    written(tmp_path, WHOLE).rename(tmp_path / "spanish.po")
    with pytest.raises(BuildError, match="“spanish” is not the code of a language"):
        catalogs.compiled(tmp_path)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("tr(text)", "must be literal"),
        ("tr(f'{name} drew')", "must be literal"),
        ("tr('{name} drew')", "is given"),
        ("tr('Drew', name=name)", "is given"),
        ("Phrase('{} drew')", "a plain name"),
    ],
)
def test_a_message_that_cannot_be_translated_is_refused(tmp_path, call, cause):
    with pytest.raises(BuildError, match=f"words.py, line 1: .*{cause}"):
        found_in(tmp_path, call)


def test_the_fonts_have_every_letter_of_the_spanish():
    letters = {one for one in "".join(translated(catalogs.FOLDER / "es.po")) if not one.isascii()}
    english = {*"".join("".join(one.id) for one in template())}
    for font in ("nunito-600", "nunito-800", "fraunces-700-more"):
        has = {*map(chr, TTFont(WEB / "fonts" / f"{font}.woff2").getBestCmap())}
        assert ({*"¿¡ÁÉÍÑÓÚáéíñóúü"} | (letters - english)) - has == set(), font


def test_the_spanish_guesses_no_gender_and_opens_its_marks():
    texts = [*translated(catalogs.FOLDER / "es.po")]
    gendered = (
        r"(?i)\b(?:jugadora?|(?:el|la) ganadora?|perdedora?|compañer[oa]|anfitri(?:ón|ona)|"
        r"invitad[oa]|amig[oa]|bienvenid[oa]|campe(?:ón|ona)|dueñ[oa]|(?:el|un|al|del) rival|"
        r"estás (?:list|segur|sol|conectad)[oa]|vosotros)\b"
    )
    assert [text for text in texts if re.search(gendered, text)] == []
    closed = [re.sub(r"(?<!\S)\?", "", text) for text in texts]  # By itself, it is a key.
    assert [one for one in closed if [*map(one.count, "¿¡")] != [*map(one.count, "?!")]] == []
