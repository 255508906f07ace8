"""The languages that the page offers, and the one that it is showing."""

from base64 import b64decode
from collections.abc import Callable
from gettext import GNUTranslations
from io import BytesIO

from chickenfoot import language
from chickenfoot.language import ENGLISH, SOURCE


class Languages:
    def __init__(self) -> None:
        self.names = {SOURCE: "English"}  # Each in its own words.
        self.usual = SOURCE  # The first of them in the browser's list.
        self.shown = SOURCE
        self.waiting: Callable[[], None] | None = None  # For the catalog that has been asked for.
        self._catalogs = {SOURCE: ENGLISH}
        self._asked = ""  # The language that was last wanted.
        self._failed = ""  # It is not fetched again until it is chosen again.

    def add(self, code: str, catalog: str | None) -> None:
        """`catalog` is a .mo file in base64, or None if its download has failed."""
        if catalog:
            self._catalogs[code] = GNUTranslations(BytesIO(b64decode(catalog)))
        else:
            self._failed = code

    def wanted(self, setting: str) -> str:
        code = setting if setting in self.names else self.usual
        return self.shown if code == self._failed else code

    def setting_for(self, code: str) -> str:
        """Choosing the browser's own language goes back to following the browser."""
        self._failed = ""
        return "" if code == self.usual else code

    def has(self, code: str) -> bool:
        return code in self._catalogs

    def should_fetch(self, code: str) -> bool:
        """True once for a language whose catalog has yet to come."""
        is_new, self._asked = code != self._asked, code
        return is_new and not self.has(code)

    def show(self, code: str) -> None:
        self.shown = code
        language.use(self._catalogs[code])
