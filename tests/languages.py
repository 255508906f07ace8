"""The catalogs, as the page hands them to Python, and a made-up language."""

import re
from base64 import b64encode
from functools import cache
from pathlib import Path
from string import ascii_letters
from tempfile import TemporaryDirectory

from babel.messages.pofile import write_po

from chickenfoot.app.model.flocks import FLOCKS
from chickenfoot.site import catalogs, messages

# It has no letter of the English alphabet, so any that shows has bypassed the catalog.
PSEUDO = "el"
_GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζ"
_LETTERS = str.maketrans(ascii_letters, _GREEK + _GREEK.upper())
NAMES = {"en": "English", "es": "Español", PSEUDO: "Ελληνικά"}

template = cache(messages.template)


def disguised(text):
    pieces = re.split(r"(\{\w+\})", text)
    return "".join(
        one if place % 2 else one.translate(_LETTERS) for place, one in enumerate(pieces)
    )


def write_pseudo(folder):
    """As a translator would: start the file, and fill it in."""
    path = folder / f"{PSEUDO}.po"
    catalogs.update(path, template())
    started = catalogs.read(path)
    for one in filter(lambda one: one.id, started):
        one.string = tuple(map(disguised, one.id)) if one.pluralizable else disguised(one.id)
    with path.open("wb") as file:
        write_po(file, started)
    return folder


@cache
def compiled(code):
    if code != PSEUDO:
        return catalogs.compiled()[code]
    with TemporaryDirectory() as folder:
        return catalogs.compiled(write_pseudo(Path(folder)))[code]


def catalog(code):
    return None if code == "en" else b64encode(compiled(code)).decode()


def offer(code):
    """From a browser that prefers this language."""
    return {"names": NAMES, "usual": code, "shown": code, "catalog": catalog(code)}


# The attributes that a player can see or hear.
SPOKEN = ("aria-label", "aria-description", "aria-valuetext", "alt", "title", "placeholder")
BIRD_NAMES = [name for flock in FLOCKS.values() for name in flock.names]
_BIRDS = "|".join(BIRD_NAMES)
# Addresses, computer players, a language's own name, a line such as 3b, and a key.
_NO_WORDS = rf"(?:https?|wss?|file)://\S+|\b(?:{_BIRDS}|English|Español|\d+[a-c]+|[A-Z])\b"


def bypassing(texts, typed=()):
    """Those that have English in them, apart from the names and codes that people have typed."""
    own = "|".join([_NO_WORDS, *map(re.escape, sorted(typed, key=len, reverse=True))])
    return {text for text in texts if re.search("[A-Za-z]", re.sub(own, "", text))}


def texts_of(node):
    if isinstance(node, str):
        yield node
        return
    _, attributes, children = node
    yield from (attributes[name] for name in SPOKEN if name in attributes)
    for child in children:
        yield from texts_of(child)


def worded(page, text, **parts):
    """In the language that this page is showing."""
    code = page.evaluate("document.documentElement.lang")
    return (text if code == "en" else catalogs.translations(compiled(code)).gettext(text)).format(
        **parts
    )
