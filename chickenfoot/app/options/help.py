"""The help, which pictures the rules in force, and the list of keys."""

from collections.abc import Sequence
from typing import Any

from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.play.keys import LETTERS, PLAN_KEYS
from chickenfoot.app.session.state import State
from chickenfoot.games import cards_for, rules_type, words_type
from chickenfoot.games.words import Words

_FIXED_KEYS = (
    ("← →", "Move along your hand, or among the glowing {line}s"),
    ("↑ ↓", "Jump between the tiles that fit"),
    ("Enter", "Take the tile or {line}; hurry the others; deal the next round"),
    ("Page ↑ ↓", "Scroll the list, a result or a dialog"),
    ("Esc", "Put the tile back"),
    ("1 to 9", "Pick a glowing {line} by its key"),
)
_TABLE_KEYS = (
    ("+ − 0", "The picture: zoom in, zoom out, fit"),
    ("Shift + arrows", "The picture: look around"),
)


def _pictures(words: Words[Any]) -> list[Node]:
    from chickenfoot.app.options.diagram import figure

    told = words.help()
    board = [text.format(six=words.older_tiles.format(6)) for text in _BOARD]
    playing = [text.format(line=words.line_noun, a_line=words.a_line) for text in _PLAYING]
    folds = {
        "Reading the board": told.reading + board,
        "Playing a tile": playing,
        "Playing with family": _COMPANY,
        "Planning a run": _PLANNING if words.rules.has_own_lines else [],
        "Playing well": told.advice,
        "Other tables": told.other_tables,
    }
    lesson = [el("span", "Learn by playing "), el("small", "about 90 seconds")]
    return [
        el("div.primer", button(lesson, "lesson", words.rules.game, "primary"), el("p", told.aim)),
        el("div.diagrams", [*map(figure, cards_for(words))]),
        el("div.folds", [_fold(title, points) for title, points in folds.items() if points]),
        el("div.actions", button("The rules on one page", "rules"), button("Keys", "keys")),
    ]


def _fold(title: str, points: Sequence[str]) -> Node:
    return el("details", el("summary", title), prose(points))


def keys_help(game: str) -> list[Node]:
    shortcuts = LETTERS | (PLAN_KEYS if rules_type(game).has_own_lines else {})
    letters = [(key.upper(), shortcut.meaning) for key, shortcut in shortcuts.items()]
    line = words_type(game).line_noun
    rows = [
        el("div", el("dt", el("kbd", key)), el("dd", meaning.format(line=line)))
        for key, meaning in (*_FIXED_KEYS, *letters, *_TABLE_KEYS)
    ]
    return [
        el("dl.keys", rows),
        el("p.quiet", "Single-character keys can be turned off in Settings."),
    ]


@action("help")
def _open_help(state: State) -> None:
    state.open_dialog("help", "How to play", lambda: _pictures(state.screen.words()))


@action("keys")
def _open_keys(state: State) -> None:
    state.open_dialog("keys", "Keys", lambda: keys_help(state.screen.game))


def prose(points: Sequence[str]) -> Node:
    return el("ul.prose", [el("li", point) for point in points])


_BOARD = [
    "The strip by your hand has the numbers at the open ends. A dim one cannot be played on now.",
    "List shows the board as rows, and Table as a picture. In a row, {six} means that older tiles "
    "are not shown.",
    "Ringed tiles were played since your turn.",
    "Numbers shows numerals in place of the dots, and Dots brings them back.",
]
_PLAYING = [
    "Tiles that fit are raised and glow. Tap one, or drag it to {a_line}.",
    "If it fits several {line}s, they glow. Tap one, or its button in the strip.",
    "When you have no choice, the gold button makes your move. A tap on the boneyard draws too.",
    "Tap anywhere to hurry the computer players. They see only what you see: their own tiles "
    "and the table.",
    "A hint, an undo or a replayed deal marks a game as helped, so it sets no best or rating. "
    "Taking back a slip before anyone else has moved is free.",
    "Every move is saved in this browser. Press ? for the keys.",
]
_COMPANY = [
    "Between turns everybody can watch the board. Take the device, and tap Show my tiles once it "
    "has filled, or hold it down.",
    "If nothing fits, your draw is made for you, unseen. If only one play is open to you, it makes "
    "itself a moment after you look.",
    "Take back undoes a slip for a few seconds, before the game goes on.",
    "With Open hands, each hand shows on its turn, and nobody passes the device.",
    "Or choose Everyone’s own under Play together, and each plays on their own phone.",
]
_PLANNING = [
    "Your hand has a track for the run that you mean to play, with your spares under it. Drag a "
    "tile to any place in either, on anybody’s turn. It turns itself to join on.",
    "A gold link shows that a tile joins the one before, and a red bar that it does not.",
    "Or tap Plan, and the game waits. Tap spares to add them to the run, and use the buttons to "
    "move, turn or set apart the chosen tile. Ready goes back to the game.",
    "Longest arranges the longest run for you. Like a hint, it marks the game as helped. Undo "
    "brings your own plan back.",
]
