"""How the list's rows hang together as a tree."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from chickenfoot.app.kit.html import Node, el
from chickenfoot.engine import CENTER, Line


class Branch(NamedTuple):
    """A line's place in the tree."""

    # For each fork on the way out to it, whether another line of that fork comes later.
    forks: tuple[bool, ...]
    has_offshoots: bool

    @property
    def is_last(self) -> bool:
        """Of the rows of its trunk."""
        return not (self.has_offshoots or any(self.forks))


def branches(lines: Sequence[Line]) -> list[Branch]:
    """`lines` has each line's offshoots straight after it."""
    youngest = {line.parent: line.label for line in lines}
    found: dict[str, Branch] = {}
    for line in lines:
        forks: tuple[bool, ...] = ()
        if line.parent != CENTER:
            forks = (*found[line.parent].forks, youngest[line.parent] != line.label)
        found[line.label] = Branch(forks, line.label in youngest and line.label != CENTER)
    return [*found.values()]


@cache
def stems(forks: tuple[bool, ...]) -> list[Node]:
    """One step of indentation for each fork. The last turns in to the row."""
    passing = [el("i.stem.on" if goes_on else "i.stem") for goes_on in forks[:-1]]
    return passing + [el("i.stem.turn.on" if on else "i.stem.turn") for on in forks[-1:]]
