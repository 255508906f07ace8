"""Moves and their notation: `7-12@3b`, `draw`, `pass`, `done`."""

from typing import Literal, NamedTuple

from chickenfoot.engine.tiles import Tile
from chickenfoot.language import tr


class MalformedMoveError(ValueError):
    """The text is not a move at all."""


class IllegalMoveError(ValueError):
    """The move is well formed, but the rules forbid it now."""


class Move(NamedTuple):
    """A play of `tile` on `line`, or a move of another kind, which has neither.

    `done` ends a turn that could have gone on.
    """

    tile: Tile | None
    line: str | None
    kind: Literal["play", "draw", "pass", "done"] = "play"

    @staticmethod
    def parse(text: object) -> "Move":
        if not isinstance(text, str):
            raise MalformedMoveError(f"a move is a Move or its text, not {text!r:.40}")
        if text in _WITHOUT_TILE:
            return _WITHOUT_TILE[text]
        tile, at, line = text.strip().lower().partition("@")
        if not at and tile in _WITHOUT_TILE:
            return _WITHOUT_TILE[tile]
        if not (line.isascii() and line.isalnum()):
            raise MalformedMoveError(
                # For translators: "draw", "pass" and "done" are notation, and stay as they are.
                tr(
                    "{text} is not a move: write a tile and a line, as in 7-12@3b, "
                    "or draw, pass or done",
                    text=f"{text!r:.40}",
                )
            )
        try:
            return Move(Tile.parse(tile), line)
        except ValueError as error:
            why = tr("{text} is not a move: {cause}", text=f"{text!r:.40}", cause=error)
            raise MalformedMoveError(why) from None

    @property
    def is_for_want_of_a_tile(self) -> bool:
        return self.kind in ("draw", "pass")

    def __str__(self) -> str:
        return f"{self.tile}@{self.line}" if self.kind == "play" else str(self.kind)


DRAW = Move(None, None, "draw")
PASS = Move(None, None, "pass")
DONE = Move(None, None, "done")
_WITHOUT_TILE = {"draw": DRAW, "pass": PASS, "done": DONE}


class Step(NamedTuple):
    """One entry of a round's public history. A draw does not name the tile."""

    seat: int
    move: Move
