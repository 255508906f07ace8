"""One of Help's cards: a little table made of the game's own tiles, and its caption."""

from math import cos, radians, sin

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el
from chickenfoot.games.cards import Card, Piece


def figure(card: Card) -> Node:
    """The styles scale it to its frame, from its size in halves of a tile."""
    corners = [one.at + way * _reach(one) for one in card.pieces for way in (1, -1)]
    across, down = [at.real for at in corners], [at.imag for at in corners]
    middle = complex(max(across) + min(across), max(down) + min(down)) / 2
    size = f"--wide:{max(across) - min(across):.1f};--high:{max(down) - min(down):.1f}"
    pieces = el("div", [_piece(one, one.at - middle) for one in card.pieces], style=size)
    picture = el("div.diagram", pieces, role="img", aria_label=card.shows)
    return el("figure", picture, el("figcaption", card.caption))


def _reach(piece: Piece) -> complex:
    along, aside = abs(cos(radians(piece.angle))), abs(sin(radians(piece.angle)))
    return complex(piece.length * along + aside, piece.length * aside + along) / 2


def _piece(piece: Piece, at: complex) -> Node:
    if piece.kind == "end":
        drawn = tiles.end_mark(*piece.pips)
    elif piece.pips:
        drawn = tiles.lying(*piece.pips, data_fits=piece.kind == "fits")
    else:
        drawn = el("span.tile.back" if piece.kind == "back" else f"span.{piece.kind}", piece.text)
    place = f"--x:{at.real:.2f};--y:{at.imag:.2f};--turn:{piece.angle:.0f}deg"
    return el("div", drawn, style=f"{place};--long:{piece.length:.1f}em")
