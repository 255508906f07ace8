"""A move drawn against the end that it meets, with what speaks for it or against it."""

from typing import Any

from chickenfoot.app.board.display import Display
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el
from chickenfoot.app.study.words import BY_SEARCH, move_words, sentence
from chickenfoot.bots.contrasts import Contrast
from chickenfoot.engine import Move, Observation
from chickenfoot.games.words import Words
from chickenfoot.language import Phrase

# For translators: {move} is a tile and its place, as in "6-4 on a 4".
PLAYED = Phrase("You played {move}")
TRIED = Phrase("You tried {move}")
# For translators: here {move} can also be "Stopping".
WEAKER = Phrase("Weaker: {move}")
BETTER = Phrase("Better: {move}")
BEST = Phrase("Best: {move}")
_CHOSE = Phrase("You chose: {move}")


def both(
    words: Words[Any],
    seen: Observation,
    moves: tuple[Move, Move],
    captions: tuple[Phrase, Phrase],
    reason: Contrast | None,
    display: Display,
) -> list[Node]:
    """The worse move, and then the better."""
    told = (sentence(reason.gave_away), sentence(reason.kept)) if reason else ("", BY_SEARCH())
    return [
        play(words, seen, moves[0], captions[0], told[0], display),
        play(words, seen, moves[1], captions[1], told[1], display, "better"),
    ]


def play(
    words: Words[Any],
    seen: Observation,
    move: Move,
    caption: Phrase,
    why: str,
    display: Display,
    kind: str = "played",
) -> Node:
    laid = []
    if tile := move.tile:
        met = seen.end_of(move.line)
        near = tile.high if met is None else met
        laid = [
            *([] if met is None else [tiles.end_mark(met)]),
            tiles.lying(near, tile.other(near)),
        ]
    elif caption in (PLAYED, TRIED):
        caption = _CHOSE
    named = move_words(words, seen, move, has_labels=display.has_labels)
    return el(
        f"div.move.{kind}",
        el("span.laid", laid, aria_hidden="true"),
        el("b", caption(move=named)),
        el("p", f" {why}") if why else None,
    )
