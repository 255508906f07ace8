"""The help, which pictures the rules in force, and the list of keys."""

from collections.abc import Sequence
from typing import Any

from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.play.keys import shortcuts
from chickenfoot.app.session.state import State
from chickenfoot.games import cards_for
from chickenfoot.games.words import Words
from chickenfoot.language import Phrase, tr, tr_in


def _pictures(words: Words[Any]) -> list[Node]:
    from chickenfoot.app.options.diagram import figure

    told = words.help()
    folds = [
        (tr("Reading the board"), told.reading + _board(words)),
        (tr("Playing a tile"), _playing(words)),
        (tr("Playing with family"), _company()),
        (tr("Planning a run"), _planning() if words.rules.has_own_lines else []),
        (tr("Playing well"), told.advice),
        # For translators: how other people play this game.
        (tr("Other tables"), told.other_tables),
    ]
    lesson = [el("span", tr("Learn by playing") + " "), el("small", tr("about 90 seconds"))]
    return [
        el("div.primer", button(lesson, "lesson", words.rules.game, "primary"), el("p", told.aim)),
        el("div.diagrams", [*map(figure, cards_for(words))]),
        el("div.folds", [_fold(title, points) for title, points in folds if points]),
        el("div.actions", button(tr("The rules on one page"), "rules"), button(tr("Keys"), "keys")),
    ]


def _fold(title: str, points: Sequence[str]) -> Node:
    return el("details", el("summary", title), prose(points))


def keys_help(words: Words[Any]) -> list[Node]:
    lines = words.lines
    keys = [
        ("← →", lines.arrow_keys()),
        ("↑ ↓", tr("Jump between the tiles that fit")),
        # For translators: name the keys as your keyboards do, in a narrow column.
        (tr_in("key", "Enter"), lines.enter_key()),
        (tr_in("key", "Page ↑ ↓"), tr("Scroll the list, a result or a dialog")),
        (tr_in("key", "Esc"), tr("Put the tile back")),
        (tr_in("key", "1 to 9"), lines.digit_keys()),
        *((key.upper(), shortcut.meaning()) for key, shortcut in shortcuts(words).items()),
        ("+ − 0", tr("The picture: zoom in, zoom out, fit")),
        (tr_in("key", "Shift + arrows"), tr("The picture: look around")),
    ]
    rows = [el("div", el("dt", el("kbd", key)), el("dd", meaning)) for key, meaning in keys]
    notes = (
        # For translators: add that the letters are the initials of English words.
        tr("The keys are the same in every language."),
        tr("Single-character keys can be turned off in Settings."),
    )
    return [el("dl.keys", rows), el("p.quiet", " ".join(notes))]


@action("help")
def _open_help(state: State) -> None:
    state.open_dialog("help", Phrase("How to play"), lambda: _pictures(state.screen.words()))


@action("keys")
def _open_keys(state: State) -> None:
    state.open_dialog("keys", Phrase("Keys"), lambda: keys_help(state.screen.words()))


def prose(points: Sequence[str]) -> Node:
    return el("ul.prose", [el("li", point) for point in points])


def _board(words: Words[Any]) -> list[str]:
    return [
        tr(
            "The strip by your hand has the numbers at the open ends. A dim one cannot be played "
            "on now."
        ),
        # For translators: {mark} is "+6" or "…".
        tr(
            "List shows the board as rows, and Table as a picture. In a row, {mark} means that "
            "older tiles are not shown.",
            mark=words.older_tiles.format(6),
        ),
        tr("Ringed tiles were played since your turn."),
        tr("Numbers shows numerals in place of the dots, and Dots brings them back."),
    ]


def _playing(words: Words[Any]) -> list[str]:
    return [
        words.lines.dragging(),
        words.lines.choosing(),
        tr(
            "When you have no choice, the gold button makes your move. A tap on the boneyard "
            "draws too."
        ),
        tr(
            "Tap anywhere to hurry the computer players. They see only what you see: their own "
            "tiles and the table."
        ),
        tr(
            "A hint, an undo or a replayed deal marks a game as helped, so it sets no best or "
            "rating. Taking back a slip before anyone else has moved is free."
        ),
        tr("Every move is saved in this browser. Press ? for the keys."),
    ]


def _company() -> list[str]:
    return [
        tr(
            "Between turns everybody can watch the board. Take the device, and tap Show my tiles "
            "once it has filled, or hold it down."
        ),
        tr(
            "If nothing fits, your draw is made for you, unseen. If only one play is open to you, "
            "it makes itself a moment after you look."
        ),
        tr("Take back undoes a slip for a few seconds, before the game goes on."),
        tr("With Open hands, each hand shows on its turn, and nobody passes the device."),
        tr("Or choose Everyone’s own under Play together, and each plays on their own phone."),
    ]


def _planning() -> list[str]:
    return [
        tr(
            "Your hand has a track for the run that you mean to play, with your spares under it. "
            "Drag a tile to any place in either, on anybody’s turn. It turns itself to join on."
        ),
        tr("A gold link shows that a tile joins the one before, and a red bar that it does not."),
        tr(
            "Or tap Plan, and the game waits. Tap spares to add them to the run, and use the "
            "buttons to move, turn or set apart the chosen tile. Ready goes back to the game."
        ),
        tr(
            "Longest arranges the longest run for you. Like a hint, it marks the game as helped. "
            "Undo brings your own plan back."
        ),
    ]
