"""Deals, and the codes that fix them."""

import os
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from chickenfoot.engine.tiles import Tile
from chickenfoot.language import tr

Hands = Sequence[Sequence[Tile]]

# Without the characters that are misread when a code is copied by eye: 0, 1, l and o.
_CODE_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 10


class Deal(NamedTuple):
    """How a round starts. The boneyard is drawn from the front, and `first` leads."""

    center: int | None
    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]
    first: int | None

    @property
    def tiles(self) -> list[Tile]:
        """The hands in seat order, then the boneyard."""
        return [*chain(*self.hands, self.boneyard)]


def new_code() -> str:
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in os.urandom(_CODE_LENGTH))


def normalize_code(code: object) -> str:
    if not isinstance(code, str) or not code.strip():
        raise ValueError(tr("a deal code is some text, not {value}", value=f"{code!r:.40}"))
    return code.strip().casefold()
