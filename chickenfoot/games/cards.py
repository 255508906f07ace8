"""Help as pictures with captions. Each game's `cards` draws its own, by the rules in force.

Places are complex numbers, in the units of `layout`: a tile is 2 by 1, and y grows downward.
"""

from cmath import rect
from itertools import pairwise
from math import radians
from typing import NamedTuple

from chickenfoot.language import tr


class Piece(NamedTuple):
    kind: str  # tile, fits (a glowing tile), back, slot, end, engine, rails or text.
    at: complex  # Its middle.
    angle: float = 0
    pips: tuple[int, ...] = ()
    text: str = ""
    length: float = 2


class Card(NamedTuple):
    caption: str
    shows: str  # The picture, in words.
    pieces: list[Piece]


def run(start: complex, angle: float, *pips: int, then: str = "") -> list[Piece]:
    """Tiles laid outward from `start`, with doubles crosswise, and `then` an end or a slot."""
    ahead, pieces = rect(1, radians(angle)), []
    for near, far in pairwise(pips):
        length = 1.06 if near == far else 2.06
        turn = 90 * (near == far)
        pieces.append(Piece("tile", start + ahead * length / 2, angle + turn, (near, far)))
        start += ahead * length
    if then == "slot":
        pieces += [Piece("slot", start + ahead * 1.06, angle), end(start + ahead * 1.06, pips[-1])]
    elif then:
        pieces.append(end(start + ahead * 0.65, pips[-1]))
    return pieces


def end(at: complex, pips: int) -> Piece:
    return Piece("end", at, pips=(pips,), length=1)


def text(at: complex, words: str) -> Piece:
    return Piece("text", at, text=words, length=0.36 * len(words))


def hand(middle: complex, *held: tuple[int, int]) -> list[Piece]:
    first = middle - 0.6 * (len(held) - 1)
    return [Piece("tile", first + 1.2 * place, 90, pips) for place, pips in enumerate(held)]


def boneyard(at: complex) -> list[Piece]:
    heap = ((-0.2 + 0.35j, -15), (0.25, 20), (-0.35j, -4))
    # For translators: a label in one of Help's pictures, with room for about 10 letters.
    label = text(at + 1.6j, tr("Boneyard"))
    return [*(Piece("back", at + by, angle) for by, angle in heap), label]


def drawing(caption: str) -> Card:
    drawn = [text(2.2, "→"), Piece("fits", 3.7, 90, (4, 2))]
    # For translators: texts like this describe one of Help's pictures to somebody who cannot see
    # it.
    return Card(caption, tr("One tile is taken from a face-down heap."), [*boneyard(0), *drawn])


def dealing(caption: str, *, has_boneyard: bool = True) -> Card:
    # For translators: a label in one of Help's pictures, with room for about 12 letters.
    held = [*hand(0, (6, 3), (5, 5), (4, 1), (2, 0)), text(1.6j, tr("Your hand"))]
    if not has_boneyard:
        return Card(caption, tr("A hand of tiles."), held)
    return Card(caption, tr("A hand of tiles, and a face-down heap."), held + boneyard(4.6))


def counting(caption: str, worth: dict[tuple[int, int], int], total: str) -> Card:
    pieces = []
    for place, (pips, points) in enumerate(worth.items()):
        pieces += [Piece("tile", 2.4 * place, 0, pips), text(2.4 * place + 1.1j, str(points))]
    pieces.append(text(1.2 * (len(worth) - 1) + 2.2j, total))
    counts = " ".join(tile_counts(pips, points) for pips, points in worth.items())
    return Card(caption, f"{counts} {total}.", pieces)


def tile_counts(pips: tuple[int, int], points: int) -> str:
    return tr("The {tile} counts {points}.", tile=f"{min(pips)}-{max(pips)}", points=points)
