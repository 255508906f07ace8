"""Cuts the fonts in web/fonts/ down from their packages: `.venv/bin/python -m tools.subset_fonts`.

They are inline in the start screen, so every glyph counts. Any other letter comes from the system.
"""

import subprocess
from string import ascii_letters, digits, punctuation

from chickenfoot.site.toolchain import ROOT, WEB
from tools.environment import PYTHON

_HEADINGS = f"{ascii_letters}{digits} !,-.:?’ú"
_SIGNS = "·×−’“”…«»‹›\u00a0"
_ACCENTS = "áàâäãåçéèêëíîïñóôöõøúüÁÅÉÖØÜ"
_TEXT = (
    f"{ascii_letters}{digits} {punctuation.translate(dict.fromkeys(b'$^`{|}~'))}{_SIGNS}{_ACCENTS}"
)
FONTS = {("nunito", 600): _TEXT, ("nunito", 800): _TEXT, ("fraunces", 700): _HEADINGS}


def main() -> None:
    for (family, weight), letters in FONTS.items():
        folder = ROOT / "node_modules" / "@fontsource" / family / "files"
        options = {
            "text": letters,
            "output-file": WEB / "fonts" / f"{family}-{weight}.woff2",
            "flavor": "woff2",
            "layout-features": "kern" if family == "fraunces" else "",
            "drop-tables+": "STAT,GSUB,GDEF" + ",GPOS" * (family != "fraunces"),
            "name-IDs": "0,1,2,14",  # The copyright, the name and the licence.
        }
        source = folder / f"{family}-latin-{weight}-normal.woff2"
        flags = [f"--{name}={value}" for name, value in options.items()]
        subprocess.run(
            [PYTHON, "-m", "fontTools.subset", source, "--no-hinting", *flags], check=True
        )


if __name__ == "__main__":
    main()
