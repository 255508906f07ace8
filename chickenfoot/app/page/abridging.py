"""Leaves out of a view what the page already has. `web/js/restore.js` puts it back."""

from collections.abc import Sequence
from typing import TypeAlias

from chickenfoot.app.kit.html import Node

Abridged: TypeAlias = tuple[str, dict[str, str], Sequence["Abridged | str | int"]]


def abridge(node: Node, old: Node) -> Abridged:
    """Each unchanged child becomes its index among the children of `old`.

    A changed child is abridged against its counterpart: the old child with its id, or else the
    one in its place.
    """
    tag, attributes, children = node
    olds = {
        child[1].get("id", place): (place, child)
        for place, child in enumerate(old[2])
        if not isinstance(child, str)
    }
    short: list[Abridged | str | int] = []
    for place, child in enumerate(children):
        if isinstance(child, str) or not (found := olds.get(child[1].get("id", place))):
            short.append(child)
        else:
            short.append(found[0] if found[1] == child else abridge(child, found[1]))
    return tag, attributes, short
