"""Leaves out of a reply what the page already has. `web/js/restore.js` puts it back."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import TypeAlias

from chickenfoot.app.kit.html import Node

Changes: TypeAlias = tuple[str, dict[str, str], Sequence["Changes | str | int"]]


def tree_changes(node: Node, old: Node) -> Changes:
    """Each unchanged child becomes its index among the children of `old`.

    A changed child is compared with its counterpart: the old child with its id, or else the
    one in its place.
    """
    tag, attributes, children = node
    before, olds = old[2], None
    short: list[Changes | str | int] = []
    for place, child in enumerate(children):
        if isinstance(child, str):
            short.append(child)
        elif place < len(before) and before[place] == child:
            short.append(place)
        else:
            olds = olds or {
                was[1].get("id", number): (number, was)
                for number, was in enumerate(before)
                if not isinstance(was, str)
            }
            if found := olds.get(child[1].get("id", place)):
                short.append(found[0] if found[1] == child else tree_changes(child, found[1]))
            else:
                short.append(child)
    return tag, attributes, short


def text_changes(text: str, old: str) -> list[str | int]:
    """The parts between its commas. Each that `old` has in the same place becomes 0."""
    pairs = zip(text.split(","), chain(old.split(","), repeat(None)), strict=False)
    return [0 if part == was else part for part, was in pairs]
