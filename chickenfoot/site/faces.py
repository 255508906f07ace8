"""How each half of a tile looks. The build turns this into CSS."""

from urllib.parse import quote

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


_MIDDLE = [(50, 50)]
_DIAGONAL = [(76, 24), (24, 76)]
_CORNERS = _grid((24, 76), (24, 76))
_SIDES = _grid((24, 76), (24, 50, 76))
_RING = _SIDES + _grid((50,), (24, 76))
_FOURS = (18, 39, 61, 82)
# On a square of 100. The high numbers differ in outline: a square, a hollow, a cross, a block.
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
    _grid((22, 78), _FOURS) + _grid((50,), (18, 82)),
    _grid((22, 78), _FOURS) + _grid((50,), (24, 50, 76)),
    _grid((22, 50, 78), _FOURS),
)


def badge(pips: int) -> tuple[str, str]:
    """The colors of an end's badge, and of the number on it."""
    if pips in LIGHT_BADGES:
        return LIGHT_BADGES[pips], "#000000"
    return DARK_BADGES.get(pips, COLORS[pips]), "#ffffff"


def css() -> str:
    return "\n".join(
        f".n{pips}{{--numeral:{NUMERALS.get(pips, color)};--badge:{badge(pips)[0]};"
        f"--on-badge:{badge(pips)[1]};--dots:{picture_url(_drawing(dots, color))}}}"
        for pips, (color, dots) in enumerate(zip(COLORS, DOTS, strict=True))
    )


def picture_url(drawing: str) -> str:
    """A drawing on a square of 100, as a CSS image."""
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{drawing}</svg>"
    escaped = quote(svg, safe=" '=/:")
    return f'url("data:image/svg+xml,{escaped}")'


def _drawing(dots: Dots, color: str) -> str:
    """One path, whose round caps are the dots: a fraction of the work of a circle each."""
    path = "".join(f"M{x} {y}h0" for x, y in dots)
    width = 19 if len(dots) > 9 else 22
    return f"<path d='{path}' stroke='{color}' stroke-width='{width}' stroke-linecap='round'/>"
