"""The picture of a round whose center double has yet to be laid."""

from chickenfoot.engine import CENTER, Observation, Tile
from chickenfoot.games.layout import Layout

_EMPTY_BOUNDS = (-4.0, -3.0, 4.0, 3.0)


def unless_awaited(seen: Observation, layout: Layout) -> Layout:
    """`layout` has the center double, whether it is down or not."""
    if seen.root:
        return layout
    ends = {CENTER: layout.tiles[Tile(seen.center or 0, seen.center or 0)]}
    return Layout({}, ends, _EMPTY_BOUNDS, scenery=layout.scenery)
