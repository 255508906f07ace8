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
        self._asked = ""  # A download that fails is not tried again until the wish changes.

    def add(self, code: str, catalog: str) -> None:
        """`catalog` is a .mo file in base64."""
        self._catalogs[code] = GNUTranslations(BytesIO(b64decode(catalog)))

    def wanted(self, setting: str) -> str:
        return setting if setting in self.names else self.usual

    def setting_for(self, code: str) -> str:
        """Choosing the browser's own language goes back to following the browser."""
        self._asked = ""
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
