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
_MORE_TO_OPEN = r"(?i)#\w|\b(?:deal|join)\s*="
_IN_A_LINK = rf"(?i)(^|#|\?|{_AMPERSAND})\s*lang\s*=\s*((?:(?!%26)[^&?#\s])*)({_AMPERSAND})?"


def begin(state: State, offer: dict[str, Any]) -> None:
    languages = state.languages
    languages.names, languages.usual = offer["names"], offer["usual"]
    if offer["catalog"]:
        languages.add(offer["shown"], offer["catalog"])
    languages.show(offer["shown"] if offer["catalog"] else SOURCE)


def follow(state: State) -> bool:
    """Returns whether it is showing the language that is wanted."""
    languages = state.languages
    wanted = languages.wanted(state.settings)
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
    if catalog:
        state.languages.add(code, catalog)
    else:
        state.languages.give_up(code, state.settings)
    follow(state)
    if go_on:
        go_on()
    return bool(catalog)


def open_in_its_language(
    state: State,
    text: str,
    open_link: Callable[[State, str], None],
    *,
    is_the_address: bool = False,
) -> None:
    """Any link can have `lang=`, which is kept as the setting. The rest opens as ever."""
    value, rest = _split(text)
    if value is None:
        open_link(state, text)
        return
    if is_the_address:  # Out of it, or a reload would overrule a later choice.
        state.effects.ask("link", rest or state.link)
    # A region is passed over, and so is whatever a message has put after it.
    code, names = re.split("[^a-z]", value.lower().strip())[0], state.languages.names
    state.languages.choose(code, state.settings)

    def go_on() -> None:
        if rest:
            open_link(state, rest)
        elif state.has_dialog("code"):
            state.close_dialog()
        if code not in names:
            state.error = tr(
                "The game is not in “{code}”. In a link, lang can be {codes}.",
                code=value[:20],
                codes=listed([*names], "or"),
            )

    if follow(state) or code not in names or not rest:
        go_on()
    else:
        state.languages.waiting = go_on


def _split(text: str) -> tuple[str | None, str]:
    """The value of `lang=` in a fragment or a pasted message, and what is left to open."""
    if "lang" not in text.lower():
        return None, text
    from urllib.parse import unquote

    whole = text if "=" in text else unquote(text)
    words = whole.split()
    for found in re.finditer(_IN_A_LINK, whole):
        before, value, after = found.groups()
        head = re.split(r"\s", whole[: found.end(1)])[-1]
        is_in_a_query = "/" in head and "#" not in head
        if is_in_a_query and any(re.search(_MORE_TO_OPEN, one) for one in words if head not in one):
            continue  # It is some other address in the message.
        rest = whole[: found.start()] + before * bool(after) + whole[found.end() :]
        has_more = re.search(_MORE_TO_OPEN, rest) or not re.search("[/#]", head)
        return unquote(value), rest.strip() if has_more else ""
    return None, text
