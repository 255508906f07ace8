"""What some objects hold at one moment, so that they can be put back as they were.

They are put back in place, so whatever refers to one of them still does. A tuple is taken to be a
value, with nothing in it that changes. A `Job` is left alone, since a thought cannot be unthought.
"""

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cache
from operator import is_
from typing import Any, TypeAlias

from chickenfoot.app.kit.slices import Job

Holder: TypeAlias = list[Any] | dict[Any, Any] | set[Any]


class Snapshot:
    def __init__(self, holders: Iterable[Holder]) -> None:
        self._copies = [(holder, holder.copy()) for holder in holders]

    @classmethod
    def of(cls, root: object) -> "Snapshot":
        """Of `root`, and of all that can be reached from it."""
        return cls(_holders(root))

    def changes(self) -> "Snapshot":
        """Of those that have changed since, as they are now."""
        return Snapshot(holder for holder, _ in self._changed())

    def restore(self) -> None:
        for holder, copy in self._changed():
            holder.clear()
            (holder.extend if isinstance(holder, list) else holder.update)(copy)

    def _changed(self) -> Iterator[tuple[Holder, Holder]]:
        return (pair for pair in self._copies if not _is_same(*pair))


def _is_same(holder: Any, copy: Any) -> bool:
    """Not by equality: a list that has been replaced by an equal one is a change."""
    if len(holder) != len(copy) or not all(map(is_, holder, copy)):
        return False
    return not isinstance(holder, dict) or all(map(is_, holder.values(), copy.values()))


def _holders(root: object) -> Iterator[Holder]:
    found, waiting = {id(root)}, [root]
    for one in waiting:
        holder = one if isinstance(one, (list, dict, set)) else vars(one)
        yield holder
        members = holder.values() if isinstance(holder, dict) else holder
        if kinds := {*filter(_can_change, {*map(type, members)})}:
            for member in members:
                if type(member) in kinds and id(member) not in found:
                    found.add(id(member))
                    waiting.append(member)


@cache
def _can_change(kind: type) -> bool:
    is_ours = kind.__module__.startswith("chickenfoot.")
    return issubclass(kind, (list, dict, set)) or (
        is_ours and not issubclass(kind, (tuple, Enum, Job))
    )
