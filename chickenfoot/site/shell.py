"""What the build writes into the page, to be shown before Python is up or when it cannot be."""

from html import escape

from chickenfoot.app.home.start import Start
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.page import frame
from chickenfoot.app.session.state import State

TITLE = "Chicken Foot"
DESCRIPTION = "Chicken Foot, Mexican Train and classic dominoes: free, no login, online or off."

_SAFE = "Your saved games are safe."
_FAILURES = {
    "download": f"The game could not be downloaded. Check your connection and try again. {_SAFE}",
    "stalled": f"The download has stalled. Check your connection and try again. {_SAFE}",
    "crashed": f"The game stopped unexpectedly. Retry picks up where you left off. {_SAFE}",
    "old-browser": "This browser is too old to run the game. It needs Chrome 112, Firefox 114, "
    f"Safari 16.4 or anything newer. {_SAFE}",
    "no-wasm": "The game needs WebAssembly, which is turned off in this browser. On an iPhone, "
    "iPad or Mac, Lockdown Mode does that: turn it off for this site, under Website Settings in "
    f"Safari’s menu. {_SAFE}",
    "script-type": "This site’s server sends the game’s scripts as the wrong type of file, so the "
    "browser will not run them. Whoever runs the site must serve .js files as text/javascript. "
    f"{_SAFE}",
    "disk": "This copy of the game needs a web server. To play from your disk, open ",
}
_NO_SCRIPT = (
    "Chicken Foot needs JavaScript, which is off here. Turn it on, or open the game in a browser.",
    "On an iPhone or iPad, the Files app only previews this file, and cannot run it. Open the "
    "game’s web address in Safari instead, and add it to your Home Screen to play offline.",
)
_VOID = ("input",)


def body_html() -> str:
    state = State(Start)
    loading = el(
        "section.loading",
        el("span.while-idle", "Loading the game…"),
        el("span.while-queued", "Starting as soon as it has loaded…"),
        el("progress", id="progress", max=1, value=0, aria_hidden="true"),
        id="loading",
        aria_label="Loading",
        hidden=True,  # Until a script has run.
    )
    no_script = el("div.card", el("h1", TITLE), [el("p", text) for text in _NO_SCRIPT])
    nodes = [
        el("noscript", el("div.failure.no-script", no_script)),
        frame.view(state)["root"],
        loading,
        *(el("template", _failure(cause), id=f"failure-{cause}") for cause in _FAILURES),
        el("div.spoken", id="announcer", role="log", aria_live="polite", aria_label="Moves"),
        el("input.spoken", id="stand-in", type="text", tabindex=-1, aria_hidden="true"),
        el("div.flights", id="flights", aria_hidden="true"),
    ]
    return "".join(map(_html, nodes))


def _failure(cause: str) -> Node:
    link = el("a", "chickenfoot.html", href="chickenfoot.html") if cause == "disk" else None
    words = el("p", _FAILURES[cause], link, link and ".", role="alert")
    retry = None if link else button("Retry", "retry", kind="primary.large")
    details = el("details", el("summary", "Details"), el("pre", id="failure-detail"))
    card = el("div.card", el("h1", TITLE), words, retry, details)
    return el("main.failure", card, id="failure")


def _html(node: Node | str) -> str:
    if isinstance(node, str):
        return escape(node, quote=False)
    tag, attributes, children = node
    opening = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    closing = "" if tag in _VOID else f"{''.join(map(_html, children))}</{tag}>"
    return f"<{tag}{opening}>{closing}"
