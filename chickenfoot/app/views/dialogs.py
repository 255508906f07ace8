"""Everything that opens over a screen."""

from chickenfoot.app.actions.games import share_texts
from chickenfoot.app.play import CHOOSING, ENDED, Phase, Play
from chickenfoot.app.state import Question, State
from chickenfoot.app.views import dock, sheets, start
from chickenfoot.app.views.help import keys_help, rules_help
from chickenfoot.app.views.html import Child, Node, button, el, radios, switch
from chickenfoot.app.wording.keeping import erasure
from chickenfoot.app.wording.phrases import describe_table

_RADIOS = (
    ("Computer players’ pace", "pace", ("slow", "normal", "fast", "instant")),
    ("Tile size", "size", ("normal", "large", "largest")),
    ("Faces", "faces", ("dots", "numbers")),
    ("Board", "view", ("list", "table")),
    ("Sort the hand by", "sort", ("number", "points")),
)
_SWITCHES = {
    "auto_line": "Pick the line for me when it makes no difference",
    "confirm": "Confirm each play with a second tap",
    "auto_draw": "Draw and pass for me",
    "counter": "Show the tile counter",
    "sound": "Sounds",
    "tips": "Tips for a first game",
    "keys": "Single-character keys",
}


def dialog(state: State, messages: Node) -> Node | None:
    content = _content(state)
    if not content:
        return None
    close = button("Close", "close") if state.dialog != "question" else None
    return frame(f"dialog-{state.dialog}", content[0], close, messages, content[1])


def frame(name: str, title: str, close: Child, messages: Child, body: list[Node]) -> Node:
    return el(
        "dialog",
        el("div.heading", el("h2", title, id=f"{name}-title"), close),
        messages,
        el("div.body", body, id=f"{name}-body", tabindex=0, role="group", aria_label=title),
        id=name,
        aria_labelledby=f"{name}-title",
        aria_describedby=f"{name}-body" if name == "dialog-question" else None,
    )


def _content(state: State) -> tuple[str, list[Node]] | None:
    play = state.play
    match state.dialog:
        case "question" if state.question:
            return state.question.title, _question(state.question)
        case "settings":
            return "Settings", _settings(state)
        case "help":
            table = play.match.table if play else state.settings.standard_table()
            return "How to play", rules_help(table.rules)
        case "keys":
            return "Keys", keys_help()
        case "backup":
            return "Backup", _backup(state)
        case "code":
            return "Enter a code", _code()
        case "menu" if play:
            return "Menu", _menu(state, play)
        case "share" if play:
            return "Share", _share(state, play)
        case "scores" if play:
            return "Scores", [
                el("p", describe_table(play.match.table)),
                sheets.score_sheet(play.match),
            ]
        case "deal" if play:
            return "The whole deal", sheets.whole_deal(play.match)
    return None


def _question(question: Question) -> list[Node]:
    answers = el(
        "div.actions",
        button("Cancel", "close", autofocus=True),
        button("Export a backup first", "export") if question.offers_backup else None,
        button(question.yes, "confirm", kind="primary"),
    )
    return [*(el("p", detail) for detail in question.details), answers]


def _menu(state: State, play: Play) -> list[Node]:
    is_real = not play.match.is_practice
    entries = (
        ("Hint", "hint", play.phase in CHOOSING),
        ("Undo", "undo", play.may_undo),
        (f"View as a {'table' if state.settings['view'] == 'list' else 'list'}", "view", True),
        ("Mute" if state.settings.is_on("sound") else "Sound on", "sound", True),
        ("Scores", "scores", True),
        ("Review", "review", is_real and play.phase in ENDED),
        ("Settings", "settings", True),
        ("Help", "help", True),
        ("Keys", "keys", True),
        ("Share this deal", "share", is_real),
        ("Back to review", "review", not is_real),
        ("New game", "new-game", is_real and play.phase is not Phase.GAME_OVER),
        ("Start screen", "home", True),
    )
    in_dock = {attributes["data-action"] for _, attributes, _ in dock.buttons(state, play)}
    shown = [
        button(label, action) for label, action, is_on in entries if is_on and action not in in_dock
    ]
    return [el("div.entries", shown), start.offline_status(state)]


def _settings(state: State) -> list[Node]:
    settings = state.settings
    return [
        radios(legend, "set", name, {value: value.title() for value in values}, settings[name])
        for legend, name, values in _RADIOS
    ] + [
        el("div", [switch(label, name, settings.is_on(name)) for name, label in _SWITCHES.items()])
    ]


def _backup(state: State) -> list[Node]:
    pick = el("input", type="file", accept=".json,application/json", data_change="import")
    damaged = state.profile.vault.set_aside_texts()
    return [
        el(
            "p",
            "Your games, stats and settings are kept in this browser and nowhere else. A backup "
            "is one file with all of them, to keep safe or take to another device.",
        ),
        *([el("p", erasure(is_hosted=bool(state.address)))] if state.erases_idle_sites else []),
        el(
            "div.entries.single",
            button("Export a backup", "export", kind="primary"),
            el("label.button.file", "Import a backup", pick),
            button("Ask the browser to keep my games", "persist"),
            button("Download data that was set aside", "export-set-aside") if damaged else None,
        ),
    ]


def _code() -> list[Node]:
    box = el(
        "input",
        type="text",
        autofocus=True,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )
    form = el(
        "form.stack",
        el("label.field", el("span", "Paste a shared code or link, or make up a word"), box),
        el("button.button.primary", "Play this deal", type="submit"),
        data_submit="open-code",
    )
    return [form]


def _share(state: State, play: Play) -> list[Node]:
    kind = "link" if state.address else "code"
    how = "opens" if state.address else "uses Enter a code on the start screen with"
    texts = share_texts(state, play.match)
    return [el("p", f"Anyone who {how} this {kind} gets the same deal and the same rules.")] + [
        el(
            "div.stack",
            el("p.shared", texts[which], id=f"shared-{which}"),
            button(f"Copy the {kind if which == 'link' else which}", "copy", which, "primary"),
        )
        for which in texts
    ]
