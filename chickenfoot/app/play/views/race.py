"""The totals of a game that is played to a target, as a race."""

from collections.abc import Sequence
from typing import Any

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.model.table import Table
from chickenfoot.games.words import Words
from chickenfoot.language import tr, tr_in, worded_cache


def race(sight: Sight, seat: int) -> Node:
    """A lane for each side. The side of `seat` has the gold one."""
    return _race(sight.table, sight.words, sight.totals, seat)


@worded_cache(8)
def _race(table: Table, words: Words[Any], totals: tuple[int, ...], seat: int) -> Node:
    birds, goal = table.birds(), table.rules.goal or 0
    sides = [*zip(table.sides, words.side_names, table.sides.pick(totals), strict=True)]
    standing = ", ".join(f"{name} {total}" for _, name, total in sides)
    lanes = [
        el(
            "div",
            [tiles.bird(birds[member]) for member in side],
            lane(total, goal, [el("span", name), el("b", str(total))], is_own=seat in side),
        )
        for side, name, total in sides
    ]
    return el(
        "div.race",
        el("div", lanes),
        # For translators: it stands before the target, as in "to 100", with room for four letters.
        el("b.finish", el("small", f"{tr_in('race', 'to')} "), str(goal)),
        role="img",
        aria_label=tr("The race to {goal}: {totals}", goal=goal, totals=standing),
    )


def lane(
    total: int, goal: int, label: Sequence[Node] = (), *, is_own: bool, before: int | None = None
) -> Node:
    """With `before`, `ceremony.js` runs it on from there."""

    def share(points: int) -> str:
        return f"{min(100, 100 * points // goal)}%"

    start = None if before is None else share(before)
    bar = el("i", style=f"width:{share(total)}", data_start=start)
    return el("span.lane.ours" if is_own else "span.lane", bar, [*label])
