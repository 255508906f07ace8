"""How each half of a tile looks. The build turns this into CSS."""

from urllib.parse import quote

# Dark enough for 4.5:1 on a dimmed tile, and under white on an open end's mark.
COLORS = (
    "#4a5160",
    "#005c99",
    "#17662c",
    "#b01818",
    "#6b4226",
    "#232f9c",
    "#775200",
    "#7d1fa2",
    "#00635d",
    "#a80f57",
    "#9c3a00",
    "#1d2228",
    "#3a6200",
)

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


def css() -> str:
    return "\n".join(
        f'.n{pips}{{--pip:{color};--dots:url("data:image/svg+xml,{_svg(dots, color)}")}}'
        for pips, (color, dots) in enumerate(zip(COLORS, DOTS, strict=True))
    )


def _svg(dots: Dots, color: str) -> str:
    radius = 9 if len(dots) > 9 else 10.5
    circles = "".join(f"<circle cx='{x}' cy='{y}' r='{radius}'/>" for x, y in dots)
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' fill='{color}'>"
    return quote(f"{svg}{circles}</svg>", safe=" '=/:")
