"""The station's platform and tracks, under the picture's tiles."""

from collections.abc import Sequence
from functools import lru_cache

from chickenfoot.app.board.marks import portrait
from chickenfoot.app.kit.html import Node, el
from chickenfoot.app.layout import Layout, Spot, station
from chickenfoot.engine import Observation


def set_out(seen: Observation, birds: Sequence[str], aspect: float) -> tuple[Layout, list[Node]]:
    laid = station.lay_out(seen.center or 0, seen.lines, aspect)
    left, top, right, bottom = laid.platform
    middle = Spot((left + right) / 2, (top + bottom) / 2, 0)
    parts = [_piece("span.rails", spot, length, 1.3) for spot, length in laid.tracks]
    parts.append(_piece("span.platform", middle, right - left, bottom - top))
    for line in seen.lines:
        tag, attributes, _ = _piece("span.bay", laid.bays[line.label]._replace(angle=0), 1.5, 1.5)
        parts.append((tag, attributes, [portrait(line, birds)]))
    return laid.layout, parts


@lru_cache(maxsize=128)
def _piece(kind: str, spot: Spot, length: float, width: float) -> Node:
    return el(kind, style=f"{spot.style};width:{length:.2f}em;height:{width:.2f}em")
