"""Redraws web/fonts/dots.woff2, in which 0 to 12 are dots: `.venv/bin/python -m tools.draw_dots`.

A browser paints a glyph several times faster than an image, and a board has 180 halves.
"""

from math import cos, pi, sin

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from chickenfoot.site.toolchain import WEB

FONT = WEB / "fonts" / "dots.woff2"
_EM, _ASCENT = 1000, 800
_SPREAD = 9.2  # From the square of 100 to the em, which leaves a margin.
_ARCS = 8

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


def _glyph(dots: Dots) -> object:
    pen = TTGlyphPen(None)
    # To the corners of the polygon whose sides the circle touches.
    reach = _SPREAD * (9.5 if len(dots) > 9 else 11) / cos(pi / _ARCS)
    turns = [-2 * pi * arc / _ARCS for arc in range(_ARCS)]
    for across, down in dots:
        x, y = _EM / 2 + _SPREAD * (across - 50), _ASCENT - _EM / 2 - _SPREAD * (down - 50)
        pen.qCurveTo(*((x + reach * cos(turn), y + reach * sin(turn)) for turn in turns), None)
        pen.closePath()
    return pen.glyph()


def main() -> None:
    glyphs = {".notdef": _glyph([])} | {f"n{len(dots)}": _glyph(dots) for dots in DOTS}
    builder = FontBuilder(_EM, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(str(digit)): f"n{digit}" for digit in range(10)})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (_EM, getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()}
    )
    ascent, descent = _ASCENT, _ASCENT - _EM
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    builder.setupNameTable({"familyName": "Dots", "styleName": "Regular"})
    builder.setupOS2(
        sTypoAscender=ascent, sTypoDescender=descent, usWinAscent=ascent, usWinDescent=-descent
    )
    builder.setupPost()
    pairs = " ".join(f"sub n1 n{digit} by n1{digit};" for digit in range(3))
    scripts = "languagesystem DFLT dflt; languagesystem latn dflt;"
    builder.addOpenTypeFeatures(f"{scripts} feature rlig {{ {pairs} }} rlig;")
    builder.font.flavor = "woff2"
    builder.save(FONT)


if __name__ == "__main__":
    main()
