"""The language in use, and the functions through which every text for a player passes.

It is English until the page installs a catalog, so programs that import the package get English.
`site/catalogs.py` finds the messages by these names, and each must be given literal text.
"""

from collections.abc import Callable
from functools import _lru_cache_wrapper, lru_cache
from gettext import NullTranslations
from typing import TypeVar

T = TypeVar("T")

SOURCE = "en"  # The language that the messages are written in.
ENGLISH = NullTranslations()

_catalog = ENGLISH
_caches: list[Callable[[], None]] = []


def use(catalog: NullTranslations) -> None:
    global _catalog
    if catalog is not _catalog:
        _catalog = catalog
        for clear in _caches:
            clear()


def tr(text: str, /, **parts: object) -> str:
    """`tr("{name} drew.", name=name)`. A part is a name or a number, and never a clause."""
    return _catalog.gettext(text).format(**parts)


def tr_n(one: str, many: str, count: int, /, **parts: object) -> str:
    """The form for `count`, which is also the part of that name."""
    return _catalog.ngettext(one, many, count).format(**{"count": count} | parts)


def tr_in(context: str, text: str, /, **parts: object) -> str:
    """For a text that means something else elsewhere."""
    return _catalog.pgettext(context, text).format(**parts)


class Phrase:
    """A text that is declared before the language is known. Call it, with its parts, to say it."""

    def __init__(self, text: str, /, *, context: str = "") -> None:
        self._text, self._context = text, context

    def __call__(self, **parts: object) -> str:
        if self._context:
            return _catalog.pgettext(self._context, self._text).format(**parts)
        return _catalog.gettext(self._text).format(**parts)

    def __str__(self) -> str:
        return self()


class Plural:
    """A `Phrase` whose form goes by a count."""

    def __init__(self, one: str, many: str, /) -> None:
        self._forms = one, many

    def __call__(self, count: int, /, **parts: object) -> str:
        return _catalog.ngettext(*self._forms, count).format(**{"count": count} | parts)


def worded_cache(size: int) -> "Callable[[Callable[..., T]], _lru_cache_wrapper[T]]":
    """`lru_cache`, for results that hold words. A change of language empties it."""

    def cached(function: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        remembering = lru_cache(size)(function)
        _caches.append(remembering.cache_clear)
        return remembering

    return cached
