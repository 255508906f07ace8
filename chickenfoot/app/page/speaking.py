"""Keeps the page in the language that the player has chosen, or else in the browser's.

`web/js/first.js` has made the same choice before the first paint.
"""

import re
from collections.abc import Callable
from typing import Any

from chickenfoot.app.session.state import News, State
from chickenfoot.language import SOURCE, tr
from chickenfoot.phrases import listed

_AMPERSAND = r"(?:&|%26)(?:amp;)*"
_NOTHING_MORE = r"\s*(?:(?:https?|file)://[^#]*)?"  # An address at most.
_IN_A_LINK = rf"(?i)(^|#|\?|{_AMPERSAND})\s*lang\s*=((?:(?!%26)[^&?#])*)({_AMPERSAND})?"


def begin(state: State, offer: dict[str, Any]) -> None:
    languages = state.languages
    languages.names, languages.usual = offer["names"], offer["usual"]
    if offer["catalog"]:
        languages.add(offer["shown"], offer["catalog"])
    languages.show(offer["shown"] if offer["catalog"] else SOURCE)


def follow(state: State) -> bool:
    """Returns whether it is showing the language that is wanted."""
    languages = state.languages
    wanted = languages.wanted(state.settings.language)
    if languages.should_fetch(wanted):
        state.effects.ask("catalog", wanted)
    if wanted != languages.shown and languages.has(wanted):
        languages.show(wanted)
        state.effects.forget()
        for screen in state.screens:
            screen.hear(News.LANGUAGE)
    return wanted == languages.shown


def receive(state: State, code: str, catalog: str | None) -> bool:
    """Returns whether it has come. A link that was waiting opens either way."""
    go_on, state.languages.waiting = state.languages.waiting, None
    state.languages.add(code, catalog)
    follow(state)
    if go_on:
        go_on()
    return bool(catalog)


def open_in_its_language(state: State, link: str, open_link: Callable[[State, str], None]) -> None:
    """Any link can have `lang=`, which is kept as the setting. The rest opens as ever."""
    value, rest = _split(link)
    if value is None:
        open_link(state, link)
        return
    # A region is passed over, and so is whatever a message has put after it.
    code, names = re.split("[^a-z]", value.lower().strip())[0], state.languages.names
    state.choose_language(code)
    # So that a reload does not overrule a later choice in Settings.
    state.effects.ask("link", state.link if "#" in link or not rest else rest)

    def go_on() -> None:
        if not re.fullmatch(_NOTHING_MORE, rest):
            open_link(state, rest)
        if code not in names:
            state.error = tr(
                "The game is not in “{code}”. In a link, lang can be {codes}.",
                code=value[:20],
                codes=listed([*names], "or"),
            )

    if follow(state) or code not in names:
        go_on()
    else:
        state.languages.waiting = go_on


def _split(link: str) -> tuple[str | None, str]:
    """The value of its `lang=`, if it has one, and the link without that."""
    if "lang" not in link.lower():
        return None, link
    from urllib.parse import unquote

    whole = link if "=" in link else unquote(link)
    if not (found := re.search(_IN_A_LINK, whole)):
        return None, link
    before, value, after = found.groups()
    return unquote(value), whole[: found.start()] + before * bool(after) + whole[found.end() :]
