"""`python3 build.py bench [name ...]` runs the `main()` of each one named, or of the usual."""

import argparse
import importlib

USUAL = ("startup", "play", "picture", "coach", "findings", "family", "pace", "together")
# The ladder and the variants are long, and the peer needs a package that nothing else does.
NAMES = (*USUAL, "today", "languages", "ladder", "variants", "peer")

parser = argparse.ArgumentParser(prog="python3 build.py bench")
parser.add_argument("names", nargs="*", metavar="name", help=f"any of: {', '.join(NAMES)}")
names = parser.parse_args().names or USUAL
for name in names:
    if name not in NAMES:
        parser.error(f"there is no benchmark called {name!r}, only {', '.join(NAMES)}")
for name in names:
    print(f"\n== {name}", flush=True)
    importlib.import_module(f"tests.bench.{name}").main()
