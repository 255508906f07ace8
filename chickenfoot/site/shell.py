"""What the build writes for each language, to be shown before Python is up or when it cannot be.

All that is said while loading or after a failure is in the page, since nothing else may come. So
is the English start screen. Another language's is a file of its own.
"""

import json
from collections.abc import Mapping
from html import escape
from typing import NamedTuple

from chickenfoot import language
from chickenfoot.app.home.start import Start
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.page import frame
from chickenfoot.app.session.state import State
from chickenfoot.games import DEFAULT, TITLES
from chickenfoot.language import ENGLISH, SOURCE, Phrase, tr, tr_in
from chickenfoot.site import catalogs
from chickenfoot.site.toolchain import WEB

TITLE = TITLES[DEFAULT]
DESCRIPTION = "Chicken Foot, Mexican Train and classic dominoes: free, no login, online or off."

_FAILURES = {
    "download": Phrase("The game could not be downloaded. Check your connection and try again."),
    "stalled": Phrase("The download has stalled. Check your connection and try again."),
    "crashed": Phrase("The game stopped unexpectedly. Retry picks up where you left off."),
    "old-browser": Phrase(
        "This browser is too old to run the game. It needs Chrome 112, Firefox 114, Safari 16.4 or "
        "anything newer."
    ),
    # For translators: use the names that Apple's menus have in your language.
    "no-wasm": Phrase(
        "The game needs WebAssembly, which is turned off in this browser. On an iPhone, iPad or "
        "Mac, Lockdown Mode does that: turn it off for this site, under Website Settings in "
        "Safari’s menu."
    ),
    "script-type": Phrase(
        "This site’s server sends the game’s scripts as the wrong type of file, so the browser "
        "will not run them. Whoever runs the site must serve .js files as text/javascript."
    ),
    # For translators: {file} is a link.
    "disk": Phrase(
        "This copy of the game needs a web server. To play from your disk, open {file}."
    ),
}
_VOID = ("input",)


class Shell(NamedTuple):
    template: str
    no_script: Node
    start_screen: bytes  # A view, as JSON.
    manifest: bytes


def shells(compiled: Mapping[str, bytes]) -> dict[str, Shell]:
    """For English and each of these catalogs."""
    built = {SOURCE: _shell(SOURCE)}
    for code, content in compiled.items():
        language.use(catalogs.translations(content))
        try:
            built[code] = _shell(code)
        finally:
            language.use(ENGLISH)
    return built


def manifest_name(code: str) -> str:
    return "manifest.webmanifest" if code == SOURCE else f"manifest-{code}.webmanifest"


def no_script_html(built: Mapping[str, Shell]) -> str:
    """In every language, since it takes a script to choose one."""
    cards = [shell.no_script for shell in built.values()]
    return _html(el("noscript", el("div.failure.no-script", cards)))


def _shell(code: str) -> Shell:
    view = frame.view(State(Start))
    view["language"] = code
    loading = el(
        "section.loading",
        el("span.while-idle", tr("Loading the game…")),
        el("span.while-queued", tr("Starting as soon as it has loaded…")),
        el("progress", id="progress", max=1, value=0, aria_hidden="true"),
        id="loading",
        aria_label=tr("Loading"),
        hidden=True,  # Until the main script has run.
    )
    template = el(
        "template",
        view["root"] if code == SOURCE else el("div.frame", frame.RULER, id="frame"),
        loading,
        [el("template", _failure(cause), id=f"failure-{cause}") for cause in _FAILURES],
        # For translators: a screen reader's name for the log of what has been played.
        el("div.spoken", id="announcer", role="log", aria_live="polite", aria_label=tr("Moves")),
        el("input.spoken", id="stand-in", type="text", tabindex=-1, aria_hidden="true"),
        el("div.flights", id="flights", aria_hidden="true"),
        id=f"shell-{code}",
        data_code=code,
        data_name=catalogs.own_name(code),
        data_title=TITLE(),
        data_manifest=manifest_name(code),
    )
    return Shell(_html(template), _no_script(code), _json(view), _manifest(code))


def _no_script(code: str) -> Node:
    texts = (
        tr(
            "Chicken Foot needs JavaScript, which is off here. Turn it on, or open the game in a "
            "browser."
        ),
        tr(
            "On an iPhone or iPad, the Files app only previews this file, and cannot run it. Open "
            "the game’s web address in Safari instead, and add it to your Home Screen to play "
            "offline."
        ),
    )
    return el("div.card", el("h1", TITLE()), [el("p", text) for text in texts], lang=code)


def _manifest(code: str) -> bytes:
    worded = {
        "name": TITLE(),
        # For translators: under the installed app's icon, where about twelve letters show.
        "short_name": tr_in("under the icon", "Chicken Foot"),
        "description": tr(
            "Chicken Foot, Mexican Train and classic dominoes, against the computer or with "
            "family, and a score pad for real tiles. Works offline."
        ),
        "lang": code,
        "shortcuts": [{"name": tr("Score pad"), "url": "./#pad"}],
    }
    return _json(worded | json.loads((WEB / "manifest.json").read_bytes()))


def _failure(cause: str) -> Node:
    if cause == "disk":
        before, _, after = _FAILURES[cause](file="\0").partition("\0")
        link = el("a", "chickenfoot.html", href="chickenfoot.html")
        words, retry = el("p", before, link, after, role="alert"), None
    else:
        words = el("p", f"{_FAILURES[cause]()} {tr('Your saved games are safe.')}", role="alert")
        retry = button(tr("Retry"), "retry", kind="primary.large")
    details = el(
        "details", el("summary", tr("Details")), el("pre", id="failure-detail", lang=SOURCE)
    )
    card = el("div.card", el("h1", TITLE()), words, retry, details)
    return el("main.failure", card, id="failure")


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _html(node: Node | str) -> str:
    if isinstance(node, str):
        return escape(node, quote=False)
    tag, attributes, children = node
    opening = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    closing = "" if tag in _VOID else f"{''.join(map(_html, children))}</{tag}>"
    return f"<{tag}{opening}>{closing}"
