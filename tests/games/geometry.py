"""What must be true of any layout, checked on plain rectangles with none of the layout's code."""

from cmath import rect
from functools import lru_cache
from itertools import combinations, pairwise
from math import cos, dist, hypot, inf, radians, sin

from chickenfoot.engine import LineState, Tile

TOUCHING = 0.03
CLEARLY_APART = 0.17
JOINED = 0.05
VISIBLE = 0.39  # Between tiles that wind, and are not neighbors in play.
BADGE_RADIUS = 0.65
BADGE_BEYOND = 0.7
ROUNDING = 0.002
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


def solids(lines, layout):
    """Every tile's spot, and by its line's label every spot that needs a tile."""
    needy = [line.label for line in lines if line.state is LineState.NEED]
    return {**layout.tiles, **{label: layout.ends[label] for label in needy}}


def badges(lines, layout):
    """The middle of each open line's badge."""
    found = {}
    for line in lines:
        if line.state is LineState.OPEN:
            tip = complex(*point_on(layout.tiles[line.tiles[-1]], 1, 0))
            found[line.label] = tip + rect(BADGE_BEYOND, radians(layout.ends[line.label].angle))
    return found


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
        assert abs(turn - 90) <= 35 + ROUNDING, f"{name} is not crosswise"
        assert dist(spot[:2], point_on(parent_spot, 1, 0)) < 0.85, f"{name} is not at the tip"
    elif is_double(parent):
        near_end, far_end = point_on(spot, -1, 0), point_on(spot, 1, 0)
        along, across = seen_from(parent_spot, near_end)
        assert max(abs(along) - 1, abs(across) - 0.5) < 0.15, f"{name} has the wrong end in"
        assert dist(far_end, parent_spot[:2]) > 2.3, f"{name} does not point away from {parent}"
    else:
        halves = point_on(spot, -0.5, 0), point_on(parent_spot, 0.5, 0)
        assert dist(*halves) < 1.24, f"{name} and {parent} do not meet by their matching halves"
        assert min(turn, 360 - turn) <= 90 + ROUNDING, f"{name} turns back on {parent}"


def check_fan(name, toe, double, stem):
    """A toe leaves its double on the side away from the tile that the double was played on."""
    sides = seen_from(double, toe[:2])[1], seen_from(double, stem[:2])[1]
    assert min(sides) < 0 < max(sides), f"{name} points backward"


def check_layout(board, layout, checked=None):
    """Assert all that a layout promises. What has not moved since `checked` is taken as sound."""
    center, lines, _ = board
    parents = parents_of(center, lines)
    spots = {**layout.tiles, **layout.ends}
    assert spots.keys() == {Tile(center, center), *parents}
    assert layout.tiles[Tile(center, center)][:2] == (0, 0)
    before = {**checked.tiles, **checked.ends} if checked else {}
    changed = {name for name, spot in spots.items() if before.get(name) != spot}

    for name, parent in parents.items():
        if name in changed or parent in changed:
            check_join(name, spots[name], parent, spots[parent])
        if name in changed and is_double(parent) and parent in parents:
            check_fan(name, spots[name], spots[parent], spots[parents[parent]])
    check_apart(board, layout, changed)
    check_bounds(lines, layout)


def check_apart(board, layout, changed):
    """Nothing that is named in `changed` overlaps anything, or seems to join another line."""
    parents = parents_of(board.center, board.lines)
    spots, discs = solids(board.lines, layout), badges(board.lines, layout)
    for name in changed & spots.keys():
        check_clear(name, spots, parents)
    new_spots = {name: spots[name] for name in changed & spots.keys()}
    for label, middle in discs.items():
        for name, spot in (spots if label in changed else new_spots).items():
            if abs(complex(spot.x, spot.y) - middle) < FURTHEST_TO_MATTER:
                along, across = seen_from(spot, (middle.real, middle.imag))
                distance = hypot(max(abs(along) - 1, 0), max(abs(across) - 0.5, 0))
                assert distance > BADGE_RADIUS, f"the badge of {label} overlaps {name}"
        if label in changed:
            crowd = [other for other in discs if abs(discs[other] - middle) < 2 * BADGE_RADIUS]
            assert crowd == [label], f"the badges of {crowd} overlap"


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


def check_bounds(lines, layout):
    """They hold the tiles, the spots that need one and the badges, and no more."""
    points = [corner for spot in solids(lines, layout).values() for corner in corners(spot)]
    for middle in badges(lines, layout).values():
        points += middle - BADGE_RADIUS * (1 + 1j), middle + BADGE_RADIUS * (1 + 1j)
    xs, ys = [point.real for point in points], [point.imag for point in points]
    for edge, due in zip(layout.bounds, (min(xs), min(ys), max(xs), max(ys)), strict=True):
        assert abs(edge - due) < ROUNDING, f"the bounds are {layout.bounds}"


def check_winding(layout, lines, hubs=None):
    """For lines that only meet squarely. `hubs` has the tile that each is joined to, if any.

    A tile is joined to the next by its whole end, doubles lie crosswise, and there is a gap that
    can be seen between any other two, or between a tile and a badge that is not its own.
    """
    spots, joins = {**layout.tiles, **layout.ends}, set()
    for line in lines:
        hub = [hubs[line.label]] if hubs else []
        for last, name in pairwise([*hub, *line.tiles, line.label]):
            joins.add(frozenset((last, name)))
            a, b = spots[last], spots[name]
            assert 0 < gap(a, b) < JOINED, f"{name} does not touch {last}"
            assert _is_flush(a, b) or _is_flush(b, a), f"{name} hangs off {last}"
            assert not is_double(name) or (a.angle - b.angle) % 180 == 90, f"{name} is not across"
            if not is_double(last):
                half = -1 if last in hub and line.start == last.low else 1
                assert half * seen_from(a, b[:2])[0] > 0.4, f"{name} is at the wrong half of {last}"
            if not is_double(name):
                near, far = (dist(a[:2], point_on(b, along, 0)) for along in (-0.5, 0.5))
                assert near < far, f"{name} has the wrong half in"
    for (one, a), (other, b) in combinations(spots.items(), 2):
        if (
            dist(a[:2], b[:2]) < FURTHEST_TO_MATTER + VISIBLE
            and frozenset((one, other)) not in joins
        ):
            least = VISIBLE if one in layout.tiles and other in layout.tiles else 0
            assert gap(a, b) > least, f"{one} is too close to {other}"
    left, top, right, bottom = layout.bounds
    for spot in spots.values():
        assert all(left < z.real < right and top < z.imag < bottom for z in corners(spot))
    for label, place in layout.badges.items():
        middle = point_on(place, BADGE_BEYOND - 1, 0)
        for tile, spot in layout.tiles.items():
            along, across = seen_from(spot, middle)
            distance = hypot(max(abs(along) - 1, 0), max(abs(across) - 0.5, 0))
            assert distance > BADGE_RADIUS, f"the badge of {label} overlaps {tile}"


def _is_flush(spot, other):
    """Whether one whole end of `spot` lies against `other`."""

    def touches(point):
        along, across = seen_from(other, point)
        return hypot(max(abs(along) - 1, 0), max(abs(across) - 0.5, 0)) < JOINED

    return any(all(touches(point_on(spot, x, y)) for y in (-0.5, 0.5)) for x in (-1, 1))


def moved_tiles(before, after):
    return [tile for tile, spot in before.tiles.items() if after.tiles.get(tile, spot) != spot]


def fitted_scale(layout, width, height):
    """How many pixels wide a tile is when the whole layout is fitted into a box."""
    left, top, right, bottom = layout.bounds
    return min(width / (right - left), height / (bottom - top))
