"""The color and the dots of each number. The build turns this into CSS."""

# Found by a search for the widest gap between the closest pair, to normal sight and to each kind
# of color blindness, among colors that stand out on ivory. tests/site/test_faces.py has the limits.
COLORS = (
    "#757375",  # Gray
    "#0191d2",  # Sky
    "#31875c",  # Green
    "#a91225",  # Red
    "#452903",  # Brown
    "#022e81",  # Navy
    "#91851e",  # Ochre
    "#9901cd",  # Violet
    "#035a65",  # Teal
    "#d06399",  # Pink
    "#f74800",  # Orange
    "#001205",  # Black
    "#6e0040",  # Wine
    "#3a5017",  # Moss
    "#696db5",  # Periwinkle
    "#936136",  # Tan
    # These are only on the score pad, where each is picked by its numeral.
    "#12001e",
    "#664848",
    "#ba5afc",
)
# Text needs more contrast than dots do. So the light colors have a darker shade for their
# numerals, and a lighter one for an end's badge, where the number is then black.
NUMERALS = {0: "#696669", 1: "#006fad", 2: "#1c774d", 6: "#756a0c", 9: "#ae427a", 10: "#c23700"}
NUMERALS |= {14: "#5b5fa8", 15: "#8a5930", 18: "#8f2fd0"}
LIGHT_BADGES = {1: "#35aaf0", 6: "#cdb83f", 9: "#ee86b8", 10: "#ff7328", 18: "#cd8bfd"}
DARK_BADGES = {2: "#268054"}

USUAL, RARE = range(13), range(13, len(COLORS))  # The start screen does not wait for the rare.

Dots = list[tuple[int, int]]


def _grid(xs: tuple[int, ...], ys: tuple[int, ...]) -> Dots:
    return [(x, y) for x in xs for y in ys]


_MIDDLE = [(0, 0)]
_DIAGONAL = [(24, -24), (-24, 24)]
_CORNERS = _grid((-24, 24), (-24, 24))
_SIDES = _grid((-24, 24), (-24, 0, 24))
_RING = _SIDES + _grid((0,), (-24, 24))
_FOURS = (-30, -10, 10, 30)
_FIVES = (-36, -18, 0, 18, 36)
# From the middle of a half, in hundredths of its width. The high numbers differ in outline: a
# square, a hollow, a cross, a block, a lattice, a frame, a triangle.
DOTS: tuple[Dots, ...] = (
    [],
    _MIDDLE,
    _DIAGONAL,
    _DIAGONAL + _MIDDLE,
    _CORNERS,
    _CORNERS + _MIDDLE,
    _SIDES,
    _SIDES + _MIDDLE,
    _RING,
    _RING + _MIDDLE,
    _grid((-26, 26), _FOURS) + _grid((0,), (-30, 30)),
    _grid((-26, 26), _FOURS) + _grid((0,), (-24, 0, 24)),
    _grid((-26, 0, 26), _FOURS),
    _grid((-31, 0, 31), (-31, 0, 31)) + _grid((-15, 15), (-15, 15)),
    _grid((-31, 31), _FIVES) + _grid((-10, 10), (-36, 36)),
    [(18 * place - 9 * row, 17 * row - 35) for row in range(5) for place in range(row + 1)],
    _grid(_FOURS, _FOURS),
    _grid((-36, 36), _FIVES) + _grid((-18, 0, 18), (-36, 36)) + _MIDDLE,
    _grid((-10, 10), _FIVES) + _grid((-30, 30), (-27, -9, 9, 27)),
)


def dot_width(pips: int) -> int:
    return 15 if pips > 13 else 17 if pips > 9 else 20


def badge(pips: int) -> tuple[str, str]:
    """The colors of an end's badge, and of the number on it."""
    if pips in LIGHT_BADGES:
        return LIGHT_BADGES[pips], "#000000"
    return DARK_BADGES.get(pips, COLORS[pips]), "#ffffff"


def css(numbers: range) -> str:
    return "".join(
        f".n{pips}{{--dot:{color};--numeral:{NUMERALS.get(pips, color)};"
        f"--badge:{badge(pips)[0]};--on-badge:{badge(pips)[1]};{_dots(pips)}}}"
        for pips in numbers
        for color in [COLORS[pips]]
    )


def _dots(pips: int) -> str:
    """One box and its shadows, which Chromium records three times as fast as an image.

    The box is one of the dots, since no shadow is drawn where it lies. Centered, it moves by half
    of its margin.
    """
    if not pips:
        return "--across:0px"
    (left, top), *others = DOTS[pips]
    shadows = ",".join(f"{(x - left) / 100:g}em {(y - top) / 100:g}em" for x, y in others)
    margin = f"{top / 50:g}em 0 0 {left / 50:g}em"
    return f"--across:{dot_width(pips) / 100}em;--at:{margin};--dots:{shadows or 'none'}"
