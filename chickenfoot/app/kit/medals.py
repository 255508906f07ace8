"""A trophy's emblem."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el


def medal(emblem: str | tuple[tuple[int, int], ...], *, is_earned: bool = True) -> Node:
    if isinstance(emblem, str):
        face = [el("i", class_=emblem)]
    else:
        face = [tiles.lying(*halves) for halves in emblem]
    return el("span.medal", el("span", face), data_earned=is_earned, aria_hidden="true")
