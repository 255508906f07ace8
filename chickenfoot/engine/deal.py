"""Deals, and the codes that fix them."""

import os
from random import Random
from typing import NamedTuple

from chickenfoot.engine.rules import Rules, require
from chickenfoot.engine.tiles import Tile, full_set

# Without the characters that are misread when a code is copied by eye: 0, 1, l and o.
_CODE_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 10


class Deal(NamedTuple):
    """How a round starts. The boneyard is drawn from the front, and `first` leads."""

    center: int
    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]
    first: int

    @staticmethod
    def cut(tiles: list[Tile], players: int, rules: Rules, index: int) -> "Deal":
        """Round `index` of a game, from tiles that are already shuffled."""
        size = rules.hand_size
        hands = tuple(tuple(tiles[seat * size : (seat + 1) * size]) for seat in range(players))
        return Deal(rules.centers[index], hands, tuple(tiles[players * size :]), index % players)

    @property
    def tiles(self) -> list[Tile]:
        """The hands in seat order, then the boneyard: the reverse of `cut`."""
        return [tile for pile in (*self.hands, self.boneyard) for tile in pile]

    def check(self, rules: Rules) -> None:
        """Refuse a deal that a shuffle under `rules` could not have made."""
        rules.check_table(len(self.hands))
        require("center", self.center, range(rules.top + 1))
        require("first", self.first, range(len(self.hands)))
        wanted = set(_tiles_to_shuffle(self.center, rules))
        missing = wanted.copy()
        for tile in self.tiles:
            if tile in missing:
                missing.remove(tile)
            elif tile in wanted:
                raise ValueError(f"{tile} is dealt twice")
            elif tile == (self.center, self.center):
                raise ValueError(f"{tile} is the center double, which is set aside")
            else:
                raise ValueError(f"{tile} is not in a double-{rules.top} set")
        for seat, hand in enumerate(self.hands):
            if len(hand) != rules.hand_size:
                raise ValueError(
                    f"seat {seat} is dealt {len(hand)} tiles, but hand_size is {rules.hand_size}"
                )
        if missing:
            raise ValueError(f"the deal lacks {len(missing)} of the tiles, {min(missing)} first")


def new_code() -> str:
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in os.urandom(_CODE_LENGTH))


def normalize_code(code: object) -> str:
    if not isinstance(code, str) or not code.strip():
        raise ValueError(f"a deal code is some text, not {code!r:.40}")
    return code.strip().casefold()


def shuffled(code: str, players: int, rules: Rules, index: int) -> Deal:
    """Round `index` of the game that `code` names.

    Shared links and the daily deal depend on this never changing, so it uses only what Python
    promises to keep: the version 2 seeder and `random()`.
    """
    source = Random(0)
    source.seed(f"chickenfoot/{index}/{code}".encode(errors="surrogatepass"), version=2)
    tiles = _tiles_to_shuffle(rules.centers[index], rules)
    for last in range(len(tiles) - 1, 0, -1):
        pick = int(source.random() * (last + 1))
        tiles[last], tiles[pick] = tiles[pick], tiles[last]
    return Deal.cut(tiles, players, rules, index)


def _tiles_to_shuffle(center: int, rules: Rules) -> list[Tile]:
    tiles = list(full_set(rules.top))
    if rules.opening == "set-aside":
        tiles.remove(Tile(center, center))
    return tiles
