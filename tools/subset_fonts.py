"""Cuts the fonts in web/fonts/ down from their packages: `.venv/bin/python -m tools.subset_fonts`.

Each is cut in two. The first part is inline in the start screen, so every glyph counts. The rest of
the Western European letters load with the later styles, and any other comes from the system.
"""

import subprocess
from string import ascii_letters, ascii_lowercase, digits, punctuation

from chickenfoot.site.toolchain import ROOT, WEB
from tools.environment import PYTHON

_WESTERN = "«»ª" + "".join(filter(str.isalpha, map(chr, range(0xC0, 0x100))))
_SIGNS = punctuation.translate(dict.fromkeys(b"$^`{|}~")) + "·×−’“”…‹›¿¡º\u00a0"
_TEXT = f"{ascii_letters}{digits} {_SIGNS}áéíñóúüÁÉÍÑÓÚ"
_MORE_TEXT = "".join(letter for letter in _WESTERN if letter not in _TEXT)
# Only the games' names and "Today" show early. The second part repeats them, for its kerning.
_TITLES = f"{ascii_lowercase} CDFGHMPTáó"
_HEADINGS = f"{ascii_letters}{digits} !,-.:?’¿¡º{_WESTERN}"
FONTS = {
    ("nunito", 600): (_TEXT, _MORE_TEXT),
    ("nunito", 800): (_TEXT, _MORE_TEXT),
    ("fraunces", 700): (_TITLES, _HEADINGS),
}


def main() -> None:
    for (family, weight), (first, more) in FONTS.items():
        _cut(family, weight, first, "")
        _cut(family, weight, more, "-more")


def _cut(family: str, weight: int, letters: str, suffix: str) -> None:
    folder = ROOT / "node_modules" / "@fontsource" / family / "files"
    options = {
        "text": letters,
        "output-file": WEB / "fonts" / f"{family}-{weight}{suffix}.woff2",
        "flavor": "woff2",
        "layout-features": "kern" if family == "fraunces" else "",
        "drop-tables+": "STAT,GSUB,GDEF" + ",GPOS" * (family != "fraunces"),
        "name-IDs": "0,1,2,14",  # The copyright, the name and the licence.
    }
    source = folder / f"{family}-latin-{weight}-normal.woff2"
    flags = [f"--{name}={value}" for name, value in options.items()]
    subprocess.run([PYTHON, "-m", "fontTools.subset", source, "--no-hinting", *flags], check=True)


if __name__ == "__main__":
    main()
