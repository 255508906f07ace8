"""The color and the dots of each number. The build turns this into CSS."""

# Found by a search for the widest gap between the closest pair, to normal sight and to each kind
# of color blindness, among colors that stand out on ivory. tests/site/test_faces.py has the limits.
COLORS = (
    "#726f72",  # Gray
    "#0490d5",  # Sky
    "#30875c",  # Green
    "#b52130",  # Red
    "#462a04",  # Brown
    "#002e81",  # Navy
    "#918225",  # Ochre
    "#970dcf",  # Violet
    "#035a65",  # Teal
    "#d16399",  # Pink
    "#ed4c00",  # Orange
    "#001205",  # Black
    "#6d003f",  # Wine
)
# Text needs more contrast than dots do. So the light colors have a darker shade for their
# numerals, and a lighter one for an end's badge, where the number is then black.
NUMERALS = {0: "#696669", 1: "#006fad", 2: "#1c774d", 6: "#756a0c", 9: "#ae427a", 10: "#c23700"}
LIGHT_BADGES = {1: "#35aaf0", 6: "#cdb83f", 9: "#ee86b8", 10: "#ff7328"}
DARK_BADGES = {2: "#268054"}

Dots = list[tuple[int, int]]


def _grid(xs: tuple[int, ...], ys: tuple[int, ...]) -> Dots:
    return [(x, y) for x in xs for y in ys]


_MIDDLE = [(0, 0)]
_DIAGONAL = [(24, -24), (-24, 24)]
_CORNERS = _grid((-24, 24), (-24, 24))
_SIDES = _grid((-24, 24), (-24, 0, 24))
_RING = _SIDES + _grid((0,), (-24, 24))
_FOURS = (-30, -10, 10, 30)
# From the middle of a half, in hundredths of its width. The high numbers differ in outline: a
# square, a hollow, a cross, a block.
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
)


def dot_width(pips: int) -> int:
    return 17 if pips > 9 else 20


def badge(pips: int) -> tuple[str, str]:
    """The colors of an end's badge, and of the number on it."""
    if pips in LIGHT_BADGES:
        return LIGHT_BADGES[pips], "#000000"
    return DARK_BADGES.get(pips, COLORS[pips]), "#ffffff"


def css() -> str:
    return "".join(
        f".n{pips}{{--dot:{color};--numeral:{NUMERALS.get(pips, color)};"
        f"--badge:{badge(pips)[0]};--on-badge:{badge(pips)[1]};{_dots(pips)}}}"
        for pips, color in enumerate(COLORS)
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
