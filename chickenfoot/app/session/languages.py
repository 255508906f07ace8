"""The languages that the page offers, and the one that it is showing."""

from base64 import b64decode
from collections.abc import Callable
from gettext import GNUTranslations
from io import BytesIO

from chickenfoot import language
from chickenfoot.app.model.settings import Settings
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
        self._replaced: dict[str, str] = {}  # The setting before each was chosen in this tab.

    def wanted(self, settings: Settings) -> str:
        code = settings.language if settings.language in self.names else self.usual
        return self.shown if code == self._failed else code

    def choose(self, code: str, settings: Settings) -> None:
        """Choosing the browser's own language goes back to following the browser."""
        if code in self.names:
            self._failed, self._replaced = "", {code: settings.language}
            settings.options["language"] = "" if code == self.usual else code

    def should_fetch(self, code: str) -> bool:
        """True once for a language whose catalog has yet to come."""
        is_new, self._asked = code != self._asked, code
        return is_new and not self.has(code)

    def add(self, code: str, catalog: str) -> None:
        """`catalog` is a .mo file in base64."""
        self._catalogs[code] = GNUTranslations(BytesIO(b64decode(catalog)))

    def give_up(self, code: str, settings: Settings) -> None:
        """Its download has failed, so a choice that was waiting for it is taken back."""
        self._failed = code
        if code in self._replaced:
            settings.options["language"] = self._replaced.pop(code)

    def has(self, code: str) -> bool:
        return code in self._catalogs

    def show(self, code: str) -> None:
        self.shown = code
        language.use(self._catalogs[code])
