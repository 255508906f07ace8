"""What must be true of any layout, checked on plain rectangles with none of the layout's code."""

from cmath import rect
from functools import lru_cache
from itertools import combinations
from math import cos, dist, hypot, inf, radians, sin

from chickenfoot.engine import LineState, Tile

TOUCHING = 0.03
CLEARLY_APART = 0.2
BADGES_APART = 1.15
FURTHEST_TO_MATTER = 2.5  # Tiles whose middles are further apart than this have 0.26 between them.


def point_on(spot, along, across):
    c, s = cos(radians(spot.angle)), sin(radians(spot.angle))
    return spot.x + along * c - across * s, spot.y + along * s + across * c


def seen_from(spot, point):
    """How far along and across `spot` a point lies."""
    c, s = cos(radians(spot.angle)), sin(radians(spot.angle))
    x, y = point[0] - spot.x, point[1] - spot.y
    return x * c + y * s, y * c - x * s


@lru_cache(maxsize=1000)
def corners(spot):
    return [complex(*point_on(spot, x, y)) for x in (-1, 1) for y in (-0.5, 0.5)]


def gap(one, other):
    """The distance between two tiles, or -1 if they overlap."""
    is_parted, least = False, inf
    for viewer, viewed in (one, other), (other, one):
        middle, turn = complex(viewer.x, viewer.y), rect(1, -radians(viewer.angle))
        a, b, c, d = points = [(corner - middle) * turn for corner in corners(viewed)]
        alongs, acrosses = (a.real, b.real, c.real, d.real), (a.imag, b.imag, c.imag, d.imag)
        is_parted |= min(alongs) > 1 or max(alongs) < -1
        is_parted |= min(acrosses) > 0.5 or max(acrosses) < -0.5
        for point in points:
            x, y = abs(point.real) - 1, abs(point.imag) - 0.5
            distance = hypot(x if x > 0 else 0, y if y > 0 else 0)
            if distance < least:
                least = distance
    return least if is_parted else -1


def places(layout):
    """Every spot, by its tile or by its line's label."""
    return {**layout.tiles, **layout.ends}


def parents_of(center, lines):
    """What each tile and each end grows from."""
    parents, tips = {}, {"": Tile(center, center)}
    for line in lines:
        chain = [tips[line.label[:-1]], *line.tiles]
        tips[line.label] = chain[-1]
        if line.state is not LineState.CLOSED:
            chain.append(line.label)
        parents.update(zip(chain[1:], chain, strict=False))
    return parents


def is_double(name):
    return isinstance(name, Tile) and name.is_double


def check_join(name, spot, parent, parent_spot):
    assert 0 <= gap(spot, parent_spot) <= TOUCHING, f"{name} does not touch {parent}"
    turn = (spot.angle - parent_spot.angle) % 360
    if is_double(name):
        assert abs(turn - 90) <= 35, f"{name} is not crosswise"
        assert dist(spot[:2], point_on(parent_spot, 1, 0)) < 0.85, f"{name} is not at the tip"
    elif is_double(parent):
        near_end, far_end = point_on(spot, -1, 0), point_on(spot, 1, 0)
        along, across = seen_from(parent_spot, near_end)
        assert max(abs(along) - 1, abs(across) - 0.5) < 0.15, f"{name} has the wrong end in"
        assert dist(far_end, parent_spot[:2]) > 2.3, f"{name} does not point away from {parent}"
    else:
        ends = point_on(spot, -1, 0), point_on(parent_spot, 1, 0)
        assert dist(*ends) < 0.42, f"{name} and {parent} do not meet by their matching halves"


def check_fan(name, toe, double, stem):
    """A toe leaves its double on the side away from the tile that the double was played on."""
    sides = seen_from(double, toe[:2])[1], seen_from(double, stem[:2])[1]
    assert min(sides) < 0 < max(sides), f"{name} points backward"


def check_layout(center, lines, layout, checked=None):
    """Assert all that a layout promises. What has not moved since `checked` is taken as sound."""
    parents = parents_of(center, lines)
    spots = places(layout)
    assert spots.keys() == {Tile(center, center), *parents}
    assert layout.tiles[Tile(center, center)] == (0, 0, -90 if layout.aspect > 1 else 0)
    before = places(checked) if checked else {}
    changed = {name for name, spot in spots.items() if before.get(name) != spot}

    for name, parent in parents.items():
        if name in changed or parent in changed:
            check_join(name, spots[name], parent, spots[parent])
    for name in changed:
        parent = parents.get(name)
        if is_double(parent) and parent in parents:
            check_fan(name, spots[name], spots[parent], spots[parents[parent]])
        check_clear(name, spots, parents)
        check_within(layout.bounds, spots[name])


def check_clear(name, spots, parents):
    spot, parent = spots[name], parents.get(name)
    x, y, _ = spot
    for other, other_spot in spots.items():
        distance = hypot(other_spot.x - x, other_spot.y - y)
        if distance > FURTHEST_TO_MATTER or other in (name, parent):
            continue
        is_family = parents.get(other) in (name, parent)
        least = 0 if is_family else CLEARLY_APART
        assert gap(spot, other_spot) >= least, f"{name} is too close to {other}"
        if isinstance(name, str) and isinstance(other, str):
            assert distance >= BADGES_APART, f"{name} crowds {other}"


def check_within(bounds, spot):
    left, top, right, bottom = bounds
    for corner in corners(spot):
        assert left - 0.002 <= corner.real <= right + 0.002
        assert top - 0.002 <= corner.imag <= bottom + 0.002


def overlaps(layout):
    pairs = combinations(places(layout).items(), 2)
    return [(a, b) for (a, one), (b, other) in pairs if gap(one, other) < 0]


def moved_tiles(before, after):
    return [tile for tile, spot in before.tiles.items() if after.tiles.get(tile, spot) != spot]


def fitted_scale(layout, width, height):
    """How many pixels wide a tile is when the whole layout is fitted into a box."""
    left, top, right, bottom = layout.bounds
    return min(width / (right - left), height / (bottom - top))
