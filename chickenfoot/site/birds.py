"""The players' portraits, each on a square of 100. The build turns these into CSS.

A portrait has no eyes. A mood is a pair of eyes that is laid over any of them.
"""

from urllib.parse import quote

_RED = "#e0302a"
_COMB = f"<path d='M38 29C31 19 40 13 44 20C44 8 57 9 55 20C61 13 69 21 61 29Z' fill='{_RED}'/>"
_CREST = f"<path d='M33 32C22 18 34 8 41 17C40 0 58 0 57 16C66 6 78 18 66 32Z' fill='{_RED}'/>"
_WATTLE = f"<path d='M45 62C39 74 49 77 50 66C51 77 61 74 55 62Z' fill='{_RED}'/>"
_BEAK = "<path d='M41 56Q50 49 59 56L50 66Z' fill='#f59b1b' stroke='#0004'/>"
_TUFT = "M47 28C38 14 46 11 50 22C52 8 62 14 53 28Z"
_BODY = "M14 104C16 84 24 76 24 52C24 16 76 16 76 52C76 76 84 84 86 104Z"
_RUFF = "M14 104L20 84L30 93L39 85L50 95L61 85L70 93L80 84L86 104Z"


def _dots(path: str, color: str, width: float) -> str:
    return f"<path d='{path}' stroke='{color}' stroke-width='{width}' stroke-linecap='round'/>"


_BEADS = "M28 79h0M35 82h0M42 84h0M50 85h0M58 84h0M65 82h0M72 79h0"
_SPECKS = "M30 66h0M36 75h0M68 68h0M62 78h0M27 78h0M73 79h0M42 33h0M59 33h0M50 39h0M50 82h0"
# The ground, the feathers, the ruff, what is on its head, and what it wears.
_HENS = {
    "hazel": (
        *("#f3d9a4", "#b9773c", "#8a5226", _COMB),
        "<path d='M47.500 46h5M30 47a9 9 0 1 0 0-.1M52 47a9 9 0 1 0 0-.1' fill='none' "
        "stroke='#3b2612' stroke-width='2'/>",
    ),
    "rusty": (
        *("#bfe0d6", "#d5552a", "#7c2410", _CREST),
        _dots("M32 36l12 2M68 36l-12 2", "#4a1406", 3),
    ),
    "pearl": (
        *("#a9c4e6", "#fbf7ee", "#d5cdbd", _COMB),
        _dots(_BEADS, "#9d94b5", 8) + _dots(_BEADS, "#fff", 6),
    ),
    "ginger": (
        *("#cdbbe8", "#f0a04b", "#c9731e", _COMB),
        "<path d='M50 82L33 73V91L67 73V91Z' fill='#1d5fae'/>" + _dots("M50 82h0", "#12407a", 8),
    ),
    "clover": (
        *("#f5c9cf", "#e6d3a3", "#b9a26b", _COMB),
        _dots("M68 24h0M77 28h0M69 33h0", "#2e8b47", 11) + _dots("M71 28h0", "#d8f0b0", 4),
    ),
    "pepper": ("#f6e27f", "#8a9099", "#4b5058", _CREST, _dots(_SPECKS, "#f4f4f4", 4)),
    "maple": (
        *("#bfe3f2", "#a8683f", "#6e3d1f", _COMB),
        "<path d='M20 74Q50 88 80 74L83 85Q50 99 17 85ZM62 86l11-2 4 18H65Z' fill='#f2c230'/>",
    ),
    "olive": (
        *("#f7d2b0", "#a3a85a", "#6f7433", ""),
        "<path d='M22 34Q20 13 52 14Q82 16 78 33Q50 25 22 34ZM50 8h4v8h-4Z' fill='#5b2a66'/>",
    ),
    "daisy": (
        *("#9fd6a8", "#f6e3b0", "#d9b968", _COMB),
        _dots("M30 22h0M22 28h0M25 36h0M35 30h0", "#fff", 9) + _dots("M28 29h0", "#f2b705", 8),
    ),
    "nutmeg": ("#d9c2f0", "#7a4a2b", "#e8d5b5", _CREST, _dots(_SPECKS, "#e8d5b5", 4)),
}
# The ground, the down and the ruff.
_CHICKS = (
    ("#e9f0c7", "#f7cf45", "#dfa81f"),
    ("#fde3c8", "#8fcaf2", "#4f9bd3"),
    ("#d5efe6", "#f7a8c4", "#de6f98"),
    ("#e6dcf7", "#9edb8a", "#5fae52"),
    ("#fdf0b8", "#c3a6ee", "#9169d0"),
    ("#cfe6fa", "#fbab6b", "#e07b2c"),
    ("#fad7dc", "#7fd8cf", "#37a79d"),
    ("#b8d9c2", "#f2efe6", "#c4bda9"),
)
_DISCS = "M39 47h0M61 47h0"
_HOOK = "<path d='M42 54Q50 47 58 54Q57 66 50 73Q43 66 42 54Z' fill='{}' stroke='#0004'/>"
# The ground, the outline and the markings. The outline is a hole, through which a plume shows.
_SPECIES = {
    "duck": (
        "#8fd3e8",
        "M20 100Q22 82 34 74C10 52 26 20 48 20Q50 8 60 12Q55 15 56 21"
        "C76 24 88 54 66 74Q78 82 80 100",
        "<path d='M30 64Q50 46 70 64Q50 80 30 64Z' fill='#f5821b' stroke='#0004'/>"
        + _dots("M40 65h20", "#0005", 2),
    ),
    "robin": (
        "#6fbf8a",
        "M12 100Q10 76 20 60C18 34 32 22 44 21L40 10L50 18L58 9L56 21"
        "C68 22 82 34 80 60Q90 76 88 100",
        _dots("M50 90h0", "#ee6a35", 58) + _BEAK.replace("#f59b1b", "#ffd23c"),
    ),
    "parrot": (
        "#fbeaa0",
        "M18 100Q26 78 24 54Q24 32 38 26L28 10L44 19L48 3L56 19L70 9L63 26"
        "Q76 32 76 54Q74 78 82 100",
        _dots(_DISCS, "#fff", 17)
        + _dots("M22 98L24 86M78 98L76 86", "#d8382c", 13)
        + _HOOK.format("#454049"),
    ),
    "hawk": (
        "#c65b43",
        "M10 100L24 70L16 70Q22 56 22 44C24 14 76 14 78 44Q78 56 84 70L76 70L90 100",
        "<path d='M10 100L20 78L34 89L42 81L50 92L58 81L66 89L80 78L90 100' fill='#3b2a1c'/>"
        + _dots(_DISCS, "#ffd23c", 13)
        + _dots("M28 36L46 43M72 36L54 43", "#3b2a1c", 5)
        + _HOOK.format("#f5b81b"),
    ),
    "owl": (
        "#2b3a72",
        "M14 100Q20 70 18 44L16 12L36 24Q50 20 64 24L84 12L82 44Q80 70 86 100",
        _dots("M37 47h0M63 47h0", "#0004", 32)
        + _dots("M37 47h0M63 47h0", "#fff8e4", 27)
        + _dots("M34 80v4M50 82v4M66 80v4M42 92v4M58 92v4", "#0005", 4)
        + "<path d='M45 56h10L50 69Z' fill='#f59b1b'/>",
    ),
}
_PLUMES = (
    *("#fdfaf0", "#c79a62", "#aab4c6", "#e3cfae", "#b08a72", "#6cc265", "#f6a13c", "#6fa6ec"),
    *("#ffdf4f", "#8fb8ff", "#f4695c", "#d9a8f0"),  # For people.
    *("#f2a7c3", "#63d1c4"),
)
_EYE = "#23180f"
_MOODS = {
    "bird": _dots("M39 47h0M61 47h0", _EYE, 8)
    + _dots("M40.300 45.600h0M62.300 45.600h0", "#fff", 3),
    "glad": "<g fill='none'>"
    + _dots("M34 49q5-8 10 0M56 49q5-8 10 0", _EYE, 3.2)
    + "</g>"
    + _dots("M31 58h1M68 58h1", "#ff6b6b99", 8),
    "glum": _dots("M38 49h0M60 49h0", _EYE, 7)
    + _dots("M33 45l10-3M67 45l-10-3", _EYE, 2.5)
    + "<path d='M73 36q7 11 0 11t0-11' fill='#7fd0ff' stroke='#fff'/>",
}


def css() -> str:
    portraits = {
        name: _portrait(ground, feathers, ruff, head, worn + _WATTLE)
        for name, (ground, feathers, ruff, head, worn) in _HENS.items()
    }
    for number, (ground, down, ruff) in enumerate(_CHICKS):
        tuft = f"<path d='{_TUFT}' fill='{ruff}'/>"
        portraits[f"chick-{number}"] = _portrait(ground, down, ruff, tuft, "")
    for name, (ground, outline, markings) in _SPECIES.items():
        around = f"<path d='M0 0H100V100H0Z{outline}' fill-rule='evenodd' fill='{ground}'/>"
        portraits[name] = around + markings
    rules = [f".{name}{{background-image:{_url(drawing)}}}" for name, drawing in portraits.items()]
    rules += [f".plume-{n}{{background-color:{color}}}" for n, color in enumerate(_PLUMES)]
    return "".join(
        rules
        + [f".{mood}::after{{background-image:{_url(eyes)}}}" for mood, eyes in _MOODS.items()]
    )


def _portrait(ground: str, feathers: str, ruff: str, head: str, worn: str) -> str:
    body = f"<path d='{_BODY}' fill='{feathers}'/><path d='{_RUFF}' fill='{ruff}'/>"
    return f"<path d='M0 0H100V100H0' fill='{ground}'/>{head}{body}{worn}{_BEAK}"


def _url(drawing: str) -> str:
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{drawing}</svg>"
    escaped = quote(svg, safe=" '=/:")
    return f'url("data:image/svg+xml,{escaped}")'
